// Usage: node scripts/measure_site.mjs [SITE [OTHER]]
// Prints figures for the built site (default: dist) in Chromium. It asserts nothing. With a second
// site, such as the last release, it times the key presses of both.

import { cpus, loadavg } from "node:os";
import path from "node:path";

import { App } from "../tests/site/support/app.mjs";
import { DESKTOP, launch } from "../tests/site/support/browser.mjs";
import { SITE, serve } from "../tests/site/support/server.mjs";
import { becomes, gate } from "../tests/site/support/wait.mjs";

const [, , MEASURED = SITE, OTHER] = process.argv;
const EDITS = 1000;
const DRAG_STEPS = 240;
/** Each fits one board. */
const TEXTS = {
  Classic: Array(4).fill("MEET ME BY THE OLD OAK."),
  Dense: Array(2).fill("Meet me by the old oak when the sun goes down"),
  Natural: ["meet me at noon", "we leave at dawn", "the door is open", "look in the box"],
};

const kilobytes = (bytes) => `${(bytes / 1e3).toFixed(1)} KB`;
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
const row = (name, value) => console.log(`  ${name.padEnd(38)}${value}`);

function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(sorted.length * share) - 1].toFixed(1);
  return `median ${at(0.5)}, 95th percentile ${at(0.95)}, worst ${at(1)} ms (n = ${times.length})`;
}

function listFiles(title, requests) {
  const files = requests.filter(({ file }) => file);
  console.log(`${title}: ${kilobytes(files.reduce((sum, { bytes }) => sum + bytes, 0))} gzipped`);
  for (const { file, bytes } of files) row(path.basename(file), kilobytes(bytes));
}

/** Holds back the model and the worker at first: classic needs neither. */
async function downloads(context, host) {
  const [released, release] = gate();
  await context.route(/positions-|worker/, (route) => released.then(() => route.continue()));
  const app = await App.open(context, host.url);
  await app.message.fill("A");
  await becomes(() => app.squares({ occupied: true }), ["c2"]);
  listFiles("Fetched before the first message is encoded", host.log.splice(0));
  release();
  await app.write("Dense", "Hello");
  await app.write("Natural", "Hello");
  listFiles("Fetched afterwards, for predicted, dense and natural", host.log.splice(0));
}

async function offlineCopy(context, host) {
  const app = await App.open(context, host.url);
  host.log.splice(0);
  await app.cached();
  const start = host.log.findIndex(({ file }) => file === "service-worker.js");
  listFiles("Fetched in the background, for the offline copy", host.log.slice(start));
}

/**
 * Runs in the page. Sets `timed` to a promise of the time from the next key to the new board, with
 * every panel written and laid out. Waiting for the screen's next refresh is left out.
 */
function timeNextKey() {
  const shown = () => [...document.querySelectorAll("[data-notation]")].map((f) => f.value).join();
  window.timed = new Promise((resolve) => {
    const onKey = ({ timeStamp }) => {
      const observer = new MutationObserver(async () => {
        observer.disconnect();
        // The panels follow in microtasks of this same task. Chromium holds any later task back
        // until it has drawn a frame, which would add the wait for the screen's refresh.
        for (let turn = 0; turn < 100; turn++) await null;
        document.body.getBoundingClientRect();
        const time = performance.now() - timeStamp;
        const panels = shown();
        await new Promise((done) => setTimeout(done));
        // If a panel came late after all, the time runs until now.
        resolve(panels === shown() ? time : performance.now() - timeStamp);
      });
      const board = document.querySelector("[role=grid]");
      observer.observe(board, { subtree: true, attributeFilter: ["aria-label"] });
    };
    addEventListener("keydown", onKey, { once: true, capture: true });
    // A space at the end may leave the board as it is.
    setTimeout(resolve, 400, null);
  });
}

/** The longest task of the page's main thread while `work` runs. Tracing costs a little time. */
async function longestTask(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  await page.evaluate(() => void performance.mark("main-thread"));
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid, ts } = traceEvents.find(({ name }) => name === "main-thread");
  const tasks = traceEvents.filter(
    (event) => event.pid === pid && event.tid === tid && event.ts > ts && event.dur,
  );
  return tasks.reduce((longest, { dur }) => Math.max(longest, dur), 0) / 1000;
}

/** Earlier releases have a radio button for each scheme. */
async function chooseScheme(app, scheme) {
  await app.reads("A");
  await ((await app.radio("In a position").count()) ? app.choose(scheme) : app.scheme(scheme));
  await app.changeBy(() => app.message.fill(`WARM UP ${scheme.toUpperCase()}`));
}

async function type(app, texts) {
  const times = [];
  for (const text of texts) {
    await app.message.selectText();
    for (const key of text) {
      await app.page.evaluate(timeNextKey);
      await app.page.keyboard.press(key);
      times.push(await app.page.evaluate(() => window.timed));
      await app.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }
  return times.filter((time) => time !== null);
}

async function typing(context, host) {
  console.log("Key press to board and panels");
  const other = OTHER && (await serve(path.resolve(OTHER)));
  for (const [scheme, texts] of Object.entries(TEXTS)) {
    for (const { url } of other ? [host, other] : [host]) {
      const app = await App.open(context, `${url}?f=8/8/8/8/8/8/2K5/8`);
      await chooseScheme(app, scheme);
      row(url === host.url ? scheme : "  in the other site", spread(await type(app, texts)));
      const longest = await longestTask(app.page, () => type(app, texts.slice(0, 1)));
      row("  longest main-thread task", `${longest.toFixed(1)} ms`);
      await app.page.close();
    }
  }
  other?.close();
}

/** Runs in the page. Each round writes a message, then places a piece: two edits. */
async function makeEdits(message, rounds) {
  const board = document.querySelector("[role=grid]");
  const edit = (target, event) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        setTimeout(resolve);
      });
      observer.observe(board, { subtree: true, attributeFilter: ["aria-label"] });
      target.dispatchEvent(event);
    });
  for (let round = 0; round < rounds; round++) {
    message.value = `EDIT ${round}`;
    await edit(message, new InputEvent("input", { bubbles: true }));
    const empty = board.querySelector("[aria-label$=empty]");
    await edit(empty, new KeyboardEvent("keydown", { key: "Q", bubbles: true }));
  }
}

async function memory(context, host) {
  const app = await App.open(context, host.url);
  const schemes = Object.keys(TEXTS);
  for (const scheme of schemes) {
    await app.write(scheme, "HI");
    await app.message.evaluate(makeEdits, Math.ceil(EDITS / schemes.length / 2));
  }
  // Starting a wasm-bindgen module again returns the exports of the running one.
  const ofPage = async () => {
    const module = await import(document.querySelector("link[rel=modulepreload]").href);
    return (await module.default()).memory.buffer.byteLength;
  };
  const ofWorker = "wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)";
  console.log(`Wasm memory after ${EDITS} edits in all three schemes, without a passphrase`);
  row("Page", megabytes(await app.page.evaluate(ofPage)));
  row("Worker", megabytes(await app.page.workers()[0].evaluate(ofWorker)));
}

/** Runs in the page. Fills `frameTimes` with the time from each frame to the next. */
function recordFrames() {
  let last;
  window.frameTimes = [];
  requestAnimationFrame(function frame(now) {
    if (last) window.frameTimes.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });
}

async function dragging(context, host) {
  const board = Array(36).fill("RNBQKPrnbqkp".repeat(3)).join("/");
  const app = await App.open(context, `${host.url}?s=20&f=${board}`);
  const { page } = app;
  const [from, to] = [await app.centre(app.square("b2")), await app.centre(app.square("ai34"))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.evaluate(recordFrames);
  await page.mouse.move(to.x, to.y, { steps: DRAG_STEPS });
  console.log("Dragging on a full 36x36 board (16.7 ms is every frame at 60 Hz)");
  row("Frame to frame", spread(await page.evaluate(() => window.frameTimes)));
  const drop = await longestTask(page, async () => {
    await page.mouse.up();
    await app.holds("b2", "empty");
    await page.evaluate(() => new Promise(requestAnimationFrame));
  });
  row("Longest main-thread task of the drop", `${drop.toFixed(1)} ms`);
}

// Without the switches that make the tests cheaper, as a visitor has it.
const browser = await launch({ args: [] });
const load = loadavg()[0].toFixed(1);
console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0].model}, load ${load}`);
try {
  for (const measure of [downloads, offlineCopy, typing, memory, dragging]) {
    const host = await serve(path.resolve(MEASURED), { gzip: true });
    const serviceWorkers = measure === offlineCopy ? "allow" : "block";
    const context = await browser.newContext({ ...DESKTOP, serviceWorkers });
    console.log();
    await measure(context, host).finally(host.close);
    await context.close();
  }
} finally {
  await browser.close();
}
