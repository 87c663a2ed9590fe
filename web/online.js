// What online play asks of the page. src/platform/online.rs declares these functions.

/** The page's address. A link to a room is taken out of it, or a reload would follow it again. */
export function takeAddress() {
  const address = location.href;
  const rest = new URL(address);
  rest.searchParams.delete("join");
  rest.searchParams.delete("watch");
  history.replaceState(history.state, "", rest);
  return address;
}
