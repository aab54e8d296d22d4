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
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      # Compiled crates are of no use to another compiler.
      - id: rust
        run: echo "version=$(rustc --version | cut -d ' ' -f 2)" >>"$GITHUB_OUTPUT"
      - name: Cache the tools
        uses: actions/cache@v4
        with:
          path: |
            ~/.cache/chesscode/tools
            ~/.cache/chesscode/themes
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/setup.sh', 'scripts/themes/*.py') }}
          restore-keys: tools-${{ runner.os }}-
      - name: Cache the compiled crates
        uses: actions/cache@v4
        with:
          path: |
            ~/.cache/chesscode/target
            ~/.cargo/registry/cache
          key: crates-${{ runner.os }}-${{ steps.rust.outputs.version }}-${{ hashFiles('Cargo.lock') }}
      - run: scripts/test
      - run: scripts/build
      - uses: actions/upload-pages-artifact@v4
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
        uses: actions/deploy-pages@v4
