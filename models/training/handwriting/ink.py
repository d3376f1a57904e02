"""Operations on ink: white writing on black."""

import random

import cv2
import numpy as np

from handwriting.alphabet import CROSSED_OUT
from handwriting.sets import Image


def inked(image: Image) -> Image:
    ink = cv2.subtract(np.full_like(image, np.median(image[::4, ::4])), image)
    return cv2.convertScaleAbs(ink, alpha=255 / max(1, int(ink.max())))


def cropped(ink: Image) -> Image:
    left, top, width, height = cv2.boundingRect((ink > 30).view(np.uint8))
    return ink[top : top + height, left : left + width]


def pen(hairlines: Image, width: int) -> Image:
    return cv2.dilate(np.pad(hairlines, width), cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width)))


def resized(ink: Image, width: float, height: float) -> Image:
    return cv2.resize(ink, (max(1, round(width)), max(1, round(height))), interpolation=cv2.INTER_AREA)


def slanted(ink: Image, slant: float, slope: float) -> Image:
    height, width = ink.shape
    across, down = slant * height, slope * width
    matrix = np.array([[1, -slant, max(across, 0) + 1], [slope, 1, max(-down, 0) + 1]])
    return cropped(cv2.warpAffine(ink, matrix, (int(width + abs(across)) + 3, int(height + abs(down)) + 3)))


def split_words(ink: Image, text: str) -> list[tuple[Image, str]]:
    """Cut at the widest gaps. Empty unless those stand out and the pieces' widths suit the words."""
    words, columns = text.split(), np.flatnonzero(ink.max(0) > 60)
    gaps = np.diff(columns)
    if not 1 < len(words) < len(gaps):
        return []
    widest = np.argsort(-gaps)[: len(words)]
    if gaps[widest[-2]] < max(1.3 * gaps[widest[-1]], len(ink) / 8):
        return []
    cuts = np.sort(widest[:-1])
    starts, ends = columns[np.r_[0, cuts + 1]], columns[np.r_[cuts, -1]] + 1
    letter_widths = (ends - starts) / [len(word) for word in words]
    if letter_widths.max() > 2.2 * letter_widths.min():
        return []
    return [(ink[:, start:end], word) for start, end, word in zip(starts, ends, words, strict=True)]


def crossed_out(word: Image) -> Image:
    rows, turns = np.flatnonzero(word.max(1) > 60), random.choice([3, 4, 6, 12, 20])
    middle, reach = np.average(np.arange(len(word)), weights=word.sum(1)), np.ptp(rows) / 3
    to_and_fro = np.arange(turns) % 2
    if turns > 6:
        xs, ys = np.linspace(0, word.shape[1], turns), middle + reach * (2 * to_and_fro - 1)
    else:
        xs, ys = to_and_fro * word.shape[1], np.full(turns, middle)
    path = np.stack([xs, ys], 1) + np.random.normal(0, reach / 3, (turns, 2))
    return cv2.polylines(word.copy(), [path.astype(np.int32)], False, 230, len(word) // 30 + 1)


def reworded(ink: Image, text: str) -> tuple[Image, str]:
    """Some of a real line's words in a new order: short answers, and nothing to learn by heart."""
    words = split_words(ink, text)
    if not words:
        return ink, text
    chosen = random.sample(words, random.choice([1, random.randint(2, len(words)), len(words)]))
    chosen = [(crossed_out(each[0]), CROSSED_OUT) if random.random() < 0.02 else each for each in chosen]
    spaced = [np.pad(word, [(0, 0), (0, int(len(ink) * random.uniform(0.2, 0.6)))]) for word, _ in chosen]
    return np.hstack(spaced), " ".join(word for _, word in chosen)
