// The named list of diagrams.

import { readFile } from "node:fs/promises";
import path from "node:path";

import { siteTest } from "./support/harness.mjs";
import { ROOT } from "./support/server.mjs";

async function save(app, name) {
  await app.tab("Saved");
  await app.field("Name").fill(name);
  await app.press("Save this diagram");
  await app.button(`Open ${name}`).waitFor();
}

const importList = (app, name, buffer) =>
  app.field("Import a list").setInputFiles({ name, mimeType: "text/plain", buffer });

siteTest("the list moves to another browser as one file", async ({ open, openElsewhere }) => {
  const app = await open();
  await app.write("Classic", "THE OLD OAK");
  await save(app, "Oak & 王");
  await app.press("Start position");
  await save(app, "Opening");
  const { name, bytes } = await app.download("Export the list");

  const other = await openElsewhere();
  await other.tab("Saved");
  await importList(other, name, bytes);
  await other.press("Open Opening");
  await other.holds("e1", "white king");
  await other.press("Open Oak & 王");
  await other.reads("THE OLD OAK");
});

siteTest("a version 1 file imports, and another file is refused by name", async ({ open }) => {
  const app = await open();
  await app.tab("Saved");
  await importList(app, "shopping.txt", Buffer.from("eggs\nmilk\n"));
  await app.says(/shopping\.txt: .*no list of diagrams/);
  await importList(app, "list.txt", await readFile(path.join(ROOT, "tests/data/stored-1.txt")));
  await app.press("Open Lesson 1: a&b");
  await app.holds("c2", "white king");
});

siteTest("two tabs add to one list, and a deletion can be taken back", async ({ open }) => {
  const [one, two] = [await open(), await open()];
  await save(one, "One");
  await two.tab("Saved");
  await two.button("Open One").waitFor();
  await save(two, "Two");
  await one.press("Delete Two");
  await two.button("Open Two").waitFor({ state: "detached" });
  await one.press("Restore");
  await two.button("Open Two").waitFor();
  await two.button("Open One").waitFor();
});
