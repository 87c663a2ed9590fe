// The page's end of the line to worker.js. src/platform/web/worker.rs declares these functions.

import { halt, haltUnloaded } from "./cover.js";
import { ENGINE_BUILD } from "./simd.js";
import { wake } from "./wake.js";
import { say } from "./words.js";

/**
 * The answers that the app has yet to take, by question.
 * @type {Map<number, string[]>}
 */
const answers = new Map();
let lastId = 0;
/** @type {Worker | undefined} */
let worker;

/** @param {MessageEvent<import("./messages.js").FromWorker>} message */
function receive({ data }) {
  if ("answer" in data) {
    answers.get(data.id)?.push(data.answer);
    wake();
  } else {
    fail(() => haltUnloaded(data.notLoaded));
  }
}

/**
 * The next question starts a new worker. Only a player who is waiting for this one is told.
 * @param {() => void} tell
 */
function fail(tell) {
  worker?.terminate();
  worker = undefined;
  if (answers.size > 0) tell();
}

export function startWorker() {
  if (worker) return worker;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: ENGINE_BUILD });
  worker.onmessage = receive;
  worker.onerror = () => fail(() => halt(say("web-stopped")));
  return worker;
}

/** @param {import("./messages.js").ToWorker} message */
function send(message) {
  startWorker().postMessage(message);
}

/** @param {string} question */
export function ask(question) {
  const id = ++lastId;
  answers.set(id, []);
  send({ id, question });
  return id;
}

/** @param {number} id */
export function nextAnswer(id) {
  return answers.get(id)?.shift();
}

/** @param {number} id */
export function cancel(id) {
  answers.delete(id);
  if (worker) send({ cancel: id });
}
