#!/usr/bin/env bash
# Writes target/outflank-c.tar.gz, which needs no Rust to use: the header, the CMake file, the
# example, and a library for this computer and for each Rust target that is named. It needs CMake.
set -euo pipefail
cd "$(dirname "$0")/../.."
folder=target/outflank-c

rm -rf $folder
for target in "" "$@"; do
    cmake -DCARGO="$(command -v cargo)" -DCARGO_DIR="$PWD/target" -DRUST_TARGET="$target" -DAR=ar \
        -DLIBRARY="$PWD/$folder/lib/$target/liboutflank_c.a" -P embedded/c/build.cmake
done
cp -r embedded/c/{CMakeLists.txt,example,include} LICENSE-APACHE LICENSE-MIT $folder/
cargo run --quiet --locked --package outflank-notices -- --package outflank-c >$folder/LICENSE-THIRD-PARTY
tar -czf $folder.tar.gz -C target outflank-c
echo "Wrote $folder.tar.gz"
