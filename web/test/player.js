// Someone with the app on a touch screen. They find things by their names for screen readers.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE_MS, until } from "./until.js";

/** The app takes a tap on a control newer than this for a slip of the finger. */
const NEW_FOR_MS = 500;
/** A tap this soon after one that skipped a sowing plays no move either. */
const DOUBLE_TAP_MS = 550;

export class Player {
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout?.(PATIENCE_MS);
  }

  /** A newcomer chooses to play the computer. */
  async open(url) {
    await this.page.goto(url);
    await this.seesTheApp();
    await this.frames(3);
    if (await this.find(/^How would you like to begin/)) await this.reads(/^Play the computer$/, /^Your pit 1,/);
  }

  /** Presses a button as a screen reader does, until it leads to `next`. */
  async reads(button, next) {
    const click = (source) =>
      [...document.querySelectorAll("#widgets > [role=button]")].find((it) => new RegExp(source).test(it.textContent))?.click();
    await until(next, async () => {
      await this.page.evaluate(click, button.source);
      await this.frames(3);
      return this.find(next);
    });
  }

  /** Types into the field of this name as a phone's keyboard does, with no key events. */
  async types(field, text) {
    await this.tap(field);
    await this.waitsFor("the keyboard", () => document.activeElement.matches("#fields > input"));
    await this.page.keyboard.insertText(text);
    await this.frames(5);
  }

  async reload() {
    await this.page.reload();
    await this.seesTheApp();
  }

  /** Asks the page until its answer is truthy. A page that is reloading has no answer. */
  waitsFor(what, ask, argument) {
    return until(what, () => this.page.evaluate(ask, argument).catch(() => false));
  }

  seesTheApp() {
    return this.waitsFor("the app", () => document.getElementById("cover").hidden);
  }

  seesOnTheCover(text) {
    return this.waitsFor(text, (text) => document.querySelector("#cover:not([hidden])").innerText.includes(text), text);
  }

  widgets() {
    return this.page.evaluate(() =>
      [...document.querySelectorAll("#widgets > *")].map((element) => ({
        ...element.getBoundingClientRect().toJSON(),
        text: element.textContent,
        button: !element.matches("[role=paragraph], [role=status]"),
      })),
    );
  }

  async find(pattern) {
    return (await this.widgets()).find(({ text }) => pattern.test(text));
  }

  sees(pattern) {
    return until(pattern, () => this.find(pattern));
  }

  /** The stones in each place by its name, as they will lie when the sowing ends. */
  async board() {
    const places = (await this.widgets()).map(({ text }) => text.match(/^(.*(?:pit \d|store)), (\d+|empty)( stones?)?$/));
    const counts = places.filter(Boolean).map(([, name, stones]) => [name, Number(stones) || 0]);
    return Object.fromEntries(counts.filter(([name]) => !name.includes("sowed")));
  }

  /** The stones in someone's pits, from pit 1. */
  async row(owner) {
    const board = await this.board();
    return [1, 2, 3, 4, 5, 6].map((pit) => board[`${owner} pit ${pit}`]);
  }

  /** Waits until the app has stopped drawing. */
  async rests() {
    await this.page.evaluate(async () => {
      const { requestAnimationFrame } = window;
      let isDrawing = true;
      window.requestAnimationFrame = (draw) => ((isDrawing = true), requestAnimationFrame(draw));
      while (isDrawing) {
        isDrawing = false;
        await new Promise((later) => setTimeout(later, 500));
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
      }
      window.requestAnimationFrame = requestAnimationFrame;
    });
  }

  /** Waits for a board that fills the page along its longer side, and is drawn where it says. */
  async seesTheBoardFill({ width, height }) {
    const fits = (place) => place.left >= 0 && place.top >= 0 && place.right <= width && place.bottom <= height;
    const pits = await until("a board that lies along the screen", async () => {
      const pits = (await this.widgets()).filter(({ text }) => /^Player \d’s pit \d,/.test(text));
      const span = (edge) => Math.max(...pits.map((pit) => pit[edge])) - Math.min(...pits.map((pit) => pit[edge]));
      return pits.length === 12 && pits.every(fits) && span("x") > span("y") === width > height && pits;
    });
    await this.rests();
    for (const { left, top } of [pits[0], pits.at(-1)]) {
      const [red, green, blue] = await this.colourAt(left, top);
      assert.ok(red > green && green > blue, `${[red, green, blue]} is not the colour of wood`);
    }
  }

  async touch({ x, y, width, height }) {
    await this.page.touchscreen.tap(x + width / 2, y + height / 2);
    await this.frames(3);
  }

  async tap(pattern) {
    const isIt = ({ text, button }) => button && pattern.test(text);
    const look = () => until(pattern, async () => (await this.widgets()).find(isIt));
    await look();
    await sleep(NEW_FOR_MS);
    await this.touch(await look());
  }

  async taps(...patterns) {
    for (const pattern of patterns) await this.tap(pattern);
  }

  /** Taps a pit until it is sown: a tap on a moving board only skips the animation. */
  async sow(pattern) {
    const before = JSON.stringify(await this.board());
    await until(`a move from ${pattern}`, async () => {
      await this.tap(pattern);
      return JSON.stringify(await this.board()) !== before;
    });
  }

  /** Two friends each sow their first pit that has stones. */
  async playToTheEnd() {
    const end = / wins$|^It’s a draw$/;
    for (let taps = 0; !(await this.find(end)); taps += 1) {
      assert.ok(taps < 300, "the game does not end");
      const mover = (await this.find(/’s turn$/))?.text.replace(" turn", "");
      const pit = await this.find(new RegExp(`^${mover} pit \\d, \\d`));
      const before = JSON.stringify(await this.board());
      await this.touch(pit ?? (await this.sees(/pit 1, /)));
      if (JSON.stringify(await this.board()) === before) await sleep(DOUBLE_TAP_MS);
    }
  }

  async frames(count) {
    await this.page.evaluate(async (count) => {
      while (count-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** The red, green and blue on the screen at a point. */
  async colourAt(x, y) {
    const png = Buffer.from(await this.page.screenshot()).toString("base64");
    const read = async ({ png, x, y }) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const [canvas, scale] = [document.createElement("canvas").getContext("2d"), image.width / innerWidth];
      canvas.drawImage(image, -Math.round(x * scale), -Math.round(y * scale));
      return [...canvas.getImageData(0, 0, 1, 1).data];
    };
    return this.page.evaluate(read, { png, x, y });
  }

  async screenshot(name) {
    if (process.env.SCREENSHOTS) await this.page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  }
}
