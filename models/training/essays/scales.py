"""Ties each corpus's marks to the few outputs that the shipped model has."""

import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from essays.corpus import Essay

OUTPUTS = ("score", "content", "organization", "word_choice", "sentence_fluency", "conventions")
NEAREST_OUTPUT = {
    "prompt_adherence": "content",
    "narrativity": "organization",
    "cohesion": "organization",
    "language": "word_choice",
    "style": "word_choice",
    "voice": "word_choice",
    "vocabulary": "word_choice",
    "phraseology": "word_choice",
    "syntax": "sentence_fluency",
    "grammar": "conventions",
}
BAND_SCALES = ("asap2", "persuade2")
"""Marked 1 to 6, as the outputs are."""
BAND_MEAN, BAND_SPREAD = 3.3, 1.1
TRAIT_WEIGHT = 0.25
IMPLIED_TRAIT_WEIGHT = 0.03


@dataclass(frozen=True)
class Column:
    """One mark of one scale. The model predicts it standardised."""

    scale: str
    mark: str
    mean: float
    spread: float

    @property
    def is_band(self) -> bool:
        return self.scale in BAND_SCALES

    @property
    def output(self) -> int:
        return OUTPUTS.index(NEAREST_OUTPUT.get(self.mark, self.mark))

    @property
    def weight(self) -> float:
        if self.mark == "score":
            return 1
        return IMPLIED_TRAIT_WEIGHT if self.is_band else TRAIT_WEIGHT


def marks_of(essay: Essay) -> dict[str, float]:
    """A band stands in, faintly, for traits nobody marked: it keeps them on the 1 to 6 scale."""
    if essay.scale in BAND_SCALES:
        return dict.fromkeys(OUTPUTS, essay.marks["score"])
    return essay.marks


def fit_columns(training: list[Essay]) -> list[Column]:
    values = defaultdict(list)
    for essay in training:
        for mark, value in marks_of(essay).items():
            values[essay.scale, mark].append(value)
    return [
        Column(scale, mark, BAND_MEAN, BAND_SPREAD)
        if scale in BAND_SCALES
        else Column(scale, mark, float(np.mean(marks)), float(np.std(marks)) or 1)
        for (scale, mark), marks in sorted(values.items())
    ]


def gold_targets(essays: list[Essay], columns: list[Column]) -> NDArray[np.float32]:
    """A row for each essay: the outputs, then the columns. NaN stands where there is no mark."""
    places = {(c.scale, c.mark): (len(OUTPUTS) + at, c) for at, c in enumerate(columns)}
    targets = np.full((len(essays), len(OUTPUTS) + len(columns)), np.nan, np.float32)
    for row, essay in enumerate(essays):
        for mark, value in marks_of(essay).items():
            at, column = places[essay.scale, mark]
            targets[row, at] = (value - column.mean) / column.spread
    return targets


def read_columns(run: Path) -> list[Column]:
    return [Column(**column) for column in json.loads((run / "columns.json").read_text())]
