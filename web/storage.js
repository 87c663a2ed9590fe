// Named files in local storage. src/platform/web/storage.rs declares these functions.

import { isReplaced, sign } from "./tabs.js";

const PREFIX = "mancala/";

/** Browsers word these two refusals for programmers. */
const REFUSALS = new Map([
  ["QuotaExceededError", "the browser's storage is full"],
  ["SecurityError", "the browser refuses to store anything"],
]);

/**
 * @template T
 * @param {() => T} use
 */
function inPlainWords(use) {
  try {
    return use();
  } catch (error) {
    const refusal = error instanceof DOMException && REFUSALS.get(error.name);
    throw refusal ? new Error(refusal) : error;
  }
}

/** @param {string} name */
export function read(name) {
  return inPlainWords(() => localStorage.getItem(PREFIX + name));
}

/**
 * @param {string} name
 * @param {string} text
 */
export function write(name, text) {
  if (isReplaced()) throw new Error("another tab has taken over");
  inPlainWords(() => {
    sign();
    localStorage.setItem(PREFIX + name, text);
  });
}

/** @param {string} name */
export function remove(name) {
  if (isReplaced()) throw new Error("another tab has taken over");
  inPlainWords(() => localStorage.removeItem(PREFIX + name));
}

/** @param {string} name */
export function setAside(name) {
  let number = 1;
  while (read(`unreadable-${number}-${name}`) !== null) number += 1;
  const unused = `unreadable-${number}-${name}`;
  write(unused, read(name) ?? "");
  remove(name);
  return unused;
}

// Otherwise a browser may clear the save to make room, or after a week away. Firefox puts the
// question to the player, so it waits until they have begun to play.
new Promise((begun) => {
  for (const event of ["pointerup", "keyup"]) addEventListener(event, begun, { once: true });
})
  .then(() => navigator.storage?.persist?.())
  .catch(console.warn);
