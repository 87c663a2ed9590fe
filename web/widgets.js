// An unseen element for each thing on the canvas. src/platform/web/widgets.rs describes them.

import { uncover } from "./cover.js";

const layer = document.getElementById("widgets");

function update(element, { id, role, text, disabled, checked, bounds }) {
  const [left, top, width, height] = bounds.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
  element.id = id;
  element.setAttribute("role", role);
  element.ariaDisabled = disabled;
  element[role === "button" ? "ariaPressed" : "ariaChecked"] = checked;
  // Writing the same text again would have it spoken again.
  if (element.textContent !== text) element.textContent = text;
}

/** Elements that stay are left in place, so that a screen reader keeps its own place. */
export function show(json) {
  const widgets = JSON.parse(json);
  const ids = new Set(widgets.map(({ id }) => id));
  for (const element of [...layer.children]) if (!ids.has(element.id)) element.remove();
  widgets.forEach((widget, index) => {
    const element = document.getElementById(widget.id) ?? document.createElement("div");
    update(element, widget);
    if (layer.children[index] !== element) layer.insertBefore(element, layer.children[index] ?? null);
  });
  uncover();
}

export function onPress(listener) {
  layer.addEventListener("click", ({ target }) => target !== layer && listener(BigInt(target.id)));
}
