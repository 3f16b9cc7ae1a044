#!/usr/bin/env bash
# Writes a package of both programs into target/debian. It needs dpkg-dev, and:
#   cargo install --locked cargo-deb cargo-bundle-licenses
set -euo pipefail
cd "$(dirname "$0")/../../.."
export CARGO_TARGET_DIR=$PWD/target

cargo build --locked --release --package outflank --package outflank-desktop

made=target/debian-assets
rm -rf "$made"
target/release/outflank man-pages "$made/man"
for shell in bash fish zsh; do
    target/release/outflank completions "$shell" >"$made/outflank.$shell"
done
cargo bundle-licenses --format yaml --output "$made/third-party-licenses.yaml"

cargo deb --package outflank-desktop --no-build
