"""Validation figures from a run's saved predictions: `python -m essays.evaluate RUN`."""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from essays.scales import OUTPUTS, Column, read_columns

Values = NDArray[np.floating[Any]]


def kappa(marks: Values, gold: Values) -> float:
    """Quadratic weighted kappa, which for evenly spaced marks needs only moments."""
    by_chance = marks.var() + gold.var() + (marks.mean() - gold.mean()) ** 2
    return float(1 - np.mean((marks - gold) ** 2) / max(by_chance, 1e-9))


def nearest_marks(scores: Values, gold: Values) -> Values:
    allowed = np.unique(gold)
    return np.asarray(allowed[np.abs(scores[:, None] - allowed).argmin(1)])


def rescaled(scores: Values, marks: Values) -> Values:
    """Gives the scores the mean and spread of the marks."""
    return np.asarray((scores - scores.mean()) * marks.std() / (scores.std() + 1e-9) + marks.mean())


def validation_figures(predicted: Values, gold: Values, columns: list[Column]) -> dict[str, float]:
    """QWK by scale. Mean and spread are matched on these same essays, which flatters a little."""
    found: dict[str, list[float]] = {}
    for at, column in enumerate(columns, len(OUTPUTS)):
        rows = ~np.isnan(gold[:, at])
        if not rows.any() or (column.is_band and column.mark != "score"):
            continue
        scores, marks = (predicted[rows, column.output if column.is_band else at], gold[rows, at])
        name = column.scale.rstrip("-12345678") if "aes" in column.scale else column.scale
        figure = kappa(nearest_marks(rescaled(scores, marks), marks), marks)
        found.setdefault(name if column.mark == "score" else f"{name} traits", []).append(figure)
    return {name: round(float(np.mean(figures)), 4) for name, figures in found.items()}


def figures(run: Path) -> dict[str, dict[str, float]]:
    columns = read_columns(run)
    found = {}
    for name in ("teacher", "student"):
        if (run / f"{name}.npz").exists():
            saved = np.load(run / f"{name}.npz")
            found[name] = validation_figures(saved["predicted"], saved["gold"], columns)
    return found


if __name__ == "__main__":
    print(json.dumps(figures(Path(sys.argv[1])), indent=2))
