// A puzzle from its maker to its player, on the screen and on paper.

import assert from "node:assert/strict";

import { START } from "./support/app.mjs";
import { violations } from "./support/axe.mjs";
import { siteTest } from "./support/harness.mjs";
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
  await maker.says("a determined player can get the answer");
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
  await guess(player, "under the stairs", "does not open this puzzle");
  await player.field("Passphrase").fill("plum anvil");
  await player.press("Start of the game");
  await player.press("Next move");
  await guess(player, "under the stairs", RIGHT);
  assert.doesNotMatch(await player.stored(), /stairs|plum/i);

  await maker.field("Players may ask for the answer").check();
  await player.page.goto(await maker.copy("Copy puzzle link"));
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
  await becomes(() => maker.button("Copy puzzle link").isDisabled(), true);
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
  await app.says("The link does not hold the passphrase");
  await app.press("Printable sheet");
  await becomes(async () => (await pages()).length, 3);
  assert.match((await pages())[0], /You need\s*the\s*passphrase/);
  assert.doesNotMatch((await pages()).join(), /plum/);
  await app.press("Close");

  await app.reload();
  await app.press("Share");
  await app.press("Print as a puzzle");
  await app.says("If there is a passphrase, enter it");
  assert.doesNotMatch((await pages()).join(), /no message|SESAME/i);
});
