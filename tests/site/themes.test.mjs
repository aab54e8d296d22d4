// Importing a theme.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";

import { siteTest } from "./support/harness.mjs";
import { exportedSvg, pixel } from "./support/images.mjs";
import { becomes, hasValue } from "./support/wait.mjs";

const COLOUR = [18, 52, 86, 255];
const svg = (content) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${content}</svg>`;
const BLOCK = '<rect width="10" height="10" fill="#123456"/>';

async function themeFolder(parent, files) {
  const folder = path.join(parent, "blocks");
  await mkdir(folder);
  for (const [name, text] of Object.entries(files)) await writeFile(path.join(folder, name), text);
  return folder;
}

function zip(folder) {
  execFileSync("python3", ["-m", "zipfile", "--create", `${folder}.zip`, folder]);
  return `${folder}.zip`;
}

/** The colour in the middle of the first square of the exported board. */
async function exportedColour(app) {
  await app.tab("Export");
  return pixel(app.page, (await app.download("Download PNG")).bytes, 25, 25);
}

for (const [label, pack] of [
  ["Import a zip", zip],
  ["Import a folder", (folder) => folder],
]) {
  siteTest(`“${label}” names a bad file and keeps the rest`, async ({ open, scratch }) => {
    const files = { "wknight.svg": svg(BLOCK), "bqueen.svg": "<svg><path" };
    const app = await open("?f=Nk");
    await app.tab("Style");
    await app.field(label).setInputFiles(pack(await themeFolder(await scratch(), files)));
    await app.says(/Imported the theme “blocks”.*Skipped bqueen\.svg/s);
    assert.deepEqual(await exportedColour(app), COLOUR);

    await app.reload();
    await becomes(() => exportedColour(app), COLOUR);
    await app.tab("Style");
    await app.press("Remove this theme");
    await hasValue(app.field("Theme"), "");
  });
}

// The policy would block a script too, but that is a violation, which also fails the test.
siteTest("a theme's scripts never run, and its references never load", async (site) => {
  const canary = `${site.host.origin}/canary`;
  const files = {
    "wknight.svg": svg(BLOCK),
    "wking.svg": svg(`${BLOCK}<script>fetch("${canary}")</script>`),
    "wqueen.svg": svg(`<g onload="fetch('${canary}')">${BLOCK}</g>`),
    "wrook.svg": svg(`${BLOCK}<image href="${canary}" onerror="fetch('${canary}')"/>`),
    "wpawn.svg": svg(`<style>@import url(${canary});</style>${BLOCK}<use href="${canary}#a"/>`),
  };
  const app = await site.open("?f=NKQRP");
  await app.tab("Style");
  await app.field("Import a folder").setInputFiles(await themeFolder(await site.scratch(), files));
  await app.says("Imported the theme");
  assert.deepEqual(await exportedColour(app), COLOUR);
  assert.doesNotMatch(await exportedSvg(app), /canary|script/);
  assert.doesNotMatch(await app.page.content(), /canary/);
  assert.doesNotMatch(JSON.stringify(site.host.log), /canary/);
});
