"""Writes trained weights as an 8-bit ONNX model, with the alphabet of its classes beside it."""

import argparse
import json
from pathlib import Path

import torch

from common.quantise import export_int8
from handwriting.alphabet import ALPHABET, CROSSED_OUT
from handwriting.model import HEIGHT, STRIDE, load_weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("model", type=Path, help="the .onnx file to write")
    options = parser.parse_args()
    varying = {"line": {3: "width"}, "logProbabilities": {1: "frames"}}
    example = {"line": torch.rand(1, 1, HEIGHT, 256)}
    export_int8(load_weights(options.weights), example, ["logProbabilities"], varying, options.model)
    layout = {"height": HEIGHT, "stride": STRIDE, "alphabet": ALPHABET, "crossedOut": CROSSED_OUT}
    options.model.with_suffix(".json").write_text(json.dumps(layout, ensure_ascii=False), "utf-8")


if __name__ == "__main__":
    main()
