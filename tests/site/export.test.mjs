// Exported images, and the addresses that bring them from `chesscode serve`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { after } from "node:test";

import { KINGS, START } from "./support/app.mjs";
import { COMMAND } from "./support/command.mjs";
import { siteTest } from "./support/harness.mjs";
import { exportedPng, pixel, pngSize } from "./support/images.mjs";
import { pictureFile } from "./support/pictures.mjs";
import { becomes } from "./support/wait.mjs";

let service;
after(() => service?.kill());

/** Starts the service, and returns the address that it prints. */
async function startService() {
  service = spawn(COMMAND, ["serve", "--port", "0"]);
  await once(service, "spawn");
  for await (const line of createInterface(service.stdout)) return line;
  assert.fail(`The service ended: ${await service.stderr.toArray()}`);
}

siteTest("a refused size turns the downloads off, and a good one gives the PNG and its preview", async ({ open }) => {
  const app = await open(`?f=${START}&l=FFFF00&d=0000FF`);
  await app.press("Share");
  await app.disclose("Size, or one piece");
  for (const [size, isOff] of [["9999", true], ["40", false], ["", true], ["33", false]]) {
    await app.field("Square size (px)").fill(size);
    for (const name of ["Copy image", "Download PNG", "Download SVG"]) {
      await becomes(() => app.button(name).isDisabled(), isOff);
    }
  }
  const { bytes } = await app.download("Download PNG");
  assert.deepEqual(pngSize(bytes), [264, 264]);
  assert.deepEqual(await pixel(app.page, bytes, 16, 115), [0, 0, 255, 255], "a5 is dark");
  assert.deepEqual(await pixel(app.page, bytes, 49, 115), [255, 255, 0, 255], "b5 is light");
  const preview = app.page.getByRole("img", { name: "Preview of the export" });
  await becomes(() => preview.evaluate((image) => image.naturalWidth), 264);
});

siteTest("one piece exports on a transparent ground, by address, paste or choice", async ({ open, host }) => {
  const app = await open("?p=bqueen&s=100");
  const isBlackPiece = async (bytes, size) => {
    assert.deepEqual(pngSize(bytes), [size, size]);
    assert.equal((await pixel(app.page, bytes, 2, 2))[3], 0);
    const [red, , , alpha] = await pixel(app.page, bytes, size / 2, size / 2);
    assert.ok(alpha === 255 && red < 100, "the piece is black");
  };
  await isBlackPiece(await exportedPng(app), 100);

  await app.reload();
  await app.tab("Notations");
  await app.paste(`${host.url}fen2.php?p=bqueen&s=120`);
  await app.says("Opened the link");
  await isBlackPiece(await exportedPng(app), 120);

  await app.startPosition();
  await app.piece("brook").click();
  await app.press("Share");
  await app.disclose("Size, or one piece");
  await app.choose("Selected piece");
  await app.field("Square size (px)").fill("80");
  await isBlackPiece((await app.download("Download PNG")).bytes, 80);
  await app.close();
  assert.deepEqual(pngSize(await exportedPng(app)), [640, 640], "the next time, Share gives the board");
});

siteTest("the print preset draws arrows in grey, and a wide caption stays inside the image", async ({ open }) => {
  const app = await open(`#f=${KINGS}&arrows=Ge2e6`);
  await app.tab("Style");
  await app.press("Print");
  const [red, green, blue] = await pixel(app.page, await exportedPng(app), 224, 250);
  assert.ok(red < 190, "the arrow is here");
  assert.ok(Math.max(red, green, blue) - Math.min(red, green, blue) < 12);

  for (const caption of ["W".repeat(40), "將".repeat(40), "White to play and win. ".repeat(3)]) {
    await app.tab("Style");
    await app.field("Caption").fill(caption);
    const bytes = await exportedPng(app);
    const [width, height] = pngSize(bytes);
    for (const x of [0, width - 1]) {
      const edge = await pixel(app.page, bytes, x, 403, height - 403);
      assert.deepEqual(edge, edge.map((_, place) => edge[place % 4]), caption);
    }
  }
});

siteTest("a download is named after its material or caption, and has its printed size", async ({ open }) => {
  const app = await open("?f=6k1/5ppp/8/8/8/8/8/R5K1");
  assert.equal((await app.shared("Download SVG")).name, "KR-v-K3P.svg");
  await app.tab("Style");
  await app.field("Caption").fill("Réti, 1921");
  await app.press("Share");
  await app.disclose("Size, or one piece");
  await app.field("Printed width (mm)").pressSequentially("60");
  await app.field("Resolution (dpi)").pressSequentially("600");
  const { name, bytes } = await app.download("Download PNG");
  assert.equal(name, "Réti-1921.png");
  const [[width], perMetre] = [pngSize(bytes), bytes.readUInt32BE(bytes.indexOf("pHYs") + 4)];
  assert.equal(Math.round((width / perMetre) * 10_000), 600);
  assert.ok(Math.abs(perMetre * 0.0254 - 600) < 6);
});

siteTest("the URL and the Markdown for a service give the board shown", async (site) => {
  const address = await startService();
  const app = await site.open("?f=6k1/5ppp/8/8/8/8/1r3PPP/4R1K1&l=FFFFCC&d=6699CC");
  const shown = await app.changeBy(() => app.drag("e1", "e8"));
  await app.press("Share");
  await app.disclose("Size, or one piece");
  await app.field("Square size (px)").fill("44");
  await app.disclose("For a web page");
  await app.field("Service address").fill(address);
  const form = (label) => app.field(label).inputValue();
  await becomes(async () => (await form("URL")).split("?")[0], address);
  const markdown = await form("Markdown");
  const [, embedded] = markdown.match(/^!\[[^\]]+\]\(([^\s()]+)\)$/) ?? assert.fail(markdown);

  const served = async (url) => {
    assert.ok(url.startsWith(`${address}?`), url);
    const response = await fetch(url);
    assert.deepEqual([response.status, response.headers.get("content-type")], [200, "image/png"]);
    return Buffer.from(await response.arrayBuffer());
  };
  const png = await served(await form("URL"));
  assert.ok(png.equals(await served(embedded)));
  assert.deepEqual(pngSize(png), [352, 352]);
  assert.deepEqual(await pixel(app.page, png, 22, 154), [102, 153, 204, 255], "a5 is dark");
  assert.deepEqual(await pixel(app.page, png, 66, 154), [255, 255, 204, 255], "b5 is light");

  await app.close();
  await app.clear();
  await app.openFiles(pictureFile("served.png", png));
  await app.shows(shown);
});
