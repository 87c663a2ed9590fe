// The page around the app: touch, notches, graphics, sound, language and links.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../until.js";
import { SMALL, stored, TALL, visitor } from "../visitor.js";

test("no drag, pinch or long press moves or selects the page", async (t) => {
  const { host, context, page, player } = await visitor(t);
  const device = await context.newCDPSession(page);
  await player.open(host.url);
  const finger = { x: 320, y: 180, gestureSourceType: "touch" };
  await device.send("Input.synthesizePinchGesture", { ...finger, scaleFactor: 2 });
  await device.send("Input.synthesizeScrollGesture", { ...finger, yDistance: -100 });
  await device.send("Input.synthesizeTapGesture", { ...finger, tapCount: 2 });
  await device.send("Input.synthesizeTapGesture", { ...finger, duration: 1200 });
  const state = await page.evaluate(() => [visualViewport.scale, scrollX, scrollY, `${getSelection()}`]);
  assert.deepEqual(state, [1, 0, 0, ""]);
});

test("a notch is kept clear, also when a half turn moves it while the app sleeps", async (t) => {
  const { host, context, page, player } = await visitor(t);
  const device = await context.newCDPSession(page);
  await player.open(host.url);
  for (const insets of [{ left: 70, right: 0, bottom: 20 }, { left: 0, right: 70, bottom: 20 }]) {
    await player.rests();
    await device.send("Emulation.setSafeAreaInsetsOverride", { insets });
    const isClear = (at) => at.left >= insets.left && at.right <= 640 - insets.right && at.bottom <= 340;
    await until("clear buttons", async () => (await player.widgets()).filter((it) => it.button).every(isClear));
  }
  await player.screenshot("notch");
});

test("a change of scale at rest redraws the canvas sharp", async (t) => {
  const { host, context, page, player } = await visitor(t, { ...SMALL, deviceScaleFactor: 2 });
  const device = await context.newCDPSession(page);
  await player.open(host.url);
  await player.tap(/^Friend$/);
  await player.rests();
  // As a browser's zoom does.
  const zoomedOut = { width: 1280, height: 720 };
  await device.send("Emulation.setDeviceMetricsOverride", { ...zoomedOut, deviceScaleFactor: 1, mobile: true });
  await until("a larger board", async () => (await player.find(/^Player 1’s pit 6,/)).left > 640);
  assert.equal(await page.$eval("#board", ({ width }) => width), 1280);
});

test("lost graphics come back with the game, and a second loss is told", async (t) => {
  const { host, page, player } = await visitor(t);
  const loseGraphics = () =>
    page.$eval("#board", (canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await player.open(host.url);
  await player.tap(/^Friend$/);
  await player.sow(/^Player 1’s pit 1,/);
  const board = await player.board();
  await Promise.all([page.waitForEvent("load"), loseGraphics()]);
  await player.seesTheApp();
  await player.seesTheBoardFill(SMALL.viewport);
  assert.deepEqual(await player.board(), board);

  // However slow this machine is, the second loss comes soon after the reload.
  await page.evaluate(() => (performance.now = () => 10_000));
  await loseGraphics();
  await player.seesOnTheCover("keeps taking away");
});

test("a screen reader can sow, a touch starts the sound, and a name is typed", async (t) => {
  const { host, page, player } = await visitor(t, { viewport: { width: 400, height: 1600 } });
  await page.addInitScript(() => {
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      return resume.call((window.audio = this));
    };
  });
  await player.open(host.url);
  await page.getByRole("button", { name: "Your pit 3, 4 stones" }).dispatchEvent("click");
  await player.sees(/^You sowed pit 3/);

  await player.tap(/^Menu$/);
  await until("sound", () => page.evaluate(() => window.audio.state === "running"));
  await player.taps(/^Settings$/, /^Players$/);
  await player.types(/^Your name$/, "Ayşe");
  await until("the name", async () => (await stored(page, "save.ron")).includes("Ayşe"));
  await player.screenshot("settings");
});


test("the page's language follows the app's, and so does the cover", async (t) => {
  const { host, context, page, player } = await visitor(t, TALL);
  await player.open(host.url);
  assert.equal(await page.getAttribute("html", "lang"), "en");
  await player.taps(/^Menu$/, /^Settings$/, /^Türkçe$/);
  await page.locator("html[lang=tr]").waitFor();
  await (await context.newPage()).goto(host.url);
  await player.seesOnTheCover("başka bir sekmede");
});

test("a cut-off invitation says so, once", async (t) => {
  const { host, page, player } = await visitor(t, TALL);
  await player.open(`${host.url}?join=12345`);
  await player.sees(/invitation is cut off/);
  await player.screenshot("cut-off link");
  assert.equal(page.url(), host.url);
});

test("a link opens a game on the analysis board, with no server's help", async (t) => {
  const { host, page, player } = await visitor(t, TALL);
  await player.open(`${host.url}?rules=kalah&south=Ada&at=1&moves=36`);
  await player.sees(/^Move 1: Ada played pit 3/);
  await player.sees(/^Best line|^Best so far|\nBest/);
  await player.screenshot("analysis");
  assert.equal(page.url(), host.url);
});

test("Back still closes a screen after a reload, and from the board it leaves", async (t) => {
  const { host, page, player } = await visitor(t);
  await player.open(host.url);
  await player.tap(/^Menu$/);
  await player.waitsFor("the spare entry", () => history.state);
  await player.reload();
  await player.waitsFor("the first entry", () => history.state === null);
  await player.tap(/^Menu$/);
  await player.waitsFor("the spare entry", () => history.state);
  await page.goBack();
  await player.sees(/^Your pit 1,/);
  await player.waitsFor("the first entry", () => history.state === null);
  await player.rests();
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});
