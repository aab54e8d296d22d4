// The board must be the message that the user believes it is.

import assert from "node:assert/strict";

import { siteTest } from "./support/harness.mjs";
import { becomes } from "./support/wait.mjs";

const TOO_LONG = "MEET ME AT THE OLD MILL AT 9";
const STALE = "This board is not your message yet";

async function refuse(app) {
  await app.message.fill(TOO_LONG);
  await app.says(STALE);
}

siteTest("nothing shares a board that does not hold the text", async ({ open }) => {
  const app = await open();
  await refuse(app);
  await app.disclose("Make a puzzle");
  for (const name of ["Copy puzzle link", "Printable sheet", "Copy FEN"]) {
    assert.ok(await app.button(name).isDisabled(), name);
  }
  await app.tab("Export");
  await becomes(() => app.page.getByRole("tabpanel").locator("button:enabled").allInnerTexts(), []);
  await app.press("Switch to dense");
  await app.download("Download PNG");
  await app.reads(TOO_LONG);
});

siteTest("classic with a passphrase is stale, and the closed section says that one is on", async ({ open }) => {
  const app = await open();
  await app.setPassphrase("plum anvil");
  await app.message.fill("SECRET");
  await app.says(STALE);
  await app.says("Passphrase: on");
  await app.field("Show").check();
  await becomes(() => app.field("Passphrase").getAttribute("type"), "text");
});

siteTest("refused text outlives a reload and an edit, in this tab's storage only", async ({ open }) => {
  const app = await open();
  await refuse(app);
  await app.reload();
  await app.reads(TOO_LONG);
  assert.doesNotMatch(await app.page.evaluate(() => JSON.stringify(localStorage)), /MILL/);
  await app.square("a4").press("Shift+Q");
  await app.press("Undo");
  await app.reads(TOO_LONG);
  await app.press("New diagram");
  await app.press("Put it back");
  await app.reads(TOO_LONG);
  assert.match(await app.stored(), /MILL/);
  await app.setPassphrase("plum anvil");
  await becomes(async () => /MILL/.test(await app.stored()), false);
});

siteTest("a classic board that passes another scheme's check by chance still reads", async (site) => {
  for (const text of ["IK9", "CVC"]) {
    const board = await (await site.open()).write("Classic", text);
    const reader = await site.openElsewhere(`#f=${board}`);
    await reader.reads(text);
    await reader.says("which has no check");
  }
});

siteTest("a reader's passphrase does not rewrite the board", async (site) => {
  const board = await (await site.open()).write("Dense", "In the clear");
  const reader = await site.openElsewhere(`#f=${board}`);
  await reader.reads("In the clear");
  await reader.setPassphrase("plum anvil");
  await reader.says("This reads without the passphrase");
  await reader.shows(board);
});

siteTest("a list with decoys gives every message in it", async (site) => {
  const writer = await site.open();
  const boards = [await writer.write("Dense", "First note"), "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3"];
  boards.push(await writer.write("Dense", "Second note"));
  const reader = await site.openElsewhere();
  await reader.pasteBox.fill(boards.join("\n"));
  await reader.reads("First note");
  await reader.says(/Another message.*board 3.*Second note/);
});
