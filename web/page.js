// What the app asks of the page. src/platform/web/mod.rs declares these functions.

/** A message waits its turn behind input and drawing, as a timer would, but is never throttled. */
export function breathe() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

export function size() {
  return Uint32Array.of(innerWidth, innerHeight);
}

export function insets() {
  const area = document.getElementById("safe-area").getBoundingClientRect();
  const board = document.getElementById("board").getBoundingClientRect();
  return Float32Array.of(area.left, area.top, board.right - area.right, board.bottom - area.bottom);
}

export function today() {
  const now = new Date();
  return Int16Array.of(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

export function lacksKeyboard() {
  return matchMedia("(pointer: coarse)").matches;
}

export async function askForLine(question, text) {
  // The prompt stops the page, so the frame that asked must end first.
  await breathe();
  return prompt(question, text);
}

// Only a secure page has the clipboard, and the player may refuse it. A prompt serves instead.

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    await askForLine("", text);
    return false;
  }
}

export async function paste() {
  let text;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    text = await askForLine("", "");
  }
  return text === null ? null : new TextEncoder().encode(text);
}

export async function download(name, text) {
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export async function chooseFile(mostBytes) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  const [file] = input.files;
  return file && new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
}
