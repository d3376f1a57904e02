"""What the recogniser can write, and how its outputs become text."""

from collections.abc import Iterable
from itertools import groupby

CROSSED_OUT = "⌧"
# Class 0 is CTC's blank, so a character's class is its place here plus one.
ALPHABET = "".join(map(chr, range(32, 127))) + "°µ²³×÷±≤≥πθΔΩ£€" + CROSSED_OUT
CLASSES = {character: place + 1 for place, character in enumerate(ALPHABET)}


def writable(text: str) -> bool:
    return all(character in CLASSES for character in text)


def encode(text: str) -> list[int]:
    return [CLASSES[character] for character in text]


def decode(frames: Iterable[int]) -> str:
    """The text of each frame's likeliest class."""
    return "".join(ALPHABET[each - 1] for each, _ in groupby(frames) if each).strip()
