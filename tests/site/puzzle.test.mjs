// A puzzle from its maker to its player, on the screen and on paper.

import assert from "node:assert/strict";

import { START } from "./support/app.mjs";
import { violations } from "./support/axe.mjs";
import { textFile } from "./support/games.mjs";
import { phoneTest, siteTest } from "./support/harness.mjs";
import { printed, sheets } from "./support/pictures.mjs";
import { becomes, hasValue } from "./support/wait.mjs";

const [RIGHT, WRONG] = ["Correct!", "That is not it"];
const DENSE_BOARD = "7n/8/Q5r1/2B5/pK3r1k/8/6n1/7p";

const shownText = (app) => app.page.locator("body").ariaSnapshot();

async function guess(player, text, outcome) {
  await player.field("Your answer").fill(text);
  await player.press("Check");
  await player.says(outcome);
}

async function describe(maker, fields) {
  await maker.disclose("Make a puzzle");
  for (const [label, text] of Object.entries(fields)) await maker.field(label).fill(text);
}

siteTest("a player gets the story and the hints as text, and the answer only by solving or asking", async (site) => {
  const maker = await site.open();
  const [title, story] = ["The <b>cellar</b> & co", 'One line.\n<img src="x"> 100% #2'];
  await describe(maker, { Title: title, Story: story, "Hint 1": "Look <i>down</i>", "Hint 2": "Steps" });
  await maker.scheme("Dense");
  await maker.changeBy(() => maker.message.fill("Under the café’s stairs"));
  await maker.settled();
  await maker.reload();
  await maker.reads("Under the café’s stairs");
  await maker.disclose("Make a puzzle");
  await hasValue(maker.field("Hint 2"), "Steps");
  await maker.says(/A determined player can still .*through the reader/);
  const link = await maker.copy("Copy puzzle link");
  assert.doesNotMatch(decodeURIComponent(link), /stairs|steps/i);

  const player = await site.openElsewhere(link);
  await player.reload();
  await player.page.getByRole("heading", { name: title, exact: true }).waitFor();
  assert.ok((await player.page.getByRole("main").innerText()).includes(story));
  assert.doesNotMatch(await shownText(player), /stairs|Look|Steps|Passphrase|grid/);
  await guess(player, " ", "Type your answer first");
  await guess(player, "Under the bed", WRONG);
  await player.press("Show a hint (2 left)");
  await player.says("Hint 1: Look <i>down</i>");
  assert.doesNotMatch(await shownText(player), /Steps/);
  await player.page.keyboard.press("Enter");
  await player.says("Hint 2: Steps");
  await player.press("Reveal the answer");
  await player.says("Under the café’s stairs");
  await guess(player, "  UNDER the  cafe\u0301's stairs ", RIGHT);
  assert.deepEqual(await violations(player.page), []);
});

siteTest("a game with a passphrase is solved only with it, wherever the player steps", async (site) => {
  const maker = await site.open();
  await maker.choose("A game");
  await maker.message.fill("Under the stairs");
  await maker.setPassphrase("plum anvil");
  await maker.settled();
  await maker.changeBy(() => maker.press("Another game"));
  await maker.disclose("Make a puzzle");
  await maker.field("Players may ask for the answer").uncheck();
  const link = await maker.copy("Copy puzzle link");
  assert.doesNotMatch(decodeURIComponent(link), /stairs|plum/i);

  const player = await site.openElsewhere(link);
  await player.says("What does the game say?");
  const played = ({ page }) => page.getByRole("group", { name: "Move list" }).getByRole("button").allInnerTexts();
  assert.notDeepEqual(await played(maker), []);
  await becomes(() => played(player), await played(maker));
  assert.equal(await player.button("Reveal the answer").count(), 0);
  await guess(player, "under the stairs", "needs its passphrase");
  await player.field("Passphrase").fill("pear anvil");
  await guess(player, "under the stairs", "or the passphrase is wrong");
  await player.field("Passphrase").fill("plum anvil");
  await player.press("Start of the game");
  await player.press("Next move");
  await guess(player, "under the stairs", RIGHT);
  assert.doesNotMatch(await player.stored(), /stairs|plum/i);

  await maker.field("Players may ask for the answer").check();
  await player.page.goto(await maker.copy("Copy puzzle link"));
  await player.button("Reveal the answer").waitFor();
  await player.field("Passphrase").fill("plum anvil");
  await player.press("Reveal the answer");
  await becomes(() => player.page.locator(".answer").innerText(), "Under the stairs");
});

siteTest("a letter card spells a lock's code on any position", async (site) => {
  const maker = await site.open("?f=6k1/5ppp/8/8/8/8/1r3PPP/4R1K1");
  await maker.press("Share");
  await maker.press("Add a story and hints");
  await maker.choose("A letter card");
  await maker.choose("White’s");
  await maker.field("Text on the card").fill("471108");
  await maker.says("has only 5 pieces");
  assert.ok(await maker.button("Copy puzzle link").isDisabled());
  await maker.field("Text on the card").fill("47110");
  await maker.press("See the player’s page");
  await maker.field("Your answer").waitFor();
  assert.equal(await maker.page.getByRole("table", { name: "Letter card" }).count(), 0);
  await maker.press("Close");
  await maker.field("Show the card on the player’s page").check();
  const link = await maker.copy("Copy puzzle link");
  assert.doesNotMatch(new URL(link).hash, /47110/);

  const player = await site.open(link);
  const card = player.page.getByRole("table", { name: "Letter card" });
  const cells = await card.getByRole("cell").allInnerTexts();
  assert.match(cells.join(""), /^\d{64}$/);
  const code = [53, 54, 55, 60, 62].map((place) => cells[place]).join("");
  assert.equal(code, "47110");
  await guess(player, "47111", WRONG);
  await guess(player, "47 110", RIGHT);
});

siteTest("a released puzzle link opens the player's page, and leaves the visitor's work", async (site) => {
  const app = await site.open(`?f=${START}`);
  await app.drag("e2", "e4");
  const own = await app.placement();
  const link = `#v=1&puzzle=1&n=1&f=${DENSE_BOARD}&end=1`;

  await app.paste(site.host.url + link);
  await app.says("What does the board say?");
  await guess(app, "meet me at noon.", RIGHT);
  await app.page.goBack();
  await app.shows(own);
  await app.press("Undo");
  await app.shows(START);
  await app.press("Redo");
  await app.page.close();

  const player = await site.open(link);
  await player.reload();
  await player.press("Reveal the answer");
  await player.says("Meet me at noon.");
  await player.reloadBy(() => player.page.getByRole("link", { name: "Chesscode Studio" }).click());
  await player.shows(own);
  assert.doesNotMatch(await player.stored(), /Q5r1/);
});

siteTest("each part of the kit has its own page, and can be left out", async ({ open }) => {
  const app = await open();
  await app.message.fill("OPEN SESAME");
  await describe(app, { Title: "The cave", "Hint 1": "Ali knew it" });
  await app.press("Printable sheet");
  const kit = app.page.getByRole("dialog", { name: "Printable sheet" });
  const pages = () => kit.locator(".page").allTextContents();
  await becomes(async () => (await pages()).length, 4);
  const [handout, key, hints, answer] = await pages();
  assert.match(handout, /The cave.*Your answer.*Scan the code/s);
  assert.match(hints, /Ali knew it/);
  assert.match(answer, /OPEN SESAME.*White: K[a-h]\d.*Black: K/s);
  assert.doesNotMatch(handout + key + hints, /SESAME/);
  assert.deepEqual(await printed(app), sheets(4, "A4"));
  await app.field("Game master’s page").uncheck();
  await app.field("Hint cards").uncheck();
  await app.choose("Letter");
  assert.deepEqual(await printed(app), sheets(2, "Letter"));
  await app.press("Close");

  await app.scheme("Dense");
  await app.setPassphrase("plum anvil");
  await app.says("the passphrase, which the link does not hold");
  await app.press("Printable sheet");
  await becomes(async () => (await pages()).length, 3);
  assert.match((await pages())[0], /You need\s*the\s*passphrase/);
  assert.doesNotMatch((await pages()).join(), /plum/);
  await app.press("Close");

  await app.reload();
  await app.press("Share");
  await app.press("Print as a puzzle");
  await app.dialog.getByText("needs a passphrase").waitFor();
  assert.deepEqual(await pages(), []);
});

siteTest("a trail is made, played stage by stage across a reload, and holds nothing ahead", async (site) => {
  const maker = await site.open();
  await maker.message.fill("The key is under the third stone");
  await describe(maker, { Title: "The garden", Answer: "4711\nforty-seven", "What the player sees on success": "The <gate> opens" });
  await maker.field("The player’s page has the reader").check();

  await maker.press("Add a stage");
  await maker.paste("6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1");
  await maker.choose("Moves to play");
  await maker.says("In stage 2, there are no moves to play");
  await maker.press("Play moves");
  await maker.drag("a1", "a8");
  await maker.field("Story").fill("Second story");

  await maker.press("Add a stage");
  await maker.choose("The story alone");
  await maker.field("Answer").fill("Zebrafish");
  await maker.reload();
  await maker.disclose("Make a puzzle: stage 3 of 3");
  await maker.press("Stage 1");
  await maker.reads("The key is under the third stone");
  assert.equal(await maker.field("Players may ask for the answer").isChecked(), false);
  assert.doesNotMatch(await maker.link(), /brief|other/);

  const link = await maker.copy("Copy puzzle link");
  const player = await site.openElsewhere(link);
  await player.says("Stage 1 of 3");
  await player.press("Read a board");
  await player.paste(await maker.placement());
  await player.reads("The key is under the third stone");
  await player.press("Back to the puzzle");
  await guess(player, "The key is under the third stone", WRONG);
  await guess(player, "Forty-Seven", "The <gate> opens");
  await player.reload();
  await player.says("Second story");
  assert.doesNotMatch(await player.stored(), /4711|forty|zebra/i);

  await player.drag("b1", "b7");
  await player.says(WRONG);
  await player.holds("b1", "white rook");
  assert.deepEqual(await violations(player.page), []);
  await player.drag("b1", "b8");
  await player.press("Go on to stage 3");
  await guess(player, "zebra fish", "You have solved it");

  await player.page.goto(link.slice(0, -40));
  await player.says("damaged or was cut short");

  const file = await maker.download("Save as a file");
  const other = await site.openElsewhere(await maker.copy("Copy the maker’s link"));
  await hasValue(other.field("Answer"), "4711\nforty-seven");
  await other.openFiles(textFile(file.name, file.bytes));
  await other.says("Stage 1 of 3");

  await maker.press("Printable sheet");
  await maker.dialog.getByText("For the game master").waitFor();
  assert.deepEqual(await printed(maker), sheets(4, "A4"));
});

siteTest("a board with a moved piece cannot be handed out, and a card follows the message", async (site) => {
  const maker = await site.open();
  await maker.write("Dense", "Behind the clock");
  await maker.disclose("Make a puzzle");
  await maker.square((await maker.squares({ occupied: false }))[0]).press("Shift+Q");
  await maker.says("No message can be read here");
  assert.ok(await maker.button("Copy puzzle link").isDisabled());

  await maker.press("Undo");
  await maker.choose("A letter card");
  await maker.message.fill("Door");
  await guess(await site.openElsewhere(await maker.copy("Copy puzzle link")), "D·O·O·R", RIGHT);
});

phoneTest("a worksheet is played with its replies, and its print has the QR code", async (site) => {
  const teacher = await site.open("#worksheet");
  const game = (fen, moves) => `[FEN "${fen} w - - 0 1"]\n\n${moves} *\n\n`;
  const games = game("7k/8/5K2/8/8/8/R7/1R6", "1. Ra7 Kg8 2. Rb8#") + game("6k1/5ppp/8/8/8/8/8/R5K1", "1. Ra8#");
  await teacher.openFiles(textFile("mates.pgn", games));
  await teacher.press("Add to the worksheet");
  const link = await teacher.copy("Copy a link to play");
  await teacher.press("Print the worksheet");
  await teacher.dialog.getByText("Scan the code").waitFor();

  const pupil = await site.openElsewhere(link);
  const play = async (...squares) => {
    for (const square of squares) await pupil.square(square).tap();
  };
  await play("a2", "a7");
  await pupil.holds("g8", "black king");
  await play("b1", "b8");
  await pupil.press("Go on to stage 2");
  await pupil.press("Skip this one");
  await pupil.says("passed over");
});
