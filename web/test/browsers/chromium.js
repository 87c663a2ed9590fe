// Chromium, through Playwright. The other browsers' pages imitate as much of Playwright's as they need.

import { chromium } from "playwright-core";
import { findProgram } from "./find.js";

export function launchChromium(...flags) {
  return chromium.launch({
    executablePath: findProgram("CHROMIUM", "chromium"),
    args: ["--enable-unsafe-swiftshader", "--disable-quic", ...flags],
  });
}

/** A touch screen that has never seen the site. */
export function newPhone(browser, device) {
  return browser.newContext({ hasTouch: true, isMobile: true, locale: "en", ...device });
}

export async function openChromium(t) {
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await (await newPhone(browser, { permissions: ["clipboard-read", "clipboard-write"] })).newPage();
  return Object.assign(page, { waitForFileChooser: () => page.waitForEvent("filechooser") });
}
