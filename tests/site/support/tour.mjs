// Visits every view of the app, for checks that must hold in all of them.

import { TABS } from "./app.mjs";
import { MATE } from "./games.mjs";

const POSITIONS = "4k3/8/8/8/8/8/4P3/4K3 w - - bm e4;\nr3k3/8/8/8/8/8/8/4K3 b q -\nnonsense\n";

/** Yields the name of each view while it is shown. */
export async function* tour(app) {
  for (const tab of TABS) {
    await app.tab(tab);
    if (tab === "Export") await app.disclose("for an image service");
    yield `the ${tab} tab`;
  }

  await app.field("Name").fill("A_long_name_with_no_place_to_break_it_".repeat(2));
  await app.press("Save this diagram");
  const file = { name: "games.epd", mimeType: "text/plain", buffer: Buffer.from(POSITIONS) };
  await app.field("Open a file").setInputFiles(file);
  await app.page.getByRole("table").waitFor();
  yield "a file of positions and a saved diagram";

  await app.press("More pieces");
  await app.choose("Another behind");
  yield "the picker";
  await app.press("Close the list of pieces");

  await app.tab("Notations");
  await app.press("Inspect Lichess binary");
  for (const title of ["How it works", "Passphrase", "Make a puzzle"]) await app.disclose(title);
  yield "the inspector and the message's extras";
  await app.press("Inspect Lichess binary");

  for (const name of ["Help", "Printable sheet"]) {
    await app.press(name);
    await app.page.getByRole("dialog").waitFor();
    yield `the dialog behind “${name}”`;
    await app.press("Close");
  }

  await app.pasteBox.fill(MATE);
  await app.page.getByRole("group", { name: "Move list" }).waitFor();
  yield "a game";

  await app.write("Dense", "A message that is too long for one board. ".repeat(8));
  await app.page.evaluate(() => (location.hash = "v=1&f=8&s=9999"));
  await app.alerts("could not be opened");
  yield "several boards, a notice and an error";
}
