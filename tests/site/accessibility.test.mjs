// axe-core's rules in every view, and the editor without a pointer.

import assert from "node:assert/strict";

import { START } from "./support/app.mjs";
import { violations } from "./support/axe.mjs";
import { siteTest } from "./support/harness.mjs";
import { seedWork } from "./support/kept.mjs";
import { tour } from "./support/tour.mjs";
import { becomes, eventually } from "./support/wait.mjs";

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

siteTest("axe finds no violation in any view", async ({ open }) => {
  const [app, found] = [await open(), []];
  for await (const view of tour(app)) {
    found.push(...(await violations(app.page)).map((text) => `${view}: ${text}`));
  }
  assert.deepEqual(found, []);
});

siteTest("keys place, move, remove and undo, each change is announced, and ? lists them", async ({ open }) => {
  const app = await open();
  await tabTo(app, app.button("New diagram"));
  await keys(app, "Enter");
  await tabTo(app, app.radio("Mirrored"));
  await keys(app, "ArrowLeft");
  await tabTo(app, app.board, "Shift+Tab");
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

  await keys(app, "?");
  const dialog = app.page.getByRole("dialog");
  await dialog.getByText("Remove the piece").waitFor();
  await keys(app, "Escape");
  await dialog.waitFor({ state: "detached" });
  await becomes(() => hasFocus(app.board), true);
});

siteTest("a message is typed and exported", async ({ open }) => {
  const app = await open();
  await tabTo(app, app.message);
  await app.changeBy(() => keys(app, "Control+a H I"));
  await app.reads("HI");
  await tabTo(app, app.notation("fen"));
  await keys(app, "Tab");
  assert.ok(await hasFocus(app.button("Copy FEN")));
  await tabTo(app, app.button("Share"), "Shift+Tab");
  await keys(app, "Enter");
  await tabTo(app, app.button("Download PNG"));
  const [file] = await Promise.all([app.page.waitForEvent("download"), keys(app, "Enter")]);
  assert.match(file.suggestedFilename(), /\.png$/);
});

siteTest("a button that goes away hands the focus on", async ({ open, context }) => {
  // Only stored work opens as a puzzle in the editor; a link opens the player's page.
  await seedWork(context, `chesscode-studio 1\nwork v=1&puzzle=1&f=${START}\nend\n`);
  const app = await open();
  const use = async (name) => {
    await app.button(name).press("Enter");
    await app.button(name).waitFor({ state: "detached" });
    await eventually(async () => assert.ok(await hasFocus(app.page.getByRole("main")), name));
  };
  await use("Reveal the answer");
  await app.scheme("Classic");
  await app.message.fill("TÜR");
  await use("Switch to dense");
  await app.button("More pieces").press("Enter");
  await use("Close the list of pieces");});

siteTest("a game is played into the reader", async ({ open }) => {
  const app = await open();
  await tabTo(app, app.page.getByRole("link", { name: "Read a board" }));
  await keys(app, "Enter");
  await tabTo(app, app.button("Play moves"));
  await keys(app, "Enter");
  await tabTo(app, app.board, "Shift+Tab");
  await keys(app, "ArrowUp Enter ArrowUp ArrowUp Enter");
  await app.page.getByRole("group", { name: "Move list" }).getByText("a4").waitFor();
});
