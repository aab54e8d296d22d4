// Writing and reading messages in the three schemes.

import assert from "node:assert/strict";

import { siteTest } from "./support/harness.mjs";
import { becomes, eventually } from "./support/wait.mjs";

const LONG =
  "Go to the old library after dark, take the third book from the left, and read page 47 aloud.";

for (const [scheme, text] of [
  ["Classic", "ROOK LIFT 47"],
  ["Dense", "flag{TÜR} 47°"],
  ["Natural", "meet me at noon"],
]) {
  siteTest(`a ${scheme} message, typed key by key, reads back from the board`, async (site) => {
    const [app, reader] = [await site.open(), await site.openElsewhere()];
    await app.write(scheme, text[0]);
    await app.message.pressSequentially(text.slice(1));
    await app.reads(text);
    // The board may trail the keys, so the reader follows it.
    let shown;
    await eventually(async () => {
      const board = await app.placement();
      if (board !== shown) await reader.notation("fen").fill((shown = board));
      assert.equal(await reader.message.inputValue(), text);
    });
    assert.ok(await reader.radio(scheme).isChecked());
  });
}

siteTest("a message that classic refuses is one click from dense", async ({ open }) => {
  const app = await open();
  const before = await app.placement();
  await app.message.fill("TÜR");
  await app.page.getByRole("status").filter({ hasText: "Ü" }).waitFor();
  assert.equal(await app.placement(), before);
  await app.changeBy(() => app.press("Switch to dense"));
  assert.ok(await app.radio("Dense").isChecked());
  await app.reload();
  await app.reads("TÜR");
});

siteTest("natural offers another position for the same message", async ({ open }) => {
  const app = await open();
  await app.write("Natural", "hello");
  await app.changeBy(() => app.press("Another position"));
  await app.reload();
  await app.reads("hello");
});

siteTest("a long message takes several boards, which can be entered in turn", async ({ open }) => {
  const app = await open();
  await app.write("Dense", LONG);
  const count = await app.page.getByRole("button", { name: /^Board \d+$/ }).count();
  assert.ok(count > 1);
  const boards = [await app.placement()];
  for (let number = 2; number <= count; number++) {
    boards.push(await app.changeBy(() => app.press(`Board ${number}`)));
  }

  await app.press("Read a board");
  await app.notation("fen").fill(boards[0]);
  await app.says(/missing|only 1|more board/i);
  await app.reads("");
  for (const board of boards.slice(1)) {
    await app.press("Add a board");
    await app.notation("fen").fill(board);
  }
  await app.reads(LONG);
});

siteTest("only the right passphrase reads the board", async ({ open, openElsewhere }) => {
  const app = await open();
  await app.write("Dense", "Behind the clock");
  const board = await app.changeBy(() => app.setPassphrase("correct horse"));

  const reader = await openElsewhere(await app.link());
  await reader.setPassphrase("wrong horse");
  await reader.says("No message for this passphrase");
  await reader.button("Look for a misplaced piece").waitFor();
  await reader.reads("");
  await reader.setPassphrase("correct horse");
  await reader.reads("Behind the clock");
  await reader.shows(board);
});

siteTest("a misplaced piece leads to an offer, never to a reading", async ({ open }) => {
  const app = await open();
  const text = "The key is under the third flower pot";
  const board = await app.write("Dense", text);
  const [from] = await app.squares({ occupied: true });
  const [to] = await app.squares({ occupied: false });
  await app.changeBy(() => app.drag(from, to));
  await app.press("Look for a misplaced piece");
  await app.says(new RegExp(`A guess: .*${to}.*${from}.*${text}`));
  await app.reads("");
  await app.button("Apply").first().click();
  await app.shows(board);
  await app.reads(text);
});

siteTest("a link copied right after a passphrase is enciphered", async (site) => {
  const app = await site.open();
  await app.write("Dense", "Behind the clock");
  await app.page.getByText("Make a puzzle").click();
  await app.page.getByText("Passphrase", { exact: true }).click();
  await app.field("Passphrase").fill("correct horse");
  const solver = await site.openElsewhere(await app.copy("Copy puzzle link"));
  await solver.press("Reveal the answer");
  await solver.says("needs its passphrase");
  const answer = solver.page.locator(".answer");
  assert.equal(await answer.count(), 0);
  await solver.field("Passphrase").fill("correct horse");
  await solver.press("Reveal the answer");
  await becomes(() => answer.innerText(), "Behind the clock");
});
