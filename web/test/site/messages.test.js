// Play by message on a static host, between browsers that share nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Correspondent } from "../correspondent.js";
import { until } from "../until.js";
import { TALL, visitor } from "../visitor.js";

async function correspondent(t) {
  const visit = await visitor(t, { ...TALL, permissions: ["clipboard-read", "clipboard-write"] });
  return { ...visit, player: new Correspondent(visit.page) };
}

test("two browsers play a best-of-three through their messages, and the host sees none of it", async (t) => {
  const [{ host, page, player: ada }, { page: other, player: bo }] = [await correspondent(t), await correspondent(t)];
  const requests = [];
  for (const each of [page, other]) each.on("request", (request) => requests.push(request.url().split("#")[0]));
  await ada.beginsBestOfThree(host.url, "Ada");
  let [message, links] = [await ada.answers(), 0];
  for (; message; links += 1) {
    assert.ok(message.split("\n").at(-1).replace(host.url, "").length < 200);
    const reader = links % 2 ? ada : bo;
    await (reader === bo ? bo.follows(message) : ada.pastes(`Here you are.\n${message} Bye!`));
    if (links === 6) await bo.reload();
    message = await reader.answers();
  }
  const [ours, theirs] = [await ada.sees(/^Game \d of 3/), await bo.sees(/^Game \d of 3/)];
  const score = ({ text }) => text.match(/([\d½]+) – ([\d½]+)/).slice(1);
  assert.deepEqual(score(ours), score(theirs).reverse());
  assert.equal(other.url(), host.url);
  assert.deepEqual(requests.filter((url) => !url.startsWith(host.url) || /turn=|Ada/.test(url)), []);
  t.diagnostic(`${links} links; ${ours.text}`);
  await bo.screenshot("end by message");
});

test("a share sheet that is called off sends nothing, a link restores lost storage, and Back still works", async (t) => {
  const [{ host, page, player: ada }, { page: other, player: bo }] = [await correspondent(t), await correspondent(t)];
  await ada.beginsBestOfThree(host.url, "Ada");
  await ada.sowsLastPit();
  await page.evaluate(() => (navigator.share = () => Promise.reject(new DOMException("", "AbortError"))));
  await ada.tap(/^Send your turn$/);
  await ada.sees(/^Not sent yet$/);
  await page.evaluate(() => (navigator.share = async ({ text }) => void (window.shared = text)));
  await ada.tap(/^Send your turn$/);
  await ada.sees(/^Waiting for your friend$/);

  await bo.page.goto(host.url);
  await bo.seesTheApp();
  await bo.follows(await page.evaluate(() => window.shared));
  const [answer, row] = [await bo.answers(), await bo.row("Your")];
  await other.goBack();
  await bo.sees(/^Start a game by message$/);
  assert.equal(await bo.find(/^Invite a friend/), undefined);

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(answer.split("\n").at(-1));
  await ada.seesTheApp();
  await until("her turn", async () => (await ada.stage()) === "Your turn");
  assert.deepEqual(await ada.row("Friend’s"), row);
  await ada.taps(/^Menu$/, /^Go on somewhere else/);
  await ada.sees(/^Open in the app$/);
});
