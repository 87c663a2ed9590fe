// A browser keeps sound off until a touch or a key, and the app does not expose its audio context.

const contexts = [];

globalThis.AudioContext &&= class extends AudioContext {
  constructor(...options) {
    super(...options);
    contexts.push(this);
  }
};

// Other music goes on, in the browsers that would stop it.
if (navigator.audioSession) navigator.audioSession.type = "ambient";

function follow() {
  for (const context of contexts.filter(({ state }) => state !== "closed")) {
    if (document.hidden) context.suspend();
    else if (context.state !== "running") context.resume();
  }
}

for (const event of ["pointerup", "touchend", "keydown", "visibilitychange"]) {
  document.addEventListener(event, follow, { capture: true });
}
