// Runs each job in each browser that BROWSERS names, one browser at a time.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, describe, test } from "node:test";

import { SITE, serve } from "../../site/support/server.mjs";
import { App } from "./app.mjs";
import { BROWSERS } from "./drivers.mjs";

const CHOSEN = process.env.BROWSERS?.split(" ") ?? Object.keys(BROWSERS);

/**
 * Calls `define(job, browser)` for each browser. `job(name, body, options)` is a test whose body
 * gets `app` and `host`. The jobs share the browser, which is slow to start, but no storage: each
 * has its own host, and so its own origin.
 */
export function inEachBrowser(define) {
  for (const name of CHOSEN) {
    const browser = BROWSERS[name] ?? assert.fail(`There is no browser '${name}'`);
    describe(name, () => {
      let app;
      before(async () => {
        app = new App(browser, await mkdtemp(path.join(tmpdir(), "chesscode-test-")));
        await app.start();
        console.log(name, (await app.driver.getCapabilities()).getBrowserVersion());
      });
      after(async () => {
        await app.quit();
        await rm(app.folder, { recursive: true, maxRetries: 5 });
      });
      const job = (title, body, options = {}) =>
        test(title, options, async (t) => {
          const host = await serve(SITE);
          t.after(host.close);
          await body({ app, host });
        });
      define(job, browser);
    });
  }
}
