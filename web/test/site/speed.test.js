// Prints how long the Web Worker takes, for comparison with `mancala-cli best` and `review`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visitor } from "../visitor.js";

const FOUR = "4,4,4,4,4,4/4,4,4,4,4,4 0 0 S";
const SIX = "6,6,6,6,6,6/6,6,6,6,6,6 0 0 S";
const GAME = "3 6 2 1 5 2 6 2 5 2 6 6 5 6 3 6 2 3 5 6 4 5 3 1 4 2 5 6 6 3 1 2 5 4 6 3 4 5 5 6";
const REVIEW = { Review: { game: { rules: "kalah", start: FOUR, moves: GAME, counted: true }, settled: 0 } };

const hardsMove = (rules, start) => ({ Move: { game: { rules, start, moves: "" }, level: "hard", seed: 1 } });

/** Each `Question` of crates/worker, and what marks its last answer. */
const QUESTIONS = {
  "Hard in Kalah with six stones": [hardsMove("kalah,seeds=6", SIX), "Move"],
  "Hard in Oware": [hardsMove("oware", FOUR), "Move"],
  "the best turn in Avalanche": [{ Turn: { rules: "avalanche", start: FOUR, moves: "" } }, "Move"],
  "a first verdict on each of 40 moves of Kalah": [REVIEW, '{"Verdict":[0,'],
  "their whole review": [REVIEW, "Complete"],
};

async function askTheWorker([question, last]) {
  const { ask, cancel, nextAnswer } = await import(new URL("thinking.js", document.querySelector("script").src));
  const [began, id, answers] = [performance.now(), ask(JSON.stringify(question)), []];
  while (!answers.at(-1)?.includes(last)) {
    const answer = nextAnswer(id);
    if (answer) answers.push(answer);
    else await new Promise((later) => setTimeout(later, 5));
  }
  cancel(id);
  return { answers, time: Math.round(performance.now() - began) };
}

test("the engine's two builds give the same answers", async (t) => {
  const answersByBuild = { simd: [], plain: [] };
  for (const [build, all] of Object.entries(answersByBuild)) {
    const { host, page, player } = await visitor(t);
    if (build === "plain") await page.addInitScript(() => (WebAssembly.validate = () => false));
    await player.open(host.url);
    await player.waitsFor("the cache", () => !!navigator.serviceWorker.controller);
    await player.rests();
    for (const [name, question] of Object.entries(QUESTIONS)) {
      const { answers, time } = await page.evaluate(askTheWorker, question);
      t.diagnostic(`${build}: ${name} took ${time} ms`);
      all.push(...answers);
    }
  }
  assert.deepEqual(answersByBuild.plain, answersByBuild.simd);
});
