// The real desktop window against dist/web in Chromium, on loopback. scripts/test-online runs it.

import assert from "node:assert/strict";
import { execFileSync, execSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { Player, until } from "./player.js";

const TOP = fileURLToPath(new URL("../..", import.meta.url));
const PROGRAMS = process.env.PROGRAMS;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--enable-unsafe-swiftshader", "--disable-quic"],
});
const xvfb = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "640x360x24", "-nolisten", "tcp"]);
const DISPLAY = `:${(await once(xvfb.stdout, "data")).toString().trim()}`;
const env = { ...process.env, DISPLAY, WAYLAND_DISPLAY: "", LANG: "en" };
const scratch = mkdtempSync(`${tmpdir()}/mancala-online-`);
after(async () => {
  await browser.close();
  xvfb.kill();
  rmSync(scratch, { recursive: true, maxRetries: 5 });
});

/** Runs one of the project's programs from the top of the checkout, where it finds dist/web. */
function run(t, program, flags) {
  const child = spawn(`${PROGRAMS}/${program}`, flags, { cwd: TOP, env });
  child.log = "";
  child.stderr.on("data", (text) => (child.log += text));
  const exited = once(child, "exit");
  child.stop = () => (child.kill("SIGKILL"), exited);
  t.after(child.stop);
  return child;
}

/** Someone at the desktop window. They press keys, and read the game from the app's own file. */
class Desktop {
  folder = mkdtempSync(`${scratch}/desktop-`);

  open(t, ...flags) {
    const always = ["--data-dir", this.folder, "--size", "640x360", "--listen", "127.0.0.1:0"];
    this.app = run(t, "mancala", [...always, ...flags]);
  }

  /** The seat, if the server has confirmed one. */
  ticket() {
    try {
      const { ticket } = JSON.parse(readFileSync(`${this.folder}/online.json`)).online.seats[0];
      return ticket.standing.seated && { ...ticket, ...ticket.standing.seated };
    } catch {
      return undefined;
    }
  }

  /** The game as the desktop's player sees it. */
  game() {
    const { you, room } = this.ticket();
    const [rows, ...rest] = room.game.position.split(" ");
    const sides = rows.split("/").map((row, side) => ({ pits: row.split(",").map(Number), store: Number(rest[side]) }));
    const [own, other] = you === "south" ? sides : sides.reverse();
    const turn = rest[2] === "-" ? "over" : rest[2] === you[0].toUpperCase() ? "own" : "other";
    return { own, other, turn, moves: room.game.moves.length };
  }

  async sow(pit) {
    const { moves } = this.game();
    // A window that is still opening misses the key. Once it is sown, the pit is empty.
    await until("the desktop's move", async () => {
      const keys = ["search", "--name", "^Mancala$", "windowfocus", "key", `${pit}`];
      await once(spawn("xdotool", keys, { env }), "exit");
      for (let looks = 0; looks < 40 && this.game().moves === moves; looks += 1) await sleep(50);
      return this.game().moves > moves;
    });
  }

  screenshot(name) {
    const folder = process.env.SCREENSHOTS;
    if (folder) execFileSync("import", ["-window", "root", `${folder}/${name}.png`], { env });
  }
}

async function phone(t) {
  const device = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, locale: "en" };
  const context = await browser.newContext(device);
  const errors = [];
  context.on("weberror", (thrown) => errors.push(thrown.error().message));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return new Player(await context.newPage());
}

/** The browser's "Your" row is the desktop's other row. */
function seesTheSameBoard(player, { own, other }) {
  const places = (owner, { pits, store }) => [...pits.map((stones, pit) => [`${owner} pit ${pit + 1}`, stones]), [`${owner} store`, store]];
  return until("the same board", async () => {
    const board = await player.board();
    return [...places("Your", other), ...places("Friend’s", own)].every(([place, stones]) => board[place] === stones);
  });
}

/** Whoever is to move sows their last pit that has stones, and both then see the same board. */
async function playOneMove(desktop, player) {
  const { own, other, turn, moves } = desktop.game();
  const pit = (turn === "own" ? own : other).pits.findLastIndex(Boolean) + 1;
  if (turn === "own") await desktop.sow(pit);
  else await player.sow(new RegExp(`^Your pit ${pit},`));
  await until("the move", () => desktop.game().moves === moves + 1);
  await seesTheSameBoard(player, desktop.game());
}

test("a whole game through mancala-server, with a reload and a killed window", async (t) => {
  const server = run(t, "mancala-server", ["--listen", "127.0.0.1:0", "--database", `${scratch}/rooms`]);
  const site = `http://${await until("the server", () => server.log.match(/ address=(\S+)\n/)?.[1])}`;
  const [player, desktop] = [await phone(t), new Desktop()];
  await player.open(site);
  for (const button of [/^Menu$/, /^Play online$/, /^Invite a friend$/, /^Open the room$/]) await player.tap(button);
  const [, code] = (await player.sees(/\?join=\d{6}$/)).text.split("=");
  await player.screenshot("online invitation");

  desktop.open(t, "--server", site, "--join", code);
  await until("the desktop to join", () => desktop.ticket());
  await player.sees(/^Friend is here$/);
  while (desktop.game().turn !== "over") {
    await playOneMove(desktop, player);
    if (desktop.game().moves === 5) await player.open(site);
    if (desktop.game().moves === 10) {
      await desktop.app.stop();
      await player.sees(/^Friend is away$/);
      desktop.open(t);
      await player.sees(/^Friend is here$/);
    }
  }

  const { own, other, moves } = desktop.game();
  assert.ok(moves > 10);
  const stores = [own.store, other.store];
  await player.sees(new RegExp(`^${Math.max(...stores)} – ${Math.min(...stores)}$`));
  t.diagnostic(`${moves} moves; the desktop has ${own.store} and the browser ${other.store}`);
  await player.screenshot("online end in the browser");
  desktop.screenshot("online end on the desktop");
});

test("the desktop hosts, and a guest with only the link plays", async (t) => {
  const [player, desktop] = [await phone(t), new Desktop()];
  // The app as it is just after "Open the room" on its hosting page.
  const standing = { entering: { create: { rules: "mangala" } } };
  const ticket = { server: "127.0.0.1", token: randomBytes(32).toString("hex"), standing, pending: [] };
  const online = { server: "", seats: [{ ticket, hosted: 0, heard: 0 }], in_room: true };
  writeFileSync(`${desktop.folder}/online.json`, JSON.stringify({ version: 1, online }));
  desktop.open(t);

  const { server, code } = await until("a room", () => desktop.ticket());
  await player.open(`${server}/?join=${code}`);
  await until("the guest", () => desktop.ticket().room.north);
  assert.equal(player.page.url(), `${server}/`);
  for (let move = 0; move < 4; move += 1) await playOneMove(desktop, player);
});
