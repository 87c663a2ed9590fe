// Checks the browser, downloads the app and starts it.

import { firstFrame, halt, haltUnloaded, showProgress } from "./cover.js";
import { crashed } from "./crash.js";
import { download } from "./download.js";
import { canvas } from "./elements.js";
import { distrustWrongPixelCounts } from "./graphics.js";
import { openPainter } from "./painter.js";
import { reloadedFor } from "./reload.js";
import { ENGINE_BUILD } from "./simd.js";
import { showReplaced, takeOver } from "./tabs.js";
import { startWorker } from "./thinking.js";
import { say } from "./words.js";

async function compileApp() {
  const response = await download;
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
  return WebAssembly.compileStreaming(new Response(response.body?.pipeThrough(counter), { headers }));
}

async function start() {
  if (reloadedFor === "tab") return showReplaced();
  if (!openPainter()) return halt(say("web-no-webgl2"));
  takeOver();
  const [app, glue] = await Promise.all([compileApp(), import("./mancala.js"), distrustWrongPixelCounts()]);
  await glue.default({ module_or_path: app });
  await firstFrame;
  startWorker();
  // Last, so that it finds the download in the browser's cache. Without it, only offline play is lost.
  navigator.serviceWorker?.register(`service-worker.js?engine=${ENGINE_BUILD}`).catch(console.warn);
}

canvas.addEventListener("contextmenu", (event) => event.preventDefault());
// Tab moves between the app's own buttons, not out of the canvas.
canvas.addEventListener("keydown", (event) => event.key === "Tab" && event.preventDefault());
// Safari zooms on a pinch whatever `touch-action` says.
document.addEventListener("gesturestart", (event) => event.preventDefault());
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) crashed();
});

start().catch((error) => (error instanceof WebAssembly.RuntimeError ? crashed() : haltUnloaded(error.message)));
