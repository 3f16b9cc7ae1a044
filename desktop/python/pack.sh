#!/usr/bin/env bash
# Builds the wheel for this computer, with its notices, into target/downloads, and plays a move with it.
set -euo pipefail
cd "$(dirname "$0")/../.."

tools=$PWD/target/wheel-tools
python3 -m venv --clear "$tools"
export PATH="$tools/bin:$tools/Scripts:$PATH"

if [ "$(uname -s)" = Linux ]; then
    # Zig links against an old glibc, so that the wheel installs on old systems too.
    python -m pip install --quiet 'maturin[zig]'
    old_systems=(--zig --compatibility manylinux2014)
else
    python -m pip install --quiet maturin
fi

cargo run --quiet --locked --package outflank-notices -- --package outflank-python --features python \
    >desktop/python/LICENSE-THIRD-PARTY
maturin build --locked --release --manifest-path desktop/python/Cargo.toml --out target/downloads \
    ${old_systems[@]+"${old_systems[@]}"}

python -m pip install --quiet target/downloads/*.whl
python -c 'import outflank; print(outflank.Engine("strong", level=3).play(outflank.Position()))'
