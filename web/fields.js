// A real field over each of the app's, so that keyboards, input methods and dictation work in it.

import { canvas, fieldLayer as layer } from "./elements.js";
import { asGesture } from "./gesture.js";

/** The app has had time to answer a letter after this long. Until then its text may be behind. */
const ECHO_MS = 500;
/** The app has a use for these. */
const APP_KEYS = ["Enter", "Escape", "Tab"];

/** @typedef {import("./widgets.js").Widget} Widget */

/** @type {(id: bigint, what: "focus" | "blur" | "value", text: string) => void} */
let tell = () => {};
/** @type {Map<string, Field>} */
const fields = new Map();

class Field {
  /** @param {bigint} id */
  constructor(id) {
    const input = Object.assign(document.createElement("input"), { autocomplete: "off", enterKeyHint: "done" });
    this.input = input;
    /** As the app last had it, like `hasFocus`. */
    this.value = "";
    this.hasFocus = false;
    this.isComposing = false;
    this.isPassingKey = false;
    /** @type {number | undefined} */
    this.typing = undefined;
    input.addEventListener("focus", () => tell(id, "focus", ""));
    input.addEventListener("blur", () => this.isPassingKey || tell(id, "blur", ""));
    input.addEventListener("compositionstart", () => (this.isComposing = true));
    input.addEventListener("compositionend", () => (this.isComposing = false));
    input.addEventListener("input", () => {
      tell(id, "value", input.value);
      clearTimeout(this.typing);
      this.typing = setTimeout(() => this.stopTyping(), ECHO_MS);
    });
    input.addEventListener("keydown", (event) => this.passOn(event));
    for (const kind of ["copy", "cut"]) input.addEventListener(kind, (event) => event.stopPropagation());
    input.addEventListener("paste", (event) => {
      // A field would run several lines together, so the app takes those, at the document.
      if (event.clipboardData?.getData("text").trim().includes("\n")) event.preventDefault();
      else event.stopPropagation();
    });
    layer.append(input);
  }

  /** @param {KeyboardEvent} event */
  passOn(event) {
    if (!APP_KEYS.includes(event.key) || event.isComposing) return;
    event.preventDefault();
    // The app ends its typing itself, and knows that the key came from the field.
    this.isPassingKey = true;
    canvas.focus();
    [this.isPassingKey, this.hasFocus, this.typing] = [false, false, undefined];
    const { key, code, shiftKey } = event;
    afterFrames(3, () => {
      for (const kind of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(kind, { key, code: code || key, shiftKey }));
    });
  }

  stopTyping() {
    const { typing } = this;
    afterFrames(3, () => {
      if (this.typing === typing) this.typing = undefined;
      this.showValue();
    });
  }

  showValue() {
    if (this.typing === undefined && !this.isComposing && this.input.value !== this.value) this.input.value = this.value;
  }

  /**
   * @param {Widget} widget
   * @param {Widget[]} all
   */
  update({ id, text, field, bounds }, all) {
    const { input } = this;
    const [left, top, width, height] = bounds.map((length) => `${length}px`);
    // Where it has scrolled under a button, the tap is the button's.
    const isCovered = all.some((it) => it.id !== id && it.role === "button" && !it.disabled && overlap(it.bounds, bounds));
    const fontSize = `${Math.max(16, 0.36 * bounds[3])}px`;
    Object.assign(input.style, { left, top, width, height, fontSize, pointerEvents: isCovered ? "none" : "auto" });
    input.placeholder = input.ariaLabel = text;
    this.value = field?.value ?? "";
    this.showValue();
    if (field?.has_focus && !this.hasFocus) asGesture(async () => input.focus());
    if (!field?.has_focus && this.hasFocus && document.activeElement === input) canvas.focus();
    this.hasFocus = field?.has_focus ?? false;
  }

  remove() {
    if (document.activeElement === this.input) canvas.focus();
    this.input.remove();
  }
}

/**
 * @param {number} count
 * @param {() => void} action
 */
function afterFrames(count, action) {
  requestAnimationFrame(() => (count > 1 ? afterFrames(count - 1, action) : action()));
}

/**
 * @param {number[]} one
 * @param {number[]} other
 */
function overlap(one, other) {
  return [0, 1].every((axis) => one[axis] < other[axis] + other[axis + 2] && other[axis] < one[axis] + one[axis + 2]);
}

/** @param {Widget[]} widgets */
export function showFields(widgets) {
  const wanted = widgets.filter(({ field, disabled }) => field && !disabled);
  for (const [id, field] of fields) {
    if (wanted.some((widget) => widget.id === id)) continue;
    field.remove();
    fields.delete(id);
  }
  for (const widget of wanted) {
    const field = fields.get(widget.id) ?? new Field(BigInt(widget.id));
    fields.set(widget.id, field);
    field.update(widget, widgets);
  }
  // bevy_egui's own hidden field would take the keyboard away from ours.
  document.getElementById("egui_text_agent")?.setAttribute("disabled", "");
}

/** @param {typeof tell} listener */
export function onField(listener) {
  tell = listener;
}

/**
 * Asks for a text to be pasted, where the page may not read the clipboard. Gives `null` if that is
 * called off.
 * @param {string} question
 */
export function askForPaste(question) {
  const area = Object.assign(document.createElement("textarea"), { placeholder: question, ariaLabel: question });
  layer.append(area);
  area.focus();
  return new Promise((resolve) => {
    area.addEventListener("paste", (event) => {
      event.stopPropagation();
      resolve(event.clipboardData?.getData("text") ?? null);
    });
    area.addEventListener("input", () => resolve(area.value));
    area.addEventListener("keydown", ({ key }) => key === "Escape" && resolve(null));
    area.addEventListener("blur", () => document.hasFocus() && resolve(null));
  }).finally(() => {
    canvas.focus();
    area.remove();
  });
}
