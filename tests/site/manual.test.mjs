// The manual that the site carries.

import assert from "node:assert/strict";

import { violations } from "./support/axe.mjs";
import { phoneTest, siteTest } from "./support/harness.mjs";

/** Follows every link within the site, and returns the pages that it saw and the links that fail. */
async function crawl(starts) {
  const site = new URL(".", location).href;
  const [pages, broken, queue] = [new Map(), [], starts.map((address) => [address, "Help"])];
  for (const [address, source] of queue) {
    const [file, anchor] = address.split("#");
    if (!pages.has(file)) {
      const response = await fetch(file);
      const isPage = response.ok && file.includes("/manual/") && file.endsWith(".html");
      const page = new DOMParser().parseFromString(isPage ? await response.text() : "", "text/html");
      pages.set(file, response.ok && page);
      for (const element of page.querySelectorAll("[href], [src]")) {
        const { href } = new URL(element.getAttribute("href") ?? element.getAttribute("src"), file);
        if (href.startsWith(site)) queue.push([href, file]);
        else if (href.startsWith(location.origin)) broken.push(`${href} in ${file}`);
      }
    }
    const page = pages.get(file);
    if (!page || (anchor && !page.getElementById(decodeURIComponent(anchor)))) {
      broken.push(`${address} in ${source}`);
    }
  }
  return { seen: [...pages.keys()].map((file) => file.slice(site.length)), broken };
}

siteTest("Help leads to the manual, in which no link is broken", async ({ open }) => {
  const app = await open();
  await app.press("Help");
  await app.page.getByRole("link", { name: "The whole manual" }).waitFor();
  const links = app.page.getByRole("dialog").getByRole("link");
  const starts = await links.evaluateAll((all) => all.map(({ href }) => href));
  const { seen, broken } = await app.page.evaluate(crawl, starts);
  for (const topic of ["pictures", "puzzles", "worksheets"]) {
    assert.ok(seen.includes(`manual/${topic}.html`), topic);
  }
  assert.deepEqual(broken, []);
});

phoneTest("the manual and the notices open offline, accessible and within a phone's width", async ({ open, host }) => {
  const app = await open();
  await app.cached();
  const { page } = app;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  host.isDown = true;
  for (const name of ["manual/", "manual/figures.html", "notices.html"]) {
    await page.goto(host.url + name);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(width, page.viewportSize().width, name);
    assert.deepEqual(await violations(page), [], name);
  }
});
