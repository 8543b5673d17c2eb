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
      - uses: actions/checkout@v4
      - run: cargo install --locked cargo-about@0.9.3 --features cli
      - run: cargo about generate --locked --config .github/about.toml --output-file notices.txt .github/notices.hbs
      - uses: actions/upload-artifact@v4
        with:
          name: notices
          path: notices.txt

  archive:
    needs: notices
    strategy:
      matrix:
        # A program that is built on an older Linux runs on the newer ones too.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      # The lessons and the listings are built into the program, and must keep their line ends.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: notices
      - run: rustup update stable --no-self-update && rustup default stable
      - run: .ci/archive notices.txt
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.os }}
          path: target/archive/*

  publish:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --notes "See docs/changelog.md." knights-tour-*
        env:
          GH_TOKEN: ${{ github.token }}
