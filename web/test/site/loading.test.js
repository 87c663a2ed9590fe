// Getting the site, keeping it for offline play, and failing to.

import assert from "node:assert/strict";
import { readdir, stat } from "node:fs/promises";
import { test } from "node:test";
import { SITE } from "../host.js";
import { until } from "../until.js";
import { SMALL, visitor } from "../visitor.js";

const DEVICES = {
  "upright phone": { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 },
  "turned phone": { viewport: { width: 740, height: 360 }, deviceScaleFactor: 1.5 },
  tablet: { viewport: { width: 1024, height: 768 }, deviceScaleFactor: 1 },
};

const cacheNames = (page) => page.evaluate(() => caches.keys());
const isCached = (player) => player.waitsFor("the cache", () => !!navigator.serviceWorker.controller);

for (const [name, device] of Object.entries(DEVICES)) {
  test(`${name}: the first frame, and a turn while stones fly`, async (t) => {
    const { host, page, player } = await visitor(t, device);
    await page.goto(host.url);
    await page.locator("#cover").waitFor({ state: "hidden" });
    const times = await page.evaluate(() => [performance.getEntriesByName("first frame")[0].startTime, performance.now()]);
    const [drawn, seen] = times.map(Math.round);
    t.diagnostic(`first frame drawn after ${drawn} ms, and seen by this test after ${seen} ms`);
    await player.screenshot(`${name} start`);

    await player.tap(/^Play a friend/);
    await player.sow(/^Player 1’s pit 1,/);
    const turned = { width: device.viewport.height, height: device.viewport.width };
    await page.setViewportSize(turned);
    await player.seesTheBoardFill(turned);
    await player.sow(/^Player 2’s pit 1,/);
    assert.deepEqual(await player.row("Player 2’s"), [0, 5, 5, 5, 5, 4]);
  });
}

test("after one visit the computer plays with no network", async (t) => {
  const { host, context, page, player } = await visitor(t);
  await player.open(host.url);
  await isCached(player);
  host.stop();
  await context.setOffline(true);
  // Only the service worker's copy may serve the reload.
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await player.open(host.url);
  await player.sow(/^Your pit 1,/);
  await player.sees(/^Rabbit sowed/);
});

test("the site can be installed, and a new version replaces the cached one", async (t) => {
  const { host, context, page, player } = await visitor(t);
  await player.open(host.url);
  await isCached(player);
  const device = await context.newCDPSession(page);
  const { installabilityErrors } = await device.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  const [old] = await cacheNames(page);

  host.edition = "-next";
  await player.open(`${host.url}?from=a-link`);
  assert.match(await page.locator("script").last().getAttribute("src"), /-next/);
  await until("the old cache to go", async () => `${await cacheNames(page)}` === `${old}-next`);
});

test("loading shows the board and its progress, and says so when it is cut off", async (t) => {
  for (const [name, device] of Object.entries(DEVICES)) {
    const { host, page, player } = await visitor(t, device);
    let download;
    host.intercept = (file, body, response) => {
      if (!file.endsWith("app.wasm")) return false;
      download = response.writeHead(200, { "Content-Length": body.length });
      download.write(body.subarray(0, body.length / 2));
      return true;
    };
    await page.goto(host.url);
    await until("half", () => page.$eval("progress", ({ position }) => Math.abs(position - 0.5) < 0.01));
    const isUpright = await page.$eval("#cover img", (board) => board.naturalHeight / board.naturalWidth > 1);
    assert.equal(isUpright, name === "upright phone");
    await player.screenshot(`${name} loading`);
    download.destroy();
    await player.seesOnTheCover("could not be loaded");
    await player.screenshot(`${name} cut off`);
  }
});

test("a start that crashes is tried once more, with its link", async (t) => {
  for (const crashes of [1, 2]) {
    const { host, page, player } = await visitor(t);
    await page.addInitScript((crashes) => {
      // The window's name outlasts a reload, and so counts the loads.
      window.name += "+";
      if (window.name.length > crashes) return;
      addEventListener("error", (event) => event.preventDefault());
      WebGL2RenderingContext.prototype.texImage2D = () => {
        throw new WebAssembly.RuntimeError("out of bounds");
      };
    }, crashes);
    await page.goto(`${host.url}#rules=kalah&moves=3`);
    if (crashes === 2) {
      await player.seesOnTheCover("stopped unexpectedly");
      await page.getByText("Try again").click();
    }
    await player.waitsFor("the last load", (loads) => window.name.length === loads, crashes + 1);
    await player.seesTheApp();
    await player.sees(/^Next move$/);
  }
});

test("without WebGL2 the page says so, in the visitor's language", async (t) => {
  for (const [locale, message] of [["ja", "needs WebGL2"], ["tr-TR", "WebGL2 gerekiyor"]]) {
    const { host, page } = await visitor(t, { ...SMALL, locale });
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.goto(host.url);
    await page.getByText(message).waitFor();
  }
});

test("the download is under 4.5 MB compressed", async (t) => {
  const files = await readdir(SITE, { recursive: true });
  const sizes = {};
  for (const ending of ["gz", "br"]) {
    // A browser takes one build of the engine. A file with no compressed copy counts in full.
    const wasm = files.filter((file) => new RegExp(`/(app|engine-simd)\\.wasm\\.${ending}$`).test(file));
    assert.equal(wasm.length, 2);
    const plain = files.filter((file) => /\.(html|js|css|png|webp|webmanifest)$/.test(file));
    const small = plain.map((file) => (files.includes(`${file}.${ending}`) ? `${file}.${ending}` : file));
    const stats = await Promise.all([...wasm, ...small].map((file) => stat(new URL(file, SITE))));
    sizes[ending] = stats.reduce((sum, { size }) => sum + size, 0);
  }
  t.diagnostic(`${sizes.br} bytes with Brotli, ${sizes.gz} with gzip`);
  assert.ok(sizes.br < 4_500_000);
});
