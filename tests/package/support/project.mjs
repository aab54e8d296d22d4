// A project outside the checkout, with the package packed and installed as its users get it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { ROOT } from "../../site/support/server.mjs";

const PACKAGE = path.resolve(process.env.PACKAGE ?? path.join(ROOT, "pkg"));

export const PROJECT = realpathSync(mkdtempSync(path.join(tmpdir(), "chesscode-package-")));
export const INSTALLED = path.join(PROJECT, "node_modules/chesscode");
process.on("exit", () => rmSync(PROJECT, { recursive: true }));

/** Writes a file of the project, and returns its path. */
export function write(name, content) {
  writeFileSync(path.join(PROJECT, name), content);
  return path.join(PROJECT, name);
}

/** Runs a program in the project, and returns its `status`, `stdout` and `stderr`. */
export function attempt(program, words, input) {
  const outcome = spawnSync(program, words, { cwd: PROJECT, input, encoding: "utf8" });
  assert.ifError(outcome.error);
  return outcome;
}

/** Runs a program that must succeed, and returns its output without the last line breaks. */
export function run(program, words, input) {
  const { status, stdout, stderr } = attempt(program, words, input);
  assert.equal(status, 0, `${program} ${words.join(" ")}\n${stdout}${stderr}`);
  return stdout.replace(/\n+$/, "");
}

write("package.json", '{ "private": true, "type": "module" }');
export const ARCHIVE = `./${run("npm", ["pack", "--silent", PACKAGE])}`;
run("npm", ["install", "--offline", "--no-audit", "--no-fund", ARCHIVE]);

/** Imports the installed package, and starts it. */
export async function load() {
  const entry = write("entry.js", 'export * from "chesscode"; export { default } from "chesscode";');
  const api = await import(pathToFileURL(entry));
  await api.default();
  return api;
}
