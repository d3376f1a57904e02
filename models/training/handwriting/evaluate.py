"""How an exported model reads validation lines, and how far its chances can be believed."""

import argparse
import math
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import onnxruntime
import torch

from handwriting.decoder import HEADS, MOST_TOKENS
from handwriting.lines import Mix
from handwriting.photograph import photographed
from handwriting.pieces import EDGE, decode
from handwriting.scoring import figures, model_input
from handwriting.sets import Image
from handwriting.train import seed_drawing

Reader = Callable[[Image], tuple[str, float]]
THRESHOLDS = (0.5, 0.7, 0.8, 0.9, 0.95)
SYNTHETIC_LINES = 200


def exported_reader(folder: Path) -> Reader:
    """Gives a line's text, and its chance."""
    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = 1
    encoder, decoder = (
        onnxruntime.InferenceSession(folder / f"{n}.onnx", settings) for n in ("encoder", "decoder")
    )
    seen = [each.name for each in encoder.get_outputs()]
    pasts = [each.name for each in decoder.get_inputs() if each.name.startswith("past.")]

    def read(image: Image) -> tuple[str, float]:
        held = dict(zip(seen, encoder.run(None, {"line": model_input(image)}), strict=True))
        held |= dict.fromkeys(pasts, np.zeros((1, 2 * HEADS, 0, 64), np.float32))
        ids, chances = [EDGE], []
        for place in range(MOST_TOKENS):
            where = {"piece": np.array(ids[-1:], np.int32), "place": np.array([place], np.int32)}
            piece, chance, *present = decoder.run(None, held | where)
            held |= zip(pasts, present, strict=True)
            ids.append(int(piece[0]))
            chances.append(float(chance[0]))
            if ids[-1] == EDGE:
                break
        return decode(ids), math.prod(chances)

    return read


def synthetic(mix: Mix, kind: str) -> Iterator[tuple[Image, str]]:
    seed_drawing(2**31)
    mix.shares = {kind: 1}
    for _ in range(SYNTHETIC_LINES):
        ink, text = mix.line()
        yield (255 * photographed(torch.from_numpy(ink)[None])[0][0, 0]).byte().numpy(), text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", type=Path, help="the folder that handwriting.prepare filled")
    parser.add_argument("model", type=Path, help="the folder that handwriting.export filled")
    options = parser.parse_args()
    read, mix = exported_reader(options.model), Mix(options.inputs)
    sets = {"validation": [(line.image(), line.text) for line in mix.validation]}
    sets["composed numbers"] = list(synthetic(mix, "hand numbers"))
    for name, lines in sets.items():
        readings = [(*read(image), label) for image, label in lines]
        for least in (0, *THRESHOLDS):
            pairs = [(text, label) for text, chance, label in readings if chance >= least]
            print(f"{name}, chance from {least}: {len(pairs)} lines, {figures(pairs)}", flush=True)


if __name__ == "__main__":
    main()
