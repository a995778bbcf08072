name: Release

on:
  push:
    tags: ["v*"]

jobs:
  build:
    strategy:
      matrix:
        include:
          # An old system, since the program needs the C library that it was built with or a later one.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
          - { runner: macos-latest, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: { python-version: "3.11" }
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2 libudev1
      - run: rustup default 1.95.0
      - run: cargo install --locked --features cli cargo-about@0.9.3
      - run: cargo install --locked cargo-dist@0.34.0
      - run: python tools/package.py --licences THIRD-PARTY.txt
      - run: dist build --artifacts local --target ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: target/distrib/sightline-*.*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { path: archives, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" archives/*
        env:
          GH_TOKEN: ${{ github.token }}
