// What the page says for itself. The app's translations are in the download that may have failed.

const en = {
  loading: "Loading",
  retry: "Try again",
  noWebGl2: "Mancala needs WebGL2, which this browser lacks or has turned off.",
  stopped: "Mancala stopped unexpectedly.",
  notLoaded: "Mancala could not be loaded:",
  graphicsLost: "The browser keeps taking away Mancala’s graphics. Closing other tabs may help.",
  inAnotherTab: "Mancala is now open in another tab.",
  playHere: "Play here",
  pasteHere: "Paste here:",
};

/** @type {typeof en} */
const tr = {
  loading: "Yükleniyor",
  retry: "Yeniden dene",
  noWebGl2: "Mancala için WebGL2 gerekiyor. Bu tarayıcıda WebGL2 yok ya da kapalı.",
  stopped: "Mancala beklenmedik biçimde durdu.",
  notLoaded: "Mancala yüklenemedi:",
  graphicsLost: "Tarayıcı Mancala’nın grafiklerini kapatıp duruyor. Diğer sekmeleri kapatmak işe yarayabilir.",
  inAnotherTab: "Mancala artık başka bir sekmede açık.",
  playHere: "Burada oyna",
  pasteHere: "Buraya yapıştır:",
};

const WORDS = new Map(Object.entries({ en, tr }));
const page = document.documentElement;

page.lang = navigator.languages.map((tag) => tag.split("-")[0]).find((it) => WORDS.has(it)) ?? "en";

/** The words in the page's language, which is the browser's until the app sets its own. */
export function words() {
  return WORDS.get(page.lang) ?? en;
}
