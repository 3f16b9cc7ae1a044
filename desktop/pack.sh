#!/usr/bin/env bash
# Builds both programs for this computer, runs each once, and packs them with their notices into
# target/downloads. On Linux it needs ALSA's headers, and on Windows Git's bash and 7-Zip.
set -euo pipefail
cd "$(dirname "$0")/.."
export CARGO_TARGET_DIR=target

case $(uname -s) in
    Linux) system=linux suffix= ;;
    Darwin) system=macos suffix= ;;
    *) system=windows suffix=.exe ;;
esac
name=outflank-$system-$(uname -m)
folder=target/$name

programs=(--package outflank --package outflank-desktop --features "outflank-desktop/gpu,outflank-desktop/sound")
cargo build --locked --release "${programs[@]}"
rm -rf "$folder"
mkdir -p "$folder" target/downloads
cp "target/release/outflank$suffix" "target/release/outflank-desktop$suffix" "$folder"
cp LICENSE-APACHE LICENSE-MIT desktop/app/assets/{OFL,LUCIDE}.txt "$folder"
cargo run --quiet --locked --package outflank-notices -- "${programs[@]}" >"$folder/LICENSE-THIRD-PARTY"
app=$folder/outflank-desktop$suffix

if [ $system = macos ]; then
    contents=$folder/Outflank.app/Contents
    version=$("$app" --version)
    mkdir -p "$contents/MacOS" "$contents/Resources"
    mv "$app" "$contents/MacOS"
    app=$contents/MacOS/outflank-desktop
    cp desktop/app/assets/icon.icns "$folder"/LICENSE-* "$folder"/*.txt "$contents/Resources"
    sed "s/@VERSION@/${version##* }/" desktop/app/macos/Info.plist >"$contents/Info.plist"
    # This names nobody, but without it macOS calls the app damaged and offers no way to open it.
    codesign --force --sign - "$folder/Outflank.app"
fi

"$folder/outflank$suffix" analyze f5d6c3 --level 3
"$app" --version | grep outflank-desktop

if [ $system = windows ]; then
    if grep --files-with-matches --ignore-case vcruntime140.dll "$folder"/*.exe; then
        echo "These need a library that Windows does not come with. Is RUSTFLAGS set?" >&2
        exit 1
    fi
    (cd target && rm -f "downloads/$name.zip" && 7z a "downloads/$name.zip" "$name")
else
    tar -czf "target/downloads/$name.tar.gz" -C target "$name"
fi
