// Building and marking diagrams.

import assert from "node:assert/strict";

import { EMPTY, KINGS, START } from "./support/app.mjs";
import { deviceTest, siteTest } from "./support/harness.mjs";
import { exportedSvg, pixel, pngSize } from "./support/images.mjs";
import { becomes } from "./support/wait.mjs";

const CAPABLANCA = "rnb~bqkbr~nr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNB~BQKBR~NR";

const STROKES = [
  ["Tinted square", "d5"],
  ["Last move", "e2", "e4"],
  ["Check", "e8"],
  ["Dot", "f3"],
  ["Cross", "a7"],
  ["Label", "c4"],
];
const ALL = { fills: "Bd5", lastMove: "e2e4", check: "e8", dots: "Bf3", crosses: "Ba7", labels: "Bc4.A<" };

async function marks(app) {
  const keys = new URLSearchParams(new URL(await app.link()).hash.slice(1));
  return Object.fromEntries([...keys].filter(([key]) => key in ALL));
}

const touchTest = deviceTest({ hasTouch: true });
const WAYS = {
  mouse: (square) => square.click(),
  touch: (square) => square.tap(),
  keyboard: (square) => square.press("Enter"),
};

siteTest("a 10x8 array built from pairs exports, and reads back from its link", async (site) => {
  const app = await site.open();
  await app.press("New diagram");
  await app.tab("Position", "Size, mirror");
  await app.field("Files").fill("10");
  await app.press("Resize");
  await app.press("More pieces");
  const array = {
    rook: "a1 j1",
    knight: "b1 i1",
    archbishop: "c1",
    bishop: "d1 g1",
    queen: "e1",
    king: "f1",
    chancellor: "h1",
    pawn: "a2 b2 c2 d2 e2 f2 g2 h2 i2 j2",
  };
  for (const [name, squares] of Object.entries(array)) {
    await app.field("Search pieces").fill(name);
    await app.piece(`w${name}`).click();
    for (const square of squares.split(" ")) await app.square(square).click();
  }
  await app.holds("h8", "black chancellor");
  await app.tab("Style");
  await app.field("Show coordinates").uncheck();
  const svg = await exportedSvg(app);
  assert.deepEqual(pngSize((await app.shared("Download PNG")).bytes), [500, 400]);

  const other = await site.openElsewhere(await app.link());
  await other.shows(CAPABLANCA);
  assert.equal(await exportedSvg(other), svg);
});

siteTest("Undo restores the pairs mode, in which a pair is erased together", async ({ open }) => {
  const app = await open();
  await app.press("New diagram");
  await becomes(() => app.radio("Mirrored").isChecked(), true);
  await app.press("Undo");
  await becomes(() => app.radio("Off").isChecked(), true);
  await app.square("a1").press("ControlOrMeta+z");
  await app.says("Nothing to undo.");
  await app.press("Redo");
  await becomes(() => app.radio("Mirrored").isChecked(), true);

  await app.piece("wknight").click();
  await app.square("b1").click();
  await app.shows("1n6/8/8/8/8/8/8/1N6");
  await app.press("Eraser");
  await app.square("b8").click();
  await app.shows(EMPTY);
});

siteTest("fairy pieces are found by other names, join the palette, and are dragged from the list", async ({ open }) => {
  const app = await open(`?f=${START}`);
  const group = (name) => app.page.getByRole("group", { name, exact: true });
  const [list, palette] = [group("All pieces"), group("Pieces")];
  await app.press("More pieces");
  const names = { Marshall: "chancellor", empress: "chancellor", princess: "archbishop" };
  for (const [name, piece] of Object.entries(names)) {
    await app.field("Search pieces").fill(name);
    await becomes(() => list.innerText(), new RegExp(`^\\s*${piece}\\s*$`, "i"));
  }
  await list.getByRole("button", { name: "white archbishop" }).click();
  await app.page.keyboard.press("Escape");
  await list.waitFor({ state: "detached" });
  const focused = () => app.page.evaluate(() => document.activeElement.dataset.square);
  await becomes(focused, "a1");
  await app.page.keyboard.press("Enter");
  await app.holds("a1", "white archbishop");
  await app.reload();
  await palette.getByRole("button", { name: "black archbishop" }).click();
  await app.square("d5").click();
  await app.holds("d5", "black archbishop");

  await app.press("More pieces");
  await app.field("Search pieces").fill("camel");
  await app.carry(app.piece("wcamel"), app.square("c3"));
  await app.holds("c3", "white camel");
});

siteTest("a right-drag draws an arrow, the same again removes it, and one lies above a moved piece", async ({ open }) => {
  const app = await open(`?f=${START}`);
  const plain = await exportedSvg(app);
  await app.drag("e2", "e5", "right");
  await app.square("d5").click({ button: "right" });
  await becomes(() => app.link(), /marks=Gd5&arrows=Ge2e5/);
  await app.holds("e2", "white pawn");
  const { bytes } = await app.shared("Download PNG");
  const [red, green] = await pixel(app.page, bytes, 225, 250);
  assert.ok(green > red, "the arrow is in the export");

  await app.drag("e2", "e5", "right");
  await app.square("d5").click({ button: "right" });
  assert.equal(await exportedSvg(app), plain);

  await app.drag("d2", "d4");
  await app.holds("d4", "white pawn");
  await app.press("Arrows and marks");
  await app.drag("b4", "g4");
  await app.page.locator(".picture > svg > g > :last-child > polygon").waitFor();
});

touchTest("each mark is set and removed by mouse, touch and keyboard, and travels in a link", async (site) => {
  const app = await site.open(`?f=${START}`);
  await app.press("Arrows and marks");
  await app.choose("Blue");
  await app.field("Mark").selectOption("Label");
  await app.field("Label").fill("A<");
  // The second round removes what the first has set.
  for (const [place, touch] of Object.values(WAYS).entries()) {
    for (const [pen, ...squares] of STROKES) {
      await app.field("Mark").selectOption(pen);
      for (const square of squares) await touch(app.square(square));
    }
    await becomes(() => marks(app), place === 1 ? {} : ALL);
  }
  const drawing = await exportedSvg(app);
  await app.reload();
  await becomes(() => marks(app), ALL);
  const other = await site.openElsewhere(await app.link());
  assert.equal(await exportedSvg(other), drawing);
  await other.tab("Notations");
  await other.shows(START);
});

siteTest("a shift or a resize says which marks it drops", async ({ open }) => {
  const app = await open(`#f=${KINGS}&arrows=Gf3h3,Ga2a4&marks=Rg5`);
  await app.tab("Position", "Size, mirror");
  await app.press("Shift right");
  await app.says("Undo brings back 1 mark");
  assert.match(await app.link(), /marks=Rh5&arrows=Gb2b4($|&)/);
  await app.tab("Position", "Size, mirror");
  await app.field("Files").fill("7");
  await app.press("Resize");
  await app.says(/7.8.*Undo brings back 1 mark/);
});
