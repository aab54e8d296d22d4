// Work is never lost: to a reload, to other tabs, to storage that fails or to a fault in the app.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import path from "node:path";

import { KINGS, TABS } from "./support/app.mjs";
import { MATE, textFile } from "./support/games.mjs";
import { siteTest } from "./support/harness.mjs";
import { seedWork } from "./support/kept.mjs";
import { ROOT } from "./support/server.mjs";
import { THEME, hostTheme } from "./support/theme.mjs";
import { becomes, hasValue } from "./support/wait.mjs";

const STORED_1 = await readFile(path.join(ROOT, "tests/data/stored-1.txt"));

const importList = (app, name, text) => app.field("Import a list").setInputFiles(textFile(name, text));

/** Panics, and follows a link of the notice. The Rust code unwraps the creation of elements. */
async function recover(app, faults, way) {
  assert.deepEqual(faults, []);
  await app.page.evaluate(() => {
    document.createElement = () => {
      throw new Error("No more elements");
    };
  });
  await app.tab("Style");
  await app.alerts("has stopped");
  await app.reloadBy(() => app.page.getByRole("link", { name: way }).click());
  // A panic ends in a trap, which is a page error.
  assert.deepEqual(faults.splice(0).filter((fault) => !/^page error: .*unreachable/.test(fault)), []);
}

siteTest("a reload keeps the board, the style and the settings", async ({ open }) => {
  const app = await open();
  await app.message.fill("STILL HERE");
  await app.choose("180°");
  await app.tab("Style");
  await app.press("Slate");
  await app.field("Caption").fill("Lesson 3");
  const link = await app.link();
  await app.reload();
  await app.reads("STILL HERE");
  assert.ok(await app.radio("180°").isChecked());
  assert.equal(await app.link(), link);
});

siteTest("a reload names the file that it could not keep", async ({ open }) => {
  const app = await open();
  const file = textFile("two.fen", `${KINGS} w - - 0 1\n${KINGS} b - - 0 1\n`);
  await app.openFiles(file);
  await app.field("Show position").fill("2");
  await app.says("Position 2");
  await app.reload();
  await app.alerts(/two\.fen.*number 2/);
});

siteTest("Undo goes back past a reload, to a puzzle's story and to the boards that were replaced", async ({ open }) => {
  const app = await open();
  await app.write("Dense", "A message that is too long for one board. ".repeat(4));
  await app.disclose("Make a puzzle");
  await app.field("Story").fill("Once upon a time");
  await app.startPosition();
  await app.says(/Undo brings back the puzzle’s story and hints and all \d boards/);
  await app.reload();
  await app.press("Undo");
  await app.reads("A message that is too long for one board. ".repeat(4));
  await app.disclose("Make a puzzle");
  await hasValue(app.field("Story"), "Once upon a time");

  const story = "And then. ".repeat(600);
  await app.field("Story").fill(story);
  await app.reload();
  await app.disclose("Make a puzzle");
  await hasValue(app.field("Story"), story);
});

siteTest("a tab that is closed at once loses nothing", async ({ open }) => {
  const app = await open();
  await app.message.fill("LAST WORDS");
  await app.page.close({ runBeforeUnload: true });
  await (await open()).reads("LAST WORDS");
});

siteTest("stepping through games in two tabs takes one place each in the recovered list", async ({ open }) => {
  const tabs = [await open(), await open()];
  for (const app of tabs) await app.paste(MATE);
  for (let step = 0; step < 6; step++) {
    for (const app of tabs) {
      const before = await app.stored();
      await app.press("Previous move");
      await becomes(async () => (await app.stored()) === before, false);
    }
  }
  await tabs[0].tab("Saved");
  assert.ok((await tabs[0].page.getByRole("button", { name: /^Open From another tab/ }).count()) <= 2);
});

siteTest("work stored in version 1 opens", async ({ open, context }) => {
  await seedWork(context, STORED_1.toString());
  const app = await open();
  await app.says("This is a puzzle");
  await app.holds("a1", "white archbishop");
  assert.ok(await app.radio("180°").isChecked());
  await app.press("Board 1");
  await hasValue(app.notation("fen"), "r3k2r/8/8/8/3pP3/8/8/R3K2R b Kq e3 3 20");
  await app.tab("Style");
  await hasValue(app.field("Caption"), "Zug & 王");
  await hasValue(app.field("Theme"), "xboard");
  await hasValue(app.field("White pieces"), "#ff0000");
});

siteTest("stored data that cannot be read is set aside", async ({ open, context }) => {
  const text = "chesscode-studio 1\nwork v=1&f=r3k2r/8/8";
  await seedWork(context, text);
  const app = await open();
  await app.alerts("set aside");
  assert.equal((await app.download("Download it")).bytes.toString(), text);
  await app.message.fill("NEW WORK");
  await app.reload();
  await app.reads("NEW WORK");
  assert.ok((await app.stored()).includes(text));
});

siteTest("full storage gives a notice, and editing goes on", async ({ open }) => {
  const app = await open();
  await app.page.evaluate(() => {
    for (let size = 2 ** 23, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await app.tab("Style");
  await app.field("Caption").fill("A caption that makes the stored work longer");
  await app.alerts("storage is full or blocked");
  await app.tab("Saved");
  await app.press("Save this diagram");
  await app.alerts("could not be changed");
  await app.startPosition();
  await app.holds("e1", "white king");
});

siteTest("blocked storage gives a notice, and editing goes on", async (site) => {
  await hostTheme(site);
  await site.context.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { get });
    }
  });
  const app = await site.open();
  await app.alerts("storage is full or blocked");
  await app.write("Dense", "No storage");
  for (const tab of TABS) await app.tab(tab);
  await app.tab("Style");
  await app.field("Theme").selectOption(THEME);
  await app.says("The site tests");
});

siteTest("two tabs each keep their own work, which is there after both have closed", async ({ open }) => {
  const [one, two] = [await open(), await open()];
  const board = await one.write("Classic", "FIRST TAB");
  await becomes(() => two.stored(), new RegExp(board));
  await two.write("Classic", "SECOND TAB");
  await one.reload();
  await two.reload();
  await one.reads("FIRST TAB");
  await two.reads("SECOND TAB");

  await Promise.all([one.page.close(), two.page.close()]);
  const app = await open();
  await app.openSaved("From another tab");
  await app.reads("FIRST TAB");
});

siteTest("two tabs share one list, take a deletion back, and lose nothing by saving at once", async ({ open }) => {
  const [one, two] = [await open(), await open()];
  await one.save("One");
  await two.tab("Saved");
  await two.button("Open One").waitFor();
  await two.save("Two");
  await one.press("Delete Two");
  await two.button("Open Two").waitFor({ state: "detached" });
  await one.press("Restore");
  await two.button("Open Two").waitFor();
  await two.button("Open One").waitFor();

  const [tabs, names] = [[one, two], []];
  for (let round = 0; round < 15; round++) {
    for (const [n, app] of tabs.entries()) {
      names.push(`Tab ${n} round ${round}`);
      await app.field("Name").fill(names.at(-1));
    }
    // Both click at one moment of the clock that they share.
    const clickAt = async (button, moment) => {
      await new Promise((resolve) => setTimeout(resolve, moment - 10 - Date.now()));
      while (Date.now() < moment);
      button.click();
    };
    const moment = Date.now() + 80;
    await Promise.all(tabs.map((app) => app.button("Save this diagram").evaluate(clickAt, moment)));
  }
  await becomes(async () => {
    const list = (await tabs[0].download("Export the list")).bytes.toString();
    const text = decodeURIComponent(list.replaceAll("+", " "));
    return names.filter((name) => !new RegExp(`${name}\\b`).test(text));
  }, []);
});

siteTest("the list moves to another browser as one file, version 1 imports, and another file is refused", async ({ open, openElsewhere }) => {
  const app = await open();
  await app.write("Classic", "THE OLD OAK");
  await app.save("Oak & 王");
  await app.startPosition();
  await app.save("Opening");
  const { name, bytes } = await app.download("Export the list");

  const other = await openElsewhere();
  await other.tab("Saved");
  await importList(other, name, bytes);
  await other.press("Open Opening");
  await other.holds("e1", "white king");
  await other.press("Open Oak & 王");
  await other.reads("THE OLD OAK");

  await importList(other, "shopping.txt", "eggs\nmilk\n");
  await other.says(/shopping\.txt: .*no list of diagrams/);
  await importList(other, "list.txt", STORED_1);
  await other.press("Open Lesson 1: a&b");
  await other.holds("c2", "white king");
});

siteTest("repeats add nothing to the list, and of 5,000 diagrams only those in sight are drawn", async ({ open }) => {
  const app = await open();
  await app.tab("Saved");
  await app.field("Name").fill("Seed");
  await app.button("Save this diagram").dblclick();
  const { bytes } = await app.download("Export the list");
  await app.openFiles(textFile("list.txt", bytes));
  await app.says("Imported 0 diagrams; 1 was in the list already");
  assert.equal(await app.page.locator(".saved li").count(), 1);

  const [header, record, ...rest] = bytes.toString().split("\n");
  const many = Array.from({ length: 5000 }, (_, n) => record.replace("Seed", `N${n}`));
  const damaged = record.replace("Seed", "Broken").replace(/&f=/, "&f=%28");
  await importList(app, "list.txt", [header, ...many, damaged, ...rest].join("\n"));
  await app.says("“Broken” cannot be read");
  await app.button("Open N4999").waitFor();
  assert.ok((await app.page.locator(".saved img").count()) < 40);
  await app.page.locator(".long-list").first().evaluate((rows) => rows.scrollTo(0, 1e9));
  await app.button("Open N0").waitFor();
});

siteTest("after a fault, the notice reloads with the work, or starts afresh with it under Saved", async (site) => {
  const app = await site.open();
  await app.write("Classic", "NOT LOST");
  await recover(app, site.faults, "Reload with your work");
  await app.reads("NOT LOST");
  await recover(app, site.faults, "Start afresh");
  await app.reads("MEET ME AT THE TOWER");
  await app.openSaved("Set aside");
  await app.reads("NOT LOST");
});

siteTest("after a fault, the notice reloads with the work even if storage is full", async (site) => {
  await site.context.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  });
  const app = await site.open();
  await app.write("Classic", "NOT LOST");
  await recover(app, site.faults, "Reload with your work");
  await app.reads("NOT LOST");
});
