// An unseen X display, for the programs that need a window.

import { spawn } from "node:child_process";
import { once } from "node:events";

/** Gives the environment in which a program uses it, and a function that closes it. */
export async function openDisplay(size = "1280x1024") {
  const xvfb = spawn("Xvfb", ["-noreset", "-displayfd", "1", "-screen", "0", `${size}x24`, "-nolisten", "tcp"]);
  const [number] = await once(xvfb.stdout, "data");
  const env = { ...process.env, DISPLAY: `:${`${number}`.trim()}`, WAYLAND_DISPLAY: "", LANG: "en_US.UTF-8" };
  return { env, close: () => xvfb.kill() };
}
