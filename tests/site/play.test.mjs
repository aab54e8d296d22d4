// The tool that plays legal moves.

import assert from "node:assert/strict";

import { START } from "./support/app.mjs";
import { phoneTest, siteTest } from "./support/harness.mjs";
import { becomes, hasValue } from "./support/wait.mjs";

const moves = (app) => app.page.getByRole("group", { name: "Move list" });
const lists = (app, text) => becomes(async () => (await moves(app).innerText()).replace(/\s+/g, " "), text);

async function play(app, line) {
  for (const move of line.split(" ")) {
    for (const square of move.match(/../g)) await app.square(square).click();
  }
}

siteTest("moves are played by click and drag, castled, taken back, branched and shown in other letters", async ({ open }) => {
  const app = await open();
  await app.clear();
  await app.press("Play moves");
  await app.square("e2").click();
  await becomes(() => app.page.locator(".overlay .legal").count(), 2);
  await app.square("e5").click();
  assert.equal(await app.placement(), START);

  await app.drag("e2", "e4");
  await play(app, "e7e5 g1f3 b8c6 f1c4 f8c5 e1g1");
  await app.holds("f1", "white rook");
  await app.press("Take back");
  await app.holds("h1", "white rook");
  await app.press("Previous move");
  await play(app, "g8f6");
  await hasValue(app.notation("pgn"), /3\. Bc4 Bc5 \( ?3\.\.\. Nf6 ?\)/);

  await app.field("Write moves in").selectOption({ label: "German (Sf3)" });
  await app.reload();
  await lists(app, /Sf3.*Lc4/);
  await app.field("Write moves in").selectOption({ label: "Figurines (♘f3)" });
  await lists(app, /♘f3.*♗c4/);
  await hasValue(app.notation("pgn"), /Nf3/);
});

phoneTest("a pawn asks what it becomes", async ({ open }) => {
  const app = await open("?f=7k/P7/8/8/8/8/8/K7");
  await app.button("Play moves").tap();
  await app.square("a7").tap();
  await app.square("a8").tap();
  await app.button("Promote to a rook").tap();
  await app.holds("a8", "white rook");
  await lists(app, /a8=R\+/);
});

siteTest("a game from paper is played into the reader, and gives its message", async (site) => {
  const app = await site.open("#read");
  await app.press("Play moves");
  await play(app, "g2g3 h7h5 b1a3 d7d6 a1b1 b8c6 e2e4 c6a5 f2f4");
  await app.says("“Hello”");
});
