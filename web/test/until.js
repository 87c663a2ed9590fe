import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** Long enough for a busy machine. Shorten it while working on a test that fails. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

/** Asks until the answer is truthy, and returns it. */
export async function until(what, ask) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`waited in vain for ${what}`);
}
