// A small phone, upright and on its side, with touches that go through the browser's own gesture handling.

import assert from "node:assert/strict";

import { START } from "./support/app.mjs";
import { PHONE } from "./support/browser.mjs";
import { deviceTest, phoneTest } from "./support/harness.mjs";
import { drag, swipe } from "./support/touch.mjs";
import { tour } from "./support/tour.mjs";
import { becomes, eventually } from "./support/wait.mjs";

const uprightTest = deviceTest({ ...PHONE, viewport: { width: 390, height: 664 } });
const sidewaysTest = deviceTest({ ...PHONE, viewport: { width: 664, height: 390 } });

/** Whether all of an element is on the screen, with nothing over its middle. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const front = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const isInside = top > -1 && left > -1 && bottom < innerHeight + 1 && right < innerWidth + 1;
    return isInside && element.contains(front);
  });

const inSight = (locator, why) => eventually(async () => assert.ok(await isInSight(locator), why));

/** Waits until a control, and the large or the small board, are in sight together. */
function besideBoard(app, control) {
  const small = app.page.getByRole("complementary", { name: "Small board" });
  return eventually(async () => {
    assert.ok(await isInSight(control), `${control} is out of sight`);
    const board = (await small.isVisible()) ? small : app.board;
    assert.ok(await isInSight(board), `No whole board is in sight beside ${control}`);
  });
}

/** The page and any dialog, if they scroll sideways, and controls that stick out of the screen. */
function overflowing(width) {
  const scrollers = [...document.querySelectorAll("html, dialog")].filter(
    (element) => element.scrollWidth > Math.min(element.clientWidth, width),
  );
  // The strip of boards scrolls by itself, so it must fit and its buttons need not.
  const parts = ".strip, :is(button, input, select, textarea, img, p):not(.strip *)";
  const controls = [...document.querySelectorAll(parts)].filter(
    (element) => element.checkVisibility() && element.getBoundingClientRect().right > width + 0.5,
  );
  return [...scrollers, ...controls].map((element) => element.outerHTML.slice(0, 100));
}

function smallTargets() {
  const scope = document.querySelector("dialog[open]") ?? document;
  const controls = scope.querySelectorAll("button, a, summary, select, textarea, input");
  return [...controls].flatMap((control) => {
    const isInLabel = control.matches("[type=checkbox], [type=radio], [type=file]");
    const target = isInLabel ? control.labels[0] : control;
    const { width, height } = target.getBoundingClientRect();
    const isSmall = target.checkVisibility() && Math.min(width, height) < 43.5;
    return isSmall ? [`${target.ariaLabel ?? target.textContent} is ${width}×${height}`] : [];
  });
}

const scrolled = ({ page }) => page.evaluate(() => scrollY);

phoneTest("in every view nothing overflows, and every control has room for a finger", async ({ open }) => {
  const [app, found] = [await open(), []];
  for await (const view of tour(app)) {
    const wide = await app.page.evaluate(overflowing, PHONE.viewport.width);
    found.push(...[...wide, ...(await app.page.evaluate(smallTargets))].map((text) => `${view}: ${text}`));
  }
  assert.deepEqual(found, []);
});

uprightTest("the box and the board share the first screen, and a board stays in sight further down", async ({ open }) => {
  const app = await open();
  await inSight(app.board, "the board");
  await inSight(app.message, "the message box");
  await app.message.tap();
  await app.message.pressSequentially("S");
  await besideBoard(app, app.message);

  await app.button("Lichess binary").tap();
  await besideBoard(app, app.button("Lichess binary"));
  await app.tab("Style");
  await app.field("Theme").focus();
  await besideBoard(app, app.field("Theme"));
  await app.button("More pieces").tap();
  await app.piece("wlion").tap();
  await besideBoard(app, app.piece("wlion"));
  await app.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await app.button("Back to the board").tap();
  await inSight(app.board, "the board again");
});

sidewaysTest("on its side, the whole board stands beside the controls", async ({ open }) => {
  const app = await open();
  await inSight(app.board, "the board");
  await app.scheme("Dense");
  await app.message.fill("A message that is too long for one board. ".repeat(4));
  await app.button("Board 2").tap();
  await besideBoard(app, app.button("Board 2"));
  await app.tab("Style");
  await app.field("Theme").focus();
  await besideBoard(app, app.field("Theme"));
  assert.ok(await app.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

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

phoneTest("a swipe over empty squares scrolls the page, and places nothing", async ({ open }) => {
  const app = await open(`?f=${START}`);
  await app.piece("wqueen").tap();
  const { x, y } = await app.centre(app.square("d3"));
  await swipe(app, { x, y }, { x, y: y - 120 });
  await eventually(async () => assert.ok((await scrolled(app)) > 50));
  assert.equal(await app.placement(), START);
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
