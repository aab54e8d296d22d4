// The manual's JavaScript, run against the installed package. A comment after each
// `console.log` says what that prints.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { ROOT } from "../site/support/server.mjs";
import { run, write } from "./support/project.mjs";

for (const page of ["README.md", "docs/javascript.md"]) {
  test(`the examples in ${page} print what they say`, () => {
    const blocks = [...readFileSync(path.join(ROOT, page), "utf8").matchAll(/^```js\n(.*?)^```$/gms)];
    assert.ok(blocks.length > 0, "there is no example");
    for (const [, source] of blocks) {
      const promised = [...source.matchAll(/console\.log\(.*?\); \/\/ (.*)/g)].map(([, line]) => line);
      assert.deepEqual(run(process.execPath, [write("example.js", source)]).split("\n"), promised);
    }
  });
}
