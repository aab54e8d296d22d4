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
  await app.paste(MATE);
  await app.shows(MATED);
  return app;
}

siteTest("a pasted game has its comments and variations, steps by click and key, and is left by an edit", async (site) => {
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

  await app.square("a4").press("Shift+Q");
  await moves(app).waitFor({ state: "detached" });
  await app.press("Undo");
  await isAt(app, /e4/);
});

siteTest("a game and the place in it survive a reload, a link and the saved list", async (site) => {
  const app = await openMate(site);
  await moves(app).getByRole("button", { name: /Nf3/ }).click();
  await app.reload();
  await isAt(app, /Nf3/);
  const other = await site.openElsewhere(await app.link());
  await isAt(other, /Nf3/);
  await other.says("Too early");
  await app.save("Lesson");
  await app.press("New diagram");
  await moves(app).waitFor({ state: "detached" });
  await app.press("Open Lesson");
  await isAt(app, /Nf3/);
});

siteTest("a game exports as PGN, as a GIF with a frame for each position, and as a code that gives it back", async (site) => {
  const app = await openMate(site);
  const pgn = (await app.shared("Download PGN")).bytes.toString();
  assert.match(pgn, /\[Event "Club night"\].*\(\s2\. Nf3 Nc6\s\).*Qxf7# 1-0/s);
  const { bytes } = await app.shared("Download GIF");
  const count = async (data) => {
    const decoder = new window.ImageDecoder({ data: new Uint8Array(data), type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    return decoder.tracks.selectedTrack.frameCount;
  };
  assert.equal(await app.page.evaluate(count, [...bytes]), 8);

  await hasValue(app.notation("predicted-game"), /^[0-9a-f]{2,16}$/);
  const code = await app.notation("predicted-game").inputValue();
  await app.paste("1. d4 d5");
  await app.holds("d5", "black pawn");
  await app.notation("predicted-game").fill(code);
  await app.shows(MATED);
});

siteTest("a file lists its games past an illegal move, and a Lichess puzzle opens at its task", async ({ open }) => {
  const app = await open();
  const second = '[White "Second"]\n[Black "Game"]\n\n1. d4 d5 2. Ke3 e6 *\n';
  await app.openFiles(textFile("club.pgn", `\ufeff${second}\n${MATE}`));
  await app.says(/game 1.*Ke3/i);
  await app.holds("d5", "black pawn");
  await app.page.locator(".games").getByRole("button", { name: /White <b>side/ }).click();
  await app.holds("f7", "white queen");

  await app.paste("abcde,6k1/5ppp/8/8/8/8/r4PPP/4R1K1 b - - 0 30,a2b2 e1e8,900,80,95,100,mateIn1,https://lichess.org/abcdefgh/black#60,");
  await hasValue(app.notation("fen"), "6k1/5ppp/8/8/8/8/1r3PPP/4R1K1 w - - 1 31");
  await app.press("Next move");
  await app.holds("e8", "white rook");
});

siteTest("a message in each scheme is read from its PGN without naming the scheme", async (site) => {
  const [app, solver] = [await site.open(), await site.openElsewhere()];
  for (const scheme of ["Game", "chess-steg", "chessencryption"]) {
    const text = `Meet me behind the clock, in ${scheme}`;
    await app.scheme(scheme);
    await app.message.fill(text);
    await app.settled();
    await app.says(/moves in \d game/);
    await solver.paste((await app.shared("Download PGN")).bytes.toString());
    await solver.reads(text);
    await solver.hasScheme(scheme);
  }
});

siteTest("a short chess-steg text is offered where the message would be", async ({ open }) => {
  const app = await open();
  await app.paste("1. g3 h5 2. Na3 d6 3. Rb1 Nc6 4. e4 Na5 5. f4 1-0");
  await app.page.locator(".card.message").getByText("It may say “Hello”").waitFor();
});

siteTest("an arrow stays in its game, and a key in the PGN row keeps the other games", async ({ open }) => {
  const app = await open();
  await app.paste(`${MATE}\n[White "Second"]\n\n1. d4 d5 *`);
  await app.shows(MATED);
  await app.drag("a1", "a4", "right");
  await app.press("Previous move");
  await app.press("Next move");
  await hasValue(app.notation("pgn"), /Qxf7#\s\{[^}]*%cal Ga1a4/);

  await app.notation("pgn").fill((await app.notation("pgn").inputValue()).replace("Club", "Pub"));
  await app.press("Share");
  await app.choose("All games");
  assert.match((await app.download("Download PGN")).bytes.toString(), /Pub night.*Second/s);
});
