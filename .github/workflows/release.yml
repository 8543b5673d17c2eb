# A tag such as v1.4.0 makes a release, with an archive for each system.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  notices:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: cargo install --locked cargo-about@0.9.3 --features cli
      - run: cargo about generate --locked --config .github/about.toml --output-file notices.txt .github/notices.hbs
      - uses: actions/upload-artifact@v7
        with:
          name: notices
          path: notices.txt

  archive:
    needs: notices
    strategy:
      matrix:
        include:
          # With musl the program needs no library, and so runs on any Linux.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.os }}
    steps:
      # The lessons and the listings are built into the program, and must keep their line ends.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: notices
      - run: rustup update stable --no-self-update && rustup default stable
      - run: rustup target add ${{ matrix.target }}
      - run: .ci/archive notices.txt ${{ matrix.target }}
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.os }}
          path: target/archive/*

  publish:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --notes "See docs/changelog.md." knights-tour-*
        env:
          GH_TOKEN: ${{ github.token }}
