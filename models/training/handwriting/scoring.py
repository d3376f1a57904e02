"""Reading real lines, and how wrong the readings are."""

import re
from collections.abc import Callable, Sequence

import cv2
import numpy as np

from handwriting.alphabet import CROSSED_OUT, decode
from handwriting.model import HEIGHT, STRIDE
from handwriting.sets import Line

Reader = Callable[[np.ndarray], np.ndarray]


def model_input(line: Line) -> np.ndarray:
    image = line.image()
    width = max(4, round(image.shape[1] * HEIGHT / len(image) / STRIDE)) * STRIDE
    return (
        cv2.resize(image, (width, HEIGHT), interpolation=cv2.INTER_AREA)[None, None].astype(np.float32) / 255
    )


def transcripts(read: Reader, lines: Sequence[Line]) -> list[str]:
    return [decode(read(model_input(line))[0].argmax(-1).tolist()) for line in lines]


def fold_spacing(text: str) -> str:
    """IAM's labels space their punctuation freely, and write "#" for a crossed-out word."""
    text = " ".join(text.replace(CROSSED_OUT, "#").split())
    return re.sub(r""" ?([.,;:!?'"()-]) ?""", r"\1", text).replace(" n't", "n't")


def fold_case_and_spaces(text: str) -> str:
    return "".join(text.lower().split())


def fold_to_digits(text: str) -> str:
    return re.sub("[^0-9]", "", text)


def edit_distance(first: str, second: str) -> int:
    row = list(range(len(second) + 1))
    for place, letter in enumerate(first, 1):
        above, row = row, [place]
        for column, other in enumerate(second):
            row.append(min(above[column] + (letter != other), above[column + 1] + 1, row[-1] + 1))
    return row[-1]


def figures(readings: Sequence[str], lines: Sequence[Line], fold: Callable[[str], str]) -> dict[str, float]:
    labels = [fold(line.text) for line in lines]
    errors = [edit_distance(fold(reading), label) for reading, label in zip(readings, labels, strict=True)]
    return {
        "characterError": round(sum(errors) / sum(map(len, labels)), 4),
        "whollyRight": round(errors.count(0) / len(errors), 4),
    }
