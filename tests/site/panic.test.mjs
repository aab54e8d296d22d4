// A fault in the app loses no work.

import assert from "node:assert/strict";

import { siteTest } from "./support/harness.mjs";

/** The Rust code unwraps the creation of elements, so a refusal there is a real panic. */
async function panic(app, faults) {
  assert.deepEqual(faults, []);
  await app.page.evaluate(() => {
    document.createElement = () => {
      throw new Error("No more elements");
    };
  });
  await app.tab("Style");
  await app.alerts("has stopped");
}

/** A panic ends in a trap, which is a page error that these tests expect. */
function forgiveTraps(faults) {
  const others = faults.filter((fault) => !/^page error: .*unreachable/.test(fault));
  faults.splice(0, Infinity, ...others);
}

const follow = (app, name) => app.reloadBy(() => app.page.getByRole("link", { name }).click());

for (const storage of ["working", "full"]) {
  siteTest(`the notice reloads with the work, with storage ${storage}`, async (site) => {
    if (storage === "full") {
      await site.context.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("No room", "QuotaExceededError");
        };
      });
    }
    const app = await site.open();
    await app.write("Classic", "NOT LOST");
    await panic(app, site.faults);
    await follow(app, "Reload with your work");
    await app.reads("NOT LOST");
    forgiveTraps(site.faults);
  });
}

siteTest("starting afresh keeps the work under Saved", async ({ open, faults }) => {
  const app = await open();
  await app.write("Classic", "NOT LOST");
  await panic(app, faults);
  await follow(app, "Start afresh");
  assert.notEqual(await app.message.inputValue(), "NOT LOST");
  await app.tab("Saved");
  await app.page.getByRole("button", { name: /^Open Set aside/ }).click();
  await app.reads("NOT LOST");
  forgiveTraps(faults);
});
