# shellcheck shell=bash
# Sourced by the other scripts. Moves to the top of the checkout, puts the cached tools on the
# PATH, and defines the need_* functions, each of which installs what is missing.
# Written for Bash 3.2, which is what macOS has.

# Outside the checkout, so that a fresh clone rebuilds nothing.
CHESSCODE_CACHE=${CHESSCODE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/chesscode}
mkdir -p "$CHESSCODE_CACHE"
CHESSCODE_CACHE=$(cd "$CHESSCODE_CACHE" && pwd)
TOOLS=$CHESSCODE_CACHE/tools
LINTERS=$CHESSCODE_CACHE/linters
WASM_TARGET=wasm32-unknown-unknown
TRUNK_VERSION=0.21.14

export CHESSCODE_CACHE
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$CHESSCODE_CACHE/target}
export PATH=$TOOLS/bin:$PATH

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

say() { printf '%s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }

die() {
  say "error: $*"
  exit 1
}

# Usage: install_system "DEBIAN PACKAGES" "HOMEBREW PACKAGES"
# Only root changes the system; anyone else is given the command.
install_system() {
  local install="apt-get install -y $1"
  if ! has apt-get; then
    has brew && die "a tool is missing. Run: brew install $2"
    die "a tool is missing. Install your system's equivalent of these Debian packages: $1"
  fi
  [ "$(id -u)" = 0 ] || die "a tool is missing. Run: sudo apt-get update && sudo $install"
  # One unreachable source fails the update, though the others may have all that is needed.
  apt-get update >&2 || true
  DEBIAN_FRONTEND=noninteractive $install >&2
}

# Usage: install_crate NAME VERSION [CARGO OPTION...]
install_crate() {
  local install=(cargo install "$1" --version "$2" --root "$TOOLS" --force "${@:3}")
  say "Building $1 $2. This takes some minutes, once."
  # A registry mirror may lack one of the locked versions.
  env -u CARGO_TARGET_DIR "${install[@]}" --locked || env -u CARGO_TARGET_DIR "${install[@]}"
}

# Prints the first number in a tool's version line, or nothing if the tool is missing.
version_of() {
  "$1" --version 2>/dev/null | sed -n '1s/^[^0-9]*\([0-9.]*\).*/\1/p' || true
}

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target "$WASM_TARGET")" ]
}

need_rust() {
  if has_wasm_target; then
    return
  elif has micromamba; then
    micromamba create -y -p "$TOOLS" -c conda-forge \
      rust=1.96.0 "rust-std-$WASM_TARGET=1.96.0" "trunk=$TRUNK_VERSION" binaryen >&2
    # The shell still remembers where the system's Rust is.
    hash -r
  elif has rustup; then
    rustup target add "$WASM_TARGET"
  else
    die "Rust with the $WASM_TARGET target is missing. Install rustup or micromamba."
  fi
}

need_wasm_bindgen() {
  need_rust
  # The tool and the crate share an unstable format, so their versions must be equal.
  local wanted
  wanted=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
  [ "$(version_of wasm-bindgen)" = "$wanted" ] || install_crate wasm-bindgen-cli "$wanted" --debug
  hash -r
}

need_site_tools() {
  has python3 || install_system python3 python
  need_wasm_bindgen
  [ "$(version_of trunk)" = "$TRUNK_VERSION" ] || install_crate trunk "$TRUNK_VERSION" --debug
  # Older releases, Debian 12's among them, cannot read what current Rust emits.
  local binaryen
  binaryen=$(version_of wasm-opt)
  [ "${binaryen:-0}" -ge 116 ] || install_crate wasm-opt 0.116.1
  hash -r
}

find_browser() {
  local name
  # Chrome comes first: Ubuntu's chromium is a snap, which cannot read a test's files.
  for name in google-chrome chromium chromium-browser \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    command -v "$name" && return
  done
}

# Exports CHROMIUM and CHROMEDRIVER. Set them beforehand to choose another browser.
need_browser() {
  if [ -z "${CHROMIUM:-$(find_browser)}" ] || ! has "${CHROMEDRIVER:-chromedriver}"; then
    install_system "chromium chromium-driver" "google-chrome chromedriver"
  fi
  CHROMIUM=${CHROMIUM:-$(find_browser)}
  CHROMEDRIVER=${CHROMEDRIVER:-$(command -v chromedriver)}
  export CHROMIUM CHROMEDRIVER
}

need_node_packages() {
  has npm || install_system "nodejs npm" node
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts >&2
}

need_linters() {
  need_rust
  need_node_packages
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  has shellcheck || install_system shellcheck shellcheck
  if ! cmp -s .config/requirements.txt "$LINTERS/requirements.txt"; then
    python3 -c 'import ensurepip' 2>/dev/null || install_system python3-venv python
    python3 -m venv --clear "$LINTERS"
    "$LINTERS/bin/pip" install --quiet --disable-pip-version-check -r .config/requirements.txt
    cp .config/requirements.txt "$LINTERS"
  fi
}

# Usage: build_site FOLDER
build_site() {
  need_site_tools
  # --offline keeps Trunk from fetching tools of its own, but Trunk passes it on to Cargo.
  cargo fetch
  # Trunk accepts only "true" and "false" here, where the convention is any value.
  [ -z "${NO_COLOR:-}" ] || export NO_COLOR=true
  trunk build --release --offline --dist "$1" >&2
}
