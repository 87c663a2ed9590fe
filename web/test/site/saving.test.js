// The save in the browser's storage, and two tabs that both want it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { Player } from "../player.js";
import { TALL, allStored, stored, visitor } from "../visitor.js";

test("the newest tab takes the game over, and the older can take it back", async (t) => {
  const { host, context, page, player: older } = await visitor(t);
  await older.open(host.url);
  await older.tap(/^Friend$/);
  await older.sow(/^Player 1’s pit 1,/);

  const newer = new Player(await context.newPage());
  await newer.open(host.url);
  await older.seesOnTheCover("open in another tab");
  await older.screenshot("another tab");
  assert.deepEqual(await newer.row("Player 1’s"), [0, 5, 5, 5, 5, 4]);
  await newer.sow(/^Player 2’s pit 2,/);
  const board = await newer.board();

  await page.getByRole("button", { name: "Play here" }).click();
  await older.seesTheApp();
  await newer.seesOnTheCover("open in another tab");
  assert.deepEqual(await older.board(), board);
});

test("a tab that has missed the news of a newer one overwrites nothing", async (t) => {
  const { host, page, player } = await visitor(t);
  await player.open(host.url);
  await player.tap(/^Friend$/);
  await player.rests();
  const files = await allStored(page);
  // A page gets no event for a change of its own.
  await page.evaluate(() => localStorage.setItem("mancala-tab", "another"));
  await player.sow(/^Player 1’s pit 1,/);
  await player.sees(/another tab has taken over/);
  assert.deepEqual(await allStored(page), files);
});

test("the browser is asked to keep the save, once play has begun", async (t) => {
  const { host, page, player } = await visitor(t);
  await page.addInitScript(() => {
    window.timesAsked = 0;
    navigator.storage.persist = async () => Boolean((window.timesAsked += 1));
  });
  await player.open(host.url);
  assert.equal(await page.evaluate(() => window.timesAsked), 0);
  await player.taps(/^Friend$/, /^Player 1’s pit 1,/);
  assert.equal(await page.evaluate(() => window.timesAsked), 1);
});

test("where storage is refused, the app says so and plays on", async (t) => {
  const { host, page, player } = await visitor(t);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const storage of ["localStorage", "sessionStorage"]) Object.defineProperty(window, storage, { get });
  });
  await player.open(host.url);
  await player.sees(/cannot be saved: .*refuses to store/);
  await player.sow(/^Your pit 3,/);
});

function fillStorage() {
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
    } catch {
      // Too large: the next is half the size.
    }
  }
}

test("full storage is told of and spoils nothing, and all is saved once there is room", async (t) => {
  const { host, page, player } = await visitor(t);
  await player.open(host.url);
  await player.tap(/^Friend$/);
  await player.sow(/^Player 1’s pit 1,/);
  await player.rests();
  const files = await allStored(page);

  await page.evaluate(fillStorage);
  await player.sow(/^Player 2’s pit 1,/);
  await player.sees(/cannot be saved: .*storage is full/);
  await player.screenshot("full storage");
  assert.deepEqual(await allStored(page), files);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await player.sow(/^Player 1’s pit 6,/);
  const board = await player.board();
  await player.reload();
  assert.deepEqual(await player.board(), board);
});

test("a damaged save is kept aside", async (t) => {
  const { host, page, player } = await visitor(t);
  await page.addInitScript((key) => localStorage.setItem(key, "(version: 1, sa"), "mancala/save.ron");
  await player.open(host.url);
  await player.sees(/was damaged.*unreadable-1-save\.ron/);
  assert.equal(await stored(page, "unreadable-1-save.ron"), "(version: 1, sa");
});

test("an earlier release's library of 10,000 games is converted, though it fills most of the storage", async (t) => {
  const { host, page, player } = await visitor(t, TALL);
  const lines = await readFile(new URL("../../../tests/app/samples/second-release/data/games-0.ron", import.meta.url), "utf8");
  const game = lines.split("\n").find((line) => line.includes("helped:true"));
  await player.open(host.url);
  await player.rests();
  await page.evaluate((game) => {
    localStorage.clear();
    localStorage.setItem("mancala/save.ron", '(version: 2, save: (settings: (names: ("Ada", "")), next_id: 10000))');
    for (let number = 0; number < 200; number += 1) {
      const games = Array.from({ length: 50 }, (_, at) => game.replace("Some(43)", `Some(${50 * number + at})`));
      localStorage.setItem(`mancala/games-${number}.ron`, ["(version: 1)", ...games, ""].join("\n"));
    }
  }, game);
  await player.reload();
  await player.taps(/^Menu$/, /^Progress$/);
  await player.sees(/^Hedgehog: 10000 won/);
  assert.deepEqual(Object.keys(await allStored(page)).filter((key) => key.includes("games-")), []);
});
