// A message and its passphrase stay in their fields.

import assert from "node:assert/strict";

import { siteTest } from "./support/harness.mjs";

const SECRETS = /zebrafish|marmalade/i;

const describingText = () =>
  [...document.querySelectorAll("[alt], [title], [aria-label]")].map(
    ({ alt, title, ariaLabel }) => `${alt} ${title} ${ariaLabel}`,
  );

for (const scheme of ["Classic", "Dense", "Natural"]) {
  siteTest(`a ${scheme} message is in no address, storage, file or alt text`, async (site) => {
    const app = await site.open();
    await app.write(scheme, "ZEBRAFISH");
    if (scheme !== "Classic") await app.changeBy(() => app.setPassphrase("marmalade"));

    const places = {};
    await app.disclose("Make a puzzle");
    places.puzzleLink = await app.copy("Copy puzzle link");
    await app.tab("Saved");
    await app.press("Save this diagram");
    const files = [await app.download("Export the list")];
    places.link = await app.link();
    files.push(await app.download("Download PNG"), await app.download("Download SVG"));
    for (const { name, bytes } of files) places[name] = name + bytes.toString("latin1");
    await app.disclose("for an image service");
    for (const label of ["LaTeX", "HTML with the image inside", "URL", "HTML", "Markdown", "BBCode"]) {
      places[label] = await app.field(label).inputValue();
    }
    await app.press("Printable sheet");
    await app.page.getByRole("dialog").locator(".page > svg").first().waitFor();
    places.altText = (await app.page.evaluate(describingText)).join();
    places.address = app.page.url() + (await app.page.title());
    places.requests = JSON.stringify(site.host.log);
    places.tabStorage = await app.stored();
    places.storage = JSON.stringify(await site.context.storageState({ indexedDB: true }));

    for (const [place, text] of Object.entries(places)) assert.doesNotMatch(text, SECRETS, place);
  });
}
