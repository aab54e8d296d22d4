// A message on a real board: a photo of it, the live camera, and setting it up.

import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";

import { violations } from "./support/axe.mjs";
import { LAUNCH, PHONE } from "./support/browser.mjs";
import { encode } from "./support/command.mjs";
import { deviceTest, phoneTest, siteTest } from "./support/harness.mjs";
import { pictureFile } from "./support/pictures.mjs";
import { ROOT } from "./support/server.mjs";
import { becomes } from "./support/wait.mjs";

const TEXT = "Under the mat";
const photo = (name) => path.join(ROOT, `crates/chesscode/tests/data/${name}.jpg`);

// Chromium's fake camera plays a file of JPEGs over and over.
const folder = mkdtempSync(path.join(tmpdir(), "camera-"));
copyFileSync(photo("tabletop"), path.join(folder, "film.mjpeg"));
LAUNCH.args.push("--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${folder}/film.mjpeg`);
after(() => rmSync(folder, { recursive: true }));

const cameraTest = deviceTest({ ...PHONE, permissions: ["camera"] });

/** Runs in the page. Keeps each stream, to see whether it is still on. */
function keepStreams() {
  const devices = navigator.mediaDevices;
  const ask = devices?.getUserMedia.bind(devices);
  window.streams = [];
  if (devices) devices.getUserMedia = async (wishes) => window.streams[window.streams.push(await ask(wishes)) - 1];
}

const isOff = ({ page }) => becomes(() => page.evaluate(() => window.streams.map((one) => one.active)), [false]);

cameraTest("the camera reads the message offline, and stops by itself", async (site) => {
  await site.context.addInitScript(keepStreams);
  const app = await site.open("#read");
  await app.cached();
  site.host.isDown = true;
  await app.press("Use the camera");
  await app.reads(TEXT);
  await isOff(app);
  await app.reload();
  await app.reads(TEXT);
});

phoneTest("a camera that is refused says so, and a photo still reads", async ({ open }) => {
  const app = await open("#read");
  await app.press("Use the camera");
  await app.says(/camera.*You can still choose a picture/);
  await app.close();
  await app.openFiles(photo("tabletop"));
  await app.reads(TEXT);
  assert.equal(await app.page.locator(".naming").count(), 0);
});

cameraTest("it is set up a rank at a time, and the camera confirms it or names the wrong square", async (site) => {
  await site.context.addInitScript(keepStreams);
  const app = await site.open();
  await app.choose("On a real board");
  await app.message.fill(TEXT);
  await app.shows(encode("tabletop", TEXT)[0]);
  await app.press("Set it up");
  await becomes(() => app.page.locator(".men").textContent(), /8 × white pawn/);
  await app.choose("Black’s side");
  await app.press("Next rank");
  await app.says("Rank 1");
  await app.press("Check with the camera");
  await app.says("The message reads.");
  assert.deepEqual(await violations(app.page), []);
  await app.close();
  await isOff(app);

  const [empty] = await app.squares({ occupied: false });
  await app.square(empty).press("Shift+Q");
  await app.press("Share");
  await app.press("Set it up on a real board");
  await app.press("Check with the camera");
  await app.says(`${empty} is empty, and should have the white queen.`);
});

siteTest("any other real board gives its colours, and its men are named with a tap each", async ({ open }) => {
  const app = await open("#read");
  await app.openFiles(pictureFile("game.jpg", readFileSync(photo("real-board")), "image/jpeg"));
  await app.says("What stands on g8? 4 pieces to name.");
  assert.equal(await app.field("Passphrase").count(), 0);
  assert.deepEqual(await violations(app.page), []);
  for (const role of ["king", "pawn", "rook", "king"]) await app.press(`It is a ${role}`);
  await app.shows("6k1/5p2/8/8/3R4/8/8/6K1");
});
