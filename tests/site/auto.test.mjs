// Whatever is typed comes back, in any language, with no scheme named.

import assert from "node:assert/strict";

import { encode } from "./support/command.mjs";
import { siteTest } from "./support/harness.mjs";
import { becomes } from "./support/wait.mjs";

const GERMAN = "Der Schlüssel liegt unter der Treppe";
const tables = (site) => site.host.log.filter(({ url }) => /-1\.txt/.test(url)).length;

siteTest("auto writes the command's boards, and fetches no table for English", async (site) => {
  const app = await site.open();
  await app.hasScheme("Auto");
  for (const text of ["Meet me at noon by the old mill, ok?", "HELLO WORLD", GERMAN]) {
    assert.equal(tables(site), 0);
    await app.message.fill("");
    await app.message.pressSequentially(text);
    await app.shows(encode("auto", text)[0]);
  }
  await app.reload();
  await app.reads(GERMAN);
  await app.scheme("Classic");
  await app.press("Discard this text");
  await app.clear();
  await app.reload();
  await app.hasScheme("Classic");
});

siteTest("a table that fails to come is named, and tried again", async (site) => {
  const app = await site.open();
  await app.write("Dense", "Meet me");
  site.host.isDown = true;
  await app.message.fill(GERMAN);
  await app.says("table of German words could not be loaded");
  await app.press("Discard this text");
  await app.notation("fen").fill(encode("dense", GERMAN)[0]);
  await app.says("The message is in German");
  site.host.isDown = false;
  await app.press("Read again");
  await app.reads(GERMAN);
});

siteTest("a text is spread over boards under a passphrase that the page makes", async (site) => {
  const app = await site.open();
  await app.message.fill("4711");
  await app.disclose("Schemes");
  await app.field("Number of boards").selectOption("3");
  await app.button("Board 3").waitFor();
  await app.disclose("Passphrase");
  await app.changeBy(() => app.press("Make one of five random words"));
  const passphrase = await app.field("Passphrase").inputValue();
  assert.match(passphrase, /^([a-z-]+ ){4}[a-z-]+$/);
  await becomes(() => app.field("Passphrase").getAttribute("type"), "text");

  const reader = await site.openElsewhere(await app.link());
  await reader.says("needs a passphrase");
  await reader.field("Passphrase").fill(passphrase);
  await reader.reads("4711");
});
