// After one visit nothing needs the network, whatever becomes of downloads, caches and releases.

import assert from "node:assert/strict";
import { test } from "node:test";

import { chromium } from "playwright-core";

import { App } from "./support/app.mjs";
import { LAUNCH, watch } from "./support/browser.mjs";
import { appFolder, deploy, deployNextRelease } from "./support/files.mjs";
import { siteTest } from "./support/harness.mjs";
import { exportedPng, exportedSvg, pngSize } from "./support/images.mjs";
import { SITE, serve } from "./support/server.mjs";
import { address, barePage, cut, published, spoilHttpCache, stale, stallUntil } from "./support/spoil.mjs";
import { THEME, themeFiles } from "./support/theme.mjs";
import { becomes, eventually, hasValue } from "./support/wait.mjs";

const APP = await appFolder(SITE);
const MODEL = `${APP}/positions-1.bin`;
const SPOILED = { "index.html": stale, [`${APP}/studio_bg.wasm`]: cut, [MODEL]: cut };
const READY = "offline-ready";
const STALLED = "offline-stalled";
const NEIGHBOUR = "another-app";

/** A tab without the app, so that the service worker gets no message but the test's. */
async function bareTab(site, file) {
  const page = await barePage(site, file);
  await page.evaluate(() => {
    window.releaseOfflineCopy();
    window.news = [];
    navigator.serviceWorker.onmessage = ({ data }) => window.news.push(data);
  });
  const register = () => navigator.serviceWorker.register("service-worker.js");
  const post = async (role) =>
    (await navigator.serviceWorker.getRegistration())[role].postMessage("check");
  const update = async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  };
  const read = async (url) => (await caches.match(url))?.text();
  return {
    page,
    register: () => page.evaluate(register),
    check: (role = "active") => page.evaluate(post, role),
    /** Installs the host's release, and returns the state that its worker ends in. */
    update: () => page.evaluate(update),
    /** Waits until these are all the messages so far. */
    hears: (...news) => becomes(() => page.evaluate(() => window.news), news),
    /** Whether the offline copy's file is "genuine", "wrong" or "missing". */
    async copyOf(file) {
      const kept = await page.evaluate(read, address(file));
      if (kept === undefined) return "missing";
      return kept === (await published(file)).toString() ? "genuine" : "wrong";
    },
    clearCaches: () =>
      page.evaluate(async () => Promise.all((await caches.keys()).map((n) => caches.delete(n)))),
  };
}

async function readyTab(site) {
  const tab = await bareTab(site);
  await tab.register();
  await tab.hears(READY);
  return tab;
}

async function clearHttpCache({ page }) {
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

async function worksOffline(site, tab) {
  await clearHttpCache(tab);
  site.host.isDown = true;
  await (await site.open()).write("Natural", "Offline");
}

/** The app folders that the page has loaded anything from. */
async function versions({ page }) {
  const loaded = () => performance.getEntriesByType("resource").map(({ name }) => name);
  return [...new Set((await page.evaluate(loaded)).join().match(/app-[0-9a-f]+/g))];
}

/** Runs in the service worker, whose clock Playwright cannot set. A message ends its last timer. */
function skipOnRequest() {
  const { setTimeout } = self;
  let last;
  self.setTimeout = (run, delay) => setTimeout((last = run), delay);
  new BroadcastChannel("skip").onmessage = () => last();
}

siteTest("it starts, encodes, loads a theme, exports and reads its first picture offline", async (site) => {
  await deploy(site, await themeFiles(site));
  const first = await site.open();
  await first.cached();
  await first.says("Ready to work offline");
  assert.equal(await first.page.evaluate(async () => (await caches.keys()).length), 1);
  await clearHttpCache(first);
  await first.page.close();
  site.host.isDown = true;
  await site.context.setOffline(true);

  const app = await site.open("?f=4k3/8/8/8/8/8/8/4K3&s=40");
  await app.holds("e1", "white king");
  await hasValue(app.notation("predicted"), /^[0-9a-f ]+$/);
  for (const scheme of ["Dense", "Natural"]) {
    await app.write(scheme, `${scheme}, offline`);
    await app.reload();
    await app.reads(`${scheme}, offline`);
  }

  const builtIn = await exportedSvg(app);
  await app.tab("Style");
  await app.field("Theme").selectOption(THEME);
  await app.says("The site tests");
  assert.notEqual(await exportedSvg(app), builtIn);
  assert.deepEqual(pngSize(await exportedPng(app)), [320, 320]);

  await app.press("Open");
  await app.page.getByRole("dialog").getByRole("button", { name: "A picture to read" }).click();
  await app.reads("READ FROM A PICTURE");
});

siteTest("an update waits, keeps the work and spares other apps", async (site) => {
  const app = await site.open();
  await app.cached();
  await app.page.evaluate(async (name) => {
    await (await caches.open(name)).put("/other/data", new Response("theirs"));
    localStorage.setItem(name, "theirs");
  }, NEIGHBOUR);
  const oldTab = await site.open();
  await app.message.fill("KEEP THIS");

  await deployNextRelease(site);
  await app.reload();
  await app.alerts("A new version");
  assert.deepEqual(await versions(app), [APP]);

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
  assert.deepEqual(await versions(oldTab), [APP]);

  site.host.isDown = true;
  await app.reload();
  await app.reads("KEEP THIS");
});

// Chromium installs nothing from a private window, which is what other tests' profiles are.
test("Chromium can install it, from a manifest that stays in the sub-path and has true icon sizes", async (t) => {
  const host = await serve(SITE);
  t.after(host.close);
  const context = await chromium.launchPersistentContext("", LAUNCH);
  t.after(() => context.close());
  const faults = await watch(context, host.origin);
  const app = await App.open(context, host.url);
  await app.cached();
  const devtools = await context.newCDPSession(app.page);
  const { url, errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  await becomes(() => devtools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });

  const { name, display, start_url, scope, icons } = JSON.parse(data);
  assert.deepEqual([name, display], ["Chesscode Studio", "standalone"]);
  for (const place of [start_url, scope]) assert.equal(new URL(place, url).href, host.url);
  for (const size of [192, 512]) {
    const response = await fetch(new URL(icons.find(({ sizes }) => sizes === `${size}x${size}`).src, url));
    assert.deepEqual(pngSize(Buffer.from(await response.arrayBuffer())), [size, size]);
  }
  const policy = app.page.locator("meta[http-equiv=Content-Security-Policy]");
  assert.match(await policy.getAttribute("content"), /default-src 'self'/);
  assert.deepEqual(faults, []);
});

siteTest("a copy that is damaged or cleared is refilled, and is not called ready until then", async (site) => {
  const tab = await readyTab(site);
  const damageAndFetch = async (file) => {
    const [name] = await caches.keys();
    await (await caches.open(name)).put(file, new Response("damaged"));
    return (await (await fetch(file)).blob()).size;
  };
  assert.equal(await tab.page.evaluate(damageAndFetch, MODEL), (await published(MODEL)).length);
  await tab.check();
  await tab.hears(READY, READY);
  assert.equal(await tab.copyOf(MODEL), "genuine");

  await tab.clearCaches();
  await clearHttpCache(tab);
  site.host.isDown = true;
  await tab.check();
  await tab.hears(READY, READY, STALLED);
  site.host.isDown = false;
  await tab.check();
  await tab.hears(READY, READY, STALLED, READY);
  await worksOffline(site, tab);
});

siteTest("a stale page, a cut program and a cut model are not kept, and a retry fetches only those", async (site) => {
  const [tab, files] = [await bareTab(site), Object.keys(SPOILED)];
  site.host.instead = { ...SPOILED };
  await tab.register();
  await tab.hears(STALLED);
  for (const file of files) assert.equal(await tab.copyOf(file), "missing", file);

  site.host.instead = {};
  await clearHttpCache(tab);
  site.host.log.length = 0;
  await tab.register();
  await tab.hears(STALLED, READY);
  for (const file of files) assert.equal(await tab.copyOf(file), "genuine", file);
  const fetched = site.host.log.map(({ file }) => file).filter((file) => file && file !== "service-worker.js");
  assert.deepEqual(fetched.sort(), files.sort());
});

siteTest("a stale page, a cut program and a cut model in the HTTP cache are passed over", async (site) => {
  const tab = await bareTab(site);
  for (const [file, spoil] of Object.entries(SPOILED)) await spoilHttpCache(site.host, tab.page, file, spoil);
  await tab.register();
  await tab.hears(READY);
  for (const file of Object.keys(SPOILED)) assert.equal(await tab.copyOf(file), "genuine", file);
});

siteTest("a stall is told to each of the site's tabs, and a retry ends the work", async (site) => {
  site.host.instead[MODEL] = stallUntil();
  site.host.instead["service-worker.js"] = (code) => `(${skipOnRequest})();\n${code}`;
  const [tab, other] = [await bareTab(site), await bareTab(site)];
  const neighbour = await bareTab(site, "neighbour/bare.html");
  await tab.register();
  await eventually(async () => {
    assert.ok(site.host.log.some(({ url }) => url.endsWith(MODEL)));
    await tab.page.evaluate(() => new BroadcastChannel("skip").postMessage(""));
    assert.deepEqual(await tab.page.evaluate(() => window.news), [STALLED]);
  });
  delete site.host.instead[MODEL];
  await tab.register();
  await other.hears(STALLED, READY);
  await neighbour.hears();
  await worksOffline(site, tab);
});

siteTest("an update that fails raises no alarm, and one that waits does not vouch for a lost copy", async (site) => {
  const tab = await readyTab(site);
  await deployNextRelease(site);
  site.host.instead["index.html"] = stale;
  assert.equal(await tab.update(), "redundant");
  await tab.check();
  await tab.hears(READY, READY);

  delete site.host.instead["index.html"];
  await tab.clearCaches();
  await clearHttpCache(tab);
  assert.equal(await tab.update(), "installed");
  await tab.check("waiting");
  await tab.check();
  await tab.hears(READY, READY, STALLED);

  await tab.page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).waiting.postMessage("activate"));
  await tab.hears(READY, READY, STALLED, READY);
  await worksOffline(site, tab);
});
