// What happens when the app stops with a trap.

import { firstFrame, halt } from "./cover.js";
import { reloadedFor, reloadFor } from "./reload.js";
import { say } from "./words.js";

/** The app takes a link out of the address as it starts. */
const address = location.href;
let hasDrawn = false;
firstFrame.then(() => (hasDrawn = true));

/** WebKit on Linux corrupts about one start in fifty (see docs/platforms.md), so a start gets a second try. */
export function crashed() {
  if (!hasDrawn) history.replaceState(history.state, "", address);
  if (hasDrawn || reloadedFor === "crash" || !reloadFor("crash")) halt(say("web-stopped"));
}
