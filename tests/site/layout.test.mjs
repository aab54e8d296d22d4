// What fits on the screen.

import assert from "node:assert/strict";

import { PHONE } from "./support/browser.mjs";
import { siteTest } from "./support/harness.mjs";
import { tour } from "./support/tour.mjs";
import { eventually } from "./support/wait.mjs";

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

siteTest(
  "nothing overflows at 360 px",
  async ({ open }) => {
    const app = await open();
    const found = [];
    for await (const view of tour(app)) {
      const elements = await app.page.evaluate(overflowing, PHONE.viewport.width);
      found.push(...elements.map((element) => `${view}: ${element}`));
    }
    assert.deepEqual(found, []);
  },
  PHONE,
);

siteTest("a first visit at 1280x800 shows the main parts, in classic", async ({ open }) => {
  const app = await open();
  assert.ok(await app.radio("Classic").isChecked());
  for (const part of [app.board, app.piece("bpawn"), app.message, app.notation("fen")]) {
    const { x, y, width, height } = await part.boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 1280 && y + height <= 800, String(part));
  }
});

for (const [device, options] of [
  ["a desktop that is scrolled down", {}],
  ["a phone", PHONE],
]) {
  siteTest(
    `“More pieces” brings the list into view on ${device}`,
    async ({ open }) => {
      const app = await open();
      await app.notation("text").scrollIntoViewIfNeeded();
      if (options.isMobile) await app.page.evaluate(() => scrollTo(0, 0));
      await app.press("More pieces");
      await eventually(async () => {
        const { y } = await app.centre(app.field("Search pieces"));
        assert.ok(y > 0 && y < app.page.viewportSize().height, `its search field is at y = ${y}`);
      });
    },
    options,
  );
}
