#!/usr/bin/env bash
# Draws icon.svg for the window, for Windows and for macOS.
# Needs Debian's librsvg2-bin, imagemagick, icoutils and icnsutils.
set -euo pipefail
cd "$(dirname "$0")"
pictures=$(mktemp -d)
trap 'rm -r "$pictures"' EXIT

for side in 16 24 32 48 64 256; do
    rsvg-convert --width $side --height $side icon.svg >"$pictures/$side.png"
done
convert "$pictures/64.png" -depth 8 rgba:icon.rgba
icotool --create --output icon.ico "$pictures"/{16,24,32,48,64}.png --raw "$pictures/256.png"

# The Dock's icons have a margin.
for side in 256 512; do
    sed 's/viewBox="0 0 64 64"/viewBox="-5 -5 74 74"/' icon.svg |
        rsvg-convert --width $side --height $side >"$pictures/dock-$side.png"
done
png2icns icon.icns "$pictures"/dock-*.png >/dev/null
