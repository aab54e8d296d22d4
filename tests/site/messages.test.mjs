// Writing and reading messages, and keeping them out of everything but their fields.

import assert from "node:assert/strict";

import { KINGS } from "./support/app.mjs";
import { encode } from "./support/command.mjs";
import { siteTest } from "./support/harness.mjs";
import { becomes } from "./support/wait.mjs";

const LONG =
  "Go to the old library after dark, take the third book from the left, and read page 47 aloud.";
const TOO_LONG = "MEET ME AT THE OLD MILL AT 9";
const STALE = "This board is not your message yet";
const SEARCH = "Look for a misplaced piece";
const SECRETS = /zebrafish|marmalade/i;

const state = (app) => app.page.locator(".message-state");
const describingText = () =>
  [...document.querySelectorAll("[alt], [title], [aria-label]")].map(
    ({ alt, title, ariaLabel }) => `${alt} ${title} ${ariaLabel}`,
  );

async function refuse(app) {
  await app.scheme("Classic");
  await app.message.fill(TOO_LONG);
  await app.says(STALE);
}

/** Moves the first piece to the first empty square, and returns a pattern for the way back. */
async function slip(app) {
  const [from] = await app.squares({ occupied: true });
  const [to] = await app.squares({ occupied: false });
  await app.changeBy(() => app.drag(from, to));
  return `${to}.*${from}`;
}

siteTest("a message in each scheme, typed key by key, reads back from the board", async (site) => {
  const [app, reader] = [await site.open(), await site.openElsewhere()];
  const texts = { Classic: "ROOK LIFT 47", Dense: "flag{TÜR} 47°", Natural: "meet me at noon" };
  for (const [scheme, text] of Object.entries(texts)) {
    await app.write(scheme, text[0]);
    await app.message.pressSequentially(text.slice(1));
    await app.reads(text);
    await app.settled();
    await reader.notation("fen").fill(await app.placement());
    await reader.reads(text);
    await reader.hasScheme(scheme === "Natural" ? scheme : "Auto");
  }
  await app.changeBy(() => app.press("Another position"));
  await app.reload();
  await app.reads(texts.Natural);
});

siteTest("a long message takes several boards, and one that is missing is no reason for a search", async ({ open }) => {
  const [app, boards] = [await open(), encode("dense", LONG)];
  assert.equal(await app.write("Dense", LONG), boards[0]);
  await app.press("Board 2");
  await app.shows(boards[1]);

  await app.clear();
  for (const step of [() => app.notation("fen").fill(boards[0]), () => app.button("Add a board").first().click()]) {
    await step();
    await becomes(() => state(app).innerText(), /missing/);
    assert.doesNotMatch(await state(app).innerText(), /misplaced|A guess/);
    await app.reads("");
  }
  await app.notation("fen").fill(boards[1]);
  await app.press("Add a board");
  await app.notation("fen").fill(boards[2]);
  await app.reads(LONG);
});

siteTest("a list gives every message in it, among decoys", async ({ open }) => {
  const [app, [first, ...rest]] = [await open(), encode("dense", LONG)];
  const decoy = "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3";
  await app.paste([...rest, decoy, first, ...encode("classic", "AND TWO")].join("\n"));
  await app.reads(LONG);
  await app.says(/Another message.*board 5.*AND TWO/);
});

siteTest("a misplaced piece leads to an offer, never to a reading, even before the last board is in", async ({ open }) => {
  const text = "The key is under the third flower pot";
  const [[board], [part]] = [encode("dense", text), encode("dense", LONG)];
  const app = await open(`#f=${board}`);
  await app.reads(text);
  const way = await slip(app);
  await app.press(SEARCH);
  await app.says(new RegExp(`A guess: .*${way}.*${text}`));
  await app.reads("");
  await app.button("Apply").first().click();
  await app.shows(board);
  await app.reads(text);

  await app.notation("fen").fill(part);
  await app.shows(part);
  const offer = app.page.locator(".offer", { hasText: new RegExp(`${await slip(app)}.*to come`) });
  await app.press(SEARCH);
  await offer.getByRole("button", { name: "Apply" }).click();
  await app.shows(part);
});

siteTest("only the right passphrase reads the board, and is never said to fail", async (site) => {
  const app = await site.open();
  await app.write("Dense", "Behind the clock");
  const board = await app.changeBy(() => app.setPassphrase("correct horse"));

  const reader = await site.openElsewhere(await app.link());
  await becomes(() => state(reader).innerText(), /^[^]{0,40}passphrase/);
  await state(reader).evaluate((node) => {
    window.said = [];
    const options = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => window.said.push(node.textContent)).observe(node, options);
  });
  await reader.setPassphrase("correct horse");
  await reader.reads("Behind the clock");
  const said = (await reader.page.evaluate(() => window.said)).join("\n");
  assert.match(said, /Reading…/);
  assert.doesNotMatch(said, /is wrong/);
  await reader.shows(board);

  await reader.setPassphrase("wrong horse");
  await reader.says("The passphrase is wrong");
  await reader.reads("");
});

siteTest("a reader is told of a reading that has no check, or needs no passphrase", async ({ open }) => {
  // This board also passes another scheme's check, by chance.
  const reader = await open(`#f=${encode("classic", "IK9")}`);
  await reader.reads("IK9");
  await reader.says("has no check");
  const [board] = encode("dense", "In the clear");
  await reader.notation("fen").fill(board);
  await reader.reads("In the clear");
  await reader.setPassphrase("plum anvil");
  await reader.says("This reads without the passphrase");
  await reader.shows(board);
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

siteTest("nothing shares a board whose text classic refuses, and dense is one click away", async ({ open }) => {
  const app = await open();
  const before = await app.placement();
  await app.scheme("Classic");
  await app.message.fill("TÜR");
  await app.page.getByRole("status").filter({ hasText: "Ü" }).waitFor();
  assert.equal(await app.placement(), before);
  await refuse(app);
  await app.disclose("Make a puzzle");
  await app.notation("fen").hover();
  for (const name of ["Copy puzzle link", "Printable sheet", "Copy FEN"]) {
    assert.ok(await app.button(name).isDisabled(), name);
  }
  await app.sharing(() => becomes(() => app.dialog.locator("button:enabled").allInnerTexts(), ["Close"]));
  await app.go("Worksheet");
  assert.ok(await app.button("Add this position").isDisabled());
  await app.go("Studio");
  await app.press("Switch to dense");
  await app.shared("Download PNG");
  await app.hasScheme("Dense");
  await app.reload();
  await app.reads(TOO_LONG);
});

siteTest("classic with a passphrase is stale, and the closed section says that one is on", async ({ open }) => {
  const app = await open();
  await app.scheme("Classic");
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

for (const scheme of ["Classic", "Dense", "Natural"]) {
  siteTest(`a ${scheme} message is in no address, storage, file or alt text`, async (site) => {
    const app = await site.open();
    await app.write(scheme, "ZEBRAFISH");
    if (scheme !== "Classic") await app.changeBy(() => app.setPassphrase("marmalade"));

    const places = {};
    await app.disclose("Make a puzzle");
    places.puzzleLink = await app.copy("Copy puzzle link");
    await app.tab("Saved");
    await app.press("Save this diagram");
    const files = [await app.download("Export the list")];
    places.link = await app.link();
    await app.press("Share");
    files.push(await app.download("Download PNG"), await app.download("Download SVG"));
    for (const { name, bytes } of files) places[name] = name + bytes.toString("latin1");
    await app.disclose("For a web page");
    for (const label of ["LaTeX", "HTML with the image inside", "URL", "HTML", "Markdown", "BBCode"]) {
      places[label] = await app.field(label).inputValue();
    }
    await app.close();
    await app.press("Printable sheet");
    await app.page.getByRole("dialog").locator(".page > svg").first().waitFor();
    places.altText = (await app.page.evaluate(describingText)).join();
    places.address = app.page.url() + (await app.page.title());
    places.requests = JSON.stringify(site.host.log);
    places.tabStorage = await app.stored();
    places.storage = JSON.stringify(await site.context.storageState({ indexedDB: true }));

    for (const [place, text] of Object.entries(places)) assert.doesNotMatch(text, SECRETS, place);
  });
}

siteTest("a passphrase takes the plain boards out of Undo, after a reload too", async ({ open }) => {
  const app = await open(`#f=${KINGS}`);
  const plain = await app.write("Dense", "Behind the clock");
  await app.changeBy(() => app.setPassphrase("plum anvil"));
  await app.reload();
  assert.ok(!decodeURIComponent(decodeURIComponent(await app.stored())).includes(plain));
  const seen = [];
  while (await app.button("Undo").isEnabled()) {
    await app.press("Undo");
    seen.push(await app.placement());
  }
  assert.ok(seen.includes(KINGS) && !seen.includes(plain), String(seen));
});
