// An unseen element for each thing on the canvas. src/platform/web/widgets.rs describes them.

import { uncover } from "./cover.js";
import { widgetLayer as layer } from "./elements.js";
import { showFields } from "./fields.js";

/**
 * @typedef {object} Widget
 * @property {string} id
 * @property {string} role
 * @property {string} text
 * @property {string | null} detail
 * @property {boolean} disabled
 * @property {boolean | null} checked
 * @property {number[]} bounds
 * @property {{ value: string, has_focus: boolean } | null} field
 */

/**
 * @param {HTMLElement} element
 * @param {Widget} widget
 */
function update(element, { id, role, text, detail, disabled, checked, bounds, field }) {
  const [left, top, width, height] = bounds.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
  element.id = id;
  element.setAttribute("role", role);
  // Its real field speaks for it.
  if (field) element.setAttribute("aria-hidden", "true");
  element.setAttribute("aria-disabled", `${disabled}`);
  if (detail === null) element.removeAttribute("aria-description");
  else element.setAttribute("aria-description", detail);
  const state = role === "button" ? "aria-pressed" : "aria-checked";
  if (checked === null) element.removeAttribute(state);
  else element.setAttribute(state, `${checked}`);
  // Writing the same text again would have it spoken again.
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Elements that stay are left in place, so that a screen reader keeps its own place.
 * @param {string} json
 */
export function show(json) {
  /** @type {Widget[]} */
  const widgets = JSON.parse(json);
  const ids = new Set(widgets.map(({ id }) => id));
  for (const element of [...layer.children]) if (!ids.has(element.id)) element.remove();
  widgets.forEach((widget, index) => {
    const element = document.getElementById(widget.id) ?? document.createElement("div");
    update(element, widget);
    if (layer.children[index] !== element) layer.insertBefore(element, layer.children[index] ?? null);
  });
  showFields(widgets);
  uncover();
}

/** @param {(id: bigint) => void} listener */
export function onPress(listener) {
  layer.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target !== layer) listener(BigInt(target.id));
  });
}
