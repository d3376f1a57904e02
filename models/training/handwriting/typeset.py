"""Writes any text, glyph by glyph, in a font or in characters that real people wrote."""

import random
from collections import defaultdict
from collections.abc import Sequence

import cv2
import numpy as np

from handwriting.fonts import CAPITAL_HEIGHT, Glyph
from handwriting.ink import cropped, inked, pen
from handwriting.sets import CELL, Image, Line

SUPERSCRIPTS = {"²": "2", "³": "3"}
# A mark's longer side and the height of its centre, in capital heights.
MARKS = {".": (0.11, 0.07), ",": (0.3, 0), "'`": (0.28, 0.9), '"^°': (0.33, 0.88), "-~": (0.5, 0.42)}
MARKS |= {"_": (0.7, -0.05), "=+×÷<>*": (0.58, 0.42), "±≤≥": (0.75, 0.42), ":": (0.48, 0.3), ";": (0.7, 0.2)}


def scaled(glyph: Glyph, across: float, down: float, lift: float = 0) -> Glyph:
    height, width = glyph.ink.shape
    size = max(1, round(width * across)), max(1, round(height * down))
    ink = cv2.resize(glyph.ink, size, interpolation=cv2.INTER_AREA)
    return Glyph(ink, glyph.left * across, glyph.top * down - lift, glyph.advance * across)


def extent(character: str, x_height: float) -> tuple[float, float]:
    """Top and bottom above the baseline, in capital heights."""
    if character in "()[]{}|/\\f":
        return 1.05, -0.15
    top = x_height if character in "acemnorsuvwxzπgpqyµ" else x_height + 0.28 if character in "ijt" else 1
    return top, -0.42 if character in "gjpqyµ" else 0


def proportioned(character: str, ink: Image, x_height: float, gap: float) -> Glyph:
    """Collections keep a character's shape but not its size or place."""
    if character == ".":
        # Shrunk as a hairline, a point would often vanish while its label stayed.
        ink = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (random.randint(5, 9), random.randint(5, 9))) * 255
    height, width = ink.shape
    if mark := next((MARKS[each] for each in MARKS if character in each), None):
        size, centre = mark
        scale = size * CAPITAL_HEIGHT / max(height, width)
    else:
        top, bottom = extent(character, x_height)
        scale, centre = (top - bottom) * CAPITAL_HEIGHT / max(height, width / 1.6), (top + bottom) / 2
    margin = (max(gap, 0) + 7 if character in ".,:;'1il!|" else gap) / 2 / scale
    glyph = Glyph(ink, margin, -centre * CAPITAL_HEIGHT / scale - height / 2, width + 2 * margin)
    return scaled(glyph, scale, scale)


def set_line(text: str, glyphs: dict[str, list[Glyph]], unsteadiness: float) -> Image:
    """`glyphs` has a glyph for each time that a character occurs."""
    space, place, drift = random.uniform(0.4, 1.1) * CAPITAL_HEIGHT, 0.0, 0.0
    placed: list[tuple[Image, int, int]] = []
    for character in text:
        if character == " ":
            place += space * random.uniform(0.8, 1.25)
            continue
        if character in SUPERSCRIPTS:
            glyph = scaled(glyphs[SUPERSCRIPTS[character]].pop(), 0.55, 0.55, 0.68 * CAPITAL_HEIGHT)
        else:
            size = random.lognormvariate(0, unsteadiness)
            glyph = scaled(glyphs[character].pop(), size * random.lognormvariate(0, unsteadiness), size)
        drift = 0.8 * drift + random.gauss(0, 16 * unsteadiness)
        placed.append((glyph.ink, round(place + glyph.left), round(drift + glyph.top)))
        place += glyph.advance + random.gauss(0, 14 * unsteadiness)
    left, top = min(x for _, x, _ in placed) - 4, min(y for _, _, y in placed) - 4
    right, bottom = max(x + ink.shape[1] for ink, x, _ in placed), max(y + len(ink) for ink, _, y in placed)
    line = np.zeros((bottom - top + 4, right - left + 4), np.uint8)
    for ink, x, y in placed:
        area = line[y - top : y - top + len(ink), x - left : x - left + ink.shape[1]]
        np.maximum(area, ink, out=area)
    return line


def needed(text: str) -> list[str]:
    return [SUPERSCRIPTS.get(character, character) for character in text if character != " "]


class Fonts:
    def __init__(self, fonts: Sequence[dict[str, Glyph]]) -> None:
        self.fonts = fonts

    def write(self, text: str) -> Image | None:
        """Nothing, if the font that is drawn lacks one of the characters."""
        font, tracking = random.choice(self.fonts), random.choice([0, 0, random.uniform(-1.5, 9)])
        glyphs = defaultdict(list)
        for character in needed(text):
            if character not in font:
                return None
            glyphs[character].append(font[character]._replace(advance=font[character].advance + tracking))
        return set_line(text, glyphs, random.uniform(0.02, 0.09))


class Hands:
    def __init__(self, rows: Sequence[Line]) -> None:
        self.hands: list[dict[str, list[Image]]] = []
        self.everyone: dict[str, list[Image]] = defaultdict(list)
        for row in rows:
            cells, hand = inked(row.image()), defaultdict(list)
            for place, character in enumerate(row.text):
                ink = cropped(cells[:, place * CELL : (place + 1) * CELL]).copy()
                if ink.size:
                    hand[character].append(ink)
                    self.everyone[character].append(ink)
            self.hands.append(dict(hand))
        self.weights = [len(row.text) for row in rows]

    def write(self, text: str) -> Image | None:
        """In one writer's characters as far as they go. Nothing, if nobody wrote one of them."""
        hand = dict(random.choices(self.hands, self.weights)[0])
        x_height, gap = random.uniform(0.5, 0.75), random.triangular(-4, 20, 5)
        zero_size = random.choice([1, 1, random.uniform(0.6, 1)])
        glyphs = defaultdict(list)
        for character in needed(text):
            if character not in self.everyone:
                return None
            if character not in hand:
                hand[character] = random.choices(self.everyone[character], k=2)
            glyph = proportioned(character, random.choice(hand[character]), x_height, gap)
            glyphs[character].append(scaled(glyph, zero_size, zero_size) if character == "0" else glyph)
        line = set_line(text, glyphs, random.uniform(0.04, 0.13))
        return pen(cv2.threshold(line, 25, 255, cv2.THRESH_BINARY)[1], random.choice([1, 2, 2, 3, 3, 4, 5]))
