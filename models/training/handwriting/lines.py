"""An endless mix of real and synthetic lines of ink, each at the recogniser's height."""

import math
import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from handwriting.alphabet import CROSSED_OUT, writable
from handwriting.encoder import COLUMNS_PER_HEIGHT, HEIGHT, LEAST_COLUMNS, MOST_COLUMNS
from handwriting.fonts import font_files, read_font
from handwriting.holdout import (
    EVALUATION_SETS,
    apart_from,
    fingerprints,
    phrase_prints,
    read_fingerprints,
    validation_lines,
)
from handwriting.ink import cropped, inked, pen, resized, reworded, slanted
from handwriting.sets import GLYPHS, TRACES, Image, Line, read_set
from handwriting.texts import Texts
from handwriting.typeset import Fonts, Hands

COLUMN_WIDTH = HEIGHT // COLUMNS_PER_HEIGHT
"""Before a line is squeezed for the recogniser."""
WIDEST = MOST_COLUMNS * COLUMN_WIDTH
LEAST_CHARACTER_WIDTH = 12
SHARES = {"scan": 26, "trace": 10, "font words": 13, "hand words": 12, "font numbers": 5, "hand numbers": 33}
SHARES |= {"blank": 1}


def training_lines(inputs: Path, name: str, held_out: set[str]) -> list[Line]:
    lines = read_set(inputs, name)
    kept = [line for line in apart_from(held_out, lines) if line.text and writable(line.text)]
    print(f"{name}: {len(kept)} of {len(lines)} images are for training", flush=True)
    if name.startswith("iam"):
        return [replace(line, text=line.text.replace("#", CROSSED_OUT)) for line in kept]
    return kept


class Mix:
    def __init__(self, inputs: Path) -> None:
        self.validation = validation_lines(read_set(inputs, "iam-train"))
        held_out = read_fingerprints(inputs) | fingerprints(self.validation)
        self.scans: list[Line] = []
        self.traces: list[Line] = []
        rows: list[Line] = []
        for name in sorted({path.stem for path in inputs.glob("*.tsv")} - set(EVALUATION_SETS)):
            kind = rows if name.endswith(GLYPHS) else self.traces if name.endswith(TRACES) else self.scans
            kind += training_lines(inputs, name, held_out)
        self.hands = Hands(rows)
        self.fonts = Fonts([font for font in map(read_font, font_files(inputs)) if "a" in font])
        self.texts = Texts((inputs / "sentences.txt").read_text("utf-8").splitlines())
        self.held_out = held_out
        self.shares = SHARES | ({} if self.traces else {"trace": 0})
        self.neighbour = np.zeros((1, 1), np.uint8)

    def ink(self) -> tuple[Image | None, str]:
        kind = random.choices(list(self.shares), list(self.shares.values()))[0]
        if kind == "blank":
            return np.zeros((HEIGHT, random.randint(64, WIDEST // 3)), np.uint8), ""
        if kind in ("scan", "trace"):
            line = random.choice(self.scans if kind == "scan" else self.traces)
            ink = inked(line.image())
            if kind == "trace":
                ink = pen(ink, random.choice([2, 3, 3, 4, 4, 5, 6]))
            return reworded(ink, line.text) if random.random() < 0.5 else (ink, line.text)
        text = (self.texts.wordy() if kind.endswith("words") else self.texts.numeric()).strip()
        if not self.held_out.isdisjoint(phrase_prints(text)):
            return None, text
        return (self.fonts if kind.startswith("font") else self.hands).write(text), text

    def line(self) -> tuple[Image, str]:
        """A whole number of columns wide."""
        while True:
            ink, text = self.ink()
            if ink is not None and len(text) * LEAST_CHARACTER_WIDTH < WIDEST:
                ink = restyled(ink, text) if text else ink
                return self.framed(ink), text

    def framed(self, ink: Image) -> Image:
        height, width = ink.shape
        columns = math.ceil(width / COLUMN_WIDTH) + random.choices([0, 1, 3], [80, 15, 5])[0]
        frame = np.zeros((HEIGHT, COLUMN_WIDTH * min(max(columns, LEAST_COLUMNS), MOST_COLUMNS)), np.uint8)
        spare = frame.shape[1] - width
        top, left = random.randint(0, HEIGHT - height), random.choice([0, spare, random.randint(0, spare)])
        if random.random() < 0.25:
            intrude(frame, self.neighbour, [top, HEIGHT - top - height])
        area = frame[top : top + height, left : left + width]
        np.maximum(area, ink, out=area)
        self.neighbour = ink
        return frame


def restyled(ink: Image, text: str) -> Image:
    """In another slant, breadth and size, no higher than HEIGHT."""
    ink = cropped(ink)
    ink = resized(ink, min(ink.shape[1] * 80 / len(ink), 2 * WIDEST), 80)
    slope = random.gauss(0, min(0.04, 7 / ink.shape[1]))
    ink = slanted(ink, random.gauss(0.02, 0.17), slope)
    height = HEIGHT if random.random() < 0.45 else random.triangular(0.6 * HEIGHT, HEIGHT, HEIGHT)
    width = ink.shape[1] * height / len(ink) * random.lognormvariate(0, 0.14)
    return resized(ink, min(max(width, len(text) * LEAST_CHARACTER_WIDTH), WIDEST), height)


def intrude(frame: Image, neighbour: Image, margins: Sequence[int]) -> None:
    """The feet of the line above and the heads of the line below."""
    width = min(frame.shape[1], neighbour.shape[1])
    for margin, target, source in zip(
        margins, [frame, frame[::-1]], [neighbour, neighbour[::-1]], strict=True
    ):
        rows = min(margin + random.randint(0, 5), len(neighbour) // 3)
        if rows and random.random() < 0.7:
            left = random.randint(0, frame.shape[1] - width)
            target[:rows, left : left + width] = source[-rows:, :width]
