// Named files in local storage. src/platform/web/shelf.rs declares these functions.

const PREFIX = "mancala/";
/** After a reload, the page before may hold the lock a moment longer. */
const PATIENCE_MS = 1000;

/** What this tab last read or wrote, by name. */
const seen = new Map();
let first = true;

/** Takes the right to save until this tab closes, unless another tab has it. */
export function claim() {
  return new Promise((settled) => {
    const hold = () => new Promise(() => settled());
    const options = { signal: AbortSignal.timeout(PATIENCE_MS) };
    if (!navigator.locks) return settled();
    navigator.locks.request(PREFIX, options, hold).catch(() => {
      first = !options.signal.aborted;
      settled();
    });
  });
}

export function isFirstTab() {
  return first;
}

/** Browsers word these two refusals for programmers. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    if (error.name === "QuotaExceededError") throw new Error("the browser's storage is full");
    if (error.name === "SecurityError") throw new Error("the browser refuses to store anything");
    throw error;
  }
}

export function read(name) {
  seen.set(name, withStorage((storage) => storage.getItem(PREFIX + name)));
  return seen.get(name);
}

export function write(name, text) {
  withStorage((storage) => {
    // A page served over plain HTTP has no locks, so there the first tab to save a change wins.
    const stored = storage.getItem(PREFIX + name);
    if (stored !== null && seen.has(name) && stored !== seen.get(name)) {
      throw new Error("another tab has saved its own game");
    }
    storage.setItem(PREFIX + name, text);
  });
  seen.set(name, text);
}

export function setAside(name) {
  let number = 1;
  while (read(`unreadable-${number}-${name}`) !== null) number += 1;
  const unused = `unreadable-${number}-${name}`;
  write(unused, read(name));
  localStorage.removeItem(PREFIX + name);
  return unused;
}
