name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      # A warning from Clippy stops the deployment, and each release has new ones.
      RUSTUP_TOOLCHAIN: 1.96.0
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - name: Install Rust
        run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
          --component clippy,rustfmt --target wasm32-unknown-unknown
      - name: Cache the tools
        uses: actions/cache@v6
        with:
          path: |
            ~/.cache/chesscode/tools
            ~/.cache/chesscode/themes
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/setup.sh', 'scripts/releases.sha256', 'scripts/themes/*.py') }}
      - name: Cache the compiled crates
        uses: actions/cache@v6
        with:
          path: |
            ~/.cache/chesscode/target
            ~/.cargo/registry/cache
          key: crates-${{ runner.os }}-${{ env.RUSTUP_TOOLCHAIN }}-${{ hashFiles('Cargo.lock') }}
      - run: scripts/test
      - run: scripts/build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
