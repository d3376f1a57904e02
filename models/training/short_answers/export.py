"""Writes the files of the short-answer pack."""

from dataclasses import asdict
from pathlib import Path

import torch

from common.encoder import Encoder
from common.quantise import export_int8
from common.vocabulary import Vocabulary
from short_answers.cross_encoder import CachingCrossEncoder, CrossEncoder, share_of, tokenise
from short_answers.no_model_answer import Head, inputs_of
from short_answers.parity import CASES, write_expected
from short_answers.siamese import Siamese, word_pieces

IDS = torch.ones(1, 9, dtype=torch.int32)


def export_cross_encoder(model: CrossEncoder, vocabulary: Vocabulary, folder: Path) -> None:
    tokens = tokenise(CASES, vocabulary)
    shares = share_of(model.chances(tokens)).tolist()
    results = [{"tokens": asdict(each), "value": share} for each, share in zip(tokens, shares, strict=True)]
    write_expected(folder, "cross-encoder", results)
    vocabulary.tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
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


@torch.no_grad()
def export_siamese(model: Siamese, source: Path, folder: Path) -> None:
    pieces = word_pieces(source)
    pairs = [
        model.embed([pieces.encode(text).ids for text in (case.question, case.answer)]) for case in CASES
    ]
    write_expected(folder, "siamese", [{"value": float(left @ right)} for left, right in pairs])
    varying = {name: {1: "tokens"} for name in ("input_ids", "last_hidden_state")}
    export_int8(
        model.encoder.cpu(), {"input_ids": IDS}, ["last_hidden_state"], varying, folder / "siamese.onnx"
    )


@torch.no_grad()
def export_head(head: Head, source: Path, folder: Path) -> None:
    encoder = Encoder(source).eval()
    scores = [head.cpu()(encoder(torch.tensor([ids]))) for ids in inputs_of(CASES, source)]
    write_expected(
        folder, "no-model-answer", [{"value": float(score.clamp(0, 100)) / 100} for score in scores]
    )
    states = {"states": torch.zeros(1, 9, 384)}
    export_int8(head.cpu(), states, ["score"], {"states": {1: "tokens"}}, folder / "no-model-answer.onnx")
