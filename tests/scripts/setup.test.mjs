// The scripts find or install their tools on machines unlike the one that runs this.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import { test } from "node:test";
import { text } from "node:stream/consumers";

import {
  MICROMAMBA,
  Machine,
  answers,
  archive,
  releaseFiles,
  source,
  systemProgram,
  wasmOpt,
} from "./machine.mjs";

const PINNED_RUST = source("scripts/setup.sh").match(/^RUST_VERSION=(.*)$/m)[1];
const [LOCKED, BINDGEN] = source("Cargo.lock").match(/name = "wasm-bindgen"\nversion = "(.*)"/);
const ADD_TARGET = "rustup target add wasm32-unknown-unknown";
const INSTALL_PINNED = `rustup toolchain install ${PINNED_RUST} --profile minimal --no-self-update`;
const COMPILE_BOTH = [ADD_TARGET, "cargo install wasm-bindgen-cli", "cargo install trunk"];
const NOTICE = /built without wasm-opt/;

/** Builds the site. `optimiser` is the version of the wasm-opt that Trunk ran, if any. */
async function build(machine) {
  const result = await machine.run("scripts/build");
  assert.equal(result.status, 0, result.log);
  const optimiser = machine.read("checkout/dist/index.html").match(/\d+/)?.[0];
  assert.equal(NOTICE.test(result.log), !optimiser, result.log);
  return { ...result, optimiser };
}

const hiddenFiles = (machine) =>
  fs.readdirSync(machine.path("checkout")).filter((name) => name.startsWith("."));

for (const [uname, rust, binaryen] of [
  ["Linux x86_64", "x86_64-unknown-linux-musl", "x86_64-linux"],
  ["Linux aarch64", "aarch64-unknown-linux-musl", "aarch64-linux"],
  ["Darwin x86_64", "x86_64-apple-darwin", "x86_64-macos"],
  ["Darwin arm64", "aarch64-apple-darwin", "arm64-macos"],
]) {
  test(`${uname}: with only rustup, each tool is downloaded, once`, async (t) => {
    const machine = await Machine.start(t, { uname });
    const first = await build(machine);
    const archives = [
      `wasm-bindgen-${BINDGEN}-${rust}.tar.gz`,
      `trunk-${rust}.tar.gz`,
      `binaryen-version_123-${binaryen}.tar.gz`,
    ];
    assert.deepEqual(machine.downloads, archives, first.log);
    assert.deepEqual([first.calls, first.optimiser], [[ADD_TARGET], "123"]);

    const second = await build(machine);
    assert.deepEqual([machine.downloads, second.calls, second.optimiser], [[], [], "123"]);
  });
}

test("scripts/serve serves the site without root or apt", async (t) => {
  const machine = await Machine.start(t);
  const server = machine.spawn("scripts/serve");
  t.after(() => server.kill());
  const failed = text(server.stderr).then((log) => [log]);
  const [said] = await Promise.race([once(server.stdout, "data"), failed]);
  const [address] = String(said).match(/http:\/\/127\.0\.0\.1:\d+\/(?= )/) ?? assert.fail(said);
  assert.match(await (await fetch(address)).text(), /version 123/);
});

for (const [usual, other] of [
  ["curl", "wget"],
  ["sha256sum", "shasum"],
]) {
  test(`${other} stands in for ${usual}`, { skip: !systemProgram(other) }, async (t) => {
    const machine = await Machine.start(t);
    machine.remove(usual);
    machine.remove(other);
    machine.borrow(other);
    const { calls, optimiser } = await build(machine);
    assert.deepEqual([calls, optimiser], [[ADD_TARGET], "123"]);
  });
}

for (const place of ["bin", ".cache/chesscode/tools/bin"]) {
  test(`Binaryen 116 in ~/${place} is passed over`, async (t) => {
    const machine = await Machine.start(t);
    machine.write(`${place}/wasm-opt`, wasmOpt(116));
    machine.answer = answers.missing;
    assert.equal((await build(machine)).optimiser, undefined);
    machine.write(`${place}/wasm-opt`, wasmOpt(116));
    machine.answer = answers.whole;
    assert.equal((await build(machine)).optimiser, "123");
  });
}

test("Binaryen 117 on the PATH is used", async (t) => {
  const machine = await Machine.start(t);
  machine.install("wasm-opt", wasmOpt(117));
  assert.equal((await build(machine)).optimiser, "117");
});

for (const failure of ["missing", "cut off", "truncated", "altered"]) {
  test(`after downloads that are ${failure}, it compiles, and does without wasm-opt`, async (t) => {
    const machine = await Machine.start(t);
    machine.answer = answers[failure];
    const { calls, optimiser } = await build(machine);
    assert.deepEqual([calls, optimiser], [COMPILE_BOTH, undefined]);
    assert.deepEqual(fs.readdirSync(machine.path(".cache/chesscode/tools/releases")), []);
    assert.deepEqual(hiddenFiles(machine), []);
  });
}

test("downloaded programs that do not run here are passed over", async (t) => {
  const machine = await Machine.start(t);
  for (const address of machine.releases.keys()) {
    const files = Object.keys(releaseFiles(address)).map((name) => [name, "#!/no/such/loader\n"]);
    machine.releases.set(address, archive(Object.fromEntries(files)));
  }
  const { calls, optimiser } = await build(machine);
  assert.deepEqual([calls, optimiser], [COMPILE_BOTH, undefined]);
  machine.install("wasm-opt", wasmOpt(121));
  assert.equal((await build(machine)).optimiser, "121");
});

test("on a system that the makers do not build for, it compiles", async (t) => {
  const machine = await Machine.start(t, { uname: "FreeBSD amd64" });
  assert.deepEqual([(await build(machine)).calls, machine.downloads], [COMPILE_BOTH, []]);
});

test("a wasm-bindgen without a checksum is compiled, and replaces the last", async (t) => {
  const machine = await Machine.start(t);
  await build(machine);
  const lock = source("Cargo.lock").replace(LOCKED, LOCKED.replace(BINDGEN, "0.2.999"));
  machine.write("checkout/Cargo.lock", lock);
  const { calls, log } = await build(machine);
  assert.deepEqual([calls, machine.downloads], [["cargo install wasm-bindgen-cli"], []]);
  assert.match(log, /releases\.sha256 does not list it/);
});

test("conda-forge comes after a download, and before compiling", async (t) => {
  const machine = await Machine.start(t);
  machine.install("micromamba", MICROMAMBA);
  machine.answer = answers.missing;
  const { calls, optimiser } = await build(machine);
  assert.deepEqual(calls, [
    `micromamba rust=${PINNED_RUST} rust-std-wasm32-unknown-unknown=${PINNED_RUST}`,
    "cargo install wasm-bindgen-cli",
    "micromamba trunk=0.21.14",
    "micromamba binaryen>=117",
  ]);
  assert.deepEqual([machine.downloads.length, optimiser], [3, "121"]);
});

test("a tool that can be neither downloaded nor built is named", async (t) => {
  const machine = await Machine.start(t);
  machine.env.BROKEN_COMPILER = "1";
  machine.answer = (response, bytes, address) =>
    answers[address.includes("trunk") ? "missing" : "whole"](response, bytes);
  const { status, log } = await machine.run("scripts/build");
  assert.equal(status, 1);
  assert.match(log, /error: Trunk 0\.21\.14 could not be downloaded or built/);
});

for (const download of ["whole", "missing"]) {
  test(`a failed build fails the script when wasm-opt is ${download}`, async (t) => {
    const machine = await Machine.start(t);
    machine.env.BROKEN_SOURCE = "1";
    machine.answer = answers[download];
    const { status, log } = await machine.run("scripts/build");
    assert.equal(status, 1);
    assert.match(log, /could not compile\n$/);
    assert.deepEqual(hiddenFiles(machine), []);
  });
}

test("where Rust is too old, rustup adds the pinned one, once", async (t) => {
  const machine = await Machine.start(t, { rust: "1.80.1" });
  const list = "rustup toolchain list";
  assert.deepEqual((await build(machine)).calls, [list, INSTALL_PINNED, ADD_TARGET]);
  assert.deepEqual((await build(machine)).calls, [list]);
});

test("a newer Rust builds the site, but the pinned one lints", async (t) => {
  const machine = await Machine.start(t, { rust: "1.100.0" });
  assert.deepEqual((await build(machine)).calls, [ADD_TARGET]);
  for (const name of ["npm", "shellcheck", "cmp"]) machine.install(name, "#!/bin/sh\n");
  const lint = "source scripts/setup.sh; need_linters; has_rust; version_of rustc";
  const { out, log } = await machine.run("-euo", "pipefail", "-c", lint);
  assert.equal(out.trim(), PINNED_RUST, log);
});

test("without Rust it says what to install", async (t) => {
  const machine = await Machine.start(t);
  for (const name of ["rustup", "rustc", "cargo"]) machine.remove(name);
  const { status, log } = await machine.run("scripts/build");
  assert.equal(status, 1);
  assert.match(log, /error: Rust 1\.\d+ or later .* Install rustup/);
});

/** Prepares the stage `browsers` on a machine that has these programs. */
async function otherBrowsers(machine, ...programs) {
  for (const name of programs) machine.install(name, "#!/bin/sh\n");
  const prepare = 'source scripts/setup.sh; need_other_browsers; echo "$BROWSERS"';
  return machine.run("-euo", "pipefail", "-c", prepare);
}

test("without root it names the browsers' packages that are missing", async (t) => {
  const machine = await Machine.start(t);
  const { status, log } = await otherBrowsers(machine);
  assert.equal(status, 1);
  assert.match(log, /Debian packages: firefox-esr webkit2gtk-driver xvfb xauth\n$/);
  const withApt = await otherBrowsers(machine, "apt-get", "firefox", "xvfb-run", "xauth");
  assert.match(withApt.log, /sudo apt-get install -y webkit2gtk-driver\n$/);
});

test("geckodriver comes from conda-forge, or else is compiled, once", async (t) => {
  const programs = ["firefox-esr", "WebKitWebDriver", "xvfb-run", "xauth"];
  const [plain, conda] = [await Machine.start(t), await Machine.start(t)];
  conda.install("micromamba", MICROMAMBA);
  assert.match((await otherBrowsers(conda, ...programs)).calls.join(), /^micromamba gecko[^,]*$/);
  assert.deepEqual((await otherBrowsers(plain, ...programs)).calls, ["cargo install geckodriver"]);
  const { out, calls, log } = await otherBrowsers(plain);
  assert.deepEqual([out, calls], ["firefox webkit\n", []], log);
});

test("macOS runs Firefox alone, and says so", async (t) => {
  const machine = await Machine.start(t, { uname: "Darwin arm64" });
  const { out, log } = await otherBrowsers(machine, "firefox", "geckodriver");
  assert.equal(out, "firefox\n", log);
  assert.match(log, /WebKit is left out/);
});

test("the workflows pin the same Rust as the scripts", () => {
  for (const name of ["pages", "release"]) {
    const [, pinned] = source(`.github/workflows/${name}.yml`).match(/RUSTUP_TOOLCHAIN: (.*)/);
    assert.equal(pinned, PINNED_RUST, name);
  }
});
