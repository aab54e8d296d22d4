// A person's machine in a temporary folder: a checkout, an empty cache, a PATH without apt, and
// a host of releases on loopback. The Rust tools are shell scripts that record how they are called.

import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const CHECKSUMS = "scripts/releases.sha256";
const CHECKOUT = ["scripts", "Cargo.toml", "Cargo.lock", "index.html"];
const SYSTEM_PROGRAMS = `awk bash cat chmod cp curl cut dirname env gzip id ln mkdir mktemp mv rm
  sed sha256sum shasum sort tar touch`.split(/\s+/);
const NOBODY = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};

export const source = (file) => fs.readFileSync(path.join(ROOT, file), "utf8");

/** Where this system has a program. Root's own folders are closed to the tests' user. */
export const systemProgram = (name) =>
  ["/usr/bin", "/bin", ...process.env.PATH.split(":")]
    .map((folder) => path.join(folder, name))
    .find((file) => fs.existsSync(file));

function write(file, content) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.rmSync(file, { force: true });
  fs.writeFileSync(file, content, { mode: 0o755 });
}

const script = (body) => `#!/bin/sh\n${body}\n`;

// Like the real one, it runs wasm-opt unless each Rust asset of the page turns that off.
const TRUNK = script(`
[ "$1" = --version ] && echo "trunk 0.21.14" && exit
[ -z "$BROKEN_SOURCE" ] || { echo "could not compile" >&2; exit 1; }
site=$5 page=$6
[ "$(dirname "$page")" = . ] || exit
optimiser=none
if awk '/rel="rust"/ { n++ } /data-wasm-opt="0"/ { n-- } END { exit !n }' "$page"; then
  wasm-opt --output=site.wasm || exit
  optimiser=$(wasm-opt --version)
fi
mkdir -p "$site/app"
echo "const BUILD = {};" >"$site/service-worker.js"
echo "$optimiser" >"$site/index.html"`);

const wasmBindgen = (version) => script(`echo "wasm-bindgen ${version}"`);

export const wasmOpt = (version) =>
  script(`[ "$1" = --version ] && echo "wasm-opt version ${version} (version_${version})" && exit
[ ${version} -ge 117 ] || { echo "invalid code after misc prefix: 17" >&2; exit 1; }`);

const RUST = {
  rustc: `version=\${RUSTUP_TOOLCHAIN:-$DEFAULT_RUST}
[ "$1" = --version ] && echo "rustc $version (0 2026-01-01)" || echo "$HOME/targets/$version"`,
  rustup: `echo "rustup $*" >>"$HOME/calls"
case "$1 $2" in
  "target add") mkdir -p "$HOME/targets/\${RUSTUP_TOOLCHAIN:-$DEFAULT_RUST}" ;;
  "toolchain install") echo "$3-host" >>"$HOME/toolchains" ;;
  "toolchain list") cat "$HOME/toolchains" ;;
esac`,
  cargo: `[ "$1" = install ] || exit 0
echo "cargo install $2" >>"$HOME/calls"
[ -z "$BROKEN_COMPILER" ] || exit 101
mkdir -p "$6/bin"
case $2 in
  geckodriver) cp "$HOME/stock/geckodriver" "$6/bin" ;;
  trunk) rm -f "$6/bin/trunk"; cp "$HOME/stock/trunk" "$6/bin" ;;
  wasm-bindgen-cli) for name in wasm-bindgen wasm-bindgen-test-runner; do
    rm -f "$6/bin/$name"; printf '#!/bin/sh\\necho wasm-bindgen %s\\n' "$4" >"$6/bin/$name"
    chmod +x "$6/bin/$name"
  done ;;
esac`,
};

export const MICROMAMBA = script(`
prefix=$4
shift 6
echo "micromamba $*" >>"$HOME/calls"
mkdir -p "$prefix/bin"
case $1 in
  rust=*) mkdir -p "$HOME/targets/$DEFAULT_RUST" ;;
  trunk=*) cp "$HOME/stock/trunk" "$prefix/bin" ;;
  geckodriver=*) cp "$HOME/stock/geckodriver" "$prefix/bin" ;;
  binaryen*) cp "$HOME/stock/wasm-opt" "$prefix/bin" ;;
esac`);

/** The files of an archive, as its makers lay them out. */
export function releaseFiles(address) {
  const [tag, name] = address.replace(".tar.gz", "").split("/").slice(-2);
  if (name.startsWith("trunk-")) return { trunk: TRUNK };
  if (name.startsWith("binaryen-")) {
    return { [`binaryen-${tag}/bin/wasm-opt`]: wasmOpt(tag.replace("version_", "")) };
  }
  return {
    [`${name}/wasm-bindgen`]: wasmBindgen(tag),
    [`${name}/wasm-bindgen-test-runner`]: wasmBindgen(tag),
  };
}

export function archive(files) {
  const folder = fs.mkdtempSync(path.join(tmpdir(), "chesscode-archive-"));
  for (const [name, content] of Object.entries(files)) write(path.join(folder, name), content);
  const bytes = execFileSync("tar", ["-czf", "-", "-C", folder, ...fs.readdirSync(folder)]);
  fs.rmSync(folder, { recursive: true });
  return bytes;
}

/** The host has an archive at each address that the real list of checksums names, and no other. */
const RELEASES = source(CHECKSUMS)
  .trim()
  .split("\n")
  .map((line) => line.split("  ")[1])
  .map((address) => [address, archive(releaseFiles(address))]);

/** Answers for the host of releases. */
export const answers = {
  whole: (response, bytes) => response.end(bytes),
  missing: (response) => response.writeHead(404).end(),
  "cut off": (response, bytes) => {
    response.writeHead(200, { "content-length": bytes.length });
    response.write(bytes.subarray(0, 100), () => response.destroy());
  },
  truncated: (response, bytes) => response.end(bytes.subarray(0, 100)),
  // A sound archive of working tools, so that only the checksum can tell.
  altered: (response, _, address) => response.end(archive({ ...releaseFiles(address), more: "" })),
};

export class Machine {
  answer = answers.whole;
  downloads = [];
  releases = new Map(RELEASES);

  static async start(t, { uname = "Linux x86_64", rust = "1.96.0" } = {}) {
    const machine = new Machine();
    const home = fs.mkdtempSync(path.join(tmpdir(), "chesscode home "));
    t.after(() => fs.rmSync(home, { recursive: true }));
    const server = createServer((request, response) => machine.#respond(request, response));
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => server.close().closeAllConnections());
    machine.env = {
      HOME: home,
      PATH: path.join(home, "bin"),
      CHESSCODE_RELEASES: `http://127.0.0.1:${server.address().port}`,
      DEFAULT_RUST: rust,
      PORT: "0",
    };
    machine.#furnish(uname);
    return machine;
  }

  #furnish(uname) {
    const [system, processor] = uname.split(" ");
    this.install("uname", script(`[ "$1" = -s ] && echo ${system} || echo ${processor}`));
    for (const [name, body] of Object.entries(RUST)) this.install(name, script(body));
    for (const name of [...SYSTEM_PROGRAMS, "python3"]) this.borrow(name);
    write(this.path("stock/trunk"), TRUNK);
    write(this.path("stock/geckodriver"), script(""));
    write(this.path("stock/wasm-opt"), wasmOpt(121));
    write(this.path("toolchains"), "stable-host (default)\n");
    for (const name of CHECKOUT) {
      fs.cpSync(path.join(ROOT, name), this.path("checkout", name), { recursive: true });
    }
  }

  #respond(request, response) {
    // The real host also redirects to where it keeps the file.
    const [, redirected, address] = request.url.match(/^(\/store)?\/(.*)/);
    if (!redirected) return response.writeHead(302, { location: `/store/${address}` }).end();
    this.downloads.push(path.basename(address));
    const bytes = this.releases.get(address);
    return bytes ? this.answer(response, bytes, address) : answers.missing(response);
  }

  path = (...names) => path.join(this.env.HOME, ...names);
  read = (...names) => fs.readFileSync(this.path(...names), "utf8").trim();
  write = (name, content) => write(this.path(name), content);
  install = (name, content) => this.write(`bin/${name}`, content);
  remove = (name) => fs.rmSync(this.path("bin", name), { force: true });

  /** Puts the system's own program on the PATH, if it has one. */
  borrow(name) {
    if (systemProgram(name)) fs.symlinkSync(systemProgram(name), this.path("bin", name));
  }

  /** Starts Bash in the checkout, as a user who is not root. */
  spawn(...words) {
    const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
    const lines = [...this.releases].map(([address, bytes]) => `${sha256(bytes)}  ${address}\n`);
    this.write(`checkout/${CHECKSUMS}`, lines.join(""));
    this.write("calls", "");
    this.downloads = [];
    if (NOBODY.uid) execFileSync("chown", ["-hR", `${NOBODY.uid}:${NOBODY.gid}`, this.path()]);
    const options = { cwd: this.path("checkout"), env: this.env, ...NOBODY };
    return spawn(this.path("bin/bash"), words, options);
  }

  /** `calls` are the installations that rustup, Cargo and micromamba were asked for. */
  async run(...words) {
    const child = this.spawn(...words);
    const [[status], out, log] = await Promise.all([
      once(child, "exit"),
      text(child.stdout),
      text(child.stderr),
    ]);
    return { status, out, log, calls: this.read("calls").split("\n").filter(Boolean) };
  }
}
