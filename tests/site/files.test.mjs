// Files as people save them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { MATE, MATED, textFile } from "./support/games.mjs";
import { siteTest } from "./support/harness.mjs";
import { becomes } from "./support/wait.mjs";

const SMOTHERED = "5r1k/6pp/7N/3Q4/8/8/6PP/6K1";
const file = (name, buffer) => ({ name, mimeType: "", buffer });

siteTest("a packed file in Windows-1252 opens, unless it is cut short or unpacks to too much", async ({ open }) => {
  const app = await open();
  const packed = gzipSync(Buffer.from(MATE.replace("Black side", "Lièvre, Zoé"), "latin1"));
  await app.openFiles(file("club.pgn.gz", packed));
  await app.shows(MATED);
  await app.page.getByText("Lièvre, Zoé").locator("visible=true").first().waitFor();
  await app.openFiles(file("cut.pgn.gz", packed.subarray(0, 60)));
  await app.says(/cut\.pgn\.gz: The gzip file is cut short/);
  await app.openFiles(file("huge.gz", gzipSync(Buffer.alloc(51e6, "\n"))));
  await app.says(/huge\.gz: It is over the page’s limit of 50 MB/);
  await app.shows(MATED);
});

siteTest("a study keeps its moves beside a chapter that has none", async ({ open }) => {
  const app = await open();
  const study = `[Event "Intro"]\n[FEN "${SMOTHERED} w - - 0 1"]\n\n*\n\n${MATE}`;
  await app.openFiles(textFile("study.pgn", study));
  await app.shows(SMOTHERED);
  await app.press("Share");
  const link = () => app.field("Link to this editor").inputValue().then(decodeURIComponent);
  assert.doesNotMatch(await link(), /Qxf7|Club/, "the link has the game in view only");
  await app.choose("All games");
  await becomes(link, /Qxf7/);
});

siteTest("a pasted solution reaches the key, and its task the caption", async ({ open }) => {
  const app = await open();
  await app.paste(`${SMOTHERED} w - - 0 1|Mate in 2|1. Dg8+ Txg8 2. Sf7#`);
  await app.shows(SMOTHERED);
  await app.go("Worksheet");
  await app.press("Add this position");
  await app.says("(1) Mate in 2 – 1. Qg8+ Rxg8 2. Nf7#");
});

siteTest("a picture of text leaves the work alone", async ({ open }) => {
  const app = await open(`#f=${SMOTHERED}`);
  const picture = readFileSync(new URL("../../crates/chesscode/tests/data/no-board.png", import.meta.url));
  await app.openFiles(file("code.png", picture));
  await app.says(/No (chess)?board/i);
  await app.shows(SMOTHERED);
});
