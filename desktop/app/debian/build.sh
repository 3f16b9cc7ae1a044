#!/usr/bin/env bash
# Writes a package of both programs into target/debian. It needs dpkg-dev, libasound2-dev, pkg-config, and:
#   cargo install --locked cargo-deb
# Any arguments, such as --maintainer, go to cargo-deb.
set -euo pipefail
cd "$(dirname "$0")/../../.."
export CARGO_TARGET_DIR=$PWD/target

programs=(--package outflank --package outflank-desktop --features "outflank-desktop/gpu,outflank-desktop/sound")
cargo build --locked --release "${programs[@]}"
target/release/outflank-desktop --version

made=target/release/debian-assets
rm -rf "$made"
target/release/outflank man-pages "$made/man"
gzip -9n "$made"/man/*
for shell in bash fish zsh; do
    target/release/outflank completions "$shell" >"$made/outflank.$shell"
done
cargo run --quiet --locked --package outflank-notices -- "${programs[@]}" | gzip -9n >"$made/LICENSE-THIRD-PARTY.gz"

cargo deb --package outflank-desktop --no-build "$@"
