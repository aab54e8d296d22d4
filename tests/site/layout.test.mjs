// What fits on the screen, before and after the program has arrived.

import assert from "node:assert/strict";

import { App } from "./support/app.mjs";
import { DESKTOP, PHONE } from "./support/browser.mjs";
import { deviceTest, siteTest } from "./support/harness.mjs";
import { pixel } from "./support/images.mjs";
import { eventually, gate } from "./support/wait.mjs";

/** The board's box, and the corners of its neighbours, which grow as they are filled. */
async function places(page) {
  const boxOf = (selector) => page.locator(selector).first().boundingBox();
  const cornerOf = (selector) => boxOf(selector).then(({ x, y }) => ({ x, y }));
  return {
    board: await boxOf(".stage .board"),
    palette: await cornerOf(".palette .pieces"),
    card: await cornerOf(".side .card"),
  };
}

for (const options of [DESKTOP, { ...PHONE, viewport: { width: 390, height: 844 } }]) {
  const { width, height } = options.viewport;
  deviceTest(options)(`at ${width}x${height} a board shows without the wasm, and stays in its place`, async ({ context, host }) => {
    const [released, release] = gate();
    await context.route("**/*.wasm", (route) => released.then(() => route.continue()));
    const app = new App(await context.newPage());
    const { page } = app;
    await page.goto(host.url, { waitUntil: "domcontentloaded" });
    await app.says("Loading Chesscode Studio");
    const before = await places(page);
    const { board } = before;
    const shot = await page.screenshot();
    const colourAt = (across) =>
      pixel(page, shot, Math.round(board.x + board.width * across), Math.round(board.y + board.height * 0.55));
    assert.deepEqual(await colourAt(0.45), [181, 136, 99, 255], "d4 is dark");
    assert.deepEqual(await colourAt(0.55), [240, 217, 181, 255], "e4 is light");

    release();
    await app.notation("fen").waitFor();
    assert.deepEqual(await places(page), before);
  });
}

async function isOnScreen(locator) {
  const [{ x, y, width, height }, screen] = [await locator.boundingBox(), locator.page().viewportSize()];
  assert.ok(x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height, String(locator));
}

function controlsInSight() {
  const controls = document.querySelectorAll("a, button:not(.piece), input:not([type=file]), select, textarea, summary");
  const isShown = (one) => one.checkVisibility({ visibilityProperty: true }) && one.getBoundingClientRect().top < innerHeight;
  return [...controls].filter(isShown).map((one) => one.ariaLabel ?? one.textContent);
}

siteTest("a first visit at 1280x800 shows the main parts, and at most 40 controls", async ({ open }) => {
  const app = await open();
  assert.ok(await app.radio("Scattered pieces").isChecked());
  for (const part of [app.board, app.piece("bpawn"), app.radio("Mirrored"), app.message, app.notation("fen"), app.notation("predicted")]) {
    await isOnScreen(part);
  }
  const controls = await app.page.evaluate(controlsInSight);
  assert.ok(controls.length <= 40, `${controls.length}: ${controls}`);
});

deviceTest({ ...PHONE, viewport: { width: 390, height: 760 } })("at 390x760 the main parts are on the first of two screens, and stay there", async ({ open }) => {
  const app = await open();
  for (const part of [app.board, app.message, app.page.getByRole("link", { name: "Read a board" })]) await isOnScreen(part);
  const length = await app.page.evaluate(() => document.documentElement.scrollHeight);
  assert.ok(length <= 2 * 760, `the page is ${length} px long`);

  const before = await places(app.page);
  await app.message.fill("A message that is too long for one board. ".repeat(4));
  await app.button("Board 2").waitFor();
  await app.page.evaluate(() => scrollTo(0, 0));
  assert.deepEqual(await places(app.page), before);
});

for (const [device, options] of [
  ["a desktop that is scrolled down", {}],
  ["a phone", PHONE],
]) {
  deviceTest(options)(`“More pieces” brings the list into view on ${device}`, async ({ open }) => {
    const app = await open();
    await app.disclose("More codes");
    await app.notation("text").scrollIntoViewIfNeeded();
    if (options.isMobile) await app.page.evaluate(() => scrollTo(0, 0));
    await app.press("More pieces");
    await eventually(async () => {
      const { y } = await app.centre(app.field("Search pieces"));
      assert.ok(y > 0 && y < app.page.viewportSize().height, `its search field is at y = ${y}`);
    });
  });
}
