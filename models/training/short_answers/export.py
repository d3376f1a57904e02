"""Writes the files of the short-answer pack."""

from pathlib import Path

import torch

from common.quantise import export_int8
from short_answers.cross_encoder import CachingCrossEncoder, CrossEncoder
from short_answers.no_model_answer import Head
from short_answers.siamese import Siamese

IDS = torch.ones(1, 9, dtype=torch.int32)


def export_cross_encoder(model: CrossEncoder, folder: Path) -> None:
    layers = model.encoder.layers
    past = {f"past{index}": torch.zeros(2, 6, 5, 64) for index in range(len(layers))}
    present = [f"present{index}" for index in range(len(layers))]
    varying = {"ids": {1: "tokens"}} | {
        name: {2: "before" if name in past else "all"} for name in (*past, *present)
    }
    caching = CachingCrossEncoder(model.cpu())
    export_int8(
        caching, {"ids": IDS, **past}, ["logits", "gist", *present], varying, folder / "cross-encoder.onnx"
    )


def export_siamese(model: Siamese, folder: Path) -> None:
    varying = {name: {1: "tokens"} for name in ("input_ids", "last_hidden_state")}
    export_int8(
        model.encoder.cpu(), {"input_ids": IDS}, ["last_hidden_state"], varying, folder / "siamese.onnx"
    )


def export_head(head: Head, folder: Path) -> None:
    states = {"states": torch.zeros(1, 9, 384)}
    export_int8(head.cpu(), states, ["score"], {"states": {1: "tokens"}}, folder / "no-model-answer.onnx")
