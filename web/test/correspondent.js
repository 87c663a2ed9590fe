// Someone who plays by message in a browser.

import assert from "node:assert/strict";
import { Player } from "./player.js";
import { until } from "./until.js";

export class Correspondent extends Player {
  /** From a first launch. */
  async beginsBestOfThree(url, name) {
    await this.page.goto(url);
    await this.seesTheApp();
    await this.taps(/^Someone far away/, /^Start a game by message$/);
    await this.types(/^Your name$/, name);
    await this.taps(/^Play more than one game/, /^Best of 3$/, /^Play$/);
    await this.sees(/^Your turn$/);
  }

  /** Waits for the board to rest, skipping its animation, and says what it asks for. */
  stage() {
    const stages = /^(Your turn|Send your turn|Next game|Rematch|Send again)$/;
    return until("a still board", async () => {
      await this.page.keyboard.press("Space");
      await this.frames(3);
      const texts = (await this.widgets()).map(({ text }) => text).filter((text) => stages.test(text));
      return texts.find((text) => text !== "Send again") ?? texts[0];
    });
  }

  /** Plays all that is theirs to play. Gives the message to send, or nothing once the match is over. */
  async answers() {
    for (let steps = 0; steps < 100; steps += 1) {
      const stage = await this.stage();
      if (stage === "Rematch") return undefined;
      if (stage === "Send your turn") return this.sends();
      if (stage === "Next game") await this.reads(/^Next game$/, /^(Your turn|Send your turn)$/);
      if (stage === "Your turn") await this.sowsLastPit();
    }
    assert.fail("the turn does not end");
  }

  async sowsLastPit() {
    const before = JSON.stringify(await this.board());
    await this.page.keyboard.press(`${(await this.row("Your")).findLastIndex(Boolean) + 1}`);
    await until("the move", async () => JSON.stringify(await this.board()) !== before);
  }

  async sends() {
    await this.page.bringToFront();
    await this.page.keyboard.press("Enter");
    await this.frames(3);
    // A guest may leave the question of their name unanswered.
    if (await this.find(/^What shall your friend call you/)) await this.page.keyboard.press("Enter");
    await this.sees(/^Copied\. Paste it/);
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async pastes(message) {
    await this.page.evaluate((message) => navigator.clipboard.writeText(message), message);
    await this.hears(() => this.page.getByRole("button", { name: "Paste their turn" }).dispatchEvent("click"));
  }

  /** In the page that is open, so that only the address's fragment changes. */
  follows(message) {
    return this.hears(() => this.page.goto(message.split("\n").at(-1)));
  }

  async hears(open) {
    const pages = () => JSON.stringify(Object.entries(localStorage).filter(([key]) => key.includes("matches-")).sort());
    // A blank page has no storage.
    const library = () => this.page.evaluate(pages).catch(() => "[]");
    const before = await library();
    await open();
    await this.seesTheApp();
    await until("the turn", async () => (await library()) !== before);
    await this.frames(3);
  }
}
