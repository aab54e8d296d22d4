// Lists of boards, files and themes as they reach a user, and what two tabs make of them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";

import { START } from "./support/app.mjs";
import { MATE, textFile } from "./support/games.mjs";
import { siteTest } from "./support/harness.mjs";
import { pixel } from "./support/images.mjs";
import { hostTheme } from "./support/theme.mjs";
import { becomes, hasValue } from "./support/wait.mjs";

const KINGS = "4k3/8/8/8/8/8/8/4K3";
const SEARCH = "Look for a misplaced piece";
const SENTENCE = "Go to the old library after dark, take the third book from the left, and read. ";
const svg = (content) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${content}</svg>`;
const block = (fill) => svg(`<rect width="10" height="10" fill="${fill}"/>`);

/** The boards of a dense message, made as long as it takes to need `count` of them. */
async function longMessage(app, count) {
  for (let length = 50; ; length += 25) {
    const text = SENTENCE.repeat(9).slice(0, length).trim();
    const boards = [await app.write("Dense", text)];
    if ((await app.page.getByRole("button", { name: /^Board \d+$/ }).count()) < count) continue;
    while (boards.length < count) {
      boards.push(await app.changeBy(() => app.press(`Board ${boards.length + 1}`)));
    }
    return { text, boards };
  }
}

async function drop(app, folder, contents) {
  const files = Object.keys(contents).map((name) => path.join(folder, name));
  await Promise.all(files.map((file) => writeFile(file, contents[path.basename(file)])));
  const devtools = await app.page.context().newCDPSession(app.page);
  const data = { items: [], files, dragOperationsMask: 1 };
  const point = await app.centre(app.board);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, data, ...point });
  }
}

/** Drops `set.zip`, made of these files. */
async function dropTheme(app, folder, files) {
  for (const [name, text] of Object.entries(files)) await writeFile(path.join(folder, name), text);
  const words = ["-m", "zipfile", "--create", "made.zip", ...Object.keys(files)];
  execFileSync("python3", words, { cwd: folder });
  await drop(app, folder, { "set.zip": await readFile(path.join(folder, "made.zip")) });
}

async function exported(app, x = 25, y = 25) {
  await app.tab("Export");
  return pixel(app.page, (await app.download("Download PNG")).bytes, x, y);
}

siteTest("four boards of a message are found among eight decoys", async (site) => {
  const { text, boards } = await longMessage(await site.open(), 4);
  const decoy = (n) => `4k3/pppppppp/8/8/${n || ""}N${7 - n || ""}/8/PPPPPPPP/4K3`;
  const list = [2, 0, 3, 1].flatMap((n) => [decoy(n), boards[n], decoy(n + 4)]);
  const reader = await site.openElsewhere();
  await reader.pasteBox.fill(list.join("\n"));
  await reader.reads(text);
});

siteTest("two classic boards give both messages", async ({ open, openElsewhere }) => {
  const app = await open();
  const boards = [await app.write("Classic", "FIRST ONE"), await app.write("Classic", "AND TWO")];
  const reader = await openElsewhere();
  await reader.pasteBox.fill(boards.join("\n"));
  await reader.reads("FIRST ONE");
  await reader.says(/Another message.*board 2.*AND TWO/);
});

siteTest("a reader is told of passphrases, and never that the right one fails", async (site) => {
  const app = await site.open();
  await app.write("Dense", "Behind the clock");
  const board = await app.changeBy(() => app.setPassphrase("plum anvil"));
  const reader = await site.openElsewhere(`#f=${board}`);
  await reader.messageOptions();
  const state = reader.page.locator(".message-state");
  await becomes(() => state.innerText(), /^[^]{0,40}passphrase/);
  await state.evaluate((node) => {
    window.said = [];
    const options = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => window.said.push(node.textContent)).observe(node, options);
  });
  await reader.setPassphrase("plum anvil");
  await reader.reads("Behind the clock");
  const said = (await reader.page.evaluate(() => window.said)).join("\n");
  assert.match(said, /Reading…/);
  assert.doesNotMatch(said, /for this passphrase/);
  await reader.shows(board);
});

siteTest("a board that is missing or still empty is no reason for a search", async (site) => {
  const { boards } = await longMessage(await site.open(), 2);
  const reader = await site.openElsewhere(`#f=${boards[0]}`);
  const state = reader.page.locator(".message-state");
  for (const step of [() => {}, () => reader.press("Add a board")]) {
    await step();
    await becomes(() => state.innerText(), /missing|only 1|more board/i);
    assert.doesNotMatch(await state.innerText(), /misplaced|A guess/);
  }
});

siteTest("a slip on the first of two boards is found before the second is in", async (site) => {
  const { boards } = await longMessage(await site.open(), 2);
  const reader = await site.openElsewhere(`#f=${boards[0]}`);
  const [from] = await reader.squares({ occupied: true });
  const [to] = await reader.squares({ occupied: false });
  await reader.changeBy(() => reader.drag(from, to));
  await reader.press(SEARCH);
  const offer = reader.page.locator(".offer", { hasText: new RegExp(`${to}.*${from}.*to come`) });
  await offer.getByRole("button", { name: "Apply" }).click();
  await reader.shows(boards[0]);
});

siteTest("two tabs that save at once lose nothing", async ({ open }) => {
  const tabs = [await open(), await open()];
  for (const app of tabs) await app.tab("Saved");
  const names = [];
  for (let round = 0; round < 15; round++) {
    for (const [n, app] of tabs.entries()) {
      names.push(`Tab ${n} round ${round}`);
      await app.field("Name").fill(names.at(-1));
    }
    // Both click at one moment of the clock that they share.
    const clickAt = (button, moment) => {
      while (Date.now() < moment);
      button.click();
    };
    const moment = Date.now() + 150;
    await Promise.all(tabs.map((app) => app.button("Save this diagram").evaluate(clickAt, moment)));
  }
  await becomes(async () => {
    const list = (await tabs[0].download("Export the list")).bytes.toString();
    const text = decodeURIComponent(list.replaceAll("+", " "));
    return names.filter((name) => !new RegExp(`${name}\\b`).test(text));
  }, []);
});

siteTest("a zip of the same name spares the stored theme", async ({ open, scratch }) => {
  const app = await open("#f=Nk");
  await dropTheme(app, await scratch(), { "wknight.svg": block("#123456") });
  await hasValue(app.field("Theme"), "set");
  await app.reload();
  await dropTheme(app, await scratch(), { "wknight.svg": block("#654321") });
  await hasValue(app.field("Theme"), "set 2");
  await app.reload();
  await becomes(() => exported(app), [0x65, 0x43, 0x21, 255]);
  await app.tab("Style");
  await app.field("Theme").selectOption("set");
  await becomes(() => exported(app), [0x12, 0x34, 0x56, 255]);
});

for (const remedy of ["Undo", "Restore"]) {
  siteTest(`${remedy} brings back a removed theme for good`, async ({ open, scratch }) => {
    const app = await open("#f=Nk");
    await dropTheme(app, await scratch(), { "wknight.svg": block("#123456") });
    await app.press("Remove this theme");
    await app.says("Removed the theme");
    await app.press(remedy);
    await app.button("Remove this theme").waitFor();
    await app.reload();
    await becomes(() => exported(app), [0x12, 0x34, 0x56, 255]);
  });
}

siteTest("a theme's own piece outlives a change of theme and a reload", async (site) => {
  const app = await site.open(`#f=${KINGS}`);
  await dropTheme(app, await site.scratch(), { "wgizmo.svg": block("#123456") });
  await hasValue(app.field("Theme"), "set");
  await app.press("More pieces");
  await app.field("Search pieces").fill("gizmo");
  await app.piece("wgizmo").click();
  await app.square("a8").click();
  await app.field("Theme").selectOption("");
  await app.reload();
  // It takes the white of the chosen theme. No placeholder reaches the corner of its square.
  await becomes(() => exported(app, 2, 2), [255, 255, 255, 255]);
});

siteTest("a set with one side only draws the other side differently", async ({ open, scratch }) => {
  const app = await open("#f=Nn");
  await dropTheme(app, await scratch(), { "wknight.svg": block("#d9a441") });
  await hasValue(app.field("Theme"), "set");
  assert.notDeepEqual(await exported(app), await exported(app, 75));
});

siteTest("a piece styled by a descendant selector keeps its colour", async ({ open, scratch }) => {
  const app = await open("#f=Nk");
  const disc = '<g class="a"><circle cx="5" cy="5" r="4"/></g>';
  const files = { "wknight.svg": svg(`<style>.a circle { fill: #123456 }</style>${disc}`) };
  await dropTheme(app, await scratch(), files);
  await hasValue(app.field("Theme"), "set");
  assert.deepEqual(await exported(app), [0x12, 0x34, 0x56, 255]);
});

siteTest("a pack on its way is said to be loading", async (site) => {
  const theme = await hostTheme(site);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await site.context.route(/\.zip$/, (route) => held.then(() => route.continue()));
  const app = await site.open(`#f=${KINGS}&t=${theme}`);
  await app.tab("Style");
  await app.says("Loading the theme");
  assert.equal(await app.page.getByText(/not installed/i).count(), 0);
  release();
  await app.says("The site tests");
}, { serviceWorkers: "block" });

siteTest("files dropped together each go to their reader", async (site) => {
  const owner = await site.openElsewhere();
  await owner.tab("Saved");
  await owner.field("Name").fill("Mine");
  await owner.press("Save this diagram");
  const app = await site.open();
  await drop(app, await site.scratch(), {
    "list.txt": (await owner.download("Export the list")).bytes,
    "one.fen": `${KINGS} w - - 0 1`,
    "two.epd": `${START} w KQkq -\n${KINGS} b - -\n`,
    "photo.png": (await owner.tab("Export"), await owner.download("Download PNG")).bytes,
  });
  await app.button("Open Mine").waitFor();
  await app.says("3 positions");
  await app.page.locator(".picture-card").getByText("photo.png", { exact: true }).waitFor();
  await app.page.locator("[data-seen]").first().waitFor();
});

siteTest("positions and games that are opened together are all there", async ({ open }) => {
  const app = await open();
  const files = [textFile("a.pgn", MATE), textFile("b.fen", `${KINGS} w - - 0 1\n`)];
  await app.openFiles(files);
  await app.says(/1 game.*1 position|1 position.*1 game|2 games/);
});

siteTest("seventy pasted positions open as a file", async ({ open }) => {
  const app = await open();
  const lines = Array.from({ length: 70 }, (_, n) => `${KINGS} w - - 0 ${n + 1}`);
  await app.pasteBox.fill(lines.join("\n"));
  await app.says("70 positions");
});
