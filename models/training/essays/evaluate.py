"""Validation figures from a run's saved predictions: `python -m essays.evaluate RUN`."""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from essays.scales import BAND_MEAN, BAND_SCALES, BAND_SPREAD, OUTPUTS, Column, read_columns

Values = NDArray[np.floating[Any]]
TAUGHT_MARKS = 10


def kappa(marks: Values, gold: Values) -> float:
    """Quadratic weighted kappa, which for evenly spaced marks needs only moments."""
    by_chance = marks.var() + gold.var() + (marks.mean() - gold.mean()) ** 2
    return float(1 - np.mean((marks - gold) ** 2) / max(by_chance, 1e-9))


def nearest_marks(scores: Values, gold: Values) -> Values:
    allowed = np.unique(gold)
    return np.asarray(allowed[np.abs(scores[:, None] - allowed).argmin(1)])


def rescaled(scores: Values, sample: Values, marks: Values) -> Values:
    """Applies the line that gives a sample of scores the mean and spread of its marks."""
    return np.asarray((scores - sample.mean()) * marks.std() / (sample.std() + 1e-9) + marks.mean())


def validation_figures(predicted: Values, gold: Values, columns: list[Column]) -> dict[str, float]:
    """QWK by scale. Mean and spread are matched on these same essays, which flatters a little."""
    found: dict[str, list[float]] = {}
    for at, column in enumerate(columns, len(OUTPUTS)):
        rows = ~np.isnan(gold[:, at])
        if not rows.any() or (column.is_band and column.mark != "score"):
            continue
        scores, marks = (predicted[rows, column.output if column.is_band else at], gold[rows, at])
        name = column.scale.rstrip("-12345678") if "aes" in column.scale else column.scale
        figure = kappa(nearest_marks(rescaled(scores, scores, marks), marks), marks)
        found.setdefault(name if column.mark == "score" else f"{name} traits", []).append(figure)
    return {name: round(float(np.mean(figures)), 4) for name, figures in found.items()}


def unseen_figures(scores: Values, gold: Values, is_band: bool) -> dict[str, float]:
    """QWK with no marks, and on the rest of classes of 40 with ten marked across the ranking."""
    bands = scores * BAND_SPREAD + BAND_MEAN
    stretched = bands if is_band else gold.min() + (bands - 1) / 5 * np.ptp(gold)
    rng = np.random.default_rng(0)
    given, due = [], []
    for _ in range(200):
        pupils = rng.permutation(len(gold))[:40]
        ranked = pupils[scores[pupils].argsort()]
        taught = ranked[np.linspace(0, len(ranked) - 1, TAUGHT_MARKS).round().astype(int)]
        rest = np.setdiff1d(ranked, taught)
        given.append(nearest_marks(rescaled(scores[rest], scores[taught], gold[taught]), gold))
        due.append(gold[rest])
    return {
        "no marks": round(kappa(nearest_marks(stretched, gold), gold), 4),
        "ten marks": round(kappa(np.concatenate(given), np.concatenate(due)), 4),
    }


def figures(run: Path) -> dict[str, dict[str, float]]:
    columns = read_columns(run)
    found = {}
    for name in ("teacher", "student"):
        if (run / f"{name}.npz").exists():
            saved = np.load(run / f"{name}.npz")
            found[name] = validation_figures(saved["predicted"], saved["gold"], columns)
    if (run / "unseen.npz").exists():
        saved = np.load(run / "unseen.npz")
        for prompt in np.unique(saved["prompts"]):
            rows = saved["prompts"] == prompt
            scores, gold = saved["predicted"][rows, 0], saved["scores"][rows]
            found[f"unseen {prompt}"] = unseen_figures(scores, gold, prompt.startswith(BAND_SCALES))
    return found


if __name__ == "__main__":
    print(json.dumps(figures(Path(sys.argv[1])), indent=2))
