// A problemist's jobs: Popeye's input, piece lists, other letters, fairy pieces and the layout.

import assert from "node:assert/strict";

import { EMPTY } from "./support/app.mjs";
import { textFile } from "./support/games.mjs";
import { phoneTest, siteTest } from "./support/harness.mjs";
import { exportedSvg } from "./support/images.mjs";
import { isKept } from "./support/kept.mjs";
import { becomes, hasValue } from "./support/wait.mjs";

/** Three problems. The second has a piece with this code, on line 7. */
const problems = (code) => `BeginProblem
Author A. Composer
Stipulation #1
Pieces White Kc6 Qb1 Black Ka8
NextProblem
stip s#3
pie wh Kc6 ${code}b1 blac Ka8
NextProblem
Author A. Composer
Stipulation h#2 Condition Circe
Pieces White Kf5 Rh8 Black Kd4 Neutral Ge2
Twin Move h8 h1
EndProblem
`;
const FAULT = /line 7: “XY”/i;

const drawnWords = (app) => app.page.locator(".stage .picture text").allTextContents();
const prints = (app, words) => becomes(async () => (await drawnWords(app)).join("|"), words);

siteTest("pasted problems become boards and a worksheet, and a faulty one is named", async ({ open }) => {
  const app = await open();
  await app.paste(problems("XY"));
  await app.says(FAULT);
  await app.press("Board 2");
  await app.holds("e2", "neutral grasshopper");
  await app.paste(problems("R"));
  await app.press("Board 3");
  await app.holds("e2", "neutral grasshopper");
  await prints(app, /A\. Composer.*h#2.*2\+1\+1.*Circe.*h8→h1.*grasshopper/);
  await hasValue(app.notation("popeye"), /Condition Circe\n(.*\n)*Twin Move h8 h1\nEndProblem/);

  await app.go("Worksheet");
  await app.press("Add all that are open");
  await app.press("Print the worksheet");
  await becomes(() => app.page.getByRole("dialog").locator(".page").first().textContent(), /#1.*s#3.*h#2/);
});

phoneTest("a file of problems goes on past a faulty one, into a worksheet that is kept", async ({ open }) => {
  const app = await open();
  await app.openFiles(textFile("problems.inp", problems("XY")));
  await app.says(FAULT);
  await app.field("Show position").fill("2");
  await app.holds("e2", "neutral grasshopper");
  await app.go("Worksheet");
  await app.press("Add to the worksheet");
  await app.button("Edit diagram 2").waitFor();

  await app.reload();
  await app.press("Print the worksheet");
  const page = await app.page.getByRole("dialog").locator(".page").textContent();
  assert.match(page, /A\. Composer#12\+1.*A\. Composerh#22\+1\+1Circe.*grasshopper/);
  assert.doesNotMatch(page, /s#3|to move/);
});

siteTest("piece lists go in and out in three languages", async ({ open }) => {
  const app = await open();
  const list = app.field("Piece list");
  const lists = {
    English: "White: Kg1, Qd1, Sb1; Black: Kg8, Bc8, Pf7",
    German: "Weiss: Kg1, Dd1, Sb1; Schwarz: Kg8, Lc8, Bf7",
    French: "Blanc: Rg1, Dd1, Cb1; Noir: Rg8, Fc8, Pf7",
  };
  await app.paste(lists.German);
  await app.shows("2b3k1/5p2/8/8/8/8/8/1N1Q2K1");
  await app.disclose("More codes");
  await hasValue(list, lists.English);
  await app.press("Piece list");
  for (const language of ["German", "French"]) {
    await app.field(language).check();
    await hasValue(list, lists[language]);
  }
  await list.fill("Blanc: Ra1, Tb1; Noir: Rh8");
  await app.shows("7k/8/8/8/8/8/8/KR6");
  await list.fill("Blanc: Ra1, Ta1");
  await becomes(() => list.getAttribute("aria-invalid"), "true");
  await app.shows("7k/8/8/8/8/8/8/KR6");
});

for (const [name, enter, test] of [
  ["a paste", (app, text) => app.paste(text), siteTest],
  ["the FEN field on a phone", (app, text) => app.notation("fen").fill(text), phoneTest],
]) {
  test(`one tap reads S as a knight, or German letters, from ${name}`, async ({ open }) => {
    const app = await open();
    const offers = () => app.button("Read it so").count();
    await enter(app, "6k1/8/8/5S2/8/8/8/6KR b - - 4 9");
    await app.readSo(/S .*knight/);
    await hasValue(app.notation("fen"), "6k1/8/8/5N2/8/8/8/6KR b - - 4 9");
    await becomes(offers, 0);
    await app.press("Undo");
    await becomes(() => app.square("f5").getAttribute("aria-label"), /silver|empty/);

    await enter(app, "6k1/5b2/8/8/8/8/8/1SL1DTK1 w - - 0 1");
    await app.readSo(/German letters/);
    await app.shows("6k1/5p2/8/8/8/8/8/1NB1QRK1");
    await becomes(offers, 0);

    // An offer must not replace work that was done after it.
    await enter(app, "6k1/8/8/5S2/8/8/8/6KR");
    await app.alerts(/S .*knight/);
    await app.startPosition();
    await becomes(offers, 0);
  });
}

phoneTest("neutral pieces and the grasshopper are placed from More pieces on a phone", async ({ open }) => {
  const app = await open(`?f=${EMPTY}`);
  await app.press("More pieces");
  for (const [search, piece, square] of [
    ["Grass", "white grasshopper", "a1"],
    ["Grass", "neutral grasshopper", "b2"],
    ["queen", "neutral queen", "c3"],
  ]) {
    await app.field("Search pieces").fill(search);
    await app.button(piece).tap();
    await app.square(square).tap();
    await app.holds(square, piece);
  }
  await app.press("Close the list of pieces");
  await app.shows("8/8/8/8/8/2(=Q)5/1(=Grasshopper)6/(Grasshopper)7");
  await app.disclose("More codes");
  await hasValue(app.field("Piece list"), "White: Ga1; Black: none; Neutral: Qc3, Gb2");
  await app.press("Undo");
  await app.holds("c3", "empty");
});

siteTest("a problem's words are drawn, exported, written for Popeye and kept", async (site) => {
  const app = await site.open();
  const words = {
    Author: "A. Composer",
    Source: "Problems & <more> 2001",
    Stipulation: "h#2",
    Conditions: "Circe",
    "Twins, one a line": "Move h8 h1\nMove e2 e3",
    Award: "1st prize",
  };
  const drawn = /A\. Composer.*Problems & <more> 2001.*1st prize.*h#2.*2\+1\+1.*Circe.*b\) h8→h1.*c\) e2→e3.*grasshopper/;
  await app.paste("White: Kf5, Rh8; Black: Kd4; Neutral: Ge2");
  await app.holds("e2", "neutral grasshopper");
  await app.tab("Position", "A composed problem");
  await app.disclose("more for Popeye");
  for (const [label, text] of Object.entries(words)) await app.field(label).fill(text);
  await prints(app, drawn);

  await app.field("Author").fill("x".repeat(4001));
  await app.says(/limit of 4,?000 bytes/);
  await app.field("Draw it as a problem").uncheck();
  await prints(app, /^[a-h1-8|]*$/);
  await app.press("Undo");
  await hasValue(app.field("Author"), words.Author);
  await prints(app, drawn);
  assert.match(await exportedSvg(app), /Problems &amp; &lt;more&gt; 2001/);

  await isKept(site, app, async (tab) => {
    await tab.tab("Notations");
    await hasValue(
      tab.notation("popeye"),
      /Author A\. Composer\nOrigin Problems & <more> 2001\nAward 1st prize\n.*Neutral Ge2.*Twin Move e2 e3/s,
    );
  });
});
