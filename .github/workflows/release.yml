# Attaches everything that can be downloaded to a draft release. Push a tag such as v0.2.0, or start
# it by hand.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:
    inputs:
      tag:
        description: The release's tag, such as v0.2.0. GitHub makes it when you publish the draft.
        required: true

permissions:
  contents: read

env:
  TAG: ${{ inputs.tag || github.ref_name }}

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - name: The tag names the version in Cargo.toml
        run: grep --fixed-strings --line-regexp "version = \"${TAG#v}\"" Cargo.toml

  firmware:
    runs-on: ubuntu-24.04
    env:
      TARGETS: thumbv6m-none-eabi thumbv7em-none-eabi thumbv7em-none-eabihf thumbv8m.main-none-eabi thumbv8m.main-none-eabihf riscv32imc-unknown-none-elf
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: ./.github/actions/rust
      - run: xargs rustup target add <<<"$TARGETS"
      # It builds the UF2 files and the C library, and runs them in emulators.
      - run: .ci/embedded
      - run: xargs embedded/c/package.sh <<<"$TARGETS"
      - run: zip --junk-paths target/outflank-firmware.zip target/uf2/*
      - uses: actions/upload-artifact@v7
        with:
          name: firmware
          path: |
            target/outflank-firmware.zip
            target/outflank-c.tar.gz
          if-no-files-found: error

  linux:
    runs-on: ubuntu-24.04
    # The programs need the glibc that they were built with, or a later one. This has 2.35.
    container: ubuntu:22.04
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends build-essential ca-certificates curl git libasound2-dev pkg-config
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - run: cargo install --locked cargo-deb@3.8.0
      - run: desktop/pack.sh
      - run: desktop/app/debian/build.sh --maintainer "$GITHUB_REPOSITORY_OWNER" --output target/downloads/
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: target/downloads/*
          if-no-files-found: error

  desktop:
    strategy:
      matrix:
        runner: [macos-15, windows-2025]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - run: desktop/pack.sh
      - uses: actions/upload-artifact@v7
        with:
          name: desktop-${{ matrix.runner }}
          path: target/downloads/*
          if-no-files-found: error

  wheel:
    strategy:
      matrix:
        runner: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: ./.github/actions/rust
      - run: desktop/python/pack.sh
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.runner }}
          path: target/downloads/*
          if-no-files-found: error

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: ./.github/actions/rust
        with:
          targets: wasm32-unknown-unknown
      - run: npm --prefix web ci
      - run: npm --prefix web run build
      - run: CHROMIUM=$(command -v google-chrome) npm --prefix web test -- play.spec
      - run: mv web/dist outflank-web && zip --recurse-paths outflank-web.zip outflank-web
      - uses: actions/upload-artifact@v7
        with:
          name: web
          path: outflank-web.zip
          if-no-files-found: error

  release:
    needs: [version, firmware, linux, desktop, wheel, web]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$TAG" files/* --repo "$GITHUB_REPOSITORY" --target "$GITHUB_SHA" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
