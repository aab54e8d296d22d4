// axe-core's rules, in every view.

import assert from "node:assert/strict";

import axe from "axe-core";

import { siteTest } from "./support/harness.mjs";
import { tour } from "./support/tour.mjs";

async function violations() {
  const { violations } = await window.axe.run({ resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}

for (const colorScheme of ["light", "dark"]) {
  siteTest(
    `axe finds no violation in ${colorScheme}`,
    async ({ open }) => {
      const app = await open();
      await app.page.evaluate(axe.source);
      const found = [];
      for await (const view of tour(app)) {
        found.push(...(await app.page.evaluate(violations)).map((text) => `${view}: ${text}`));
      }
      assert.deepEqual(found, []);
    },
    { colorScheme, reducedMotion: "reduce" },
  );
}
