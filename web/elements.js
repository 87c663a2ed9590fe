// The fixed parts of index.html.

/** @param {string} selector */
function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

export const canvas = /** @type {HTMLCanvasElement} */ (find("#board"));
export const widgetLayer = find("#widgets");
export const fieldLayer = find("#fields");
export const insetsBefore = find("#insets-before");
export const insetsAfter = find("#insets-after");

export const cover = find("#cover");
export const coverMessage = find("#cover [role=alert]");
export const coverButton = find("#cover button");
export const progress = /** @type {HTMLProgressElement} */ (find("#cover progress"));
