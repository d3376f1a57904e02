"""A line as the encoder takes it, and how wrong the readings are."""

import re
from collections.abc import Sequence

import cv2
import numpy as np

from handwriting.alphabet import CROSSED_OUT
from handwriting.encoder import HEIGHT, PATCH, columns_for
from handwriting.sets import Image


def model_input(image: Image) -> np.ndarray:
    size = PATCH * columns_for(image.shape[1], len(image)), HEIGHT
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA)[None, None].astype(np.float32) / 255


def fold_spacing(text: str) -> str:
    """IAM's labels space their punctuation freely, and write "#" for a crossed-out word."""
    text = " ".join(text.replace(CROSSED_OUT, "#").split())
    return re.sub(r""" ?([.,;:!?'"()-]) ?""", r"\1", text).replace(" n't", "n't")


def edit_distance(first: str, second: str) -> int:
    row = list(range(len(second) + 1))
    for place, letter in enumerate(first, 1):
        above, row = row, [place]
        for column, other in enumerate(second):
            row.append(min(above[column] + (letter != other), above[column + 1] + 1, row[-1] + 1))
    return row[-1]


def figures(readings_and_labels: Sequence[tuple[str, str]]) -> dict[str, float]:
    pairs = [(fold_spacing(reading), fold_spacing(label)) for reading, label in readings_and_labels]
    errors = [edit_distance(*pair) for pair in pairs]
    return {
        "characterError": round(sum(errors) / max(1, sum(len(label) for _, label in pairs)), 4),
        "whollyRight": round(errors.count(0) / max(1, len(errors)), 4),
    }
