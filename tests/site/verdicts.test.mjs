// The page reads what is pasted as the command and the npm package do.

import { siteTest } from "./support/harness.mjs";
import { VERDICTS } from "./support/verdicts.mjs";

siteTest("each input gets the verdict of the shared table", async ({ open }) => {
  const app = await open();
  const card = app.page.locator(".card.message");
  for (const { input, passphrase = "", texts, says } of VERDICTS) {
    await app.clear();
    await app.setPassphrase(passphrase);
    await app.paste(input);
    for (const words of [says ?? [], texts.slice(1)].flat()) await card.getByText(words).first().waitFor();
    // The page shows a text that needed no passphrase, under its warning.
    if (says !== "without the passphrase") await app.reads(texts[0] ?? "");
  }
});
