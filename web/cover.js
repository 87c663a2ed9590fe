// The screen that stands in for the app while it loads, and when it cannot run.

const cover = document.getElementById("cover");
const progress = cover.querySelector("progress");
const retry = cover.querySelector("button");
const alert = cover.querySelector("[role=alert]");

retry.addEventListener("click", () => location.reload());

export function showProgress(bytes) {
  progress.value = bytes;
}

/** Keeps the first message: later failures follow from it. */
export function showFailure(message) {
  alert.textContent ||= message;
  progress.hidden = true;
  retry.hidden = false;
  cover.hidden = false;
}

export function uncover() {
  cover.hidden = alert.textContent === "";
}
