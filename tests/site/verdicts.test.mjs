// The page's reader reads what is pasted as the command and the npm package do.

import { KINGS } from "./support/app.mjs";
import { siteTest } from "./support/harness.mjs";
import { VERDICTS } from "./support/verdicts.mjs";

siteTest("each input gets the verdict of the shared table", async ({ open }) => {
  const app = await open("#read");
  const card = app.page.locator(".card.reading");
  for (const { input, passphrase = "", texts, says } of VERDICTS) {
    await app.press("Start again");
    // A board without a message brings up the field for a passphrase.
    await app.paste(KINGS);
    await app.shows(KINGS);
    await app.setPassphrase(passphrase);
    await app.paste(input);
    for (const words of [says ?? [], texts.slice(1)].flat()) await card.getByText(words).first().waitFor();
    // The page shows a text that needed no passphrase, under its warning.
    if (says !== "without the passphrase") await app.reads(texts[0] ?? "");
  }
});
