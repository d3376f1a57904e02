"""Writes the encoder and one step of the decoder as ONNX, with TrOCR's own weights left in a file outside."""

import argparse
import json
from pathlib import Path
from typing import BinaryIO

import onnx
import torch
from onnx.external_data_helper import set_external_data
from safetensors.torch import load_file
from torch import Tensor, nn

from common.data import ROOT
from common.quantise import export_int8
from handwriting import encoder as shape
from handwriting.alphabet import ALPHABET
from handwriting.base import Borrowed
from handwriting.cleaner import Cleaner
from handwriting.decoder import HEADS, MOST_TOKENS, Decoder, Look, Recall
from handwriting.encoder import HEIGHT, PATCH, Encoder
from handwriting.pieces import EDGE
from handwriting.scoring import model_input
from handwriting.sets import Line
from handwriting.speller import WIDEST, Speller
from handwriting.train import example, loss_of

WEIGHTS = "trocr.weights"
PARITY_TEXT = "12.5 cm of rain fell in May"


def blocks_of(decoder: Decoder, kind: type[nn.Module]) -> list[str]:
    return [name for name, block in decoder.blocks.items() if isinstance(block, kind)]


class Seeing(nn.Module):
    def __init__(self, encoder: Encoder, decoder: Decoder) -> None:
        super().__init__()
        self.encoder, self.decoder = encoder, decoder

    def forward(self, line: Tensor) -> list[Tensor]:
        views = self.decoder.views(self.encoder(line)).values()
        return [each for keys, values in views for each in (keys.transpose(2, 3), values)]


class Step(nn.Module):
    def __init__(self, decoder: Decoder) -> None:
        super().__init__()
        self.decoder = decoder

    def forward(self, piece: Tensor, place: Tensor, *held: Tensor) -> list[Tensor]:
        recalls, looks = blocks_of(self.decoder, Recall), blocks_of(self.decoder, Look)
        past, seen = dict(zip(recalls, held, strict=False)), held[len(recalls) :]
        views = {name: (seen[2 * at], seen[2 * at + 1]) for at, name in enumerate(looks)}
        scores, present = self.decoder.step(piece, place, past, views)
        best, chosen = scores.max(1)
        return [chosen.int(), best.exp(), *present.values()]


def move_out(model: nn.Module, path: Path, weights: BinaryIO) -> list[dict[str, object]]:
    """Appends the borrowed matrices to `weights`, and says how each is made."""
    graph, layers = onnx.load(path), []
    for tensor in graph.graph.initializer:
        if tensor.name.endswith(".levels"):
            layer = model.get_submodule(tensor.name.removesuffix(".levels"))
            assert isinstance(layer, Borrowed)
            layers.append({"tensors": layer.tensors, "most": layer.most})
            set_external_data(tensor, WEIGHTS, weights.tell(), weights.write(tensor.raw_data))
            tensor.ClearField("raw_data")
    path.write_bytes(graph.SerializeToString())
    return layers


@torch.no_grad()
def parity(encoder: Encoder, decoder: Decoder) -> dict[str, object]:
    """What PyTorch makes of a line, for a test of the app to agree with."""
    line = Line("", "", PARITY_TEXT, (ROOT / "models/handwriting/parity.png").read_bytes())
    image, ids = example(encoder, torch.from_numpy(model_input(line.image())), line.text)
    chance = (-loss_of(decoder, [(image, ids)]) * (len(ids) - 1)).exp()
    return {"text": line.text, "confidence": round(float(chance), 3)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trained", type=Path, help="the folder that handwriting.train filled")
    parser.add_argument("out", type=Path, help="the folder to write to")
    options = parser.parse_args()
    cleaner, decoder = Cleaner(), Decoder()
    cleaner.load_state_dict(load_file(options.trained / "cleaner.safetensors"))
    decoder.load_state_dict(load_file(options.trained / "decoder.safetensors"))
    seeing, step, line = Seeing(Encoder(cleaner), decoder), Step(decoder), torch.rand(1, 1, HEIGHT, 5 * PATCH)
    for layer in seeing.modules():
        if isinstance(layer, Borrowed):
            # Only what a model saves keeps its name in ONNX.
            layer.register_buffer("levels", layer.levels, persistent=True)

    names = [f"{name}.{part}" for name in blocks_of(decoder, Look) for part in ("keys", "values")]
    export_int8(seeing, {"line": line}, names, {"line": {3: "width"}}, options.out / "encoder.onnx")
    past = {f"past.{name}": torch.zeros(1, 2 * HEADS, 2, 64) for name in blocks_of(decoder, Recall)}
    present = [name.replace("past", "present") for name in past]
    with torch.no_grad():
        views = dict(zip(names, seeing(line), strict=True))
    inputs = {"piece": torch.tensor([EDGE]).int(), "place": torch.tensor([2]).int()} | past | views
    varying = {name: {2: "before"} for name in past} | {name: {2: "after"} for name in present}
    export_int8(step, inputs, ["next", "chance", *present], varying, options.out / "decoder.onnx")

    speller = Speller()
    speller.load_state_dict(load_file(options.trained / "speller.safetensors"))
    varying = {"line": {3: "width"}, "scores": {0: "frames"}}
    export_int8(speller, {"line": line}, ["scores"], varying, options.out / "speller.onnx")

    with (options.out / WEIGHTS).open("wb") as weights:
        layers = move_out(seeing, options.out / "encoder.onnx", weights)
        layers += move_out(step, options.out / "decoder.onnx", weights)
    layout = {
        "height": HEIGHT,
        "columnWidth": PATCH,
        "columnsPerHeight": shape.COLUMNS_PER_HEIGHT,
        "leastColumns": shape.LEAST_COLUMNS,
        "mostColumns": shape.MOST_COLUMNS,
        "widestSpelt": WIDEST,
        "alphabet": ALPHABET,
        "mostPieces": MOST_TOKENS,
        "edgePiece": EDGE,
        "emptyPast": [1, 2 * HEADS, 0, 64],
    }
    for name, contents in {
        "borrowed": layers,
        "layout": layout,
        "parity": parity(seeing.encoder, decoder),
    }.items():
        (options.out / f"{name}.json").write_text(
            json.dumps(contents, indent=2, ensure_ascii=False) + "\n", "utf-8"
        )


if __name__ == "__main__":
    main()
