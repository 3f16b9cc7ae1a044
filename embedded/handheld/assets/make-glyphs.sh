#!/usr/bin/env bash
# Draws the characters of src/words.rs from Noto Sans CJK SC into glyphs.bin. Each glyph is its
# code (two bytes, low first), its width, and 20 rows of a byte a pixel from 0 to 15.
# Needs Debian's fonts-noto-cjk and python3-pil.
set -euo pipefail
cd "$(dirname "$0")"

/usr/bin/python3 - <<'PYTHON'
from pathlib import Path
from PIL import Image, ImageDraw, ImageFont

SIMPLIFIED_CHINESE = 2  # The face's index in the collection.
font = ImageFont.truetype("/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc", 16, SIMPLIFIED_CHINESE)
wanted = set(map(chr, range(0x20, 0x7F))) | set(Path("../src/words.rs").read_text()) - {"\n"}

with open("glyphs.bin", "wb") as file:
    for character in sorted(wanted):
        width = round(font.getlength(character))
        image = Image.new("L", (width, 20))
        ImageDraw.Draw(image).text((0, 16), character, 255, font, anchor="ls")
        file.write(ord(character).to_bytes(2, "little") + bytes([width]))
        file.write(bytes(level // 16 for level in image.tobytes()))
PYTHON
