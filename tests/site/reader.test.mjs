// The screen for whoever was handed a board.

import assert from "node:assert/strict";

import { EMPTY, KINGS } from "./support/app.mjs";
import { drawn, encode } from "./support/command.mjs";
import { phoneTest, siteTest } from "./support/harness.mjs";
import { printed, sheets } from "./support/pictures.mjs";
import { becomes } from "./support/wait.mjs";

const LONG = "Go to the old library after dark, take the third book from the left, and read page 47 aloud.";
const ROLES = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };

/** The 64 squares from a8 to h1, with a dot for an empty one. */
const cells = (board) => [...board.replaceAll("/", "").replace(/\d/g, (run) => ".".repeat(run))];
const fen = (cells) => cells.join("").match(/.{8}/g).join("/").replace(/\.+/g, (run) => run.length);
const enter = (app, text) => app.field("Board or game").fill(text);

phoneTest("a board is set up by touch, with a count of the box, and the visitor's work stays", async ({ open }) => {
  const app = await open();
  await app.message.fill("MY OWN");
  await app.go("Read a board");
  await app.shows(EMPTY);
  for (const [place, letter] of cells(encode("dense", "Open up")[0]).entries()) {
    if (letter === ".") continue;
    await app.piece((letter < "a" ? "w" : "b") + ROLES[letter.toLowerCase()]).tap();
    await app.square("abcdefgh"[place % 8] + (8 - (place >> 3))).tap();
  }
  await app.reads("Open up");
  assert.equal(await app.field("Passphrase").count(), 0);
  await app.reload();
  await app.reads("Open up");

  await app.press("Start again");
  await app.piece("wrook").tap();
  await app.square("a1").tap();
  await becomes(() => app.page.locator(".boxed", { has: app.piece("wrook") }).textContent(), "1 left in the box");
  await app.page.goBack();
  await app.reads("MY OWN");
});

siteTest("it names a missing board, and takes the others by paste and picture", async (site) => {
  const [app, [first, second, third]] = [await site.open("#read"), encode("dense", LONG)];
  await app.paste(third);
  await app.says(/missing/);
  await app.openFiles(await drawn(site, first));
  await app.button("Board 2").waitFor();
  await app.paste(second);
  await app.reads(LONG);

  await app.openFiles(await drawn(site, encode("dense", "Another one")[0]));
  await app.reads("Another one");
});

siteTest("a board from the wrong side with one slip is mended, on the board", async ({ open }) => {
  const [app, text] = [await open("#read"), "The key is under the third flower pot"];
  const turned = cells(encode("dense", text)[0]).reverse();
  const [from, to] = [turned.findIndex((cell) => cell !== "."), turned.indexOf(".")];
  [turned[from], turned[to]] = [".", turned[from]];
  await enter(app, fen(turned));
  await app.says(new RegExp(`A guess: .*${text}`));
  await app.page.locator(".overlay polygon").first().waitFor({ state: "attached" });
  await app.button("Apply").first().click();
  await app.reads(text);
});

siteTest("it asks for a passphrase when nothing reads, and lists what was tried", async (site) => {
  const maker = await site.open();
  await maker.write("Dense", "Behind the clock");
  const board = await maker.changeBy(() => maker.setPassphrase("plum anvil"));

  const app = await site.openElsewhere("#read");
  await enter(app, KINGS);
  await app.disclose("What was tried");
  const tried = app.page.locator(".tried");
  await becomes(() => tried.innerText(), /Classic.*Dense.*Natural.*Occupied squares.*0800000000000008/s);
  await app.choose("Bits");
  await becomes(() => tried.innerText(), /00001000 0{8}/);

  await enter(app, board);
  await app.setPassphrase("plum anvil");
  await app.reads("Behind the clock");
  assert.doesNotMatch(await app.stored(), /Behind|plum/);
});

siteTest("Share gives a link and cards that lead to the reader, and hold no message", async (site) => {
  const app = await site.open();
  await app.press("Share");
  await app.disclose("For whoever gets the board");
  assert.equal(await app.field("Link to the reader").inputValue(), `${site.host.url}#read`);
  await app.press("Print cards with a QR code");
  assert.deepEqual(await printed(app), sheets(1, "A4"));
  assert.doesNotMatch(await app.dialog.textContent(), /TOWER/);
});
