// Reading boards, messages and games from pictures.

import assert from "node:assert/strict";
import path from "node:path";

import { EMPTY, START } from "./support/app.mjs";
import { drawn, encode } from "./support/command.mjs";
import { MATE, MATED } from "./support/games.mjs";
import { siteTest } from "./support/harness.mjs";
import { composed, exported, pictureFile } from "./support/pictures.mjs";

const ENDING = "6k1/5ppp/8/8/8/8/1r3PPP/4R1K1";
const ENDING_TURNED = "1K1R4/PPP3r1/8/8/8/8/ppp5/1k6";

const doubts = (app) => app.page.getByRole("group", { name: "Doubtful squares" });
const photo = (app) => app.page.getByRole("img", { name: "The picture that was read" });
const boards = (app) => app.page.getByRole("button", { name: /^Board \d+$/ });

/** Sends a file with a `paste` or a `drop` event. */
function transfer(app, how, { name, mimeType, buffer }) {
  const send = ([how, name, type, base64]) => {
    const data = new DataTransfer();
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    data.items.add(new File([bytes], name, { type }));
    const flags = { bubbles: true, cancelable: true };
    document.activeElement.dispatchEvent(
      how === "paste"
        ? new ClipboardEvent(how, { ...flags, clipboardData: data })
        : new DragEvent(how, { ...flags, dataTransfer: data }),
    );
  };
  return app.page.evaluate(send, [how, name, mimeType, buffer.toString("base64")]);
}

siteTest("a picture comes by file, paste or drop, and Undo brings back the work", async (site) => {
  const app = await site.open();
  const message = await exported(app);
  const ending = await drawn(site, ENDING);
  const layer = { file: ending, x: 340, y: 300, degrees: 8 };
  const askew = await composed(app, [700, 600], [layer], "image/jpeg");
  await app.startPosition();

  await app.openFiles(message);
  await app.reads("MEET ME AT THE TOWER");
  await photo(app).waitFor();
  await app.press("Undo");
  await app.shows(START);
  await photo(app).waitFor({ state: "detached" });

  await app.message.focus();
  await transfer(app, "paste", ending);
  await app.shows(ENDING);
  await app.press("Undo");
  await app.shows(START);

  await transfer(app, "drop", askew);
  await app.shows(ENDING);
  await app.press("Turn the board");
  await app.shows(ENDING_TURNED);
  await app.press("Undo");
  await app.shows(ENDING);
  await app.press("Close the picture");
  await photo(app).waitFor({ state: "detached" });
  await app.shows(ENDING);
});

siteTest("a doubtful square is tapped and mended, on a turned board too", async (site) => {
  const app = await site.open();
  await app.openFiles(await drawn(site, "6k1/5ppp/8/3L4/8/8/1r3PPP/4R1K1"));
  await doubts(app).getByRole("button", { name: "d5" }).waitFor();
  await app.press("Turn the board");
  await doubts(app).getByRole("button", { name: "e4" }).waitFor();
  await app.square("e4").click();
  const choice = app.page.getByRole("dialog", { name: "Check a square" });
  await choice.getByRole("img", { name: "e4 in the picture" }).waitFor();
  await choice.getByRole("button", { name: "Empty" }).click();
  await app.shows(ENDING_TURNED);
  await app.says("No square is in doubt");
  await app.press("Undo");
  await doubts(app).getByRole("button", { name: "e4" }).waitFor();
});

siteTest("a doubtful classic text waits for confirmation, after a reload too", async (site) => {
  const app = await site.open();
  const file = await drawn(site, "8/8/8/8/8/8/2K5/8");
  // The page's edge cuts into the h-file, which is then in doubt however well it is read.
  const cut = await composed(app, [432, 500], [{ file, x: 250, y: 250 }]);
  await app.openFiles(cut);
  await app.button("Confirm the board").waitFor();
  await app.reads("");
  await app.reload();
  await app.says("The squares with a question mark were doubtful");
  await app.says("As it stands, it reads “A”");
  await app.reads("");
  await app.press("Confirm the board");
  await app.reads("A");
  await app.reload();
  await app.reads("A");
});

siteTest("where no board is found the work stays, and four corners find it", async (site) => {
  const app = await site.open();
  // Squares of one colour leave nothing by which to find the grid.
  const file = await drawn(site, ENDING, "l=ffffff&d=ffffff");
  const page = await composed(app, [500, 500], [{ file, x: 210, y: 250 }]);
  await app.openFiles(await drawn(site, START));
  await photo(app).waitFor();
  await app.openFiles(page);
  await app.says("No chessboard was found");
  await app.shows(START);

  // The corners start a tenth in from each edge, which is 8% too far to the right.
  await photo(app).scrollIntoViewIfNeeded();
  const { mouse } = app.page;
  for (const name of ["Top left corner", "Bottom left corner"]) {
    await app.button(name).hover();
    const [{ x, y }, { width }] = [await app.centre(app.button(name)), await photo(app).boundingBox()];
    await mouse.down();
    await mouse.move(x - width * 0.08, y, { steps: 3 });
    await mouse.up();
    await app.says("Read the board in the new grid");
  }
  for (const name of ["Top right corner", "Bottom right corner"]) {
    for (let step = 0; step < 2; step++) await app.button(name).press("Shift+ArrowLeft");
  }
  await app.shows(ENDING);
  assert.equal(await boards(app).count(), 0, "The board of the picture before is still there");
});

siteTest("the arrow keys move a corner, and not through the game that is open", async (site) => {
  const app = await site.open();
  await app.paste(MATE);
  await app.shows(MATED);
  await app.openFiles(await composed(app, [300, 300], []));
  await app.button("Top left corner").press("ArrowLeft");
  assert.equal(await app.placement(), MATED);
});

siteTest("of several boards on a page, one or all are taken", async (site) => {
  const app = await site.open();
  const layers = [
    { file: await drawn(site, ENDING, "s=40"), x: 200, y: 260 },
    { file: await drawn(site, MATED, "s=50"), x: 640, y: 260 },
  ];
  await app.openFiles(await composed(app, [900, 520], layers));
  await app.shows(MATED);
  await app.press("Only 1");
  await app.shows(ENDING);
  await app.press("All 2 boards");
  await app.press("Board 2");
  await app.shows(MATED);
  await app.go("Worksheet");
  await app.press("Add all that are open");
  await app.says("Added 2 diagrams");
});

siteTest("a long message is read a picture at a time, in any order", async (site) => {
  const app = await site.open();
  const text = "The key is behind the third book on the top shelf of the old library, by the window.";
  const files = await Promise.all(encode("dense", text).reverse().map((board) => drawn(site, board)));
  await app.openFiles(files[0]);
  await app.says(/missing/);
  await app.reload();
  await app.says(/missing/);
  for (const [place, file] of files.slice(1).entries()) {
    await app.openFiles(file);
    await app.button(`Board ${place + 2}`).waitFor();
  }
  await app.reads(text);
});

siteTest("an enciphered board, seen from Black, reads once its passphrase is typed", async (site) => {
  const app = await site.open();
  await app.write("Dense", "Under the stairs");
  await app.changeBy(() => app.setPassphrase("plum anvil"));
  await app.press("Flip the board");
  await app.tab("Style");
  await app.field("Show coordinates").uncheck();
  const file = await exported(app);

  const solver = await site.openElsewhere();
  await solver.changeBy(() => solver.openFiles(file));
  await solver.says("Black is at the bottom, since the message reads that way");
  await solver.says("needs a passphrase");
  await solver.setPassphrase("plum anvil");
  await solver.reads("Under the stairs");
  await solver.says("check confirms every square");
});

siteTest("a GIF becomes its game, and gives its message", async (site) => {
  const app = await site.open(`?f=${EMPTY}&s=32`);
  const gif = async () => pictureFile("game.gif", (await app.shared("Download GIF")).bytes, "image/gif");
  await app.choose("A game");
  await app.message.fill("Hi");
  await app.says(/moves in 1 game/);
  await app.settled();
  const secret = await gif();
  const moves = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6";
  await app.paste(`[Event "Club night"]\n\n${moves} *`);
  await app.says("Club night");
  const opening = await gif();
  await app.clear();

  await app.openFiles(opening);
  await app.says("Read a game of 8 half-moves from 9 frames");
  const { bytes } = await app.shared("Download PGN");
  assert.ok(bytes.toString().includes(moves));
  await app.openFiles(secret);
  await app.reads("Hi");
});

siteTest("a file that cannot be read says why, and the work stays", async (site) => {
  const app = await site.open();
  const { buffer } = await drawn(site, ENDING);
  const heic = Buffer.from(`\0\0\0\x18ftypheic\0\0\0\0mif1heic${"\0".repeat(64)}`, "latin1");
  const folder = await site.scratch({ "heavy.png": Buffer.concat([buffer], 33 << 20) });
  const refusals = [
    [pictureFile("cut.png", buffer.subarray(0, buffer.length / 2)), /cut\.png: .*cut short/],
    [pictureFile("book.pdf", Buffer.from("%PDF-1.7\n"), "application/pdf"), /book\.pdf: .*a PDF/],
    [pictureFile("photo.heic", heic, "image/heic"), /photo\.heic: .*HEIC/],
    [pictureFile("untyped", heic, "application/octet-stream"), /untyped: .*HEIC/],
    [path.join(folder, "heavy.png"), /heavy\.png: .*32 MiB/],
  ];
  for (const [file, reason] of refusals) {
    await app.openFiles(file);
    await app.says(reason);
  }
  await app.reads("MEET ME AT THE TOWER");
  assert.ok(await app.button("Undo").isDisabled());
});

siteTest("the reader is fetched only when it is needed, and again after a download that failed", async (site) => {
  const app = await site.open();
  const file = await drawn(site, ENDING);
  assert.deepEqual(site.host.log.filter(({ url }) => url.includes("reader")), []);
  const complaint = app.page.getByRole("alert").getByText("could not be downloaded");

  site.host.isDown = true;
  await app.openFiles(file);
  await complaint.waitFor();
  await app.press("Dismiss");
  site.host.isDown = false;

  // A network's login page answers for every address, and the browser's cache keeps that.
  const folder = await app.page.locator("meta[name=chesscode-assets]").getAttribute("content");
  site.host.instead[`${folder.replace("./", "")}reader-worker_bg.wasm`] = () => ["Please log in"];
  await app.openFiles(file);
  await complaint.waitFor();
  site.host.instead = {};

  await app.openFiles(file);
  await app.shows(ENDING);
  await complaint.waitFor({ state: "detached" });
});
