// Reloading the page with a note for the page that comes after.

import "./words.js";

const KEY = "mancala-reload";

/** @typedef {{ cause: "tab" | "graphics" | "crash", language: string }} Note */

/** @returns {Note | null} */
function takeNote() {
  try {
    const text = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

const note = takeNote();
if (note) document.documentElement.lang = note.language;

/** Why the page before this one reloaded itself, if it did. */
export const reloadedFor = note?.cause;

/**
 * Does nothing where the browser stores nothing, and says whether it reloads.
 * @param {Note["cause"]} cause
 */
export function reloadFor(cause) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ cause, language: document.documentElement.lang }));
  } catch {
    return false;
  }
  location.reload();
  return true;
}
