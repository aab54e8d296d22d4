// Share links and fen2 addresses.

import assert from "node:assert/strict";

import { siteTest } from "./support/harness.mjs";
import { exportedSvg } from "./support/images.mjs";
import { hasValue } from "./support/wait.mjs";

const KINGS = "4k3/8/8/8/8/8/8/4K3";

siteTest("a link carries the diagram and style in its fragment", async (site) => {
  const app = await site.open();
  const fen = "r3k2r/8/8/8/3pP3/8/8/R3K2R b Kq e3 0 20";
  await app.notation("fen").fill(fen);
  await app.tab("Style");
  await app.press("Heather");
  await app.field("Caption").fill("Zug & 王 #1");
  const svg = await exportedSvg(app);
  const link = await app.copy("Copy Link to this editor");
  assert.ok(link.startsWith(`${site.host.url}#`), link);

  const other = await site.openElsewhere(link);
  await hasValue(other.notation("fen"), fen);
  assert.equal(await exportedSvg(other), svg);
});

siteTest("opening a link can be undone", async ({ open, host }) => {
  const app = await open();
  const mine = await app.write("Classic", "MY WORK");
  await app.page.goto(`${host.url}#v=1&f=${KINGS}`);
  await app.shows(KINGS);
  await app.press("Undo");
  await app.shows(mine);

  const newTab = await open(`#v=1&f=${KINGS}`);
  await newTab.shows(KINGS);
  await newTab.press("Undo");
  await newTab.shows(mine);
  await newTab.reload();
  await newTab.reads("MY WORK");
});

siteTest("a broken link opens the app, keeps its text and names the fault", async ({ open }) => {
  const fragment = `#v=1&f=${KINGS}&s=9999`;
  await (await open()).write("Classic", "MY WORK");
  const app = await open(fragment);
  await app.alerts(/could not be opened.*512/);
  await app.reads("MY WORK");
  const text = await app.pasteBox.inputValue();
  assert.ok(text.endsWith(fragment), text);
  await app.pasteBox.fill(text.replace("9999", "99"));
  await app.shows(KINGS);
});

siteTest("a fen2 query in the address opens", async ({ open }) => {
  const app = await open("?f=rnb~k/4/RNB~K&s=33&l=FFFFFF");
  await app.holds("c1", "white archbishop");
  await app.tab("Style");
  await hasValue(app.field("Light squares"), "#ffffff");
  await app.tab("Export");
  await app.says("132 × 99 px");
});

siteTest("a pasted fen2.php address opens, and is not fetched", async ({ open, host }) => {
  const app = await open();
  await app.pasteBox.fill(`${host.origin}/cgi-bin/fen2.php?s=20&f=ck1/3/1KC`);
  await app.shows("ck1/3/1KC");
  await app.tab("Export");
  await app.says("60 × 60 px");
  assert.ok(host.log.every(({ url }) => !url.includes("fen2")));
});

siteTest("the work that a link replaced is still there after a reload", async ({ open }) => {
  const mine = await (await open()).write("Classic", "MY WORK");
  const app = await open(`#f=${KINGS}`);
  await app.shows(KINGS);
  await app.reload();
  await app.tab("Saved");
  await app.page.getByRole("button", { name: /^Open Before a link was opened/ }).click();
  await app.tab("Notations");
  await app.shows(mine);
});

siteTest("an arrow is drawn above pieces that have moved", async ({ open }) => {
  const app = await open("#f=8/8/8/3q4/8/8/8/K7");
  await app.changeBy(() => app.drag("a1", "a8"));
  await app.press("Arrows and marks");
  await app.drag("b5", "g5");
  await app.page.locator(".picture > svg > g > :last-child > polygon").waitFor();
});
