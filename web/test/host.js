// A plain static host for the built site, on loopback and below the root.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

export const SITE = new URL("../../dist/web/", import.meta.url);
const FOLDER = "/some/folder/";
// It does not know .wasm, as some hosts do not.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".webp": "image/webp" };

export class Host {
  /** Added to the name of the site's version, as a new build would change it. */
  edition = "";
  /** Answers in place of the site for a file that it returns true for. */
  intercept = () => false;
  #server = createServer((request, response) => this.#answer(request, response));

  /** A host that stops when the test ends. */
  static async during(t) {
    const host = await new Host().#start();
    t.after(() => host.stop());
    return host;
  }

  async #start() {
    await new Promise((listening) => this.#server.listen(0, "127.0.0.1", listening));
    this.url = `http://127.0.0.1:${this.#server.address().port}${FOLDER}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(request, response) {
    const path = new URL(request.url, this.url).pathname;
    if (!path.startsWith(FOLDER)) return response.writeHead(404).end();
    const file = path.slice(FOLDER.length).replace(this.edition, "") || "index.html";
    let body = await readFile(new URL(file, SITE)).catch(() => null);
    if (!body) return response.writeHead(404).end();
    if (this.intercept(file, body, response)) return;
    if (["index.html", "service-worker.js"].includes(file)) {
      body = body.toString().replace(/app-\d+/g, `$&${this.edition}`);
    }
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=600" }).end(body);
  }
}
