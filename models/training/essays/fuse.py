"""Joins the scorer's band with plain measures and terms, and fits cut points: `python -m essays.fuse RUN`.

Terms and measures learn from training essays. The mix and the cut points are fitted on validation essays.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from scipy import sparse
from sklearn.linear_model import Ridge
from tokenizers import Tokenizer

from common.data import ROOT
from common.vocabulary import Vocabulary
from essays.corpus import Essay, load_essays
from essays.evaluate import kappa
from essays.export import inputs_of
from essays.profiles import profiles
from essays.scales import BAND_SCALES
from essays.windows import read

SHIPPED = ROOT / "models/essays"
FARTHEST_MEASURE = 4
TERM_PENALTY = 1.2
MEASURE_SIZE = 0.1
"""Beside a bag of terms, whose length is 1."""
MIX_PENALTY = 10
ERROR_COST = 0.1
"""The kappa that is given up for each band less of mean error."""


def shipped_bands(essays: list[Essay]) -> np.ndarray:
    session = onnxruntime.InferenceSession(SHIPPED / "essay.onnx")
    readings = read(essays, Vocabulary(Tokenizer.from_file(str(SHIPPED / "tokenizer.json")), []))
    feeds = ({name: each.numpy() for name, each in inputs_of(reading).items()} for reading in readings)
    return np.array([session.run(["bands"], feed)[0][0, 0] for feed in feeds])


def cut_points(scores: np.ndarray, gold: np.ndarray) -> np.ndarray:
    """Moves one cut at a time. Jitter smooths the search, so that it does not follow single essays."""
    jittered = (scores[:, None] + np.linspace(-0.15, 0.15, 7)).ravel()
    due = np.repeat(gold, 7)

    def worth(cuts: np.ndarray) -> float:
        marks = 1.0 + np.searchsorted(cuts, jittered)
        return kappa(marks, due) - ERROR_COST * float(np.abs(marks - due).mean())

    cuts = np.arange(1.5, 6)
    for at in [*range(len(cuts))] * 3:
        cuts = max((cuts + shift * np.eye(len(cuts))[at] for shift in np.linspace(-0.2, 0.2, 21)), key=worth)
    return cuts


def calibrated(name: str, scores: np.ndarray, gold: np.ndarray) -> dict[str, Any]:
    cuts = cut_points(scores, gold)
    marks = 1.0 + np.searchsorted(cuts, scores)
    print(f"{name}: QWK {kappa(marks, gold):.4f}, exact {np.mean(marks == gold):.3f}")
    return {"cuts": cuts, "error": np.std(scores - gold)}


def main(run: Path) -> None:
    essays = load_essays()
    raw, terms = profiles(essays, run)
    gold = np.array([essay.marks["score"] for essay in essays], float)
    seen = np.array([essay.split == "train" and not essay.is_left_out for essay in essays])
    banded = np.array([essay.scale in BAND_SCALES for essay in essays])
    means, spreads = raw[seen].mean(0), raw[seen].std(0)
    measures = ((raw - means) / spreads).clip(-FARTHEST_MEASURE, FARTHEST_MEASURE)
    training = seen & banded

    rows = np.flatnonzero(banded & [essay.split == "val" and not essay.is_left_out for essay in essays])
    if not (run / "bands.npy").exists():
        np.save(run / "bands.npy", shipped_bands([essays[row] for row in rows]))
    bands = np.load(run / "bands.npy")

    plain = Ridge(MIX_PENALTY).fit(measures[training], gold[training])
    both = sparse.hstack([terms, measures * MEASURE_SIZE], "csr", np.float32)
    lexical = Ridge(TERM_PENALTY, solver="sparse_cg", tol=1e-3).fit(both[training], gold[training])
    parts = np.column_stack([bands, lexical.predict(both[rows])])
    mix = Ridge(MIX_PENALTY).fit(parts, gold[rows])
    for_model, for_words = mix.coef_
    for_terms, for_measures = np.split(for_words * lexical.coef_, [terms.shape[1]])
    unit = np.abs(for_terms).max() / 127

    calibrated("model alone", bands, gold[rows])
    weights = {
        "means": means,
        "spreads": spreads,
        "plain": {
            "bias": plain.intercept_,
            "measures": plain.coef_,
            **calibrated("measures alone", plain.predict(measures[rows]), gold[rows]),
        },
        "fused": {
            "bias": mix.intercept_ + for_words * lexical.intercept_,
            "model": for_model,
            "measures": for_measures * MEASURE_SIZE,
            "terms": unit,
            **calibrated("fused", mix.predict(parts), gold[rows]),
        },
    }
    text = json.dumps(weights, default=lambda values: values.tolist())
    short = json.loads(text, parse_float=lambda number: float(f"{float(number):.4g}"))
    (ROOT / "workers/language/essays/weights.json").write_text(json.dumps(short, indent=2) + "\n")
    (for_terms / unit).round().astype(np.int8).tofile(SHIPPED / "terms.bin")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
