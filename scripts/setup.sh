# shellcheck shell=bash
# Sourced by the other scripts. Moves to the top of the checkout, puts the cached tools on the
# PATH, and defines the need_* functions, each of which installs what is missing: from conda-forge
# if micromamba is there, and otherwise through rustup and from the makers' releases.
# Written for Bash 3.2, which is what macOS has.

# Outside the checkout, so that a fresh clone rebuilds nothing.
CHESSCODE_CACHE=${CHESSCODE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/chesscode}
mkdir -p "$CHESSCODE_CACHE"
CHESSCODE_CACHE=$(cd "$CHESSCODE_CACHE" && pwd)
TOOLS=$CHESSCODE_CACHE/tools
LINTERS=$CHESSCODE_CACHE/linters
WASM_TARGET=wasm32-unknown-unknown

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
MDBOOK_VERSION=0.5.2
GECKODRIVER_VERSION=0.37.1
BINARYEN_VERSION=123
# Binaryen 116 cannot parse `table.fill`.
OLDEST_BINARYEN=117

# This machine as the releases name it. On Linux, musl's builds run on any distribution.
PLATFORM=$(uname -m)-$(uname -s)
RUST_PLATFORM=$(sed 's/arm64/aarch64/; s/Darwin/apple-darwin/; s/Linux/unknown-linux-musl/' <<<"$PLATFORM")
BINARYEN_PLATFORM=$(sed 's/Darwin/macos/; s/Linux/linux/' <<<"$PLATFORM")

export CHESSCODE_CACHE
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$CHESSCODE_CACHE/target}
export PATH=$TOOLS/bin:$PATH
# A program that is installed here must win over one that the shell has already found.
set +h

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

say() { printf '%s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }

die() {
  say "error: $*"
  exit 1
}

# Prints the first number in a tool's version line, or nothing if the tool does not run.
version_of() { "$1" --version 2>/dev/null | sed -n '1s/^[^0-9]*\([0-9.]*\).*/\1/p' || true; }

# Usage: at_least VERSION OTHER
at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -V | sed -n 1p)" = "$2" ]; }

# Usage: install_system "DEBIAN PACKAGES"
# Only root changes the system; anyone else is given the command.
install_system() {
  local install="apt-get install -y $1"
  has apt-get || die "a tool is missing. Install your system's equivalent of Debian's $1."
  [ "$(id -u)" = 0 ] || die "a tool is missing. Run: sudo apt-get update && sudo $install"
  # One unreachable source fails the update, though the others may have all that is needed.
  apt-get update >&2 || true
  DEBIAN_FRONTEND=noninteractive $install >&2
}

# Usage: install_conda PACKAGE...
install_conda() {
  # This file marks an environment. `micromamba create` refuses a folder with other tools in it.
  mkdir -p "$TOOLS/conda-meta" && touch "$TOOLS/conda-meta/history"
  micromamba install -y -p "$TOOLS" -c conda-forge "$@" >&2
}

# Usage: install_crate NAME VERSION
install_crate() {
  local install=(cargo install "$1" --version "$2" --root "$TOOLS" --force --debug)
  say "Building $1 $2. This takes some minutes, once."
  # A registry mirror may lack one of the locked versions.
  env -u CARGO_TARGET_DIR "${install[@]}" --locked || env -u CARGO_TARGET_DIR "${install[@]}"
}

# Usage: install_release REPOSITORY TAG NAME PROGRAM...
# Downloads and checks NAME.tar.gz, and links its programs into $TOOLS/bin. It is kept whole,
# because a program may load a library beside it. Callers test this, so `set -e` does not apply.
install_release() {
  local path=$1/releases/download/$2/$3.tar.gz folder=$TOOLS/releases/$3 checksum program
  shift 3
  mkdir -p "$TOOLS/bin" "$folder"
  curl --fail --silent --show-error --location --retry 2 --connect-timeout 10 --speed-time 30 \
    --output "$folder.tar.gz" "${CHESSCODE_RELEASES:-https://github.com}/$path" || return
  checksum=$(if has sha256sum; then sha256sum; else shasum -a 256; fi <"$folder.tar.gz")
  if ! grep -qxF "${checksum%% *}  $path" scripts/releases.sha256; then
    say "Not using $path: its checksum is not in scripts/releases.sha256."
    return 1
  fi
  tar -xzf "$folder.tar.gz" -C "$folder" && rm "$folder.tar.gz" || return
  for program; do ln -sf "$folder/$program" "$TOOLS/bin/"; done
}

has_new_rust() {
  at_least "$(version_of rustc)" "$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' Cargo.toml)"
}

has_rust() { has_new_rust && [ -d "$(rustc --print target-libdir --target "$WASM_TARGET")" ]; }

# Has rustup run the pinned Rust until the script ends. The user's default stays.
use_pinned_rust() {
  [[ $(rustup toolchain list) = *"$RUST_VERSION-"* ]] ||
    rustup toolchain install "$RUST_VERSION" --profile minimal --no-self-update >&2
  export RUSTUP_TOOLCHAIN=$RUST_VERSION
}

need_rust() {
  has_rust && return
  # Before rustup, which hangs on a network that reaches package mirrors only.
  if has micromamba; then
    install_conda "rust=$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION"
  elif has rustup; then
    has_new_rust || use_pinned_rust
    rustup target add "$WASM_TARGET" >&2
  fi
  has_rust || die "Rust with the $WASM_TARGET target is missing or too old." \
    "Install rustup, and put its programs before any other Rust on the PATH."
}

# Usage: need_tool NAME VERSION REPOSITORY RELEASE
need_tool() {
  [ "$(version_of "$1")" != "$2" ] || return 0
  if has micromamba; then
    install_conda "$1=$2"
  else
    install_release "$3" "v$2" "$4" "$1" || install_crate "$1" "$2"
  fi
}

need_wasm_bindgen() {
  need_rust
  # The tool and the crate share an unstable format, so their versions must be equal.
  local version name
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
  [ "$(version_of wasm-bindgen)" = "$version" ] && has wasm-bindgen-test-runner && return
  name=wasm-bindgen-$version-$RUST_PLATFORM
  install_release wasm-bindgen/wasm-bindgen "$version" "$name" "$name"/wasm-bindgen{,-test-runner} ||
    install_crate wasm-bindgen-cli "$version"
}

need_wasm_opt() {
  local name=binaryen-version_$BINARYEN_VERSION
  at_least "$(version_of wasm-opt)" "$OLDEST_BINARYEN" && return
  if has micromamba; then
    install_conda "binaryen>=$OLDEST_BINARYEN"
  else
    install_release WebAssembly/binaryen "version_$BINARYEN_VERSION" "$name-$BINARYEN_PLATFORM" \
      "$name/bin/wasm-opt" || die "put wasm-opt from Binaryen $OLDEST_BINARYEN or later on the PATH."
  fi
}

need_site_tools() {
  need_wasm_bindgen
  need_wasm_opt
  need_tool trunk "$TRUNK_VERSION" trunk-rs/trunk "trunk-$RUST_PLATFORM"
  need_tool mdbook "$MDBOOK_VERSION" rust-lang/mdBook "mdbook-v$MDBOOK_VERSION-$RUST_PLATFORM"
  # Trunk accepts only "true" and "false" here, where the convention is any value.
  [ -z "${NO_COLOR:-}" ] || export NO_COLOR=true
}

# Prints the path of the first of these programs that there is, if any.
first_of() {
  local name
  for name; do command -v "$name" && return; done
  return 0
}

# Exports CHROMIUM and CHROMEDRIVER. Set them beforehand to choose another browser.
need_browser() {
  # Chrome comes first: Ubuntu's chromium is a snap, which cannot read a test's files.
  local names=(google-chrome chromium chromium-browser
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
  if [ -z "${CHROMIUM:-$(first_of "${names[@]}")}" ] || ! has "${CHROMEDRIVER:-chromedriver}"; then
    install_system "chromium chromium-driver"
  fi
  export CHROMIUM=${CHROMIUM:-$(first_of "${names[@]}")}
  export CHROMEDRIVER=${CHROMEDRIVER:-$(first_of chromedriver)}
}

# Exports BROWSERS, and FIREFOX and GECKODRIVER if it names Firefox. Set them beforehand to choose.
need_other_browsers() {
  local names=(firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox)
  # macOS has no driver for WebKitGTK.
  [ "$(uname -s)" != Darwin ] || BROWSERS=${BROWSERS:-firefox}
  export BROWSERS=${BROWSERS:-firefox webkit}
  if [[ $BROWSERS = *webkit* ]] && ! { has WebKitWebDriver && has xvfb-run && has xauth; }; then
    install_system "webkit2gtk-driver xvfb xauth"
  fi
  [[ $BROWSERS = *firefox* ]] || return 0
  [ -n "${FIREFOX:-$(first_of "${names[@]}")}" ] || install_system firefox-esr
  if ! has "${GECKODRIVER:-geckodriver}"; then
    if has micromamba; then
      install_conda "geckodriver=$GECKODRIVER_VERSION"
    else
      install_crate geckodriver "$GECKODRIVER_VERSION"
    fi
  fi
  export FIREFOX=${FIREFOX:-$(first_of "${names[@]}")}
  export GECKODRIVER=${GECKODRIVER:-$(first_of geckodriver)}
}

need_node_packages() {
  has npm || install_system "nodejs npm"
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts >&2
}

# Usage: need_python_tools FOLDER REQUIREMENTS
need_python_tools() {
  cmp -s "$2" "$1/requirements.txt" && return
  python3 -c 'import ensurepip' 2>/dev/null || install_system python3-venv
  python3 -m venv --clear "$1"
  "$1/bin/pip" install --quiet --disable-pip-version-check -r "$2" >&2
  cp "$2" "$1/requirements.txt"
}

need_linters() {
  # Each release of Clippy has new warnings, and here a warning is an error.
  if has rustup && ! at_least "$RUST_VERSION" "$(version_of rustc)"; then use_pinned_rust; fi
  need_rust
  need_node_packages
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  has shellcheck || install_system shellcheck
  need_python_tools "$LINTERS" .config/requirements.txt
}

# Usage: build_site FOLDER
build_site() {
  need_site_tools
  # --offline keeps Trunk from fetching tools of its own, but Trunk passes it on to Cargo.
  cargo fetch
  trunk build --release --offline --dist "$1" >&2
}
