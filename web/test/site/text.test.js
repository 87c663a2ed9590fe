// Typing in the page's real fields, and the letters that the app's font lacks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../until.js";
import { stored, TALL, visitor } from "../visitor.js";

const typed = (page) => page.evaluate(() => document.activeElement.value);

test("composed text is entered after Back too, is cut to its limit, and Enter presses the main button", async (t) => {
  const { host, context, page, player } = await visitor(t, TALL);
  const device = await context.newCDPSession(page);
  await player.open(host.url);
  await player.taps(/^Menu$/, /^Settings$/);
  await player.sees(/^Text size$/);
  await page.goBack();
  await player.taps(/^Play far away/, /^Start a game by message$/);
  await player.types(/^Your name$/, "Bo ");
  await device.send("Input.imeSetComposition", { text: "xiao", selectionStart: 4, selectionEnd: 4 });
  await player.frames(60);
  await page.keyboard.insertText("小明");
  await player.screenshot("typing");
  await page.keyboard.type("123456789012345");
  await until("the limit", async () => (await typed(page)) === "Bo 小明12345678901");
  await page.keyboard.press("Enter");
  await player.sees(/^Your turn$/);
  await until("the name", async () => (await stored(page, "save.ron")).includes('"Bo 小明12345678901"'));
  await page.keyboard.press("1");
  await player.sees(/^Send your turn$/);
});

test("a class list is pasted as lines and typed name by name, and every script is drawn", async (t) => {
  const { host, page, player } = await visitor(t, { ...TALL, permissions: ["clipboard-read", "clipboard-write"] });
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.drawn.push(text);
      return fillText.call(this, text, ...rest);
    };
  });
  await player.open(host.url);
  await player.taps(/^Menu$/, /^Class$/, /^Run a tournament/, /^Open the tournament$/);
  await player.types(/^Names/, "Ada");
  await page.keyboard.press("Enter");
  await until("an empty field", async () => (await typed(page)) === "");
  const names = ["小明", "محمد بن علي", "தமிழ்", "Mia 😀"];
  await page.evaluate((names) => navigator.clipboard.writeText(names.join("\r\n")), names);
  await page.keyboard.press("Control+V");
  await player.sees(/^5 players/);
  await until("the names", async () => {
    const drawn = (await page.evaluate(() => window.drawn)).join("\n");
    return names.every((name) => drawn.includes(name));
  });
  assert.equal(await typed(page), "");
  await player.screenshot("scripts");
});

test("a score after an Arabic name stays on its right", async (t) => {
  const { host, page } = await visitor(t);
  await page.goto(host.url);
  const [alone, scored] = await page.evaluate(async () => {
    const { drawLine } = await import(new URL("letters.js", document.querySelector("script").src));
    const leftEnd = (pixels) => pixels.filter((_, at) => at % (pixels.length / 30) < 4 * 40).join();
    return ["محمد بن علي", "محمد بن علي 3 – 1 Bo"].map((line) => leftEnd(drawLine(line, "none", 20, 30, "white")));
  });
  assert.match(alone, /255/);
  assert.equal(scored, alone);
});

test("the site has the privacy policy", async (t) => {
  const { host, page } = await visitor(t);
  await page.goto(`${host.url}privacy.html`);
  assert.match(await page.innerText("#en"), /no ads, accounts or tracking/);
  assert.equal(await page.locator("article p").count(), 4 * 8);
});
