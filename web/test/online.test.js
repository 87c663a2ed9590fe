// The real desktop window against dist/web in Chromium, on loopback. scripts/test-online runs it.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { after, test } from "node:test";
import { launchChromium, newPhone } from "./browsers/chromium.js";
import { openDisplay } from "./browsers/display.js";
import { Correspondent } from "./correspondent.js";
import { Host } from "./host.js";
import { Player } from "./player.js";
import { until } from "./until.js";

const TOP = fileURLToPath(new URL("../..", import.meta.url));
const PROGRAMS = process.env.PROGRAMS;

const browser = await launchChromium();
const { env, close: closeDisplay } = await openDisplay("640x360");
const scratch = mkdtempSync(`${tmpdir()}/mancala-online-`);
after(async () => {
  await browser.close();
  closeDisplay();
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

  /** Its player has declined to give a name. */
  constructor() {
    writeFileSync(`${this.folder}/online.json`, JSON.stringify({ version: 2, online: { asked_name: true } }));
  }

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
      await this.press(`${pit}`);
      for (let looks = 0; looks < 40 && this.game().moves === moves; looks += 1) await sleep(50);
      return this.game().moves > moves;
    });
  }

  press(...keys) {
    return once(spawn("xdotool", ["search", "--name", "^Mancala$", "windowfocus", "key", ...keys], { env }), "exit");
  }

  /** The lines of its games, as `mancala-cli saved --all` prints them. */
  saved() {
    const { stdout } = spawnSync(`${PROGRAMS}/mancala-cli`, ["saved", "--all", "--data-dir", this.folder]);
    return `${stdout}`.split("\n").filter((line) => line.split(" | ")[2]);
  }

  /** Pastes a message, and presses keys until it has an answer on the clipboard or the match is over. */
  async answers(message) {
    const clipboard = ["-selection", "clipboard"];
    spawnSync("xclip", clipboard, { env, input: message, stdio: ["pipe", "ignore", "ignore"] });
    // A turn may only begin the next game, which has no moves to print yet.
    const pages = () => readdirSync(this.folder).filter((name) => /^matches-\d+\.ron$/.test(name));
    const library = () => `${pages().map((name) => readFileSync(`${this.folder}/${name}`))}`;
    const before = library();
    await until("the pasted turn", async () => {
      // The app reads Ctrl once a frame, so it is held as a finger would hold it.
      await this.press("space", "keydown", "ctrl", "sleep", "0.3", "key", "v", "sleep", "0.3", "keyup", "ctrl");
      await sleep(300);
      return library() !== before;
    });
    const isWon = () => ["1-0", "0-1"].some((result) => this.saved().filter((it) => it.endsWith(result)).length === 2);
    if (isWon() || this.saved().filter((line) => !line.endsWith("*")).length === 3) return undefined;
    return until("the desktop's answer", async () => {
      await this.press(..."654321".split("").flatMap((pit) => ["space", pit]), "space", "Return");
      await sleep(300);
      const answer = `${spawnSync("xclip", [...clipboard, "-o"], { env }).stdout}`;
      return answer.includes("#turn=") && answer !== message && answer;
    });
  }

  screenshot(name) {
    const folder = process.env.SCREENSHOTS;
    if (folder) execFileSync("import", ["-window", "root", `${folder}/${name}.png`], { env });
  }
}

async function phone(t, viewport = { width: 360, height: 640 }) {
  const context = await newPhone(browser, { viewport });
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

/** Starts mancala-server, and gives the address of its site. */
async function serve(t) {
  const database = `${mkdtempSync(`${scratch}/server-`)}/rooms`;
  const server = run(t, "mancala-server", ["--listen", "127.0.0.1:0", "--database", database]);
  return `http://${await until("the server", () => server.log.match(/ address=(\S+)\n/)?.[1])}`;
}

/** Opens a room as a host who gives no name, and gives its link. */
async function invite(player, site) {
  await player.open(site);
  await player.taps(/^Menu$/, /^Play far away$/, /^Invite a friend$/, /^Open the room$/);
  await player.tap(/^Done$/);
  return (await player.sees(/\?join=\d{6}&key=[0-9a-f]{32}$/)).text;
}

test("a whole game through mancala-server, with a reload and a killed window", async (t) => {
  const site = await serve(t);
  const [player, desktop] = [await phone(t), new Desktop()];
  const code = new URL(await invite(player, site)).searchParams.get("join");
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
  await player.sees(new RegExp(`^You ${other.store} – ${own.store} Friend$`));
  t.diagnostic(`${moves} moves; the desktop has ${own.store} and the browser ${other.store}`);
  await player.screenshot("online end in the browser");
  desktop.screenshot("online end on the desktop");
});

test("the desktop hosts, and a guest with only the link plays", async (t) => {
  const [player, desktop] = [await phone(t), new Desktop()];
  // The app as it is just after "Open the room" on its hosting page.
  const standing = { entering: { create: { rules: "mangala" } } };
  const ticket = { server: "127.0.0.1", token: randomBytes(32).toString("hex"), standing, pending: [] };
  const online = { server: "", seats: [{ ticket, hosted: 0, heard: 0 }], in_room: true, asked_name: true };
  writeFileSync(`${desktop.folder}/online.json`, JSON.stringify({ version: 1, online }));
  desktop.open(t);

  const { server, code, key } = await until("a room", () => desktop.ticket());
  await player.open(`${server}/?join=${code}&key=${key}`);
  await until("the guest", () => desktop.ticket().room.north);
  assert.equal(player.page.url(), `${server}/`);
  await player.tap(/^Done$/);
  for (let move = 0; move < 4; move += 1) await playOneMove(desktop, player);
});

test("an invitation opened in a second tab keeps its seat through a reload, and for the first tab", async (t) => {
  const site = await serve(t);
  const [inviter, firstTab] = [await phone(t), await phone(t)];
  const link = await invite(inviter, site);
  await firstTab.open(site);
  await firstTab.sow(/^Your pit 3,/);

  const secondTab = new Player(await firstTab.page.context().newPage());
  await secondTab.open(link);
  await firstTab.seesOnTheCover("open in another tab");
  await secondTab.tap(/^Done$/);
  for (const player of [inviter, secondTab]) await player.sees(/^Friend is here$/);
  const starts = await inviter.find(/^Your turn$/);
  for (const player of starts ? [inviter, secondTab] : [secondTab, inviter]) {
    await player.sees(/^Your turn$/);
    await player.sow(/^Your pit 1,/);
  }
  const isSeated = async (tab) => {
    await tab.sees(/^Friend is here$/);
    await until("both moves", async () => `${await tab.row("Your")}/${await tab.row("Friend’s")}` === "0,5,5,5,5,4/0,5,5,5,5,4");
  };
  await isSeated(secondTab);
  await secondTab.reload();
  await isSeated(secondTab);
  // The code is spent, but the link leads back to the seat.
  await secondTab.open(link);
  await isSeated(secondTab);

  await firstTab.page.getByRole("button", { name: "Play here" }).click();
  await secondTab.seesOnTheCover("open in another tab");
  await firstTab.seesTheApp();
  await isSeated(firstTab);
});

test("a tournament of three, with the organiser's reload and one game played out", async (t) => {
  const site = await serve(t);
  const organiser = await phone(t, { width: 1000, height: 700 });
  await organiser.open(site);
  await organiser.taps(/^Menu$/, /^Class$/, /^Run a tournament$/, /^All play all$/, /^Open the tournament$/);
  const link = (await organiser.sees(/\?join=\d{6}$/)).text;
  const pupils = {};
  for (const name of ["Ada", "Bo", "Cy"]) {
    const pupil = (pupils[name] = await phone(t));
    await pupil.open(link);
    await pupil.types(/^Your name$/, name);
    await pupil.tap(/^Join$/);
    await pupil.sees(/^You are in/);
  }
  await organiser.screenshot("tournament entries");

  for (const round of [1, 2, 3]) {
    await organiser.tap(new RegExp(`^Start round ${round}$`));
    await organiser.sees(/^1 board in play$/);
    // The lot decides who meets whom. Ada resigns her games, and the other is played out.
    const names = (await organiser.sees(/^1\. \w+ – \w+$/)).text.match(/[A-Z]\w+/g);
    await pupils[Object.keys(pupils).find((name) => !names.includes(name))].sees(/^You rest this round/);
    const [one, other] = names.sort().map((name) => pupils[name]);
    await other.sees(new RegExp(`^${names[0]} is here$`));
    await one.sees(new RegExp(`^${names[1]} is here$`));
    if (names[0] === "Ada") {
      await one.taps(/^Menu$/, /^Resign$/, /^Resign$/);
      await other.sees(/^Ada resigned$/);
    }
    for (let taps = 0; !(await other.find(/^Standings$/)); taps += 1) {
      assert.ok(taps < 1000, "the game does not end");
      const mover = (await one.find(/^Your turn$/)) ? one : other;
      await mover.touch((await mover.find(/^Your pit \d, \d/)) ?? (await mover.sees(/pit 1, /)));
      if (taps === 12) await organiser.screenshot("tournament in play");
    }
    await organiser.sees(/^The round is over$/);
    await organiser.reload();
  }
  await organiser.sees(/^The round is over$/);
  await organiser.taps(/^Finish the tournament$/);
  await organiser.sees(/^Finish the tournament\?$/);
  await organiser.page.getByRole("button", { name: "Finish the tournament", disabled: false }).dispatchEvent("click");
  await organiser.sees(/^((Bo|Cy) wins the tournament|Bo, Cy share first place)$/);
  await organiser.sees(/^3\. Ada: 1 points?,/);
  await organiser.screenshot("tournament finished");
});

test("a browser on a static host and the desktop play a best-of-three by pasted messages", async (t) => {
  const [host, { page }, desktop] = [await Host.during(t), await phone(t, { width: 400, height: 1000 }), new Desktop()];
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const ada = new Correspondent(page);
  await ada.beginsBestOfThree(host.url, "Ada");
  desktop.open(t, "--vs", "friend");
  for (let message = await ada.answers(); message; message = await ada.answers()) {
    const answer = await desktop.answers(message);
    if (!answer) break;
    await ada.pastes(answer);
  }
  const games = desktop.saved();
  assert.ok(games.length >= 2 && !games.some((line) => line.endsWith("*")), `${games}`);
  const [won, lost] = ["1-0", "0-1"].map((result) => games.filter((line) => line.endsWith(result)).length);
  const points = (wins) => `${wins + (games.length - won - lost) / 2}`.replace(/^0\.5$|\.5$/, "½");
  // The desktop's keys have also answered the question of its player's name.
  await ada.sees(new RegExp(`^Game ${games.length} of 3 · Ada ${points(won)} – ${points(lost)} `));
  t.diagnostic(desktop.saved().join("\n"));
  desktop.screenshot("end by message on the desktop");
});
