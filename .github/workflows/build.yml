name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  program:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --workspace --locked
      - run: cargo install --locked --path crates/binkan --root binkan --no-track
      - name: Pack the archive
        run: |
          cp README.md README.ko.md LICENSE-* binkan/
          binkan/bin/binkan man > binkan/binkan.1
          tar -czf "binkan-$RUNNER_OS-$RUNNER_ARCH.tar.gz" binkan
      - uses: actions/upload-artifact@v4
        with:
          name: binkan-${{ runner.os }}
          path: binkan-*.tar.gz

  checks-and-page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --target wasm32-unknown-unknown
      - run: bash .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: web/dist
