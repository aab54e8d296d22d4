// The addresses that the Export tab writes for `chesscode serve` bring the board in view.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { after } from "node:test";

import { EMPTY } from "./support/app.mjs";
import { siteTest } from "./support/harness.mjs";
import { pixel, pngSize } from "./support/images.mjs";
import { openFiles, pictureFile } from "./support/pictures.mjs";
import { becomes } from "./support/wait.mjs";

let service;
after(() => service?.kill());

/** Starts the command that CHESSCODE names, and returns the address that it prints. */
async function startService() {
  service = spawn(process.env.CHESSCODE ?? "chesscode", ["serve", "--port", "0"]);
  await once(service, "spawn");
  for await (const line of createInterface(service.stdout)) return line;
  assert.fail(`The service ended: ${await service.stderr.toArray()}`);
}

siteTest("the URL and the Markdown for a service give the board shown", async (site) => {
  const address = await startService();
  const app = await site.open("?f=6k1/5ppp/8/8/8/8/1r3PPP/4R1K1&l=FFFFCC&d=6699CC");
  const shown = await app.changeBy(() => app.drag("e1", "e8"));
  await app.tab("Export");
  await app.field("Square size (px)").fill("44");
  await app.disclose("for an image service");
  await app.field("Service address").fill(address);
  const form = (label) => app.field(label).inputValue();
  await becomes(async () => (await form("URL")).split("?")[0], address);
  const markdown = await form("Markdown");
  const [, embedded] = markdown.match(/^!\[[^\]]+\]\(([^\s()]+)\)$/) ?? assert.fail(markdown);

  for (const url of [await form("URL"), embedded]) {
    assert.ok(url.startsWith(`${address}?`), url);
    const response = await fetch(url);
    assert.deepEqual([response.status, response.headers.get("content-type")], [200, "image/png"]);
    const png = Buffer.from(await response.arrayBuffer());
    assert.deepEqual(pngSize(png), [352, 352]);
    assert.deepEqual(await pixel(app.page, png, 22, 154), [102, 153, 204, 255], "a5 is dark");
    assert.deepEqual(await pixel(app.page, png, 66, 154), [255, 255, 204, 255], "b5 is light");

    await app.tab("Notations");
    await app.press("New diagram");
    await app.shows(EMPTY);
    await openFiles(app, pictureFile("served.png", png));
    await app.shows(shown);
  }
});
