"""The glyphs of handwriting fonts."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from fontTools.ttLib import TTFont
from PIL import ImageFont

from handwriting.alphabet import ALPHABET
from handwriting.sets import Image

CAPITAL_HEIGHT = 48


class Glyph(NamedTuple):
    """White on black. `left` and `top` lead from the pen's place on the baseline to the ink's corner."""

    ink: Image
    left: float
    top: float
    advance: float


def font_files(folder: Path) -> list[Path]:
    return sorted(path for path in (folder / "fonts").iterdir() if path.suffix in {".ttf", ".otf", ".woff"})


def read_font(path: Path) -> dict[str, Glyph]:
    covered = TTFont(path).getBestCmap()
    capital = -ImageFont.truetype(path, 64).getbbox("H", anchor="ls")[1] if ord("H") in covered else 44
    font = ImageFont.truetype(path, round(64 * CAPITAL_HEIGHT / capital))
    glyphs = {}
    for character in ALPHABET:
        # Many fonts draw superscripts as plain digits.
        if ord(character) in covered and character not in " ²³":
            mask, (left, top) = font.getmask2(character, "L", anchor="ls")
            ink = np.frombuffer(bytes(mask), np.uint8).reshape(mask.size[::-1])
            if ink.any():
                glyphs[character] = Glyph(ink, left, top, font.getlength(character))
    return glyphs
