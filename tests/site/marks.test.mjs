// Tints, the last move, check, dots, crosses and labels, and the list of fairy pieces.

import assert from "node:assert/strict";

import { START } from "./support/app.mjs";
import { siteTest } from "./support/harness.mjs";
import { exportedSvg } from "./support/images.mjs";
import { becomes } from "./support/wait.mjs";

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

const WAYS = {
  mouse: (square) => square.click(),
  touch: (square) => square.tap(),
  keyboard: (square) => square.press("Enter"),
};

siteTest(
  "each mark is set and removed by mouse, touch and keyboard, and travels in a link",
  async (site) => {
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
  },
  { hasTouch: true },
);

siteTest("fairy pieces are found by other names, and join the palette", async ({ open }) => {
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
});
