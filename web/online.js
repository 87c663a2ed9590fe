// What online play asks of the page. src/platform/online.rs declares these functions.

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The page's address. An invitation works once, so it is taken out before a reload can reuse it. */
export function takeAddress() {
  const address = location.href;
  const rest = new URL(address);
  rest.searchParams.delete("join");
  history.replaceState(history.state, "", rest);
  return address;
}
