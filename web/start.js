// Checks the browser, downloads the app and starts it.

import "./audio.js";
import { showFailure, showProgress, words } from "./cover.js";
import init from "./mancala.js";
import { claim } from "./shelf.js";

const board = document.getElementById("board");

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      showProgress((bytes += chunk.length));
      stream.enqueue(chunk);
    },
  });
  // Not every host knows this type, and without it nothing compiles until the download ends.
  const headers = { "Content-Type": "application/wasm" };
  return new Response(response.body.pipeThrough(counter), { headers });
}

/**
 * A browser that emulates a phone scales `devicePixelRatio` but not its count of device pixels, and
 * the app would draw itself too large. Without that count, winit works it out from the ratio.
 */
async function distrustWrongPixelCounts() {
  const [entry] = await new Promise((resolve) => new ResizeObserver(resolve).observe(board));
  const counted = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(counted - entry.contentRect.width * devicePixelRatio) > 2) {
    delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  }
}

/** A phone may take the graphics from a hidden page. The game is saved, so a reload restores it. */
function reloadWhenVisible() {
  if (document.hidden) document.addEventListener("visibilitychange", reloadWhenVisible);
  else location.reload();
}

async function start() {
  if (!hasWebGl2()) {
    showFailure(words.noWebGl2);
    return;
  }
  const wasm = new URL("mancala_bg.wasm", import.meta.url);
  const [app] = await Promise.all([download(wasm), claim(), distrustWrongPixelCounts()]);
  await init({ module_or_path: app });
  board.addEventListener("webglcontextlost", reloadWhenVisible);
  // Last, so that it finds the download in the browser's cache. Without it, only offline play is lost.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

board.addEventListener("contextmenu", (event) => event.preventDefault());
// Tab moves between the app's own buttons, not out of the canvas.
board.addEventListener("keydown", (event) => event.key === "Tab" && event.preventDefault());
// Safari zooms on a pinch whatever `touch-action` says.
document.addEventListener("gesturestart", (event) => event.preventDefault());
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) showFailure(words.stopped);
});

start().catch((error) => showFailure(`${words.notLoaded} ${error.message}`));
