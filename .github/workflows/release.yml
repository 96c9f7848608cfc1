name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  programs-and-wheels:
    strategy:
      matrix:
        # The older Ubuntu, so that the program runs with an older C library.
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Pack the program
        run: |
          cargo install --locked --path crates/binkan --root binkan --no-track
          cp -r README.md README.ko.md ARCHITECTURE.md docs LICENSE-* binkan/
          binkan/bin/binkan man > binkan/binkan.1
          mkdir files
          tar -czf "files/binkan-$RUNNER_OS-$RUNNER_ARCH.tar.gz" binkan
      - name: Build and test the wheel
        working-directory: python
        run: |
          pip install --requirement requirements-dev.txt
          maturin build --release --locked --out ../files
          pip install ../files/*.whl
          pytest
      - uses: actions/upload-artifact@v4
        with:
          name: files-${{ matrix.os }}
          path: files

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: cargo xtask web --build-only
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist

  publish:
    needs: [programs-and-wheels, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.page.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: files-*
          merge-multiple: true
          path: files
      - id: page
        uses: actions/deploy-pages@v4
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
