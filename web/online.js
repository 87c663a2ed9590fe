// What online play asks of the page. src/platform/online.rs declares these functions.

/** The page's address. A link to a room is taken out of it, or a reload would follow it again. */
export function takeAddress() {
  const address = location.href;
  const rest = new URL(address);
  for (const field of ["join", "key", "watch"]) rest.searchParams.delete(field);
  history.replaceState(history.state, "", rest);
  return address;
}

/** Whether the page's host is a Mancala server. A static host has a file of that name, with other words. */
export async function isOnServer() {
  if (!navigator.onLine) await new Promise((resolve) => addEventListener("online", resolve, { once: true }));
  try {
    const answer = await fetch("healthz", { cache: "no-store" });
    return (await answer.text()) === "ok\n";
  } catch {
    return false;
  }
}
