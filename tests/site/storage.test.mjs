// The work survives a reload, other tabs, and storage that fails.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import path from "node:path";

import { TABS } from "./support/app.mjs";
import { siteTest } from "./support/harness.mjs";
import { ROOT } from "./support/server.mjs";
import { hostTheme } from "./support/theme.mjs";
import { becomes, hasValue } from "./support/wait.mjs";

const WORK = "chesscode:work";

/** Puts text into storage before the app first starts. */
function seed(context, key, text) {
  const store = ([key, text]) => {
    if (location.protocol === "http:" && localStorage.length === 0) localStorage.setItem(key, text);
  };
  return context.addInitScript(store, [key, text]);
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

siteTest("work stored in version 1 opens", async ({ open, context }) => {
  await seed(context, WORK, await readFile(path.join(ROOT, "tests/data/stored-1.txt"), "utf8"));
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
  await app.press("Start position");
  await app.holds("e1", "white king");
});

siteTest("blocked storage gives a notice, and editing goes on", async (site) => {
  const theme = await hostTheme(site);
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
  await app.field("Theme").selectOption(theme);
  await app.says(/^Art: /);
});

for (const [kind, text] of [
  ["cut short", "chesscode-studio 1\nwork v=1&f=r3k2r/8/8"],
  ["from a later version", "chesscode-studio 99\nsomething new\nend\n"],
]) {
  siteTest(`stored data that is ${kind} is set aside`, async ({ open, context }) => {
    await seed(context, WORK, text);
    const app = await open();
    await app.alerts("set aside");
    assert.equal((await app.download("Download it")).bytes.toString(), text);
    await app.message.fill("NEW WORK");
    await app.reload();
    await app.reads("NEW WORK");
    assert.ok((await app.stored()).includes(text));
  });
}

siteTest("two tabs each keep their own work", async ({ open }) => {
  const [one, two] = [await open(), await open()];
  const board = await one.write("Classic", "FIRST TAB");
  await becomes(() => two.stored(), new RegExp(board));
  await two.write("Classic", "SECOND TAB");
  await one.reload();
  await two.reload();
  await one.reads("FIRST TAB");
  await two.reads("SECOND TAB");

  await one.page.close();
  await two.tab("Saved");
  await two.page.getByRole("button", { name: /^Open From another tab/ }).first().click();
  await two.reads("FIRST TAB");
});
