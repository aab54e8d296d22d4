// Downloads that fail, are cut or stall: the program, the worker, the models and the themes.

import assert from "node:assert/strict";

import { App, KINGS } from "./support/app.mjs";
import { appFolder } from "./support/files.mjs";
import { siteTest } from "./support/harness.mjs";
import { SITE } from "./support/server.mjs";
import { barePage, cut, spoilHttpCache, stallUntil } from "./support/spoil.mjs";
import { THEME, hostTheme } from "./support/theme.mjs";
import { eventually, gate, hasValue } from "./support/wait.mjs";

const APP = await appFolder(SITE);
const PROGRAM = `${APP}/studio_bg.wasm`;

/** Opens the app without waiting for it to start, or for a download to end. */
async function startLoading({ host, context }) {
  const app = new App(await context.newPage());
  await app.page.goto(host.url, { waitUntil: "commit" });
  return app;
}

/** Opens the app with half of its program, and moves the clock on until it reports that. */
async function stall(site, resumed) {
  site.host.instead[PROGRAM] = stallUntil(resumed);
  await site.context.clock.install();
  const app = await startLoading(site);
  await eventually(async () => {
    await site.context.clock.fastForward(10_000);
    assert.ok(await app.page.getByRole("alert").filter({ hasText: "has stalled" }).isVisible());
  });
  return app;
}

siteTest("the page starts in spite of a cut program in the HTTP cache", async (site) => {
  await spoilHttpCache(site.host, await barePage(site), PROGRAM, cut);
  await (await site.open()).write("Classic", "STARTED");
});

for (const file of ["studio_bg.wasm", "studio.js"]) {
  siteTest(`the page offers a retry when ${file} arrives cut`, async (site) => {
    site.host.instead[`${APP}/${file}`] = cut;
    const app = await startLoading(site);
    await app.alerts("could not start");
    site.host.instead = {};
    await app.reloadBy(() => app.press("Retry"));
  });
}

siteTest("the page offers a retry when its program stalls", async (site) => {
  const app = await stall(site);
  site.host.instead = {};
  await app.press("Retry");
  await app.ready();
});

siteTest("the page starts by itself when a stalled program arrives after all", async (site) => {
  const [resumed, resume] = gate();
  const app = await stall(site, resumed);
  resume();
  await app.ready();
  await app.page.getByText(/has stalled|Loading Chesscode/).waitFor({ state: "detached" });
});

for (const [part, file] of [["the worker", /studio-worker/], ["the model of moves", /moves-1/]]) {
  siteTest(`without ${part} the board is marked stale, until a retry`, async ({ open, context }) => {
    await context.route(file, (route) => route.abort());
    const app = await open();
    await app.choose("A game");
    await app.button("Try again").waitFor();
    await app.says("This board is not your message yet");
    await context.unroute(file);
    await app.press("Try again");
    await app.says(/moves in 1 game/);
    await app.reads("MEET ME AT THE TOWER");
  });
}

siteTest("a theme is said to be loading, or not downloaded, and stays chosen", async (site) => {
  await hostTheme(site);
  const [held, release] = gate();
  await site.context.route(/\.zip$/, (route) => held.then(() => route.abort()));
  const app = await site.open(`#f=${KINGS}&t=${THEME}`);
  await app.tab("Style");
  await app.says("Loading the theme");
  assert.equal(await app.page.getByText(/not installed/i).count(), 0);
  release();
  await app.says(/could not be downloaded/);
  await hasValue(app.field("Theme"), THEME);

  await site.context.unroute(/\.zip$/);
  await app.reload();
  await app.tab("Style");
  await app.says("The site tests");
});
