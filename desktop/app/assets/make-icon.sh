#!/usr/bin/env bash
# Draws the window's icon from icon.svg. Needs Debian's librsvg2-bin and imagemagick.
set -euo pipefail
cd "$(dirname "$0")"
rsvg-convert --width 64 --height 64 icon.svg | convert png:- -depth 8 rgba:icon.rgba
