#!/usr/bin/env bash
# Writes target/uf2/pico-lcd.uf2 and target/uf2/picosystem.uf2, and the licences beside them. It needs:
#   rustup target add thumbv6m-none-eabi
#   cargo install flip-link
#   cargo install elf2uf2-rs --no-default-features
set -euo pipefail
cd "$(dirname "$0")/../.."

cargo build --locked --package outflank-rp2040 --features firmware \
    --target thumbv6m-none-eabi --profile firmware --target-dir target
mkdir -p target/uf2
for board in pico-lcd picosystem; do
    elf2uf2-rs "target/thumbv6m-none-eabi/firmware/$board" "target/uf2/$board.uf2"
    echo "Wrote target/uf2/$board.uf2"
done
cp LICENSE-APACHE LICENSE-MIT embedded/handheld/assets/OFL.txt target/uf2/
