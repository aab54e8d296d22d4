// Games: reading them, stepping through them, keeping them and exporting them.

import assert from "node:assert/strict";

import { START } from "./support/app.mjs";
import { MATE, MATED, textFile } from "./support/games.mjs";
import { siteTest } from "./support/harness.mjs";
import { becomes, hasValue } from "./support/wait.mjs";

const moves = (app) => app.page.getByRole("group", { name: "Move list" });
const isAt = (app, move) => becomes(() => moves(app).locator("[aria-current]").innerText(), move);

async function openMate(site) {
  const app = await site.open();
  await app.pasteBox.fill(MATE);
  await app.shows(MATED);
  return app;
}

siteTest("a pasted game has its comments and variations, and steps by click and key", async (site) => {
  const app = await openMate(site);
  await app.says("White <b>side</b>");
  await becomes(() => moves(app).innerText(), /Qh5\s*\?!\s*Too early <script>x<\/script>\s*\(.*Nf3.*Nc6\s*\)/s);
  assert.doesNotMatch(await moves(app).innerText(), /clk/);
  await moves(app).getByRole("button", { name: /Nf3/ }).click();
  await app.holds("f3", "white knight");
  await app.page.keyboard.press("ArrowRight");
  await hasValue(app.notation("fen"), "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3");
  await app.page.keyboard.press("Home");
  await app.shows(START);
  await app.press("Next move");
  await isAt(app, /e4/);
});

siteTest("an edit leaves the game, and Undo returns to it", async (site) => {
  const app = await openMate(site);
  await app.square("a4").press("Shift+Q");
  await moves(app).waitFor({ state: "detached" });
  await app.press("Undo");
  await isAt(app, /Qxf7#/);
});

siteTest("a game and the place in it survive a reload, a link and the saved list", async (site) => {
  const app = await openMate(site);
  await moves(app).getByRole("button", { name: /Nf3/ }).click();
  await app.reload();
  await isAt(app, /Nf3/);
  const other = await site.openElsewhere(await app.link());
  await isAt(other, /Nf3/);
  await other.says("Too early");
  await app.tab("Saved");
  await app.field("Name").fill("Lesson");
  await app.press("Save this diagram");
  await app.press("New diagram");
  await moves(app).waitFor({ state: "detached" });
  await app.press("Open Lesson");
  await isAt(app, /Nf3/);
});

siteTest("a game exports as PGN and as a GIF with a frame for each position", async (site) => {
  const app = await openMate(site);
  const pgn = (await app.download("Download PGN")).bytes.toString();
  assert.match(pgn, /\[Event "Club night"\].*\(\s2\. Nf3 Nc6\s\).*Qxf7# 1-0/s);
  const { bytes } = await app.download("Download GIF");
  const count = async (data) => {
    const decoder = new window.ImageDecoder({ data: new Uint8Array(data), type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    return decoder.tracks.selectedTrack.frameCount;
  };
  assert.equal(await app.page.evaluate(count, [...bytes]), 8);
});

siteTest("the code of a game gives the game back", async (site) => {
  const app = await openMate(site);
  await hasValue(app.notation("predicted-game"), /^[0-9a-f]{2,16}$/);
  const code = await app.notation("predicted-game").inputValue();
  const other = await site.openElsewhere();
  await other.pasteBox.fill("1. d4 d5");
  await other.notation("predicted-game").fill(code);
  await other.shows(MATED);
});

siteTest("a file lists its games, and an illegal move spoils only its own", async ({ open }) => {
  const app = await open();
  const second = '[White "Second"]\n[Black "Game"]\n\n1. d4 d5 2. Ke3 e6 *\n';
  await app.openFiles(textFile("club.pgn", `\ufeff${second}\n${MATE}`));
  await app.says(/game 1.*Ke3/i);
  await app.holds("d5", "black pawn");
  await app.page.locator(".games").getByRole("button", { name: /White <b>side/ }).click();
  await app.holds("f7", "white queen");
});

siteTest("a row of Lichess's puzzles opens at its task", async ({ open }) => {
  const app = await open();
  await app.pasteBox.fill("abcde,6k1/5ppp/8/8/8/8/r4PPP/4R1K1 b - - 0 30,a2b2 e1e8,900,80,95,100,mateIn1,https://lichess.org/abcdefgh/black#60,");
  await hasValue(app.notation("fen"), "6k1/5ppp/8/8/8/8/1r3PPP/4R1K1 w - - 1 31");
  await app.press("Next move");
  await app.holds("e8", "white rook");
});

for (const scheme of ["Game", "chess-steg", "chessencryption"]) {
  siteTest(`a message in ${scheme} is read from its PGN without naming the scheme`, async (site) => {
    const [app, text] = [await site.open(), "Meet me behind the clock"];
    await app.message.fill("");
    await app.choose("In a game");
    await app.choose(scheme);
    await app.message.fill(text);
    await app.says(/moves in \d game/);
    const { bytes } = await app.download("Download PGN");
    const solver = await site.openElsewhere();
    await solver.pasteBox.fill(bytes.toString());
    await solver.reads(text);
    assert.ok(await solver.radio(scheme).isChecked());
  });
}

siteTest("another game holds the same text, and a puzzle link carries it", async (site) => {
  const app = await site.open();
  await app.choose("In a game");
  await app.message.fill("Under the stairs");
  await app.setPassphrase("plum anvil");
  await becomes(() => app.page.locator(".stale").count(), 0);
  await app.changeBy(() => app.press("Another game"));
  await app.disclose("Make a puzzle");
  const solver = await site.openElsewhere(await app.copy("Copy puzzle link"));
  const played = (app) => moves(app).getByRole("button").allInnerTexts();
  await becomes(() => played(solver), await played(app));
  await solver.field("Passphrase").fill("plum anvil");
  await solver.press("Reveal the answer");
  await becomes(() => solver.page.locator(".answer").innerText(), "Under the stairs");
});

siteTest(
  "without the model of moves the board is marked stale, until a retry",
  async ({ open, context }) => {
    await context.route(/moves-1/, (route) => route.abort());
    const app = await open();
    await app.choose("In a game");
    await app.button("Try again").waitFor();
    await app.says("This board is not your message yet");
    await context.unroute(/moves-1/);
    await app.press("Try again");
    await app.says(/moves in 1 game/);
    await app.reads("MEET ME AT THE TOWER");
  },
  { serviceWorkers: "block" },
);
