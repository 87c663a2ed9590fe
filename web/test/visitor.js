// Visitors in Chromium, whose driver can also fake a notch, a lost network or a second tab.

import assert from "node:assert/strict";
import { after } from "node:test";
import { launchChromium, newPhone } from "./browsers/chromium.js";
import { Host } from "./host.js";
import { Player } from "./player.js";

export const SMALL = { viewport: { width: 640, height: 360 } };
export const TALL = { viewport: { width: 400, height: 1000 } };

const browser = await launchChromium();
after(() => browser.close());

/** A new visitor and a host of their own. Anything that the page throws fails the test. */
export async function visitor(t, device = SMALL) {
  const host = await Host.during(t);
  const context = await newPhone(browser, device);
  const errors = [];
  context.on("weberror", (thrown) => errors.push(thrown.error().message));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  const page = await context.newPage();
  return { host, context, page, player: new Player(page) };
}

/** Every file that the app has stored, by its name. */
export function allStored(page) {
  return page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("mancala/"))));
}

export function stored(page, name) {
  return page.evaluate((name) => localStorage.getItem(`mancala/${name}`), name);
}
