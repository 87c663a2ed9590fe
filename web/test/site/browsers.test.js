// What must work in every browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openChromium } from "../browsers/chromium.js";
import { openFirefox } from "../browsers/firefox.js";
import { openWebKit } from "../browsers/webkit.js";
import { Host } from "../host.js";
import { Player } from "../player.js";
import { until } from "../until.js";

const BROWSERS = { Chromium: openChromium, Firefox: openFirefox, WebKit: openWebKit };
const UPRIGHT = { width: 390, height: 844 };
const TURNED = { width: 844, height: 390 };

async function arrive(t, openBrowser, size = UPRIGHT) {
  const [host, page] = [await Host.during(t), await openBrowser(t)];
  const player = new Player(page);
  await page.setViewportSize(size);
  await player.open(host.url);
  return { page, player };
}

for (const [name, openBrowser] of Object.entries(BROWSERS)) {
  test(`${name}: a whole game, with a turn at rest and a reload`, async (t) => {
    const { page, player } = await arrive(t, openBrowser);
    await player.tap(/^Friend$/);
    await player.seesTheBoardFill(UPRIGHT);
    await player.screenshot(`${name} 1 upright`);

    await page.setViewportSize(TURNED);
    await player.seesTheBoardFill(TURNED);
    await player.screenshot(`${name} 2 turned`);
    await player.tap(/^Player 1’s pit 6,/);
    await player.sees(/ sowed pit/);
    assert.deepEqual(await player.row("Player 1’s"), [4, 4, 4, 4, 4, 0]);

    const board = await player.board();
    await player.reload();
    assert.deepEqual(await player.board(), board);

    await player.playToTheEnd();
    const end = await player.board();
    assert.deepEqual([end["Player 1’s store"], end["Player 2’s store"]], [24, 24]);
    await player.screenshot(`${name} 3 end`);
  });

  test(`${name}: the first frame takes one download of the app`, async (t) => {
    const [host, page] = [await Host.during(t), await openBrowser(t)];
    let downloads = 0;
    host.intercept = (file, _, response) => {
      if (file.endsWith("app.wasm")) downloads += 1;
      // It would ask whether the file has changed, which this host answers with the whole file.
      return file === "service-worker.js" && response.writeHead(404).end();
    };
    await page.goto(host.url);
    await new Player(page).seesTheApp();
    const loads = await page.evaluate(() => (performance.getEntriesByType("navigation")[0].type === "reload" ? 2 : 1));
    assert.ok(downloads <= loads, `${downloads} downloads`);
  });

  test(`${name}: the computer answers, and Back closes one screen at a time`, async (t) => {
    const { page, player } = await arrive(t, openBrowser);
    await player.sow(/^Your pit 1,/);
    await player.sees(/^Rabbit sowed/);

    await player.taps(/^Menu$/, /^Settings$/);
    await player.sees(/^Text size$/);
    for (const before of [/^Play far away$/, /^Your pit 1,/]) {
      await player.waitsFor("the spare entry", () => history.state);
      await page.evaluate(() => history.back());
      await player.sees(before);
    }
    await until("the menu to close", async () => !(await player.find(/^Play far away$/)));
    await player.waitsFor("Back to lead out of the app", () => history.state === null);
  });

  test(`${name}: a tap can open the file chooser, copy and paste`, async (t) => {
    const { page, player } = await arrive(t, openBrowser, { width: 400, height: 960 });
    await player.taps(/^Menu$/, /^Library$/, /^Open a record$/);
    // Only to get a first record in.
    await page.evaluate(() => void (navigator.clipboard.readText = async () => "Rules: kalah Moves: 3 6"));
    await player.tap(/^Paste a record$/);
    await player.taps(/^More$/, /^Copy, paste or save$/);
    await page.evaluate(() => delete navigator.clipboard.readText);

    await player.tap(/^Copy the record$/);
    await player.sees(/^Copied$/);
    await player.taps(/^Done$/, /^Back$/, /^Paste a record$/);
    await player.sees(/^Next move$/);
    await player.tap(/^Back$/);
    await Promise.all([page.waitForFileChooser(), player.tap(/^Choose a file$/)]);
  });
}
