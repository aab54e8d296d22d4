// Downloads that are stale, cut or stalled, and an offline copy that is lost.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFile, cp, readFile, readdir } from "node:fs/promises";
import path from "node:path";

import { App } from "./support/app.mjs";
import { siteTest } from "./support/harness.mjs";
import { ROOT, SITE } from "./support/server.mjs";
import { becomes } from "./support/wait.mjs";

const APP = (await readdir(SITE)).find((name) => name.startsWith("app-"));
const PROGRAM = `${APP}/studio_bg.wasm`;
const MODEL = `${APP}/positions-1.bin`;
const READY = "offline-ready";
const STALLED = "offline-stalled";

const cut = (content) => content.subarray(0, content.length >> 1);
const stale = (content) => `${content}<!-- The last release. -->`;
const published = (file) => readFile(path.join(SITE, file));
const address = (file) => (file === "index.html" ? "./" : file);

/** Sends half of a file, and the rest once `resumed` resolves. */
const stallUntil = (resumed = new Promise(() => {})) =>
  async function* (content) {
    yield cut(content);
    await resumed;
    yield content.subarray(cut(content).length);
  };

/** A tab without the app, so that the service worker gets no message but the test's. */
async function bareTab({ host, context }, file = "bare.html") {
  host.instead[file] = () => "<!doctype html><title>Bare</title>";
  const page = await context.newPage();
  await page.goto(host.url + file);
  await page.evaluate(() => {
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
    clearHttpCache: async () =>
      (await context.newCDPSession(page)).send("Network.clearBrowserCache"),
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

async function worksOffline(site, tab) {
  await tab.clearHttpCache();
  site.host.isDown = true;
  await (await site.open()).write("Natural", "Offline");
}

async function deployNextRelease({ host, scratch }) {
  const folder = await scratch();
  await cp(SITE, folder, { recursive: true });
  await appendFile(path.join(folder, APP, "boot.js"), "// The next release.\n");
  execFileSync("python3", ["-B", path.join(ROOT, "scripts/finish_site.py"), "--restamp", folder]);
  host.folder = folder;
}

/** Opens the app without waiting for it to start, or for a download to end. */
async function startLoading({ host, context }) {
  const app = new App(await context.newPage());
  await app.page.goto(host.url, { waitUntil: "commit" });
  return app;
}

/** Leaves a wrong file in the HTTP cache, while the host has the right one. */
async function spoilHttpCache({ host }, { page }, file, spoil) {
  host.instead[file] = spoil;
  const size = async (url) => (await (await fetch(url)).blob()).size;
  await page.evaluate(size, address(file));
  delete host.instead[file];
  assert.notEqual(await page.evaluate(size, address(file)), (await published(file)).length);
}

siteTest("a copy that another site has cleared is refilled", async (site) => {
  const tab = await readyTab(site);
  await tab.clearCaches();
  await tab.check();
  await tab.hears(READY, READY);
  await worksOffline(site, tab);
});

siteTest("a lost copy is not called ready while the host is away", async (site) => {
  const tab = await readyTab(site);
  await tab.clearCaches();
  await tab.clearHttpCache();
  site.host.isDown = true;
  await tab.check();
  await tab.hears(READY, STALLED);
  site.host.isDown = false;
  await tab.check();
  await tab.hears(READY, STALLED, READY);
});

siteTest("a damaged file in the copy is not served, and is replaced", async (site) => {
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
});

for (const [name, file, spoil] of [
  ["stale page", "index.html", stale],
  ["cut program", PROGRAM, cut],
  ["cut model", MODEL, cut],
]) {
  siteTest(`a ${name} from the host is not kept, and a retry fetches only that`, async (site) => {
    site.host.instead[file] = spoil;
    const tab = await bareTab(site);
    await tab.register();
    await tab.hears(STALLED);
    assert.equal(await tab.copyOf(file), "missing");

    delete site.host.instead[file];
    await tab.clearHttpCache();
    site.host.log.length = 0;
    await tab.register();
    await tab.hears(STALLED, READY);
    assert.equal(await tab.copyOf(file), "genuine");
    const fetched = site.host.log.map((entry) => entry.file);
    assert.deepEqual(
      fetched.filter((other) => other && other !== "service-worker.js"),
      [file],
    );
  });

  siteTest(`a ${name} in the HTTP cache is passed over`, async (site) => {
    const tab = await bareTab(site);
    await spoilHttpCache(site, tab, file, spoil);
    await tab.register();
    await tab.hears(READY);
    assert.equal(await tab.copyOf(file), "genuine");
  });
}

siteTest("a stall is told to each of the site's tabs, and a retry ends the work", async (site) => {
  site.host.instead[MODEL] = stallUntil();
  const [tab, other] = [await bareTab(site), await bareTab(site)];
  const neighbour = await bareTab(site, "neighbour/bare.html");
  await tab.register();
  await tab.hears(STALLED);
  delete site.host.instead[MODEL];
  await tab.register();
  await other.hears(STALLED, READY);
  await neighbour.hears();
  await worksOffline(site, tab);
});

siteTest("an update that fails raises no alarm over a whole copy", async (site) => {
  const tab = await readyTab(site);
  await deployNextRelease(site);
  site.host.instead["index.html"] = stale;
  assert.equal(await tab.update(), "redundant");
  await tab.check();
  await tab.hears(READY, READY);
  delete site.host.instead["index.html"];
  assert.equal(await tab.update(), "installed");
});

siteTest("an update that waits does not vouch for a lost copy", async (site) => {
  const tab = await readyTab(site);
  await tab.clearCaches();
  await deployNextRelease(site);
  await tab.clearHttpCache();
  assert.equal(await tab.update(), "installed");
  await tab.check("waiting");
  await tab.check();
  await tab.hears(READY, STALLED);

  const activate = async () =>
    (await navigator.serviceWorker.getRegistration()).waiting.postMessage("activate");
  await tab.page.evaluate(activate);
  await tab.hears(READY, STALLED, READY);
  await worksOffline(site, tab);
});

siteTest("the page starts in spite of a cut program in the HTTP cache", async (site) => {
  await spoilHttpCache(site, await bareTab(site), PROGRAM, cut);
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
  site.host.instead[PROGRAM] = stallUntil();
  const app = await startLoading(site);
  await app.alerts("has stalled");
  site.host.instead = {};
  await app.press("Retry");
  await app.ready();
});

siteTest("the page starts by itself when a stalled program arrives after all", async (site) => {
  let resume;
  site.host.instead[PROGRAM] = stallUntil(new Promise((resolve) => (resume = resolve)));
  const app = await startLoading(site);
  await app.alerts("has stalled");
  resume();
  await app.ready();
  await app.page.getByText(/has stalled|Loading Chesscode/).waitFor({ state: "detached" });
});
