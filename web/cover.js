// The screen that stands in for the app while it loads, and when it cannot run.

import { canvas, cover, coverButton, coverMessage, progress } from "./elements.js";
import { say } from "./words.js";

progress.setAttribute("aria-label", say("web-loading"));
coverButton.addEventListener("click", () => location.reload());

let latest = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let drawing;

/** @param {number} bytes */
export function showProgress(bytes) {
  latest = bytes;
  // Each change redraws the cover, which takes time from the download.
  drawing ??= setTimeout(() => {
    progress.value = latest;
    drawing = undefined;
  }, 100);
}

/**
 * Covers the app for good, with a button that starts it afresh. The first message stays, since
 * later failures follow from it.
 * @param {string} message
 */
export function halt(message, button = say("web-retry")) {
  if (coverMessage.textContent) return;
  coverMessage.textContent = message;
  coverButton.textContent = button;
  progress.hidden = true;
  coverButton.hidden = false;
  cover.hidden = false;
  cover.classList.add("halted");
  coverButton.focus();
}

/** @param {string} cause */
export function haltUnloaded(cause) {
  halt(`${say("web-not-loaded")} ${cause}`);
}

/** @type {(value?: unknown) => void} */
let announceFirstFrame;
export const firstFrame = new Promise((resolve) => (announceFirstFrame = resolve));

export function uncover() {
  if (cover.hidden || coverMessage.textContent) return;
  cover.hidden = true;
  canvas.focus();
  announceFirstFrame(performance.mark("first frame"));
}
