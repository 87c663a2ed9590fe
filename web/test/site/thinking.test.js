// The search and the review in their Web Worker.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../until.js";
import { visitor } from "../visitor.js";

const WIDE = { viewport: { width: 900, height: 400 } };

for (const build of ["simd", "plain"]) {
  test(`Hard plays with the engine's ${build} build, and the other is never fetched`, async (t) => {
    const { host, page, player } = await visitor(t, WIDE);
    const engines = new Set();
    host.intercept = (file) => void (file.includes("/engine-") && engines.add(file.split("/")[1]));
    if (build === "plain") await page.addInitScript(() => (WebAssembly.validate = () => false));
    await player.open(host.url);
    // Oware has no opening book, so the computer has to think.
    await player.taps(/^Hard$/, /^Kalah$/, /^More games/, /^Oware/, /^Play$/);
    await player.sow(/^Your pit 1,/);
    await player.sees(/^Owl sowed/);
    await player.waitsFor("the cache", () => !!navigator.serviceWorker.controller);
    assert.deepEqual([...engines], [`engine-${build}.wasm`]);
  });
}

test("an engine that cannot be fetched is told of once it is needed", async (t) => {
  const { host, page, player } = await visitor(t);
  let refusals = 0;
  host.intercept = (file, _, response) => file.includes("/engine-") && response.writeHead(503).end() && ++refusals;
  await player.open(host.url);
  await until("a refusal", () => refusals);
  await player.rests();
  assert.ok(await page.locator("#cover").isHidden());
  await player.tap(/^Your pit 1,/);
  await player.seesOnTheCover("could not be loaded: the server answered 503");

  host.intercept = () => false;
  await page.getByRole("button", { name: "Try again" }).click();
  await player.seesTheApp();
  await player.sees(/^Your turn$/);
});
