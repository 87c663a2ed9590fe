// Plays dist/web in Chromium, by touch. CHROMIUM names the browser, and SCREENSHOTS a folder.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readdir, stat } from "node:fs/promises";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { Host } from "./host.js";
import { Player, until } from "./player.js";

const DEVICES = {
  "upright phone": { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 },
  "turned phone": { viewport: { width: 740, height: 360 }, deviceScaleFactor: 1.5 },
  tablet: { viewport: { width: 1024, height: 768 }, deviceScaleFactor: 1 },
};
const SMALL = { viewport: { width: 640, height: 360 } };
const SAVE = "mancala/save.ron";

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--enable-unsafe-swiftshader", "--disable-quic"],
});
after(() => browser.close());

/** A new visitor and a host of their own. Anything that the page throws fails the test. */
async function visitor(t, device = SMALL) {
  const host = await new Host().start();
  const context = await browser.newContext({ hasTouch: true, isMobile: true, locale: "en", ...device });
  const errors = [];
  context.on("weberror", (thrown) => errors.push(thrown.error().message));
  t.after(async () => {
    await context.close();
    host.stop();
    assert.deepEqual(errors, []);
  });
  const page = await context.newPage();
  return { host, context, page, player: new Player(page) };
}

const cacheNames = (page) => page.evaluate(() => caches.keys());
const isCached = (page) => until("the cache", () => page.evaluate(() => !!navigator.serviceWorker.controller));
const stored = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);

async function assertFillsTheScreen(player, { width, height }) {
  const fits = (place) => place.left >= 0 && place.top >= 0 && place.right <= width && place.bottom <= height;
  await until("a board that lies along the screen", async () => {
    const pits = (await player.widgets()).filter(({ text }) => /^Player \d’s pit/.test(text));
    const span = (edge) => Math.max(...pits.map((pit) => pit[edge])) - Math.min(...pits.map((pit) => pit[edge]));
    return pits.length === 12 && pits.every(fits) && span("x") > span("y") === width > height;
  });
}

async function assertShowsWood(player) {
  const pit = await player.sees(/^Player 1’s pit 3,/);
  const [red, green, blue] = await player.colourAt(pit.left, pit.top);
  assert.ok(red > green && green > blue, `${[red, green, blue]} is not the colour of wood`);
}

for (const [name, device] of Object.entries(DEVICES)) {
  test(`${name}: a whole game, through a rotation, a reload and no network`, async (t) => {
    const { host, context, page, player } = await visitor(t, device);
    await player.open(host.url);
    t.diagnostic(`first frame after ${Math.round(await page.evaluate(() => performance.now()))} ms`);
    await player.screenshot(`${name} 1 start`);
    await player.tap(/^Friend$/);
    await assertFillsTheScreen(player, device.viewport);

    await player.sow(/^Player 1’s pit 1,/);
    const turned = { width: device.viewport.height, height: device.viewport.width };
    await page.setViewportSize(turned);
    await assertFillsTheScreen(player, turned);
    await player.screenshot(`${name} 2 rotated`);
    await player.sow(/^Player 2’s pit 1,/);
    const board = await player.board();
    const row = (player) => [1, 2, 3, 4, 5, 6].map((pit) => board[`Player ${player}’s pit ${pit}`]);
    assert.deepEqual([row(1), row(2)], Array(2).fill([0, 5, 5, 5, 5, 4]));

    await isCached(page);
    await page.setViewportSize(device.viewport);
    host.stop();
    await context.setOffline(true);
    // Only the service worker's copy may serve the reload.
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await player.open(host.url);
    assert.deepEqual(await player.board(), board);
    assert.equal(await player.find(/another window|cannot be saved/), undefined);
    await player.screenshot(`${name} 3 offline`);
    await assertShowsWood(player);

    await player.playToTheEnd();
    const end = await player.board();
    assert.deepEqual([end["Player 1’s store"], end["Player 2’s store"]], [12, 36]);
    await player.screenshot(`${name} 4 end`);
  });
}

test("the page goes on drawing while Hard thinks", async (t) => {
  const { host, page, player } = await visitor(t, { viewport: { width: 900, height: 400 } });
  await player.open(host.url);
  // Oware has no opening book, so the computer has to think.
  for (const button of [/^Hard$/, /^Kalah$/, /^Oware$/, /^Back$/]) await player.tap(button);
  await page.evaluate(() => {
    // The app opens a channel each time that it gives the page a turn.
    let frame = 0;
    const count = () => requestAnimationFrame(() => count(frame++));
    count();
    window.framesOfThought = new Set();
    window.MessageChannel = new Proxy(MessageChannel, {
      construct: (Channel) => framesOfThought.add(frame) && new Channel(),
    });
  });
  for (const pit of [1, 2]) {
    await player.sees(/^Your turn$/);
    await player.sow(new RegExp(`^Your pit ${pit},`));
    await player.sees(/^Computer sowed/);
  }
  const frames = await page.evaluate(() => framesOfThought.size);
  t.diagnostic(`${frames} frames were drawn during the search`);
  assert.ok(frames > 2);
});

test("no drag, pinch or long press moves or selects the page, and notches are kept clear", async (t) => {
  const { host, context, page, player } = await visitor(t);
  const device = await context.newCDPSession(page);
  await device.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 50, right: 50, bottom: 20 } });
  await player.open(host.url);
  await player.frames(3);
  const hidden = (await player.widgets()).filter((at) => at.button && (at.left < 50 || at.right > 590 || at.bottom > 340));
  assert.deepEqual(hidden, []);
  await player.screenshot("notches");

  const finger = { x: 320, y: 180, gestureSourceType: "touch" };
  await device.send("Input.synthesizePinchGesture", { ...finger, scaleFactor: 2 });
  await device.send("Input.synthesizeScrollGesture", { ...finger, yDistance: -100 });
  await device.send("Input.synthesizeTapGesture", { ...finger, tapCount: 2 });
  await device.send("Input.synthesizeTapGesture", { ...finger, duration: 1200 });
  const state = await page.evaluate(() => [visualViewport.scale, scrollX, scrollY, `${getSelection()}`]);
  assert.deepEqual(state, [1, 0, 0, ""]);
});

test("a screen reader can sow, a touch starts the sound, and a name is typed in a prompt", async (t) => {
  const { host, page, player } = await visitor(t, { viewport: { width: 400, height: 1000 } });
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
  await until("sound", () => page.evaluate(() => audio.state === "running"));
  await player.tap(/^Settings$/);
  page.once("dialog", (prompt) => prompt.accept("Ayşe"));
  await player.tap(/^Your name$/);
  await until("the name", async () => (await stored(page, SAVE)).includes("Ayşe"));
  await player.screenshot("settings");
});

test("a second tab says so, and leaves the first tab's game alone", async (t) => {
  const { host, context, page, player } = await visitor(t);
  await player.open(host.url);
  await player.tap(/^Friend$/);
  await player.sow(/^Player 1’s pit 3,/);
  const save = await stored(page, SAVE);

  const second = new Player(await context.newPage());
  await second.open(host.url);
  await second.sees(/open in another window/);
  await second.sow(/^Player 1’s pit 1,/);
  assert.equal(await stored(page, SAVE), save);
});

const BAD_STORAGE = {
  "refuses to store": () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  },
  "storage is full": () => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(size, "x".repeat(size));
      } catch {
        // Too large: the next is half the size.
      }
    }
  },
};
for (const [cause, spoil] of Object.entries(BAD_STORAGE)) {
  test(`the app says "${cause}" and plays on`, async (t) => {
    const { host, page, player } = await visitor(t);
    await page.addInitScript(spoil);
    await player.open(host.url);
    await player.sow(/^Your pit 3,/);
    await player.sees(new RegExp(`cannot be saved: .*${cause}`));
    await player.screenshot(cause);
  });
}

test("a damaged save is kept aside", async (t) => {
  const { host, page, player } = await visitor(t);
  await page.addInitScript((key) => localStorage.setItem(key, "(version: 1, sa"), SAVE);
  await player.open(host.url);
  await player.sees(/was damaged.*unreadable-1-save\.ron/);
  assert.equal(await stored(page, "mancala/unreadable-1-save.ron"), "(version: 1, sa");
});

test("the site can be installed, and a new version replaces the cached one", async (t) => {
  const { host, context, page, player } = await visitor(t);
  await player.open(host.url);
  await isCached(page);
  const device = await context.newCDPSession(page);
  const { installabilityErrors } = await device.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  const [old] = await cacheNames(page);

  host.edition = "-next";
  await player.open(`${host.url}?from=a-link`);
  assert.match(await page.locator("script").getAttribute("src"), /-next/);
  await until("the old cache to go", async () => `${await cacheNames(page)}` === `${old}-next`);
});

test("loading shows its progress, and says so when it is cut off", async (t) => {
  const { host, page } = await visitor(t);
  let download;
  host.intercept = (file, body, response) => {
    if (!file.endsWith(".wasm")) return false;
    download = response.writeHead(200, { "Content-Length": body.length });
    download.write(body.subarray(0, body.length / 2));
    return true;
  };
  await page.goto(host.url);
  await until("half", () => page.$eval("progress", ({ position }) => Math.abs(position - 0.5) < 0.01));
  await new Player(page).screenshot("loading");
  download.destroy();
  await page.getByText("could not be loaded").waitFor();
});

test("without WebGL2 the page says so, in the visitor's language", async (t) => {
  for (const [locale, message] of [["de", "needs WebGL2"], ["tr-TR", "WebGL2 gerekiyor"]]) {
    const { host, page } = await visitor(t, { ...SMALL, locale });
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.goto(host.url);
    await page.getByText(message).waitFor();
  }
});

test("the download is at most 5 MB compressed", async (t) => {
  const site = new URL("../../dist/web/", import.meta.url);
  const files = await readdir(site, { recursive: true });
  const sizes = {};
  for (const ending of ["gz", "br"]) {
    // The few small files count in full.
    const sent = files.filter((file) => /\.(html|js|css|png|webmanifest)$/.test(file) || file.endsWith(`.wasm.${ending}`));
    assert.ok(sent.some((file) => file.includes(".wasm")));
    const stats = await Promise.all(sent.map((file) => stat(new URL(file, site))));
    sizes[ending] = stats.reduce((sum, { size }) => sum + size, 0);
  }
  t.diagnostic(`${sizes.br} bytes with Brotli, ${sizes.gz} with gzip`);
  assert.ok(sizes.br <= 5_000_000);
});
