// The paste box.

import assert from "node:assert/strict";

import { siteTest } from "./support/harness.mjs";
import { hasValue } from "./support/wait.mjs";

/** Valid as both `lichess` and `prefix`. */
const AMBIGUOUS = "0018000003800000000000";

siteTest("damaged text is read, and the repairs are listed", async ({ open }) => {
  const app = await open();
  await app.pasteBox.fill("FEN: 4♚3/8/8/8/8/8/8/4♔3/ b – – 0 0");
  await hasValue(app.notation("fen"), "4k3/8/8/8/8/8/8/4K3 b - - 0 1");
  await app.says(/Read as FEN\..*label.*chess symbols.*slash.*dashes.*move 0/);
});

siteTest("text that is no position is named, and the board stays", async ({ open }) => {
  const app = await open();
  const before = await app.placement();
  await app.pasteBox.fill("hello there");
  await app.says(/“hello there” is no/);
  await app.shows(before);
});

siteTest("bytes that are valid in several codes give a choice", async ({ open }) => {
  const app = await open();
  const before = await app.placement();
  await app.pasteBox.fill(AMBIGUOUS);
  await app.says("several codes");
  await app.shows(before);
  const choices = await app.page.getByRole("button", { name: /: \S+\/\S+$/ }).allInnerTexts();
  assert.ok(choices.length > 1);
  for (const choice of choices) {
    await app.press(choice);
    await app.shows(choice.split(": ")[1]);
  }
});

siteTest("Ctrl+V on the board pastes a fairy position", async ({ open, context }) => {
  const app = await open();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.page.evaluate(() => navigator.clipboard.writeText("k4/5/B~3K"));
  await app.square("a1").press("ControlOrMeta+v");
  await app.holds("a1", "white archbishop");
});
