// After one visit, nothing needs the network.

import assert from "node:assert/strict";

import { siteTest } from "./support/harness.mjs";
import { exportedSvg, pngSize } from "./support/images.mjs";
import { hostTheme } from "./support/theme.mjs";
import { hasValue } from "./support/wait.mjs";

siteTest("it starts, encodes, loads a theme and exports offline", async (site) => {
  const theme = await hostTheme(site);
  const first = await site.open();
  await first.cached();
  const devtools = await site.context.newCDPSession(first.page);
  await devtools.send("Network.clearBrowserCache");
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
  assert.match(builtIn, /<svg/);
  await app.tab("Style");
  await app.field("Theme").selectOption(theme);
  await app.says(/^Art: /);
  assert.notEqual(await exportedSvg(app), builtIn);
  assert.deepEqual(pngSize((await app.download("Download PNG")).bytes), [320, 320]);
});
