// A small phone, upright and on its side.

import assert from "node:assert/strict";

import { START } from "./support/app.mjs";
import { PHONE } from "./support/browser.mjs";
import { siteTest } from "./support/harness.mjs";
import { tour } from "./support/tour.mjs";
import { eventually } from "./support/wait.mjs";

const UPRIGHT = { ...PHONE, viewport: { width: 390, height: 664 } };
const SIDEWAYS = { ...PHONE, viewport: { width: 664, height: 390 } };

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

async function swipe({ page }, { x, y }, distance) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (let step = 1; step <= 8; step++) await touch("touchMove", { x, y: y + (distance * step) / 8 });
  await touch("touchEnd");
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

siteTest(
  "the box and the board share the first screen, and a board stays in sight further down",
  async ({ open }) => {
    const app = await open();
    await inSight(app.board, "the board");
    await inSight(app.message, "the message box");
    await app.message.tap();
    await app.message.pressSequentially("S");
    await besideBoard(app, app.message);

    await app.button("Inspect Lichess binary").tap();
    await besideBoard(app, app.button("Inspect Lichess binary"));
    await app.tab("Style");
    await app.field("Theme").focus();
    await besideBoard(app, app.field("Theme"));
    await app.button("More pieces").tap();
    await app.piece("wlion").tap();
    await besideBoard(app, app.piece("wlion"));
    await app.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await app.button("Back to the board").tap();
    await inSight(app.board, "the board again");
  },
  UPRIGHT,
);

siteTest(
  "a swipe over empty squares scrolls the page, and places nothing",
  async ({ open }) => {
    const app = await open(`?f=${START}`);
    await app.piece("wqueen").tap();
    await swipe(app, await app.centre(app.square("d3")), -120);
    await eventually(async () => assert.ok((await app.page.evaluate(() => scrollY)) > 50));
    assert.equal(await app.placement(), START);
  },
  UPRIGHT,
);

siteTest(
  "every control has room for a finger",
  async ({ open }) => {
    const [app, found] = [await open(), []];
    for await (const view of tour(app)) {
      found.push(...(await app.page.evaluate(smallTargets)).map((text) => `${view}: ${text}`));
    }
    assert.deepEqual(found, []);
  },
  UPRIGHT,
);

siteTest(
  "on its side, the whole board stands beside the controls",
  async ({ open }) => {
    const app = await open();
    await inSight(app.board, "the board");
    await inSight(app.message, "the message box");
    await app.choose("Dense");
    await app.message.fill("A message that is too long for one board. ".repeat(4));
    await app.button("Board 2").tap();
    await besideBoard(app, app.button("Board 2"));
    await app.tab("Style");
    await app.field("Theme").focus();
    await besideBoard(app, app.field("Theme"));
    assert.ok(await app.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  },
  SIDEWAYS,
);
