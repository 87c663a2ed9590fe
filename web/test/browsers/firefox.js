// Firefox, through Puppeteer: Playwright drives only its own patched build.

import puppeteer from "puppeteer-core";
import { openDisplay } from "./display.js";
import { findProgram } from "./find.js";

export async function openFirefox(t) {
  const executablePath = findProgram("FIREFOX", "firefox-esr", "firefox");
  const display = await openDisplay();
  let browser = null;
  t.after(async () => {
    await browser?.close();
    display.close();
  });
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    // Without a window it has no WebGL, and with software graphics it must be told to.
    headless: false,
    extraPrefsFirefox: { "webgl.force-enabled": true },
    env: display.env,
  });
  const page = await browser.newPage();
  return Object.assign(page, { setViewportSize: page.setViewport });
}
