// Someone with the app on a touch screen. They find things by their names for screen readers.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 90_000;

/** Asks until the answer is truthy, and returns it. */
export async function until(what, ask) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`waited in vain for ${what}`);
}

export class Player {
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
  }

  async open(url) {
    await this.page.goto(url);
    await this.page.locator("#cover").waitFor({ state: "hidden" });
  }

  widgets() {
    return this.page.$$eval("#widgets > *", (elements) =>
      elements.map((element) => ({
        ...element.getBoundingClientRect().toJSON(),
        text: element.textContent,
        button: element.role !== "paragraph" && element.role !== "status",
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

  async touch({ x, y, width, height }) {
    await this.page.touchscreen.tap(x + width / 2, y + height / 2);
    await this.frames(3);
  }

  async tap(pattern) {
    const isIt = ({ text, button }) => button && pattern.test(text);
    await this.touch(await until(pattern, async () => (await this.widgets()).find(isIt)));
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
      await this.touch(pit ?? (await this.sees(/pit 1, /)));
    }
  }

  async frames(count) {
    await this.page.evaluate(async (count) => {
      while (count-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** The red, green and blue on the screen at a point. */
  async colourAt(x, y) {
    const png = await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } });
    return this.page.evaluate(async (bytes) => {
      const canvas = new OffscreenCanvas(1, 1).getContext("2d");
      canvas.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
      return [...canvas.getImageData(0, 0, 1, 1).data];
    }, [...png]);
  }

  async screenshot(name) {
    if (process.env.SCREENSHOTS) await this.page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  }
}
