// A variant author's jobs: presets, hands, letters, lines, movement diagrams and fen2.php.

import assert from "node:assert/strict";

import { EMPTY, START } from "./support/app.mjs";
import { phoneTest, siteTest } from "./support/harness.mjs";
import { isKept } from "./support/kept.mjs";
import { drag } from "./support/touch.mjs";
import { becomes, eventually, hasValue } from "./support/wait.mjs";

const XIANGQI = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR";
const CRAZYHOUSE = "r3k3/8/8/8/8/8/8/2Q~1K3[NPPq] b q - 3 20";
const NINTH_RANK = "r3k3/8/8/8/8/8/8/2Q~1K3/NPPq b q - 3 20";

const held = (app, piece) => app.page.locator(`[data-held=${piece}]`);
const hand = (app, player) => app.button(`${player}’s hand`);
const inHand = (app, text) => hasValue(app.field("Pieces in hand"), text);
const isChecked = (control, state = true) => becomes(() => control.isChecked(), state);
const isInvalid = (field) => becomes(() => field.getAttribute("aria-invalid"), "true");

async function variantTab(site, address) {
  const app = await site.open(address);
  await app.tab("Position", "Variants");
  return app;
}

siteTest("each preset sets up its board, and Undo goes back through them", async (site) => {
  const app = await variantTab(site);
  const presets = [
    ["Capablanca", 80, "h1", "white chancellor"],
    ["Grand", 100, "g2", "white archbishop"],
    ["Crazyhouse", 64, "d8", "black queen"],
    ["Xiangqi", 90, "b3", "white cannon"],
    ["Shogi", 81, "d1", "white gold general"],
  ];
  const shows = async ([name, squares, square, piece]) => {
    await becomes(() => app.page.locator("[data-square]").count(), squares);
    await app.holds(square, piece);
    await isChecked(app.field("Show the hands"), ["Crazyhouse", "Shogi"].includes(name));
    await isChecked(app.radio({ Xiangqi: "On the points", Shogi: "Grid" }[name] ?? "Chequered"));
  };
  for (const preset of presets) {
    await app.press(preset[0]);
    await shows(preset);
  }
  for (const preset of presets.reverse().slice(1)) {
    await app.press("Undo");
    await shows(preset);
  }
});

phoneTest("Chess960 is set up by number on a phone, and a bad number changes nothing", async (site) => {
  const app = await variantTab(site);
  const number = app.field("Chess960 number");
  await number.fill("0");
  await app.button("Chess960").tap();
  await app.holds("a1", "white bishop");
  for (const bad of ["960", "-1", "x", ""]) {
    await number.fill(bad);
    await number.press("Enter");
    await app.says(/from 0 to.* 959/);
    await app.holds("a1", "white bishop");
  }
  await number.fill("959");
  await number.press("Enter");
  await app.page.getByText(/from 0 to.* 959/).waitFor({ state: "detached" });
  await app.tab("Notations");
  await hasValue(app.notation("fen"), "rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w KQkq - 0 1");
});

for (const [device, move, test] of [
  ["a mouse", (app, from, to) => app.carry(from, to), siteTest],
  ["a finger", drag, phoneTest],
]) {
  test(`${device} drags pieces into, between and out of the hands`, async (site) => {
    const app = await variantTab(site, "?preset=crazyhouse");
    await app.page.evaluate(() => scrollTo(0, 0));
    await move(app, app.square("d8"), hand(app, "White"));
    await inHand(app, "Q");
    await app.holds("d8", "empty");
    await move(app, app.piece("bknight"), hand(app, "Black"));
    await inHand(app, "Qn");
    await move(app, held(app, "bknight"), hand(app, "White"));
    await inHand(app, "QN");
    await move(app, held(app, "wqueen"), app.square("e4"));
    await app.holds("e4", "white queen");
    await inHand(app, "N");
    await move(app, held(app, "wknight"), app.page.getByRole("heading", { level: 1 }));
    await inHand(app, "");
    await app.press("Undo");
    await inHand(app, "N");
  });
}

phoneTest("taps capture, drop, add and erase in the hands", async (site) => {
  const app = await variantTab(site, "?preset=crazyhouse");
  const tap = async (...places) => {
    for (const place of places) await place.tap();
  };
  await tap(app.square("e7"), hand(app, "White"), app.square("d7"), hand(app, "White"));
  await app.button("white pawn in hand, 2").waitFor();
  await tap(held(app, "wpawn"), app.square("e5"));
  await app.holds("e5", "white pawn");
  await tap(app.piece("brook"), hand(app, "Black"));
  await inHand(app, "Pr");
  await tap(app.button("Eraser"), held(app, "wpawn"));
  await inHand(app, "r");
});

siteTest("the keyboard captures and drops, and keeps its place", async (site) => {
  const app = await variantTab(site, "?preset=crazyhouse");
  const { keyboard } = app.page;
  const focused = (name) => becomes(() => app.page.evaluate(() => document.activeElement.ariaLabel), name);
  await app.square("g1").press("Enter");
  await keyboard.press("Tab");
  await focused("Black’s hand");
  await keyboard.press("Enter");
  await inHand(app, "n");
  await focused("Black’s hand");
  await keyboard.press("Tab");
  await focused("black knight in hand, 1");
  await keyboard.press("Enter");
  await becomes(() => held(app, "bknight").getAttribute("aria-pressed"), "true");
  await app.square("f3").press("Enter");
  await app.holds("f3", "black knight");
  await inHand(app, "");
});

siteTest("a crazyhouse FEN goes in and out in both spellings, and is kept", async (site) => {
  const app = await site.open();
  const notes = app.page.getByText(/^Drops the hands/);
  await app.disclose("More codes");
  await app.notation("variant").waitFor();
  assert.equal(await notes.count(), 0);
  await app.paste(NINTH_RANK);
  await hasValue(app.notation("variant"), CRAZYHOUSE);
  await hasValue(app.notation("fen"), "r3k3/8/8/8/8/8/8/2Q1K3 b q - 3 20");
  // Each panel that writes the board says so, but for the one that holds the hands.
  const written = (fields) => fields.filter((field) => field.value !== "").length;
  assert.equal(await notes.count(), (await app.page.locator("[data-notation]").evaluateAll(written)) - 1);

  await app.press("Variant FEN");
  await app.field("Hands as a ninth rank").check();
  await hasValue(app.field("Variant FEN"), NINTH_RANK);
  await app.field("Hands as a ninth rank").uncheck();
  await app.press("New diagram");
  await app.paste(CRAZYHOUSE);
  await app.button("white pawn in hand, 2").waitFor();
  await isKept(site, app, async (tab) => {
    await tab.tab("Notations");
    await hasValue(tab.notation("variant"), CRAZYHOUSE);
  });
});

siteTest("“Every A is” changes each such piece, and the FEN keeps its letters", async (site) => {
  const app = await site.open();
  await app.paste("a3k/5/A2AK");
  await app.square("e3").waitFor();
  await app.tab("Position", "Variants");
  const before = await app.square("a3").getAttribute("aria-label");
  await app.field("Every A is").selectOption("wazir");
  await app.holds("a1", "white wazir");
  await app.holds("d1", "white wazir");
  await app.holds("a3", "black wazir");
  await hasValue(app.field("What letters mean"), "A=wazir");

  await app.field("What letters mean").fill("A=");
  await isInvalid(app.field("What letters mean"));
  await app.holds("a1", "white wazir");
  await app.press("Undo");
  await becomes(() => app.square("a3").getAttribute("aria-label"), before);
  await app.press("Redo");
  await app.tab("Notations");
  await hasValue(app.notation("variant"), /^a3k\/5\/A2AK w/);
});

siteTest("half-typed letters change nothing for good, and keys follow the board's letters", async (site) => {
  const app = await variantTab(site, "?f=4k3/8/8/8/8/8/8/S3K3");
  await app.field("What letters mean").pressSequentially("S=knight");
  await app.holds("a1", "white knight");
  await app.holds("e1", "white king");

  await app.press("Xiangqi");
  await app.square("e5").press("Shift+C");
  await app.holds("e5", "white cannon");
  await app.page.getByRole("group", { name: "Pieces", exact: true }).getByRole("button", { name: "white cannon" }).waitFor();
});

siteTest("hands that are switched off come back with their pieces", async (site) => {
  const app = await variantTab(site);
  await app.paste(CRAZYHOUSE);
  await inHand(app, "N2Pq");
  await app.field("Show the hands").uncheck();
  await app.field("Show the hands").check();
  await inHand(app, "N2Pq");
});

phoneTest("a xiangqi FEN becomes a lined board with a cannon's moves on a phone, and is kept", async (site) => {
  const app = await site.open();
  await app.paste(`${XIANGQI} w - - 0 1`);
  await app.readSo(/xiangqi/);
  await app.holds("b3", "white cannon");
  await app.tab("Position", "Variants");
  await app.field("Moves of").selectOption("b3");
  await app.field("Show its moves").check();
  await app.field("Names across").selectOption("3, 2, 1");
  await isKept(site, app, async (tab) => {
    await tab.tab("Position", "Variants");
    for (const name of ["River", "Palaces", "Show its moves"]) await isChecked(tab.field(name));
    await isChecked(tab.radio("On the points"));
    await hasValue(tab.field("Names across"), "3, 2, 1");
    await hasValue(tab.field("Every C is"), "cannon");
  });
});

siteTest("lines and coordinates are drawn, and the start position is chequered again", async (site) => {
  const app = await variantTab(site);
  await app.startPosition();
  await app.holds("e1", "white king");
  const chequered = await app.drawing();
  const seen = new Set([chequered]);
  for (const change of [
    () => app.choose("Grid"),
    () => app.choose("On the points"),
    () => app.field("River").check(),
    () => app.field("Palaces").check(),
  ]) {
    await change();
    await eventually(async () => assert.ok(!seen.has(await app.drawing()), String(change)));
    seen.add(await app.drawing());
  }
  await app.field("Names across").selectOption("c, b, a");
  await app.field("Names upwards").selectOption("3, 2, 1");
  await becomes(() => app.link(), /filelabels=a-back.*ranklabels=1-back/);
  await app.holds("e1", "white king");

  await app.tab("Position", "Variants");
  for (const preset of ["Xiangqi", "Shogi"]) {
    await app.press(preset);
    await app.square("i9").waitFor();
    await app.startPosition();
    await becomes(() => app.drawing(), chequered);
  }
  await app.tab("Notations", "More codes");
  await hasValue(app.notation("variant"), `${START} w KQkq - 0 1`);
});

siteTest("a movement diagram follows its string, and a faulty one names the place", async (site) => {
  const app = await variantTab(site, `?f=${EMPTY}`);
  await app.says("Place a piece on the board");
  await app.piece("wknight").click();
  await app.square("d4").click();
  await app.says("Its own moves are N.");
  const bare = await app.drawing();
  const drawnAfter = async (before, action) => {
    await action();
    await eventually(async () => assert.notEqual(await app.drawing(), before));
    return app.drawing();
  };
  const own = await drawnAfter(bare, () => app.field("Show its moves").check());
  const betza = app.field("Betza string");
  const typed = await drawnAfter(own, () => betza.fill("fmWfcF"));

  await betza.fill("fmW!F");
  await isInvalid(betza);
  await app.says(/“!”.*character 4|character 4.*“!”/i);
  assert.equal(await app.drawing(), typed);
  await app.reload();
  await becomes(() => app.link(), /betza=d4\.fmWfcF/);
  await app.tab("Position", "Variants");
  await app.field("Show its moves").uncheck();
  await becomes(() => app.drawing(), bare);
  await app.press("Undo");
  await hasValue(betza, "fmWfcF");
});

siteTest("the address for a real fen2.php has its keys only, and names the others", async (site) => {
  const app = await site.open("?f=rnb~k/4/4/RNB~K&s=33&coords=1&lines=grid");
  const choose = async () => {
    await app.press("Share");
    await app.disclose("For a web page");
  };
  const address = "https://chessvariants.com/cgi-bin/fen2.php?f=rnb%7Ek/4/4/RNB%7EK&s=33";
  await choose();
  await hasValue(app.field("URL"), /coords=1/);
  await app.choose("A real fen2.php");
  await hasValue(app.field("URL"), address);
  await hasValue(app.field("BBCode"), `[img]${address}[/img]`);
  await app.says(/fen2\.php.*coords.*lines/);
  await app.reload();
  await choose();
  await hasValue(app.field("URL"), address);
});
