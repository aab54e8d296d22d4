# Builds what a release consists of. Publishing is manual: see docs/deploying.md.
name: Build a release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.96.0

defaults:
  run:
    shell: bash

jobs:
  command:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      TARGET: ${{ matrix.target }}
    steps:
      # The command embeds text files, one of which is part of a frozen format.
      - name: Keep the line ends
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install Rust
        run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
          --target "$TARGET"
      # Parquet's zstd is written in C.
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - run: cargo build --release --locked --package chesscode --target "$TARGET"
      - name: Try the command
        run: |
          chesscode=target/$TARGET/release/chesscode
          board=$("$chesscode" encode --scheme dense "Behind the clock")
          test "$board" = 8/8/8/4n3/7r/7P/pK5N/k7
          "$chesscode" render "$board" -o board.png
          test "$("$chesscode" read --view white board.png)" = "$board"
      # An artifact alone would lose the permission to execute.
      - name: Pack it
        run: |
          name=chesscode-$TARGET
          mkdir "$name" archive
          cp LICENSE README.md "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/chesscode.exe" "$name"
            7z a "archive/$name.zip" "$name"
          else
            cp "target/$TARGET/release/chesscode" "$name"
            tar -czf "archive/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: chesscode-${{ matrix.target }}
          path: archive/*
          if-no-files-found: error

  crates:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - name: Compare the tag with the version
        if: github.ref_type == 'tag'
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      # In one call, so that the second is checked against the first, published or not.
      - run: cargo package --locked --package chesscode-vision --package chesscode
      - uses: actions/upload-artifact@v7
        with:
          name: crates
          path: target/package/*.crate
          if-no-files-found: error

  npm:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - name: Install Rust
        run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
          --target wasm32-unknown-unknown
      - run: scripts/package-npm
      - run: npm pack ./pkg
      - uses: actions/upload-artifact@v7
        with:
          name: npm
          path: "*.tgz"
          if-no-files-found: error

  python:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - name: Keep the line ends
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: pip install --requirement .config/requirements-maturin.txt
      # Zig links against an old glibc, so that the wheel installs on any Linux.
      - if: runner.os == 'Linux'
        run: |
          pip install ziglang
          maturin build --release --locked --out wheels --zig --compatibility manylinux2014
      - if: runner.os != 'Linux'
        run: maturin build --release --locked --out wheels
      - name: Try the wheel
        run: |
          pip install wheels/*.whl
          python -c "import chesscode as c; assert c.decode(c.encode('Hello')).text == 'Hello'"
      - uses: actions/upload-artifact@v7
        with:
          name: python-${{ matrix.runner }}
          path: wheels/*.whl
          if-no-files-found: error
