// The installed package in a Next.js server.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, rmSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";

import { ROOT } from "../site/support/server.mjs";
import { ARCHIVE, PROJECT, run, write } from "./support/project.mjs";

process.env.NEXT_TELEMETRY_DISABLED = "1";
cpSync(path.join(ROOT, "tests/package/next"), PROJECT, { recursive: true });
run("npm", ["ci", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund"]);
run("npm", ["install", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund", ARCHIVE]);
const NEXT = "node_modules/next/dist/bin/next";

/** Starts a server, and returns what its route answers. */
async function answer(words) {
  const env = { ...process.env, HOSTNAME: "127.0.0.1", PORT: "0" };
  const server = spawn(process.execPath, words, { cwd: PROJECT, env, stdio: ["ignore", "pipe", "inherit"] });
  try {
    for await (const line of createInterface(server.stdout)) {
      const [address] = line.match(/http:\/\/127\.0\.0\.1:\d+/) ?? [];
      if (address) return await (await fetch(`${address}/api`)).text();
    }
    assert.fail("the server ended without an address");
  } finally {
    server.kill("SIGKILL");
    await once(server, "close");
  }
}

const EXPECTED = JSON.stringify(["Wir treffen uns um zwölf am Bahnhof", "f73540"]);

for (const bundler of ["--turbopack", "--webpack"]) {
  test(`it works without any setting under ${bundler}`, async () => {
    run(process.execPath, [NEXT, "build", bundler]);
    assert.equal(await answer([NEXT, "start", "--hostname", "127.0.0.1", "--port", "0"]), EXPECTED);
  });
}

test("with the manual's line, a standalone build of webpack's needs no installed package", async () => {
  write("next.config.mjs", 'export default { output: "standalone", serverExternalPackages: ["chesscode"] };');
  run(process.execPath, [NEXT, "build", "--webpack"]);
  rmSync(path.join(PROJECT, "node_modules"), { recursive: true });
  assert.equal(await answer([".next/standalone/server.js"]), EXPECTED);
});
