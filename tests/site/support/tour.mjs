// Visits every view of the app, for checks that must hold in all of them.

import { KINGS, TABS } from "./app.mjs";
import { MATE, textFile } from "./games.mjs";

const POSITIONS = "4k3/8/8/8/8/8/4P3/4K3 w - - bm e4;\nr3k3/8/8/8/8/8/8/4K3 b q -\nnonsense\n";

/** Opens a dialog, yields its name while it is shown, and closes it. */
async function* dialog(app, name, open = () => app.press(name)) {
  await open();
  await app.dialog.waitFor();
  yield `the dialog behind “${name}”`;
  await app.close();
}

async function* puzzle(app) {
  await app.field("Title").fill("The_clockmaker's_last_letter_".repeat(2));
  await app.field("Story").fill("She left a board on the bench, and nothing else.");
  await app.field("Hint 1").fill("Read it like a page.");
  yield* dialog(app, "Printable sheet");
  await app.choose("A letter card");
  await app.field("Text on the card").fill("4711");
  await app.field("Show the card on the player’s page").check();
  yield "the puzzle form with a letter card";
  yield* dialog(app, "See the player’s page", async () => {
    await app.press("See the player’s page");
    await app.press("Show a hint (1 left)");
    await app.field("Your answer").fill("4711");
    await app.press("Reveal the answer");
    await app.says("The answer is");
    await app.press("Check");
    await app.says("Correct!");
  });
  yield* dialog(app, "Printable sheet, with a letter card", () => app.press("Printable sheet"));
  await app.press("Add a stage");
  yield "a trail";
  await app.press("Remove this stage");
}

async function* worksheet(app) {
  await app.go("Worksheet");
  yield "an empty worksheet";
  await app.press("Add to the worksheet");
  await app.button("Edit diagram 2").waitFor();
  yield "a worksheet";
  await app.press("Edit diagram 1");
  await app.field("Caption of the diagram").waitFor();
  yield "a worksheet's diagram being edited";
  yield* dialog(app, "Play the solution");
  yield* dialog(app, "Print the worksheet");
  await app.press("Put it on the board");
  await app.button("Take the board").waitFor();
  yield "a worksheet's diagram in the studio";
  await app.press("Leave the diagram as it was");
}

async function* reader(app) {
  await app.go("Read a board");
  yield "the reader";
  await app.field("Board or game").fill(KINGS);
  await app.disclose("What was tried");
  await app.says("Occupied squares");
  yield "the reader, with what was tried";
  await app.field("Board or game").fill("8/8/8/8/8/8/2K5/8");
  await app.reads("A");
  yield "the reader, with a text";
  yield* dialog(app, "Share");
  yield* dialog(app, "Print cards with a QR code", async () => {
    await app.press("Share");
    await app.press("Print cards with a QR code");
    await app.dialog.locator(".page").waitFor();
  });
  await app.go("Studio");
}

async function* picture(app) {
  await app.press("Open");
  await app.page.getByRole("dialog").getByRole("button", { name: "A picture to read" }).click();
  const square = app.page.locator("[data-seen=d4]");
  await square.waitFor();
  yield "a picture";
  yield* dialog(app, "a square of the picture", () => square.click());
  await app.press("Close the picture");
}

async function* variants(app) {
  await app.tab("Position", "Variants");
  await app.press("Shogi");
  await app.field("Pieces in hand").fill("RB2G2S2N2L9Prbgsnl9p");
  await app.field("Show its moves").check();
  await app.field("Betza string").fill("fmW!");
  await app.button("white pawn in hand, 9").waitFor();
  yield "a variant with full hands, its letters and a faulty Betza string";

  await app.disclose("A composed problem");
  await app.disclose("Size, mirror");
  await app.field("Author").fill("A_long_name_with_no_place_to_break_it_".repeat(2));
  await app.disclose("more for Popeye");
  yield "a problem's words";

  await app.tab("Notations");
  await app.paste("6k1/5b2/8/8/8/8/8/1SL1DTK1");
  await app.alerts(/German letters/);
  yield "the offers to read other letters";
  await app.startPosition();
}

/** Yields the name of each view while it is shown. */
export async function* tour(app) {
  for (const tab of TABS) {
    await app.tab(tab);
    yield `the ${tab} tab`;
  }

  await app.field("Name").fill("A_long_name_with_no_place_to_break_it_".repeat(2));
  await app.press("Save this diagram");
  const file = textFile("games.epd", POSITIONS);
  await app.press("Open");
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.press("Choose files")]);
  await chooser.setFiles(file);
  await app.page.getByRole("table").waitFor();
  yield "a file of positions and a saved diagram";
  yield* worksheet(app);
  await app.press("Close the file");

  await app.press("Arrows and marks");
  await app.field("Mark").selectOption("Label");
  yield "the mark options";
  await app.piece("wpawn").click();

  await app.press("More pieces");
  await app.choose("Another behind");
  yield "the picker";
  await app.press("Close the list of pieces");

  await app.tab("Notations");
  await app.press("Open");
  await app.press("A fairy chess board");
  await app.notation("fairy").waitFor();
  yield "a fairy board";

  yield* variants(app);

  await app.write("Classic", "MEET ME AT THE TOWER");
  await app.press("Lichess binary");
  for (const title of ["How it works", "Passphrase", "Make a puzzle", "More codes"]) await app.disclose(title);
  yield "the inspector, all notations and the message's extras";
  await app.press("Lichess binary");
  yield* puzzle(app);

  for (const name of ["Help", "Open"]) yield* dialog(app, name);
  yield* dialog(app, "Share", async () => {
    await app.press("Share");
    for (const title of ["Size, or one piece", "For a web page", "For whoever"]) await app.disclose(title);
  });
  yield* dialog(app, "Set it up on a real board", async () => {
    await app.press("Share");
    await app.press("Set it up on a real board");
    await app.press("Next rank");
  });
  yield* reader(app);
  yield* picture(app);

  await app.paste(MATE);
  await app.page.getByRole("group", { name: "Move list" }).waitFor();
  yield "a game";
  await app.paste("7k/P7/8/8/8/8/8/K7");
  await app.press("Play moves");
  yield* dialog(app, "a promotion", () => app.drag("a7", "a8"));

  await app.write("Dense", "A message that is too long for one board. ".repeat(8));
  await app.page.evaluate(() => (location.hash = "v=1&f=8&s=9999"));
  await app.alerts("could not be opened");
  yield "several boards, a notice and an error";
}
