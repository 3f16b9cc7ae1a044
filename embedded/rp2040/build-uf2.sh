#!/usr/bin/env bash
# Writes a UF2 file for every board into target/uf2, with the licences. If a tool is missing, it
# says what to install.
set -euo pipefail
cd "$(dirname "$0")/../.."

rp2040=thumbv6m-none-eabi
rp2350=thumbv8m.main-none-eabihf

# Cargo may be told to find a target's libraries outside the toolchain.
has_target() {
    local flags
    flags=CARGO_TARGET_$(tr 'a-z.-' 'A-Z__' <<<"$1")_RUSTFLAGS
    read -ra flags <<<"${RUSTFLAGS:-${!flags:-}}"
    [ -d "$(rustc ${flags[@]+"${flags[@]}"} --print target-libdir --target "$1")" ]
}

missing=
if command -v cargo >/dev/null; then
    for target in $rp2040 $rp2350; do
        has_target "$target" || missing+=$'\n'"  rustup target add $target"
    done
    command -v flip-link >/dev/null || missing+=$'\n  cargo install flip-link'
else
    missing=$'\n  Rust, from https://rustup.rs'
fi
if [ -n "$missing" ]; then
    echo "Install this first:$missing" >&2
    exit 1
fi

build() {
    cargo build --locked --package outflank-rp2040 --features firmware --profile firmware \
        --target-dir target --target "$@"
}

convert() {
    cargo run --quiet --locked --package outflank-uf2 --target-dir target -- "$1" "target/${!1}/firmware/$2" "$3"
}

build $rp2040
build $rp2350 --bin pico-lcd --bin pico-oled --bin pico-serial
mkdir -p target/uf2
convert rp2040 footprint "target/$rp2040/firmware/footprint.uf2"
convert rp2040 picosystem target/uf2/picosystem.uf2
for parts in lcd oled serial; do
    convert rp2040 "pico-$parts" "target/uf2/pico-$parts.uf2"
    convert rp2350 "pico-$parts" "target/uf2/pico2-$parts.uf2"
done
cp LICENSE-APACHE LICENSE-MIT embedded/handheld/assets/OFL.txt target/uf2/
cargo run --quiet --locked --package outflank-notices --target-dir target -- --package outflank-rp2040 \
    --features firmware --target $rp2040 --target $rp2350 >target/uf2/LICENSE-THIRD-PARTY
printf 'Wrote %s\n' target/uf2/*.uf2
