// A teacher's handout: where its diagrams come from, how it is kept, and how it leaves the page.

import assert from "node:assert/strict";

import { START } from "./support/app.mjs";
import { MATE, textFile } from "./support/games.mjs";
import { siteTest } from "./support/harness.mjs";
import { printed, sheets } from "./support/pictures.mjs";
import { becomes, hasValue } from "./support/wait.mjs";

const FILES = [..."abcde"];
const rookOn = (file) => `${FILES.indexOf(file) || ""}R${5 - FILES.indexOf(file)}K1`;
/** A mate on the back rank, by a rook on that file. */
const backRank = (file) => `6k1/5ppp/8/8/8/8/8/${rookOn(file)}`;
const tactic = (file) =>
  `[Event "Secret ${file}"]\n[SetUp "1"]\n[FEN "${backRank(file)} w - - 0 1"]\n\n` +
  `1. R${file}8# {[%cal G${file}1${file}8] Giveaway} 1-0\n`;
const tactics = (files) => textFile("tactics.pgn", [...files].map(tactic).join("\n"));

const rows = (app) => app.page.locator(".tasks li p").allInnerTexts();
const lists = (app, ...summaries) =>
  becomes(() => rows(app), summaries.map((summary, place) => `(${place + 1}) ${summary}`));
const dialog = (app) => app.page.getByRole("dialog", { name: "Worksheet" });

async function add(app, file) {
  await app.go("Worksheet");
  await app.openFiles(file);
  await app.press("Add to the worksheet");
  await app.button("Edit diagram 1").waitFor();
}

/** The names in a zip's central directory. */
function zipNames(bytes) {
  const entries = bytes.toString("latin1").split("PK\x01\x02").slice(1);
  return entries.map((entry) => entry.substr(42, entry.charCodeAt(24)));
}

siteTest("twelve tactics print on either paper, with the answers only in the key", async ({ open }) => {
  const app = await open();
  await add(app, tactics("abcdeabcdeab"));
  await app.field("Title of the worksheet").fill("Mates <in> one & all");
  await app.press("Print the worksheet");
  await becomes(() => dialog(app).locator(".page").count(), 3);
  const [first, second, key] = await dialog(app).locator(".page").allTextContents();
  assert.match(first, /Mates <in> one & all/);
  assert.equal((first + second).match(/White to move/g).length, 12);
  assert.doesNotMatch(first + second, /R[a-e]8|Secret|Giveaway/);
  assert.equal(key.match(/1\. R[a-e]8#/g).length, 12);
  assert.deepEqual(await printed(app), sheets(3, "A4"));
  await app.press("Close");

  await app.choose("Letter");
  await app.field("Diagrams a page").selectOption("9");
  await app.field("Answer key").uncheck();
  await app.press("Print the worksheet");
  await dialog(app).waitFor();
  assert.deepEqual(await printed(app), sheets(2, "Letter"));
});

siteTest("Lichess's puzzles are picked by theme, rating and range", async ({ open }) => {
  const row = (file, rating, themes) =>
    `0000${file},7k/5ppp/8/8/8/8/8/${rookOn(file)} b - - 0 30,h8g8 ${file}1${file}8,` +
    `${rating},80,95,100,${themes},https://lichess.org/abcdefgh/black#60,`;
  const csv = [
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags",
    row("a", 1000, "endgame mateIn1"),
    row("b", 2000, "mateIn1"),
    row("c", 1100, "fork"),
    row("d", 1200, "mateIn1 short"),
    row("e", 1300, "mateIn1"),
  ];
  const app = await open("#worksheet");
  await app.openFiles(textFile("puzzles.csv", csv.join("\r\n")));
  await app.field("Puzzle theme").fill("Mate in 1");
  await app.field("Rating").fill("easy");
  await app.press("Add to the worksheet");
  await app.says(/^Rating: /);
  await app.field("Rating").fill("900-1300");
  await app.field("Range").fill("2-");
  await app.press("Add to the worksheet");
  await lists(app, "Mate in 1 – 31. Rd8#", "Mate in 1 – 31. Re8#");

  await app.field("Puzzle theme").fill("zugzwang");
  await app.press("Add to the worksheet");
  await app.says("Nothing in the file has that");
  await lists(app, "Mate in 1 – 31. Rd8#", "Mate in 1 – 31. Re8#");
});

siteTest("EPD, a game and the saved list give diagrams, and none shows its answer", async ({ open }) => {
  const app = await open(`?f=${backRank("a")}`);
  await app.tab("Saved");
  await app.press("Save this diagram");
  await app.go("Worksheet");
  await app.press("Add the saved diagrams");
  await add(app, textFile("suite.epd", `${backRank("a")} w - - bm Ra8#; id "one";\n`));
  const addAfter = async (...steps) => {
    await app.go("Studio");
    for (const step of steps) await (step.buffer ? app.openFiles(step).then(() => app.says("1 of 1, from")) : app.press(step));
    await app.go("Worksheet");
    await app.press("Add this position");
  };
  await addAfter(textFile("suite.epd", `${backRank("a")} w - - bm Ra8#;\n`));
  await addAfter(tactics("a"), "Start of the game");
  await lists(app, "White to move", "1. Ra8#", "1. Ra8#", "1. Ra8#");
  const drawing = (number) => app.page.locator(".tasks img").nth(number - 1).getAttribute("src");
  for (const number of [2, 3, 4]) assert.equal(await drawing(number), await drawing(1));

  await app.press("Empty it");
  await addAfter(textFile("club.pgn", MATE), "End of the game", "Previous move");
  await addAfter("Previous move");
  await lists(app, "4. Qxf7#", "3... Nf6 4. Qxf7#");

  await app.press("Empty it");
  await app.go("Studio");
  await app.paste("1. e4 {[%cal Ge7e5]} *");
  await app.holds("e4", "white pawn");
  await app.holds("e5", "empty");
  await app.go("Worksheet");
  await app.press("Add this position");
  const added = await drawing(1);
  await app.press("Edit diagram 1");
  await app.press("Put it on the board");
  await app.press("Take the board");
  await app.says("Changed the diagram");
  assert.ok((await drawing(1)) === added, "“Take the board” brings the comment's arrow");
});

siteTest("diagrams are reordered, removed and edited, across a reload and a second tab", async ({ open }) => {
  const app = await open();
  await add(app, tactics("abc"));
  await app.press("Move diagram 1 down");
  await becomes(() => app.page.evaluate(() => document.activeElement.ariaLabel), "Move diagram 2 down");
  await app.page.keyboard.press("Enter");
  await lists(app, "1. Rb8#", "1. Rc8#", "1. Ra8#");
  await app.button("Remove diagram 2").dblclick();
  await lists(app, "1. Rb8#", "1. Ra8#");
  await app.reload();
  await app.press("Undo");
  await lists(app, "1. Rb8#", "1. Rc8#", "1. Ra8#");
  await app.press("Edit diagram 3");
  await app.field("Caption of the diagram").pressSequentially("A\n<b>");
  await lists(app, "1. Rb8#", "1. Rc8#", "A <b> – 1. Ra8#");

  await app.press("Edit diagram 1");
  await app.press("Put it on the board");
  await app.square("h7").press("Delete");
  await app.press("Take the board");
  await app.field("Solution, for the key").fill("1. Rb8+ Kh7");

  const other = await open(`?f=${START}`);
  await other.go("Worksheet");
  await other.press("Add this position");
  await app.press("Remove diagram 2");
  for (const tab of [app, other]) await lists(tab, "1. Rb8+ Kh7", "A <b> – 1. Ra8#", "White to move");
  await other.press("Edit diagram 1");
  await other.press("Put it on the board");
  await other.holds("b1", "white rook");
  await other.holds("h7", "empty");
});

siteTest("a saved worksheet moves to another browser, and gives a zip of images", async (site) => {
  const app = await site.open();
  await add(app, tactics("ab"));
  await app.field("Title of the worksheet").fill("Week 3");
  await app.field("Diagrams a page").selectOption("4");
  await app.press("Edit diagram 2");
  await app.field("Caption of the diagram").fill("Back rank: why?");
  await app.press("Save the worksheet");
  await app.press("Empty it");
  await lists(app);
  await app.press("Undo");
  await lists(app, "1. Ra8#", "Back rank: why? – 1. Rb8#");
  await app.go("Studio");
  await app.tab("Saved");
  const { name, bytes } = await app.download("Export the list");

  const other = await site.openElsewhere();
  await other.openFiles(textFile(name, bytes));
  await other.press("Open Week 3");
  await lists(other, "1. Ra8#", "Back rank: why? – 1. Rb8#");
  await hasValue(other.field("Diagrams a page"), "4");
  const zip = await other.download("Images as a zip");
  assert.deepEqual(zipNames(zip.bytes).map((name) => name.replace(/^0+/, "")), [
    "1-KR-v-K3P.png",
    "2-Back-rank-why.png",
  ]);
});

siteTest("a solution is played, and the key prints it in German letters", async ({ open }) => {
  const app = await open(`?f=${backRank("a")}`);
  await app.go("Worksheet");
  await app.press("Add this position");
  await app.press("Edit diagram 1");
  await app.press("Play the solution");
  await app.drag("a1", "a8");
  await app.close();
  await lists(app, "1. Ra8#");
  await app.field("Write moves in").selectOption({ label: "German (Sf3)" });
  await app.press("Print the worksheet");
  await becomes(() => dialog(app).locator(".page").last().textContent(), /1\. Ta8#/);
});
