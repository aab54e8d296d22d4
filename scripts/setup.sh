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

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
GECKODRIVER_VERSION=0.37.1
BINARYEN_VERSION=123
# Binaryen 116, which is also what the wasm-opt crate holds, cannot parse `table.fill`.
OLDEST_BINARYEN=117

# Where the makers publish their builds, and the SHA-256 of each archive by its path there.
RELEASES=${CHESSCODE_RELEASES:-https://github.com}
CHECKSUMS=scripts/releases.sha256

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

# Each way to install a tool is tried as a condition, where `set -e` does not apply. So each
# step in these functions passes on its own failure.

# Usage: fetch ADDRESS FILE
fetch() {
  if has curl; then
    curl --fail --silent --show-error --location --retry 2 \
      --connect-timeout 10 --speed-time 30 --output "$2" "$1"
  else
    wget --no-verbose --tries 3 --timeout 30 --output-document "$2" "$1"
  fi
}

sha256_of() {
  if has sha256sum; then sha256sum; else shasum -a 256; fi <"$1" | cut -d ' ' -f 1
}

# Usage: install_release PATH PROGRAM...
# Downloads the archive at PATH, and links the programs in it into $TOOLS/bin. It is kept whole,
# because a program may load a library beside it.
install_release() (
  path=$1
  shift
  name=${path##*/}
  checksum=$(awk -v path="$path" '$2 == path { print $1 }' "$CHECKSUMS")
  if [ -z "$checksum" ]; then
    say "Not downloading $name: $CHECKSUMS does not list it."
    exit 1
  fi

  # Unpacked aside and then renamed, so that an interrupted run leaves no half tool.
  mkdir -p "$TOOLS/bin" "$TOOLS/releases" || exit
  scratch=$(mktemp -d "$TOOLS/releases/partial.XXXXXX") || exit
  trap 'rm -rf "$scratch"' EXIT
  say "Downloading $name"
  fetch "$RELEASES/$path" "$scratch/$name" || exit
  if [ "$(sha256_of "$scratch/$name")" != "$checksum" ]; then
    say "Discarding $name: it does not have the checksum in $CHECKSUMS."
    exit 1
  fi
  mkdir "$scratch/files" && tar -xzf "$scratch/$name" -C "$scratch/files" || exit
  folder=releases/${name%.tar.gz}
  rm -rf "${TOOLS:?}/$folder" && mv "$scratch/files" "$TOOLS/$folder" || exit
  for program; do
    ln -sf "../$folder/$program" "$TOOLS/bin/" || exit
  done
)

# Usage: install_conda PACKAGE...
install_conda() {
  has micromamba || return
  # This file marks an environment. `micromamba create` refuses a folder with other tools in it.
  mkdir -p "$TOOLS/conda-meta" && touch "$TOOLS/conda-meta/history" || return
  micromamba install -y -p "$TOOLS" -c conda-forge "$@" >&2
}

# Usage: install_crate NAME VERSION
install_crate() {
  local install=(cargo install "$1" --version "$2" --root "$TOOLS" --force --debug)
  say "Building $1 $2. This takes some minutes, once."
  # A registry mirror may lack one of the locked versions.
  env -u CARGO_TARGET_DIR "${install[@]}" --locked || env -u CARGO_TARGET_DIR "${install[@]}"
}

# Prints this machine as Rust names it. On Linux that is musl, whose builds run on any distribution.
rust_platform() {
  local processor
  processor=$(uname -m | sed s/arm64/aarch64/)
  case $(uname -s) in
    Darwin) echo "$processor-apple-darwin" ;;
    Linux) echo "$processor-unknown-linux-musl" ;;
    *) echo "$processor-$(uname -s)" ;;
  esac
}

binaryen_platform() {
  echo "$(uname -m)-$(uname -s)" | sed 's/Darwin/macos/; s/Linux/linux/'
}

# Prints the first number in a tool's version line, or nothing if the tool does not run.
version_of() {
  "$1" --version 2>/dev/null | sed -n '1s/^[^0-9]*\([0-9.]*\).*/\1/p' || true
}

# Usage: at_least VERSION OTHER
at_least() {
  [ "$(printf '%s\n' "$1" "$2" | sort -t . -k 1,1n -k 2,2n -k 3,3n | sed -n 1p)" = "$2" ]
}

# Usage: has_version PROGRAM VERSION, and has_at_least PROGRAM VERSION
# The shell remembers where it last found a program, and a better one may have come since.
has_version() { hash -r && [ "$(version_of "$1")" = "$2" ]; }
has_at_least() { hash -r && at_least "$(version_of "$1")" "$2"; }

oldest_rust() { sed -n 's/^rust-version = "\(.*\)"$/\1/p' Cargo.toml; }

has_rust() {
  has_at_least rustc "$(oldest_rust)" &&
    [ -d "$(rustc --print target-libdir --target "$WASM_TARGET")" ]
}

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
    has_at_least rustc "$(oldest_rust)" || use_pinned_rust
    has_rust || rustup target add "$WASM_TARGET" >&2
  fi
  has_rust || die "Rust $(oldest_rust) or later with the $WASM_TARGET target is missing." \
    "Install rustup, and put its programs before any other Rust on the PATH."
}

need_wasm_bindgen() {
  need_rust
  # The tool and the crate share an unstable format, so their versions must be equal.
  local version name
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
  has_version wasm-bindgen "$version" && has wasm-bindgen-test-runner && return
  name=wasm-bindgen-$version-$(rust_platform)
  install_release "wasm-bindgen/wasm-bindgen/releases/download/$version/$name.tar.gz" \
    "$name/wasm-bindgen" "$name/wasm-bindgen-test-runner" &&
    has_version wasm-bindgen "$version" && return
  install_crate wasm-bindgen-cli "$version" && has_version wasm-bindgen "$version" && return
  die "wasm-bindgen $version could not be downloaded or built. Put it in $TOOLS/bin."
}

need_trunk() {
  local version=$TRUNK_VERSION
  has_version trunk "$version" && return
  install_release "trunk-rs/trunk/releases/download/v$version/trunk-$(rust_platform).tar.gz" \
    trunk && has_version trunk "$version" && return
  install_conda "trunk=$version" && has_version trunk "$version" && return
  install_crate trunk "$version" && has_version trunk "$version" && return
  die "Trunk $version could not be downloaded or built. Put it in $TOOLS/bin."
}

# Unlike the need_* functions, this returns a failure: the site works without wasm-opt.
try_wasm_opt() {
  local tag=version_$BINARYEN_VERSION
  has_at_least wasm-opt "$OLDEST_BINARYEN" && return
  install_release \
    "WebAssembly/binaryen/releases/download/$tag/binaryen-$tag-$(binaryen_platform).tar.gz" \
    "binaryen-$tag/bin/wasm-opt" && has_at_least wasm-opt "$OLDEST_BINARYEN" && return
  install_conda "binaryen>=$OLDEST_BINARYEN" && has_at_least wasm-opt "$OLDEST_BINARYEN" && return
  # A useless one in the cache would hide one that the user installs.
  rm -f "$TOOLS/bin/wasm-opt"
  has_at_least wasm-opt "$OLDEST_BINARYEN"
}

need_site_tools() {
  has python3 || install_system python3 python
  need_wasm_bindgen
  need_trunk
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

find_firefox() {
  local name
  for name in firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox; do
    command -v "$name" && return
  done
}

# Debian has no package of it.
need_geckodriver() {
  has geckodriver && return
  install_conda "geckodriver=$GECKODRIVER_VERSION" && has geckodriver && return
  has cargo && install_crate geckodriver "$GECKODRIVER_VERSION" && has geckodriver && return
  die "geckodriver could not be downloaded or built. Put it in $TOOLS/bin."
}

# Exports BROWSERS, and FIREFOX and GECKODRIVER if it names Firefox. Set them beforehand to choose.
need_other_browsers() {
  if [ -z "${BROWSERS:-}" ] && [ "$(uname -s)" = Darwin ]; then
    say "notice: WebKit is left out, because macOS has no driver for WebKitGTK."
    BROWSERS=firefox
  fi
  export BROWSERS=${BROWSERS:-firefox webkit}
  local missing=
  if [[ $BROWSERS = *firefox* ]] && [ -z "${FIREFOX:-$(find_firefox)}" ]; then
    missing+=" firefox-esr"
  fi
  if [[ $BROWSERS = *webkit* ]]; then
    has WebKitWebDriver || missing+=" webkit2gtk-driver"
    has xvfb-run && has xauth || missing+=" xvfb xauth"
  fi
  [ -z "$missing" ] || install_system "${missing# }" firefox
  [[ $BROWSERS = *firefox* ]] || return 0
  [ -n "${GECKODRIVER:-}" ] || need_geckodriver
  FIREFOX=${FIREFOX:-$(find_firefox)}
  GECKODRIVER=${GECKODRIVER:-$(command -v geckodriver)}
  export FIREFOX GECKODRIVER
}

need_node_packages() {
  has npm || install_system "nodejs npm" node
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts >&2
}

need_linters() {
  need_rust
  # Each release of Clippy has new warnings, and here a warning is an error.
  if has rustup && ! at_least "$RUST_VERSION" "$(version_of rustc)"; then
    use_pinned_rust
    need_rust
  fi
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

# Usage: run_trunk FOLDER PAGE
run_trunk() {
  # --offline keeps Trunk from fetching tools of its own, but Trunk passes it on to Cargo.
  cargo fetch
  # Trunk accepts only "true" and "false" here, where the convention is any value.
  [ -z "${NO_COLOR:-}" ] || export NO_COLOR=true
  trunk build --release --offline --dist "$1" "$2" >&2
}

# Usage: build_unoptimised_site FOLDER
build_unoptimised_site() (
  # Only the page can turn wasm-opt off. Trunk looks for the sources beside the page.
  page=.unoptimised-$$.html
  trap 'rm -f "$page"' EXIT
  sed 's/data-wasm-opt="[^"]*"/data-wasm-opt="0"/g' index.html >"$page"
  run_trunk "$1" "$page"
)

# Usage: build_site FOLDER
build_site() {
  need_site_tools
  if try_wasm_opt; then
    run_trunk "$1" index.html
  else
    build_unoptimised_site "$1"
    say "notice: the site was built without wasm-opt, so it is larger." \
      "For the smaller one, put wasm-opt from Binaryen $OLDEST_BINARYEN or later on the PATH."
  fi
}
