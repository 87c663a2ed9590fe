// WebKit, Safari's engine, in WebKitGTK's own small browser, through plain WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { until } from "../until.js";
import { openDisplay } from "./display.js";
import { findProgram } from "./find.js";

/** Otherwise the browser's toolbar keeps its window wider than a phone. */
const NARROW_TOOLBAR = "button, entry { min-width: 0; padding: 0; }";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function command(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

class Page {
  constructor(session) {
    this.post = (path, body = {}) => command("POST", `${session}/${path}`, body);
    this.get = (path) => command("GET", `${session}/${path}`);
  }

  /** WebKitGTK's driver has no fingers, so this is a mouse. */
  touchscreen = {
    tap: (x, y) => {
      const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y) };
      const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      return this.post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
  };

  goto(url) {
    return this.post("url", { url });
  }

  reload() {
    return this.post("refresh");
  }

  evaluate(script, ...args) {
    return this.post("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  async setViewportSize({ width, height }) {
    await until(`a page of ${width} by ${height}`, async () => {
      const [frame, inner] = [await this.get("window/rect"), await this.evaluate(() => [innerWidth, innerHeight])];
      if (inner[0] === width && inner[1] === height) return true;
      await this.post("window/rect", { width: frame.width + width - inner[0], height: frame.height + height - inner[1] });
    });
  }

  /** Under a driver, WebKit calls off each chooser that it opens. One that it refuses stays silent. */
  async waitForFileChooser() {
    await this.evaluate(() => addEventListener("cancel", () => (window.hasChosen = true), { capture: true }));
    await until("a file chooser", () => this.evaluate(() => window.hasChosen));
  }

  async screenshot({ path } = {}) {
    const png = Buffer.from(await this.get("screenshot"), "base64");
    if (path) await writeFile(path, png);
    return png;
  }
}

export async function openWebKit(t) {
  const program = findProgram("WEBKIT_DRIVER", "WebKitWebDriver");
  const [display, port] = [await openDisplay(), await freePort()];
  const config = await mkdtemp(`${tmpdir()}/mancala-webkit-`);
  await mkdir(`${config}/gtk-3.0`);
  await writeFile(`${config}/gtk-3.0/gtk.css`, NARROW_TOOLBAR);
  const env = { ...display.env, XDG_CONFIG_HOME: config };
  const driver = spawn(program, [`--port=${port}`], { env, stdio: "ignore" });
  const url = `http://127.0.0.1:${port}`;
  let session = null;
  t.after(async () => {
    if (session) await command("DELETE", session);
    driver.kill();
    display.close();
    await rm(config, { recursive: true });
  });
  await until("WebKit's driver", () => command("GET", `${url}/status`).catch(() => false));
  session = `${url}/session/${(await command("POST", `${url}/session`, { capabilities: {} })).sessionId}`;
  return new Page(session);
}
