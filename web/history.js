// The browser's Back button, and links that the open page is sent to. src/platform/web/history.rs declares these functions.
//
// While the app has something to close, the page stands on a spare entry in the history, and Back
// only steps off that entry.

import { takeLink } from "./page.js";
import { wake } from "./wake.js";

const SPARE = "spare";

let isWanted = false;
let isPressed = false;
/** Whether a step that the page took itself is still under way. */
let isStepping = false;

/** @type {(link: string) => void} */
let follow = () => {};

const isOnSpare = () => history.state === SPARE;

/** @param {1 | -1} direction */
function step(direction) {
  isStepping = true;
  history.go(direction);
}

function settle() {
  if (isStepping || isWanted === isOnSpare()) return;
  if (isWanted) history.pushState(SPARE, "");
  else step(-1);
}

/** @param {boolean} wanted */
export function catchBack(wanted) {
  isWanted = wanted;
  settle();
}

export function takeBackPress() {
  const wasPressed = isPressed;
  isPressed = false;
  return wasPressed;
}

/** @param {(link: string) => void} listener */
export function onLink(listener) {
  follow = listener;
}

addEventListener("popstate", () => {
  // A link that differs only in its fragment loads nothing, but adds an entry, which is left again.
  if (location.hash) {
    follow(takeLink());
    return step(-1);
  }
  const isBack = !isStepping && isWanted && !isOnSpare();
  isStepping = false;
  if (!isBack) return settle();
  isPressed = true;
  wake();
  // Not a new entry: Chrome takes one made without a tap for a trap, and the next Back would leave.
  step(1);
});
