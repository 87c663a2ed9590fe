// The Web Worker that searches and reviews. Its name says which build of the engine to load.

import init, { Work } from "./engine.js";

/** How long it thinks before it looks for new questions and for cancelled ones. */
const TURN_MS = 10;

/**
 * The open questions, by id.
 * @type {Map<number, Work>}
 */
const open = new Map();
/** A message to itself queues behind the page's, and unlike a timer is never delayed. */
const turns = new MessageChannel();

/** @param {import("./messages.js").FromWorker} message */
function send(message) {
  postMessage(message);
}

/** @param {number} id */
function drop(id) {
  open.get(id)?.free();
  open.delete(id);
}

function takeTurn() {
  const end = performance.now() + TURN_MS;
  while (open.size > 0 && performance.now() < end) {
    for (const [id, work] of open) {
      const answer = work.think();
      if (answer !== undefined) send({ id, answer });
      if (work.isDone()) drop(id);
    }
  }
  if (open.size > 0) turns.port2.postMessage(null);
}

/** @param {import("./messages.js").ToWorker} message */
function receive(message) {
  if ("cancel" in message) return drop(message.cancel);
  const work = Work.begin(message.question);
  if (!work) throw new Error(`not a question: ${message.question}`);
  if (open.size === 0) turns.port2.postMessage(null);
  open.set(message.id, work);
}

async function load() {
  const response = await fetch(new URL(`engine-${self.name}.wasm`, import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  await init({ module_or_path: await response.arrayBuffer() });
}

// The page's messages wait in a port of their own until the engine is there.
const inbox = new MessageChannel();
onmessage = ({ data }) => inbox.port2.postMessage(data);
turns.port1.onmessage = takeTurn;
load().then(
  () => (inbox.port1.onmessage = ({ data }) => receive(data)),
  (error) => send({ notLoaded: error.message }),
);
