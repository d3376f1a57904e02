"""Writes the model's files as transformers.js reads them."""

import json
from pathlib import Path

import onnx
import torch
from onnx.external_data_helper import set_external_data

from common.quantise import export_int8
from common.vocabulary import Vocabulary
from feedback.t5 import END, HEAD_WIDTH, HEADS, PAD, T5

SHARED_FILE = "pieces.bin"


def share_pieces(path: Path) -> None:
    """Both halves have the same embeddings, which one file then holds."""
    model = onnx.load(path)
    table = next(each for each in model.graph.initializer if each.name == "pieces.levels")
    (path.parent / SHARED_FILE).write_bytes(table.raw_data)
    set_external_data(table, SHARED_FILE, 0, len(table.raw_data))
    table.ClearField("raw_data")
    path.write_bytes(model.SerializeToString())


def export(model: T5, vocabulary: Vocabulary, folder: Path) -> None:
    """Uses up `model`."""
    encoder, decoder = folder / "encoder_model.onnx", folder / "decoder_model_merged.onnx"
    ids, layers = torch.ones(1, 9, dtype=torch.int64), len(model.cpu().decoder.blocks)
    names = [f"{index}.decoder.{part}" for index in range(layers) for part in ("key", "value")]
    past = {f"past_key_values.{name}": torch.zeros(1, HEADS, 5, HEAD_WIDTH) for name in names}
    present = [f"present.{name}" for name in names]
    inputs = {"input_ids": ids[:, :1], "encoder_hidden_states": model.encoder(ids).detach(), **past}
    varying = {name: {2: "before" if name in past else "all"} for name in (*past, *present)}
    varying["encoder_hidden_states"] = {3: "tokens"}
    export_int8(model.decoder, inputs, ["logits", *present], varying, decoder)
    varying = {"input_ids": {1: "tokens"}, "last_hidden_state": {3: "tokens"}}
    export_int8(model.encoder, {"input_ids": ids}, ["last_hidden_state"], varying, encoder)
    for path in (encoder, decoder):
        share_pieces(path)

    vocabulary.tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    config = {"model_type": "t5", "is_encoder_decoder": True, "num_heads": HEADS, "d_kv": HEAD_WIDTH}
    config |= {"num_layers": layers, "num_decoder_layers": layers}
    config |= {"decoder_start_token_id": PAD, "eos_token_id": END}
    (folder / "config.json").write_text(f"{json.dumps(config, indent=2)}\n", encoding="utf-8")
