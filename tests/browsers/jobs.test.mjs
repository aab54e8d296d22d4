// The main jobs in Firefox and WebKit. tests/site/ has the details, in Chromium.

import assert from "node:assert/strict";

import { Key } from "selenium-webdriver";

import { EMPTY, START } from "../site/support/app.mjs";
import { MATE, MATED } from "../site/support/games.mjs";
import { pngSize } from "../site/support/images.mjs";
import { inEachBrowser } from "./support/harness.mjs";

const ENDING = "6k1/5ppp/8/8/8/8/1r3PPP/4R1K1";

/** What `chesscode encode` prints, so every browser must agree with the command. */
const CLASSIC = { scheme: "Classic", text: "ROOK LIFT 47", board: "8/8/1Br5/4R2R/kQ1K3B/4q3/5r2/3b4" };
const DENSE = { scheme: "Dense", text: "Behind the clock", board: "8/8/8/4n3/7r/7P/pK5N/k7" };

async function clear(app) {
  await app.press("New diagram");
  await app.shows(EMPTY);
  await app.reads("");
}

async function thereAndBack(app, { scheme, text, board }) {
  await app.scheme(scheme);
  await app.fill("Message", text);
  await app.shows(board);
  await clear(app);
  await app.enterBoard(board);
  await app.reads(text);
}

/** Saves one diagram, and leaves another in hand. Both must be there after `leave`. */
async function keepsWork(app, host, leave) {
  await app.open(`${host.url}?f=${ENDING}`);
  await app.tab("Saved");
  await app.fill("Name", "Ending");
  await app.press("Save this diagram");
  await app.tab("Notations");
  await app.fill("Message", CLASSIC.text);
  await app.shows(CLASSIC.board);
  await leave();

  await app.open(host.url);
  await app.reads(CLASSIC.text);
  await app.tab("Saved");
  await app.press("Open Ending");
  await app.tab("Notations");
  await app.shows(ENDING);
}

inEachBrowser((job, { keepsProfile }) => {
  job("a classic message goes there and back", async ({ app, host }) => {
    await app.open(host.url);
    await thereAndBack(app, CLASSIC);
  });

  job("the PNG has the size, the colours and the pieces", async ({ app, host }) => {
    await app.open(`${host.url}?f=${START}&s=40&l=FFFF00&d=0000FF`);
    const png = await app.exportPng();
    assert.deepEqual(pngSize(png), [320, 320]);
    assert.deepEqual(await app.pixel(png, 20, 140), [0, 0, 255, 255], "a5 is dark");
    assert.deepEqual(await app.pixel(png, 60, 140), [255, 255, 0, 255], "b5 is light");
    const isBlack = (colour) => colour.slice(0, 3).every((part) => part < 64);
    const isWhite = (colour) => colour.every((part) => part > 192);
    assert.ok(isBlack(await app.pixel(png, 20, 70)), "a7 has a black pawn");
    assert.ok(isWhite(await app.pixel(png, 20, 270)), "a2 has a white pawn");
  });

  job("a PGN file opens, and steps by click and key", async ({ app, host }) => {
    await app.open(host.url);
    await app.openFile("mate.pgn", MATE);
    await app.shows(MATED);
    await app.pickMove("Nf3");
    await app.shows("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R");
    await app.key(Key.HOME);
    await app.shows(START);
    await app.press("Next move");
    await app.shows("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR");
  });

  job("work outlives its tab", ({ app, host }) => keepsWork(app, host, () => app.closeTab()));

  job(
    "work outlives a restart of the browser",
    ({ app, host }) => keepsWork(app, host, () => app.quit().then(() => app.start())),
    { skip: !keepsProfile && "the driver keeps no profile" },
  );

  job("with the host gone, it starts, writes and reads a dense message, and reads its own picture", async ({ app, host }) => {
    delete host.instead["service-worker.js"];
    await app.open(host.url);
    await app.cached();
    await app.closeTab();
    host.close();
    // No HTTP cache has seen this address.
    await app.open(`${host.url}?f=${START}`);
    await app.shows(START);
    await thereAndBack(app, DENSE);

    await app.enterBoard(ENDING);
    await app.shows(ENDING);
    const picture = await app.exportPng();
    await clear(app);
    await app.openFile("board.png", picture);
    await app.shows(ENDING);
  });
});
