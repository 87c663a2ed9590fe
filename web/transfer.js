// The clipboard, the share sheet, downloads and the file chooser. src/platform/web/transfer.rs declares these.

import { canvas } from "./elements.js";
import { askForPaste } from "./fields.js";
import { asGesture } from "./gesture.js";
import { lacksKeyboard } from "./page.js";
import { say } from "./words.js";

/** Safari reads a download only once the player has agreed to it. */
const DOWNLOAD_KEPT_MS = 60_000;

/**
 * The old way to copy, which is the only one on plain HTTP, as when a desktop hosts the game.
 * @param {string} text
 */
function copyBySelecting(text) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  document.body.append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  canvas.focus();
  return isCopied;
}

/**
 * Says whether the clipboard took it.
 * @param {string} text
 */
export function copy(text) {
  return asGesture(async () => {
    if (!navigator.clipboard) return copyBySelecting(text);
    await navigator.clipboard.writeText(text);
    return true;
  }).catch(() => false);
}

/**
 * Offers a text to other apps. Gives `true` once one has it, `false` if the player called that off,
 * and `undefined` where there is no share sheet. A desktop's knows few messengers, so it is left out.
 * @param {string} text
 */
export async function share(text) {
  if (!navigator.share || !lacksKeyboard()) return undefined;
  return asGesture(() => navigator.share({ text })).then(
    () => true,
    (error) => (error.name === "AbortError" ? false : undefined),
  );
}

/** @param {string} link */
export function visit(link) {
  return asGesture(async () => location.assign(link));
}

/** Only a secure page may read the clipboard, and the player may refuse. A field serves instead. */
export async function paste() {
  const read = asGesture(async () => navigator.clipboard.readText());
  const text = await read.catch(() => askForPaste(say("web-paste-here")));
  return text === null ? null : new TextEncoder().encode(text);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  return asGesture(async () => {
    // As plain text, some browsers would add `.txt` to the name.
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
  });
}

/** @param {number} mostBytes */
export async function chooseFile(mostBytes) {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // Safari may forget an input that is not in the page while its chooser is open.
  document.body.append(input);
  const closed = new Promise((resolve) => (input.onchange = input.oncancel = resolve));
  await asGesture(async () => input.click());
  await closed;
  input.remove();
  const file = input.files?.[0];
  return file && new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
}
