// The screen that stands in for the app while it loads, and when it cannot run.

// The app's own translations are inside the download that may have failed.
const WORDS = {
  en: {
    loading: "Loading",
    retry: "Try again",
    noWebGl2: "Mancala needs WebGL2, which this browser lacks or has turned off.",
    stopped: "Mancala stopped unexpectedly.",
    notLoaded: "Mancala could not be loaded:",
  },
  tr: {
    loading: "Yükleniyor",
    retry: "Yeniden dene",
    noWebGl2: "Mancala için WebGL2 gerekiyor. Bu tarayıcıda WebGL2 yok ya da kapalı.",
    stopped: "Mancala beklenmedik biçimde durdu.",
    notLoaded: "Mancala yüklenemedi:",
  },
};
const language = navigator.languages.map((tag) => tag.split("-")[0]).find((it) => it in WORDS) ?? "en";
export const words = WORDS[language];

const cover = document.getElementById("cover");
const progress = cover.querySelector("progress");
const retry = cover.querySelector("button");
const alert = cover.querySelector("[role=alert]");

cover.lang = language;
progress.ariaLabel = words.loading;
retry.textContent = words.retry;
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
