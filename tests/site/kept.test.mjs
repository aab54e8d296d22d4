// Work is never lost, whatever the order of tabs, reloads and downloads.

import assert from "node:assert/strict";

import { EMPTY } from "./support/app.mjs";
import { textFile } from "./support/games.mjs";
import { siteTest } from "./support/harness.mjs";
import { hostTheme } from "./support/theme.mjs";
import { becomes, hasValue } from "./support/wait.mjs";

const KINGS = "4k3/8/8/8/8/8/8/4K3";
const NO_CACHE = { serviceWorkers: "block" };

async function exportedList(app, name) {
  await app.tab("Saved");
  await app.field("Name").fill(name);
  await app.button("Save this diagram").dblclick();
  return (await app.download("Export the list")).bytes.toString();
}

siteTest("work that a second tab replaced is there after both have closed", async ({ open }) => {
  const first = await open();
  await first.write("Classic", "TAB A");
  const second = await open();
  await second.press("New diagram");
  await second.shows(EMPTY);
  await Promise.all([first.page.close(), second.page.close()]);
  const app = await open();
  await app.tab("Saved");
  await app.page.getByRole("button", { name: /^Open From another tab/ }).first().click();
  await app.reads("TAB A");
});

siteTest("a pasted link keeps the work that it replaces", async ({ open, host }) => {
  const app = await open();
  await app.write("Classic", "MY WORK");
  await app.pasteBox.fill(`${host.url}#v=1&f=${KINGS}`);
  await app.shows(KINGS);
  await app.reload();
  await app.tab("Saved");
  await app.page.getByRole("button", { name: /^Open Before a link/ }).click();
  await app.reads("MY WORK");
});

siteTest("a double click and a second import add nothing", async ({ open }) => {
  const app = await open();
  const list = await exportedList(app, "Once");
  await app.openFiles(textFile("list.txt", list));
  await app.says("Imported 0 diagrams; 1 was in the list already");
  assert.equal(await app.page.locator(".saved li").count(), 1);
});

siteTest("of 5,000 diagrams only those in sight are drawn, and a damaged one hides no other", async ({ open }) => {
  const app = await open();
  const [header, record, ...rest] = (await exportedList(app, "Seed")).split("\n");
  const many = Array.from({ length: 5000 }, (_, n) => record.replace("Seed", `N${n}`));
  const damaged = record.replace("Seed", "Broken").replace(/&f=/, "&f=%28");
  const list = [header, ...many, damaged, ...rest].join("\n");
  await app.field("Import a list").setInputFiles(textFile("list.txt", list));
  await app.says("“Broken” cannot be read");
  await app.button("Open N4999").waitFor();
  assert.ok((await app.page.locator(".saved img").count()) < 40);
  await app.page.locator(".long-list").first().evaluate((rows) => rows.scrollTo(0, 1e9));
  await app.button("Open N0").waitFor();
});

siteTest("a reload keeps reading mode, and names the file that it could not keep", async ({ open }) => {
  const app = await open();
  await app.press("Read a board");
  const file = textFile("two.fen", `${KINGS} w - - 0 1\n${KINGS} b - - 0 1\n`);
  await app.openFiles(file);
  await app.field("Show position").fill("2");
  await app.says("Position 2");
  await app.reload();
  await app.alerts(/two\.fen.*number 2/);
  await app.button("Add a board").waitFor();
});

siteTest("a binary file is named for what it is", async ({ open }) => {
  const app = await open();
  const buffer = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3, 3, 0]);
  await app.openFiles({ name: "games.pgn.gz", mimeType: "", buffer });
  await app.says(/games\.pgn\.gz: .*gz/i);
});

siteTest(
  "text pasted before the second download is read after a retry",
  async ({ open, context }) => {
    await context.route(/split_later/, (route) => route.abort());
    const app = await open();
    await app.writeFirstLetter();
    await app.pasteBox.fill(KINGS);
    await app.alerts("could not be downloaded");
    await context.unroute(/split_later/);
    await app.press("Retry");
    await app.shows(KINGS);
    await app.tab("Export");
    await app.button("Download PNG").waitFor();
  },
  NO_CACHE,
);

siteTest(
  "a theme that could not be downloaded says so, and stays chosen",
  async (site) => {
    const theme = await hostTheme(site);
    await site.context.route(/\.zip$/, (route) => route.abort());
    const app = await site.open(`#f=${KINGS}&t=${theme}`);
    await app.tab("Style");
    await app.says(/could not be downloaded/);
    await hasValue(app.field("Theme"), theme);
  },
  NO_CACHE,
);

siteTest("the page says when it is ready to work offline", async ({ open }) => {
  const app = await open();
  await app.says("Ready to work offline");
  await becomes(() => app.page.evaluate(async () => (await caches.keys()).length), 1);
});
