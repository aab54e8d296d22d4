// A binary panel, field by field.

import assert from "node:assert/strict";

import { siteTest } from "./support/harness.mjs";
import { hasValue } from "./support/wait.mjs";

const KINGS = "4k3/8/8/8/8/8/8/4K3";

siteTest("a code shows and reads as hex, bits and base64url", async ({ open }) => {
  const app = await open(`?f=${KINGS}`);
  const field = app.notation("lichess");
  const bytes = Buffer.from((await field.inputValue()).replaceAll(" ", ""), "hex");
  assert.equal(bytes.toString("hex"), "1000000000000010ba");
  await app.press("Inspect Lichess binary");
  await app.choose("Bits");
  await hasValue(field, /^00010000 .* 10111010$/);
  await app.choose("Base64url");
  await hasValue(field, bytes.toString("base64url"));
  await app.press("Start position");
  await field.fill(bytes.toString("base64url"));
  await app.shows(KINGS);
});

siteTest("pointing at a field lights its square", async ({ open }) => {
  const app = await open(`?f=${KINGS}`);
  await app.press("Inspect Predicted");
  await app.page.getByRole("listitem").filter({ hasText: /black king/i }).first().hover();
  // The highlight is decoration, and so has no role.
  const lit = app.page.locator(".overlay .lit");
  const [light, square] = [await app.centre(lit), await app.centre(app.square("e8"))];
  assert.ok(Math.hypot(light.x - square.x, light.y - square.y) < 2);
  await app.message.hover();
  await lit.waitFor({ state: "detached" });
});
