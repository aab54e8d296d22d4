// Pasted text, the rows of notations, their inspector, and files of positions.

import assert from "node:assert/strict";
import path from "node:path";

import { KINGS, START } from "./support/app.mjs";
import { drop } from "./support/files.mjs";
import { MATE } from "./support/games.mjs";
import { phoneTest, siteTest } from "./support/harness.mjs";
import { exportedPng, pixel } from "./support/images.mjs";
import { hasValue } from "./support/wait.mjs";

const ITALIAN = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R";
/** Valid as both `lichess` and `prefix`. */
const AMBIGUOUS = "0018000003800000000000";
const LINES = [
  "# Three positions and a mistake",
  `${START} w KQkq - bm Nf3; id "opening";`,
  "4k3/8/8/8/8/8/4P3/4K3 w - - 5 39",
  "not a position",
  "r3k3/8/8/8/8/8/8/4K3 b q - 0 1",
];

siteTest("a paste names what is no position, asks about ambiguous bytes, and lists repairs", async ({ open }) => {
  const app = await open(`#f=${START}`);
  await hasValue(app.notation("predicted"), /\w/);
  await app.paste("hello there");
  await app.says(/“hello there” is no/);
  await app.paste(AMBIGUOUS);
  await app.says("several codes");
  assert.equal(await app.placement(), START);
  const choices = await app.page.getByRole("button", { name: /: \S+\/\S+$/ }).allInnerTexts();
  assert.ok(choices.length > 1);
  await app.close();
  for (const choice of choices) {
    await app.paste(AMBIGUOUS);
    await app.press(choice);
    await app.shows(choice.split(": ")[1]);
  }

  // Most bytes are some position in the predicted code, so even its only reading is an offer.
  await app.paste("77ac");
  await app.page.getByRole("button", { name: `: ${ITALIAN}` }).click();
  await app.shows(ITALIAN);

  await app.paste("FEN: 4♚3/8/8/8/8/8/8/4♔3/ b – – 0 0");
  await hasValue(app.notation("fen"), `${KINGS} b - - 0 1`);
  await app.says(/Read as FEN\..*label.*chess symbols.*slash.*dashes.*move 0/);
});

siteTest("a second paste replaces the first, and Ctrl+V works on the board", async ({ open, context }) => {
  const app = await open("#read");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const paste = async (target, text) => {
    await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await target.press("ControlOrMeta+v");
  };
  for (const board of [KINGS, ITALIAN, START]) {
    await app.field("Board or game").click();
    await paste(app.field("Board or game"), `${board} w - - 0 1`);
    await app.shows(board);
  }
  await app.go("Studio");
  await paste(app.square("a1"), "k4/5/B~3K");
  await app.holds("a1", "white archbishop");
});

siteTest("a code shows as hex, bits and base64url, and each is read by its row or as a paste", async ({ open }) => {
  const app = await open(`?f=${KINGS}`);
  const [field, hex] = [app.notation("lichess"), "1000000000000010ba"];
  const base64 = Buffer.from(hex, "hex").toString("base64url");
  await hasValue(field, hex);
  await app.press("Lichess binary");
  await app.choose("Bits");
  await hasValue(field, /^00010000 .* 10111010$/);
  const bits = await field.inputValue();
  await app.choose("Base64url");
  await hasValue(field, base64);
  for (const enter of [() => field.fill(base64), () => app.paste(bits)]) {
    await app.clear();
    await enter();
    await app.shows(KINGS);
  }
  await app.press("Lichess binary");
  await hasValue(field, hex);
});

siteTest("a code with a check indicator reads with the switch off", async ({ open }) => {
  const [app, fen] = [await open(), "4k3/4R3/8/8/P7/8/8/4K3 b - - 0 1"];
  await app.notation("fen").fill(fen);
  await app.disclose("More codes");
  for (const id of ["compressed-fen", "micro-fen"]) {
    const row = app.page.locator(".panel", { has: app.notation(id) });
    await row.getByRole("button", { expanded: false }).click();
    const check = row.getByRole("checkbox");
    await check.check();
    const code = await app.notation(id).inputValue();
    await check.uncheck();
    assert.notEqual(await app.notation(id).inputValue(), code);
    await app.clear();
    await app.notation(id).fill(code);
    await hasValue(app.notation("fen"), fen);
  }
});

siteTest("the inspector names each field, and pointing at one lights its square", async ({ open }) => {
  const app = await open(`?f=${KINGS}`);
  await app.press("Predicted");
  await app.page.getByRole("listitem").filter({ hasText: /black king/i }).first().hover();
  // The highlight is decoration, and so has no role.
  const lit = app.page.locator(".overlay .lit");
  const [light, square] = [await app.centre(lit), await app.centre(app.square("e8"))];
  assert.ok(Math.hypot(light.x - square.x, light.y - square.y) < 2);
  await app.message.hover();
  await lit.waitFor({ state: "detached" });
});

siteTest("a dropped file gives a table, and its positions one by one", async (site) => {
  const folder = await site.scratch({ "games.epd": LINES.join("\r\n") });
  const app = await site.open("?f=8");
  await drop(app, path.join(folder, "games.epd"));
  await app.says("3 positions; 1 line failed");
  await app.says(/line 4/i);
  const nibble = app.page.getByRole("row", { name: /^nibble/i });
  assert.match(await nibble.innerText(), /256\.0\s+32\.0+\s+256\s+0/);

  await app.field("Show position").fill("3");
  await app.holds("a8", "black rook");
  assert.ok(await app.button("Next").isDisabled());
  await app.press("Previous");
  await app.holds("e2", "white pawn");
  await app.press("Previous");
  await app.holds("g1", "white knight");
  await app.tab("Position");
  await hasValue(app.field("EPD operations"), 'bm Nf3; id "opening";');

  const [red, green] = await pixel(app.page, await exportedPng(app), 280, 285);
  assert.ok(green > red, "the best move's arrow reaches f3");
  await app.press("Next");
  await app.says("Position 2 of 3, from line 3");
});

siteTest("files dropped together each go to their reader", async ({ open, scratch }) => {
  const app = await open();
  const files = {
    "list.txt": `chesscode-studio 1\ndiagram v=1&f=${KINGS}&name=Mine\nend\n`,
    "one.fen": `${KINGS} w - - 0 1`,
    "two.epd": `${START} w KQkq -\n${KINGS} b - -\n`,
    "mate.pgn": MATE,
    "photo.png": await exportedPng(app),
  };
  const folder = await scratch(files);
  await drop(app, ...Object.keys(files).map((name) => path.join(folder, name)));
  await app.button("Open Mine").waitFor();
  await app.says(/^3 positions and 1 game\./);
  await app.page.locator(".picture-card").getByText("photo.png", { exact: true }).waitFor();
  await app.page.locator("[data-seen]").first().waitFor();
});

siteTest("seventy pasted positions open as a file, and a binary file is named for what it is", async ({ open }) => {
  const app = await open();
  const lines = Array.from({ length: 70 }, (_, n) => `${KINGS} w - - 0 ${n + 1}`);
  await app.paste(lines.join("\n"));
  await app.says("70 positions");
  await app.reload();
  await app.says("70 positions");
  const buffer = Buffer.from([0xfd, 0x37, 0x7a, 0x58, 0x5a, 0, 0, 4, 0xe6, 0xd6]);
  await app.openFiles({ name: "games.pgn.xz", mimeType: "", buffer });
  await app.says(/games\.pgn\.xz: This is .*xz/);
});

phoneTest("Open keeps a text that it cannot read, beside the error, and takes hex by its code's name", async ({ open }) => {
  const app = await open();
  await app.paste("1. e4 e5 2. Nf3");
  await hasValue(app.notation("predicted-game"), /^[0-9a-f]+$/);
  const code = await app.notation("predicted-game").inputValue();
  await app.clear();

  await app.press("Open");
  await app.field("Text to open").fill("hello there");
  await app.press("Open the text");
  await app.dialog.getByText(/“hello there” is no/).waitFor();
  await hasValue(app.field("Text to open"), "hello there");

  await app.field("Text to open").fill(code);
  await app.field("Read the bytes as").selectOption("predicted-game");
  await app.holds("f3", "white knight");
});
