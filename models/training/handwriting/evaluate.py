"""Scores an exported model on the evaluation sets. Choose settings by the validation set alone."""

import argparse
from pathlib import Path

import onnxruntime

from common.data import DATA
from handwriting.holdout import validation_lines
from handwriting.scoring import figures, fold_case_and_spaces, fold_spacing, fold_to_digits, transcripts
from handwriting.sets import read_set

FOLDS = {
    "validation": fold_spacing,
    "iam-eval": fold_spacing,
    "gnhk-lines": fold_spacing,
    "student-photo-lines": fold_case_and_spaces,
    "car-a-eval": fold_to_digits,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("--sets", nargs="+", choices=FOLDS, default=list(FOLDS))
    options = parser.parse_args()
    session, data = onnxruntime.InferenceSession(options.model), DATA / "handwriting"
    for name in options.sets:
        lines = (
            validation_lines(read_set(data, "iam-train")) if name == "validation" else read_set(data, name)
        )
        readings = transcripts(lambda line: session.run(None, {"line": line})[0], lines)
        print(f"{name}, {len(lines)} lines: {figures(readings, lines, FOLDS[name])}", flush=True)


if __name__ == "__main__":
    main()
