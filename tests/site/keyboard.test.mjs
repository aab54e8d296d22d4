// The editor without a pointer.

import assert from "node:assert/strict";

import { START } from "./support/app.mjs";
import { siteTest } from "./support/harness.mjs";

const MOST_STOPS = 150;

const hasFocus = (locator) => locator.evaluate((element) => element.matches(":focus-within"));

async function keys({ page }, sequence) {
  for (const key of sequence.split(" ")) await page.keyboard.press(key);
}

async function tabTo(app, target, key = "Tab") {
  for (let stops = 0; !(await hasFocus(target)); stops++) {
    assert.ok(stops < MOST_STOPS, `${key} never reaches ${target}`);
    await keys(app, key);
  }
}

siteTest("keys place, move, remove and undo, and each change is announced", async ({ open }) => {
  const app = await open();
  await tabTo(app, app.button("Read a board"));
  await keys(app, "Enter");
  await tabTo(app, app.board);
  await keys(app, "K ArrowUp ArrowRight q End n");
  await app.shows("8/8/8/8/8/8/1q5n/K7");
  await keys(app, "Enter ArrowUp Enter");
  await app.page.getByRole("status").getByText("Moved the black knight from h2 to h3").waitFor();
  await keys(app, "Delete");
  await app.holds("h3", "empty");
  await keys(app, "Control+z");
  await app.holds("h3", "black knight");
  await keys(app, "Control+y");
  await app.holds("h3", "empty");

  await tabTo(app, app.piece("wrook"));
  await keys(app, "Space");
  await tabTo(app, app.board, "Shift+Tab");
  await keys(app, "Enter");
  await app.holds("h3", "white rook");
});

siteTest("? lists the keys, and Escape returns to the board", async ({ open }) => {
  const app = await open();
  await tabTo(app, app.board);
  await keys(app, "?");
  const dialog = app.page.getByRole("dialog");
  await dialog.getByText("Remove the piece").waitFor();
  await keys(app, "Escape");
  await dialog.waitFor({ state: "detached" });
  assert.ok(await hasFocus(app.board));
});

siteTest("a message is typed and exported", async ({ open }) => {
  const app = await open();
  await tabTo(app, app.message);
  await app.changeBy(() => keys(app, "Control+a H I"));
  await app.reads("HI");
  await tabTo(app, app.page.getByRole("tablist"));
  await keys(app, "End ArrowLeft ArrowLeft");
  await tabTo(app, app.button("Download PNG"));
  const [file] = await Promise.all([app.page.waitForEvent("download"), keys(app, "Enter")]);
  assert.match(file.suggestedFilename(), /\.png$/);
});

siteTest("a button that goes away hands the focus on", async ({ open, context }) => {
  // Only stored work opens as a puzzle in the editor; a link opens the player's page.
  const work = `chesscode-studio 1\nwork v=1&puzzle=1&f=${START}\nend\n`;
  const store = (work) => location.protocol === "http:" && localStorage.setItem("chesscode:work", work);
  await context.addInitScript(store, work);
  const app = await open();
  const lost = [];
  const use = async (name) => {
    await app.button(name).press("Enter");
    await app.button(name).waitFor({ state: "detached" });
    await app.page.evaluate(() => new Promise(requestAnimationFrame));
    if (!(await hasFocus(app.page.getByRole("main")))) lost.push(name);
  };
  await use("Reveal the answer");
  await app.message.fill("TÜR");
  await use("Switch to dense");
  await app.button("More pieces").press("Enter");
  await use("Close the list of pieces");
  await app.press("New diagram");
  await use("Options");
  await app.pasteBox.fill("k4/5/B~3K");
  await use("Show them anyway");
  assert.deepEqual(lost, []);
});
