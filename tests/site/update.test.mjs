// From one release to the next.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFile, cp, readdir } from "node:fs/promises";
import path from "node:path";

import { siteTest } from "./support/harness.mjs";
import { ROOT, SITE } from "./support/server.mjs";

const NEIGHBOUR = "another-app";

const appFolder = async (site) => (await readdir(site)).find((name) => name.startsWith("app-"));

async function nextRelease(folder) {
  await cp(SITE, folder, { recursive: true });
  await appendFile(path.join(folder, await appFolder(folder), "boot.js"), "// The next release.\n");
  execFileSync("python3", ["-B", path.join(ROOT, "scripts/finish_site.py"), "--restamp", folder]);
  return folder;
}

/** The app folders that the page has loaded anything from. */
async function versions({ page }) {
  const loaded = () => performance.getEntriesByType("resource").map(({ name }) => name);
  return [...new Set((await page.evaluate(loaded)).join().match(/app-[0-9a-f]+/g))];
}

siteTest("an update waits, keeps the work and spares other apps", async (site) => {
  const app = await site.open();
  await app.cached();
  await app.page.evaluate(async (name) => {
    await (await caches.open(name)).put("/other/data", new Response("theirs"));
    localStorage.setItem(name, "theirs");
  }, NEIGHBOUR);
  const oldTab = await site.open();
  await app.message.fill("KEEP THIS");

  site.host.folder = await nextRelease(await site.scratch());
  await app.reload();
  await app.alerts("A new version");
  assert.deepEqual(await versions(app), [await appFolder(SITE)]);

  await app.reloadBy(() => app.press("Update"));
  await app.reads("KEEP THIS");
  assert.deepEqual(await versions(app), [await appFolder(site.host.folder)]);
  const theirs = async (name) => [
    await (await caches.match("/other/data", { cacheName: name })).text(),
    localStorage.getItem(name),
  ];
  assert.deepEqual(await app.page.evaluate(theirs, NEIGHBOUR), ["theirs", "theirs"]);

  // This tab has not started its worker yet, and the host no longer has its version.
  await oldTab.write("Dense", "Still the old version");
  assert.deepEqual(await versions(oldTab), [await appFolder(SITE)]);

  site.host.isDown = true;
  await app.reload();
  await app.reads("KEEP THIS");
});
