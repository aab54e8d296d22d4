// The site can be installed as an app.

import assert from "node:assert/strict";
import { test } from "node:test";

import { chromium } from "playwright-core";

import { App } from "./support/app.mjs";
import { LAUNCH, watch } from "./support/browser.mjs";
import { siteTest } from "./support/harness.mjs";
import { pngSize } from "./support/images.mjs";
import { SITE, serve } from "./support/server.mjs";
import { becomes } from "./support/wait.mjs";

siteTest("the manifest stays in the sub-path and has true icon sizes", async ({ open, host }) => {
  const { page } = await open();
  const address = await page.locator("link[rel=manifest]").evaluate((link) => link.href);
  const manifest = await (await fetch(address)).json();
  assert.equal(manifest.name, "Chesscode Studio");
  assert.equal(manifest.display, "standalone");
  assert.equal(new URL(manifest.start_url, address).href, host.url);
  assert.equal(new URL(manifest.scope, address).href, host.url);
  for (const size of [192, 512]) {
    const icon = manifest.icons.find(({ sizes }) => sizes === `${size}x${size}`);
    const response = await fetch(new URL(icon.src, address));
    assert.deepEqual(pngSize(Buffer.from(await response.arrayBuffer())), [size, size]);
  }
  const policy = page.locator("meta[http-equiv=Content-Security-Policy]");
  assert.match(await policy.getAttribute("content"), /default-src 'self'/);
});

// Chromium installs nothing from a private window, which is what other tests' profiles are.
test("Chromium finds nothing in the way of installing", async (t) => {
  const host = await serve(SITE);
  t.after(host.close);
  const context = await chromium.launchPersistentContext("", LAUNCH);
  t.after(() => context.close());
  const faults = await watch(context, host.origin);
  const app = await App.open(context, host.url);
  await app.cached();
  const devtools = await context.newCDPSession(app.page);
  assert.deepEqual((await devtools.send("Page.getAppManifest")).errors, []);
  await becomes(() => devtools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
  assert.deepEqual(faults, []);
});
