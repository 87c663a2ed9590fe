// WebKit opens the clipboard and the file chooser only to a tap's own handler, and the app answers
// a tap a frame or two later. But a timer that the handler sets counts as the handler for a second.
// So each tap sets a row of timers, and the next to fire does what the app has asked for.

const LAST_MS = 950;
const STEP_MS = 50;

/** @type {Set<number>} */
const timers = new Set();
/** @type {(() => void)[]} */
const waiting = [];

function setTimers() {
  for (const timer of timers) clearTimeout(timer);
  timers.clear();
  for (let delay = 0; delay <= LAST_MS; delay += STEP_MS) {
    const timer = setTimeout(() => {
      timers.delete(timer);
      for (const action of waiting.splice(0)) action();
    }, delay);
    timers.add(timer);
  }
}

for (const event of ["pointerup", "touchend", "click", "keydown"]) {
  addEventListener(event, setTimers, { capture: true });
}

/**
 * Runs `action` as part of the last tap or key, if that was recent enough, and else at once.
 * @template T
 * @param {() => Promise<T>} action
 * @returns {Promise<T>}
 */
export function asGesture(action) {
  if (timers.size === 0) return action();
  return new Promise((resolve) => waiting.push(() => resolve(action())));
}
