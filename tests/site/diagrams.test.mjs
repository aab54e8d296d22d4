// Building, marking and exporting diagrams.

import assert from "node:assert/strict";

import { START } from "./support/app.mjs";
import { siteTest } from "./support/harness.mjs";
import { exportedSvg, pixel, pngSize } from "./support/images.mjs";
import { becomes } from "./support/wait.mjs";

const CAPABLANCA = "rnb~bqkbr~nr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNB~BQKBR~NR";

siteTest("a 10x8 array built from pairs exports, and reads back from its link", async (site) => {
  const app = await site.open();
  await app.press("New diagram");
  await app.tab("Position");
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
  await app.press("Coordinates");
  const svg = await exportedSvg(app);
  assert.deepEqual(pngSize((await app.download("Download PNG")).bytes), [500, 400]);

  const other = await site.openElsewhere(await app.link());
  await other.shows(CAPABLANCA);
  assert.equal(await exportedSvg(other), svg);
});

siteTest("the PNG has the size and colours chosen, as has its preview", async ({ open }) => {
  const app = await open(`?f=${START}&l=FFFF00&d=0000FF`);
  await app.tab("Export");
  await app.field("Square size (px)").fill("33");
  const { bytes } = await app.download("Download PNG");
  assert.deepEqual(pngSize(bytes), [264, 264]);
  assert.deepEqual(await pixel(app.page, bytes, 16, 115), [0, 0, 255, 255], "a5 is dark");
  assert.deepEqual(await pixel(app.page, bytes, 49, 115), [255, 255, 0, 255], "b5 is light");
  const preview = app.page.getByRole("img", { name: "Preview of the export" });
  await becomes(() => preview.evaluate((image) => image.naturalWidth), 264);
});

siteTest("one piece exports on a transparent ground", async ({ open }) => {
  const app = await open();
  await app.piece("brook").click();
  await app.tab("Export");
  await app.choose("Selected piece");
  await app.field("Square size (px)").fill("100");
  const { bytes } = await app.download("Download PNG");
  assert.deepEqual(pngSize(bytes), [100, 100]);
  assert.equal((await pixel(app.page, bytes, 2, 2))[3], 0);
  assert.equal((await pixel(app.page, bytes, 50, 55))[3], 255);
});

siteTest("a right-drag draws an arrow, and the same again removes it", async ({ open }) => {
  const app = await open(`?f=${START}`);
  const plain = await exportedSvg(app);
  await app.drag("e2", "e5", "right");
  await app.square("d5").click({ button: "right" });
  await becomes(() => app.link(), /marks=Gd5&arrows=Ge2e5/);
  await app.holds("e2", "white pawn");
  const { bytes } = await app.download("Download PNG");
  const [red, green] = await pixel(app.page, bytes, 225, 250);
  assert.ok(green > red, "the arrow is in the export");

  await app.drag("e2", "e5", "right");
  await app.square("d5").click({ button: "right" });
  assert.equal(await exportedSvg(app), plain);
});
