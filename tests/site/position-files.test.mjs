// A file of positions, dropped on the page.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import path from "node:path";

import { START } from "./support/app.mjs";
import { siteTest } from "./support/harness.mjs";
import { pixel } from "./support/images.mjs";
import { hasValue } from "./support/wait.mjs";

const LINES = [
  "# Three positions and a mistake",
  `${START} w KQkq - bm Nf3; id "opening";`,
  "4k3/8/8/8/8/8/4P3/4K3 w - - 5 39",
  "not a position",
  "r3k3/8/8/8/8/8/8/4K3 b q - 0 1",
];

async function drop(app, file) {
  const devtools = await app.page.context().newCDPSession(app.page);
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  const point = await app.centre(app.board);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, data, ...point });
  }
}

siteTest("a dropped file gives a table, and its positions one by one", async (site) => {
  const file = path.join(await site.scratch(), "games.epd");
  await writeFile(file, LINES.join("\r\n"));
  const app = await site.open("?f=8");
  await drop(app, file);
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
  await hasValue(app.field("EPD operations"), 'bm Nf3; id "opening";');

  await app.tab("Export");
  const [red, green] = await pixel(app.page, (await app.download("Download PNG")).bytes, 280, 285);
  assert.ok(green > red, "the best move's arrow reaches f3");
  await app.press("Next");
  await app.says("Position 2, from line 3");
});
