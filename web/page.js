// Small things that the app asks of the page. src/platform/web/ declares these functions.

import { insetsAfter, insetsBefore } from "./elements.js";

/** A message waits its turn behind input and drawing, as a timer would, but is never throttled. */
export function breathe() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** The page's address. A linked game opens once, so it is taken out before a reload can reuse it. */
export function takeLink() {
  const address = location.href;
  const rest = new URL(address);
  for (const field of ["rules", "start", "south", "north", "at", "moves"]) rest.searchParams.delete(field);
  rest.hash = "";
  history.replaceState(history.state, "", rest);
  return address;
}

export function size() {
  return Uint32Array.of(innerWidth, innerHeight);
}

export function insets() {
  const before = insetsBefore.getBoundingClientRect();
  const after = insetsAfter.getBoundingClientRect();
  return Float32Array.of(before.width, before.height, after.width, after.height);
}

/** @param {string} tag */
export function setLanguage(tag) {
  document.documentElement.lang = tag;
}

export function today() {
  const now = new Date();
  return Int16Array.of(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

export function lacksKeyboard() {
  return matchMedia("(pointer: coarse)").matches;
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
