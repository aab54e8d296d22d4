// The tag that Share gives, in someone else's page.

import assert from "node:assert/strict";
import path from "node:path";

import { violations } from "./support/axe.mjs";
import { PATIENCE } from "./support/browser.mjs";
import { siteTest } from "./support/harness.mjs";
import { serve } from "./support/server.mjs";
import { becomes, gate } from "./support/wait.mjs";

/** Runs `body` with a page of another origin that holds the markup, in a profile of its own. */
async function onBlog(site, markup, body) {
  const head = '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">';
  const folder = await site.scratch({ "index.html": `${head}<title>Blog</title><main><h1>Blog</h1>${markup}</main>` });
  const [blog, errors] = [await serve(folder), []];
  const page = await site.context.browser().newPage({ viewport: { width: 360, height: 740 } });
  try {
    assert.notEqual(blog.origin, site.host.origin);
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(blog.url);
    await body(page);
    assert.deepEqual(errors, []);
  } finally {
    await page.close();
    blog.close();
  }
}

siteTest("Share's tag shows the board on another origin, and follows its attributes", async (site) => {
  const app = await site.open("?f=6k1/5ppp/8/8/8/8/8/R5K1&s=60&d=6699CC&stip=%231&author=A.+%22C%22+%26+Co");
  await app.press("Share");
  await app.disclose("For a web page");
  const snippet = await app.copy("Copy Tag for a web page");

  await onBlog(site, snippet, async (page) => {
    const [tag, image] = [page.locator("chess-diagram"), page.getByRole("img")];
    const set = (name, value) => tag.evaluate((tag, pair) => tag.setAttribute(...pair), [name, value]);
    const described = (words) => page.getByRole("img", { name: words }).waitFor();
    await described(/White king on g1\. White rook on a1\..*Black pawn on f7, g7 and h7/);
    assert.match(await image.textContent(), /A\. "C" & Co.*#1/s);
    assert.match(await image.innerHTML(), /#6699cc/i);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, "it shrinks to fit");
    assert.deepEqual(await violations(page), []);

    await set("fen", "k7/8/8/8/8/8/8/7K b - - 0 1");
    await described(/White king on h1\. Black king on a8\./);
    await set("alt", "Two kings");
    await described("Two kings");

    await set("fen", "8/8/(<b>");
    await page.getByText("The chess diagram cannot be shown").waitFor();
    await becomes(() => tag.locator("svg, b").count(), 0);
    await set("fen", "k7/7K");
    await described("Two kings");
  });
});

siteTest("a tag's own content stands in until one download serves all tags", async (site) => {
  const [released, release] = gate();
  site.host.instead["embed/wasm/embed_bg.wasm"] = async function* (content) {
    await released;
    yield content;
  };
  const markup = `<script type="module" src="${site.host.url}embed/chess-diagram.js"></script>
    <chess-diagram fen="k7/7K">Two kings</chess-diagram><chess-diagram query="preset=xiangqi"></chess-diagram>`;

  await onBlog(site, markup, async (page) => {
    const standIn = page.getByText("Two kings");
    assert.equal(await standIn.innerText(), "Two kings");
    assert.equal(await page.getByRole("img").count(), 0);
    release();
    await becomes(() => page.getByRole("img").count(), 2);
    await page.getByRole("img", { name: /White cannon on b3 and h3/ }).waitFor();
    assert.equal(await standIn.innerText(), "");
  });
  assert.deepEqual(site.host.log.map(({ url }) => path.basename(url)).sort(), [
    "chess-diagram.js",
    "embed.js",
    "embed_bg.wasm",
    "files.js",
  ]);
});
