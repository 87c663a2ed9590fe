// Copying, pasting and files, where the browser refuses or the file is large.

import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, truncate, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { TALL, visitor } from "../visitor.js";

const RECORD = "Rules: kalah\nMoves: 3 6\n";
const LARGEST_OPENED = 256 * 2 ** 20;

async function choose(player, button, text) {
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.tap(button)]);
  await chooser.setFiles({ name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
}

async function save(player, button) {
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.tap(button)]);
  return readFile(await download.path(), "utf8");
}

async function review(t) {
  const visit = await visitor(t, TALL);
  await visit.player.open(visit.host.url);
  await visit.player.taps(/^Menu$/, /^Library$/, /^Open a record$/);
  await choose(visit.player, /^Choose a file$/, RECORD);
  await visit.player.taps(/^More$/, /^Copy, paste or save$/);
  return visit;
}

test("a chosen record is reviewed, and saved again as a file", async (t) => {
  const { player } = await review(t);
  assert.match(await save(player, /^Save as a file$/), /^Moves:\s+3 6$/m);
});

test("a refused copy says so", async (t) => {
  const { page, player } = await review(t);
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("denied", "NotAllowedError"));
  });
  await player.tap(/^Copy the record$/);
  await player.sees(/the clipboard refused/);
  assert.equal(await player.find(/^Copied$/), undefined);
  await player.screenshot("refused copy");
});

test("on plain HTTP, with no clipboard interface, Copy works and Paste asks", async (t) => {
  const { context, page, player } = await review(t);
  await context.grantPermissions(["clipboard-read"]);
  await page.evaluate(() => {
    window.realClipboard = navigator.clipboard;
    delete Navigator.prototype.clipboard;
  });
  await player.tap(/^Copy the record$/);
  await player.sees(/^Copied$/);
  assert.match(await page.evaluate(() => window.realClipboard.readText()), /^Moves:\s+3 6$/m);

  await player.tap(/^Paste a position or a game$/);
  await page.getByPlaceholder("Paste here").fill("Rules: kalah Moves: 9");
  await player.sees(/there is no pit 9/);
});

test("a backup moves a game to another browser, and a file past the limit is refused", async (t) => {
  const whole = { viewport: { width: 400, height: 2000 } };
  const [old, next] = [await visitor(t, whole), await visitor(t, whole)];
  await old.player.open(old.host.url);
  await old.player.taps(/^Friend$/, /^Player 1’s pit 1,/, /^Menu$/, /^Settings$/);
  const backup = await save(old.player, /^Export a backup$/);

  await next.player.open(next.host.url);
  await next.player.taps(/^Menu$/, /^Settings$/);
  const folder = await mkdtemp(join(tmpdir(), "mancala-"));
  t.after(() => rm(folder, { recursive: true }));
  const huge = join(folder, "backup.txt");
  await writeFile(huge, backup);
  await truncate(huge, LARGEST_OPENED + 1);
  const [chooser] = await Promise.all([next.page.waitForEvent("filechooser"), next.player.tap(/^Import a backup$/)]);
  await chooser.setFiles(huge);
  await next.player.sees(/larger than 256 MB/);
  await choose(next.player, /^Import a backup$/, backup.padEnd(40 * 2 ** 20));
  await next.player.sees(/added 1 game/);
});
