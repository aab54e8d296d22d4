// The puzzle link and the printable sheet.

import assert from "node:assert/strict";

import { siteTest } from "./support/harness.mjs";

siteTest("a puzzle link hides the message until it is asked for", async (site) => {
  const app = await site.open();
  const board = await app.write("Dense", "Under the stairs");
  await app.disclose("Make a puzzle");

  const solver = await site.openElsewhere(await app.copy("Copy puzzle link"));
  await solver.shows(board);
  await solver.reload();
  await solver.says("This is a puzzle");
  assert.equal(await solver.message.count(), 0);
  assert.doesNotMatch(await solver.page.locator("body").ariaSnapshot(), /stairs/i);
  await solver.press("Reveal the answer");
  await solver.reads("Under the stairs");
});

siteTest("the sheet prints the puzzle, then the answer on its own page", async ({ open }) => {
  const app = await open();
  await app.message.fill("KEY");
  await app.disclose("Make a puzzle");
  await app.press("Printable sheet");
  const sheet = app.page.getByRole("dialog", { name: "Printable sheet" });
  await sheet.getByRole("img", { name: "Chess diagram" }).waitFor();
  assert.match(await sheet.innerText(), /White: K[a-h]\d.*Black: K.*first four.*Answer\s+KEY/s);

  const pdf = (await app.page.pdf({ format: "A4" })).toString("latin1");
  assert.equal(pdf.match(/\/Type \/Page\b/g).length, 2);
  await app.page.emulateMedia({ media: "print" });
  assert.ok(await sheet.getByText("KEY", { exact: true }).isVisible());
  assert.equal(await app.message.isVisible(), false);
});
