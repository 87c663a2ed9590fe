// The app sleeps while nothing changes, so whatever changes on the page must wake it.

import { insetsAfter, insetsBefore } from "./elements.js";

/** @type {(() => void) | undefined} */
let wakeApp;

/**
 * src/platform/web/page.rs declares this function.
 * @param {() => void} listener
 */
export function onWake(listener) {
  wakeApp = listener;
}

export function wake() {
  wakeApp?.();
}

// winit watches the canvas's size, scale and focus. It misses a half turn, which moves a notch to
// the other side and changes no size.
const observer = new ResizeObserver(wake);
for (const insets of [insetsBefore, insetsAfter]) observer.observe(insets);

// The date may have changed while the player was away, and a paste may come from a menu.
for (const event of ["focus", "pageshow", "paste"]) addEventListener(event, wake);
