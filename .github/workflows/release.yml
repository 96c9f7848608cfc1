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
        # The Linux ones are built in Debian 12, so that they run with its older C library.
        include:
          - { os: ubuntu-24.04, container: "rust:1.95-bookworm" }
          - { os: ubuntu-24.04-arm, container: "rust:1.95-bookworm" }
          - { os: macos-latest }
          - { os: macos-15-intel }
          - { os: windows-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: ${{ matrix.container }}
        run: |
          apt-get update && apt-get install --yes python3-venv
          python3 -m venv /opt/python
          echo /opt/python/bin >> "$GITHUB_PATH"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - name: Pack the program
        run: |
          cargo xtask dist
          mkdir binkan files
          cp -r target/release/binkan README*.md CHANGELOG.md ARCHITECTURE.md docs LICENSE-* binkan/
          binkan/binkan man > binkan/binkan.1
          tar -czf "files/binkan-$RUNNER_OS-$RUNNER_ARCH.tar.gz" binkan
      - name: Build and test the wheel
        working-directory: python
        run: |
          pip install --requirement requirements-dev.txt
          maturin build --release --locked --out ../files
          pip install ../files/*.whl
          pytest
      - uses: actions/upload-artifact@v7
        with:
          name: files-${{ matrix.os }}
          path: files
      - if: ${{ matrix.os == 'ubuntu-24.04' }}
        uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist

  publish:
    needs: programs-and-wheels
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.page.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: files-*
          merge-multiple: true
          path: files
      - id: page
        uses: actions/deploy-pages@v5
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
