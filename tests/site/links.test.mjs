// Share links and fen2 addresses.

import assert from "node:assert/strict";

import { KINGS } from "./support/app.mjs";
import { siteTest } from "./support/harness.mjs";
import { exportedPng, exportedSvg, pngSize } from "./support/images.mjs";
import { hasValue } from "./support/wait.mjs";

/** Checks the caption and removes it, and returns the size of the board alone. */
async function takeCaption(app, text) {
  await app.tab("Style");
  await hasValue(app.field("Caption"), text);
  await app.field("Caption").fill("");
  return pngSize(await exportedPng(app));
}

siteTest("a link carries the diagram and style in its fragment", async (site) => {
  const app = await site.open();
  const fen = "r3k2r/8/8/8/3pP3/8/8/R3K2R b Kq e3 0 20";
  await app.notation("fen").fill(fen);
  await app.tab("Style");
  await app.press("Heather");
  await app.field("Caption").fill("Zug & 王 #1");
  const svg = await exportedSvg(app);
  const link = await app.sharing(() => app.copy("Copy Link to this editor"));
  assert.ok(link.startsWith(`${site.host.url}#`), link);

  const other = await site.openElsewhere(link);
  await hasValue(other.notation("fen"), fen);
  assert.equal(await exportedSvg(other), svg);
});

siteTest("the work that a link replaces comes back by Undo, or from Saved after a reload", async ({ open, host }) => {
  const [app, link] = [await open(), `${host.url}#v=1&f=${KINGS}`];
  const undoes = async (tab, text) => {
    await tab.shows(KINGS);
    await tab.press("Undo");
    await tab.reads(text);
  };
  const isSaved = async (tab, text) => {
    await tab.reload();
    await tab.openSaved("(Before a link was opened|From another tab)");
    await tab.reads(text);
    await tab.tab("Notations");
  };
  await app.write("Classic", "PASTED OVER");
  await app.paste(link);
  await app.shows(KINGS);
  await isSaved(app, "PASTED OVER");
  await app.page.goto(link);
  await undoes(app, "PASTED OVER");

  await app.write("Classic", "OPENED OVER");
  const newTab = await open(link);
  await undoes(newTab, "OPENED OVER");
  await newTab.reload();
  await newTab.reads("OPENED OVER");
  await newTab.clear();
  await isSaved(newTab, "OPENED OVER");
});

siteTest("a broken link opens the app, keeps its text and names the fault", async ({ open }) => {
  const fragment = `#v=1&f=${KINGS}&s=9999`;
  await (await open()).write("Classic", "MY WORK");
  const app = await open(fragment);
  await app.alerts(/could not be opened.*512/);
  await app.reads("MY WORK");
  await app.press("Mend it");
  const text = await app.field("Text to open").inputValue();
  assert.ok(text.endsWith(fragment), text);
  await app.field("Text to open").fill(text.replace("9999", "99"));
  await app.press("Open the text");
  await app.shows(KINGS);
});

siteTest("a fen2 query opens from the address, and from a paste without a fetch", async ({ open, host }) => {
  const app = await open("?f=rnb~k/4/RNB~K&s=33&l=FFFFFF&caption=Mate#2");
  await app.holds("c1", "white archbishop");
  await app.tab("Style");
  await hasValue(app.field("Light squares"), "#ffffff");
  assert.deepEqual(await takeCaption(app, "Mate#2"), [132, 99]);

  await app.tab("Notations");
  await app.paste(`${host.origin}/cgi-bin/fen2.php?s=20&f=ck1/3/1KC&caption=Qh5+`);
  await app.shows("ck1/3/1KC");
  assert.deepEqual(await takeCaption(app, "Qh5+"), [60, 60]);
  assert.ok(host.log.every(({ url }) => !url.includes("fen2")));

  // An address that ends in "#" has an empty fragment.
  await takeCaption(await open(`?f=${KINGS}&caption=1.Qh5+%20Kd8%202.Qe8#`), "1.Qh5+ Kd8 2.Qe8#");
});
