// A phone, with touches that go through the browser's own gesture handling.

import assert from "node:assert/strict";

import { START } from "./support/app.mjs";
import { PHONE } from "./support/browser.mjs";
import { siteTest } from "./support/harness.mjs";
import { drag, swipe } from "./support/touch.mjs";
import { becomes, eventually } from "./support/wait.mjs";

const scrolled = ({ page }) => page.evaluate(() => scrollY);
const phoneTest = (name, body) => siteTest(name, body, PHONE);

phoneTest("dragging a piece does not scroll, but a swipe beside the board does", async (site) => {
  const app = await site.open(`?f=${START}`);
  await drag(app, app.square("e2"), app.square("e6"));
  await app.holds("e6", "white pawn");
  await drag(app, app.piece("bqueen"), app.square("d4"));
  await app.holds("d4", "black queen");
  assert.equal(await scrolled(app), 0);

  const start = await app.centre(app.page.getByRole("heading", { level: 1 }));
  await swipe(app, { x: 2, y: PHONE.viewport.height - 10 }, { x: 2, y: start.y });
  await eventually(async () => assert.ok((await scrolled(app)) > 0));
});

phoneTest("taps move, place and erase, and the arrow tool draws", async ({ open }) => {
  const app = await open(`?f=${START}`);
  await app.square("g1").tap();
  await app.square("f3").tap();
  await app.holds("f3", "white knight");
  await app.piece("wqueen").tap();
  await app.square("h5").tap();
  await app.holds("h5", "white queen");
  await app.button("Eraser").tap();
  await app.square("a7").tap();
  await app.holds("a7", "empty");
  await app.button("Arrows and marks").tap();
  await drag(app, app.square("h5"), app.square("f7"));
  await becomes(() => app.link(), /arrows=Gh5f7/);
});
