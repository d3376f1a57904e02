"""Flan-T5 in layers that export as 8-bit ONNX, cut where transformers.js expects an encoder and a decoder."""

import json
import math
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from common.quantise import QuantLinear

PAD, END = 0, 1
HEADS, HEAD_WIDTH = 6, 64
FARTHEST = 128
Weights = dict[str, Tensor]


def linear(weight: Tensor) -> QuantLinear:
    layer = QuantLinear(weight.shape[1], weight.shape[0], bias=False, device="meta")
    layer.weight = nn.Parameter(weight.clone())
    return layer


def by_head(states: Tensor) -> Tensor:
    return states.unflatten(2, (HEADS, HEAD_WIDTH)).transpose(1, 2)


class Norm(nn.Module):
    def __init__(self, weight: Tensor) -> None:
        super().__init__()
        self.weight = nn.Parameter(weight.clone())

    def forward(self, states: Tensor) -> Tensor:
        return self.weight * (states / (states.pow(2).mean(-1, keepdim=True) + 1e-6).sqrt())


class Distances(nn.Module):
    """T5's bias for how far apart two tokens are, with its buckets worked out beforehand."""

    def __init__(self, buckets: Tensor, looks_ahead: bool) -> None:
        super().__init__()
        count = len(buckets) // 2 if looks_ahead else len(buckets)
        exact = count // 2

        def bias(ahead: int) -> Tensor:
            if ahead > 0 and not looks_ahead:
                return torch.full((HEADS,), -1e9)
            bucket = abs(ahead)
            if bucket >= exact:
                bucket = exact + int(math.log(bucket / exact) / math.log(FARTHEST / exact) * (count - exact))
            return buckets[min(bucket, count - 1) + (count if ahead > 0 else 0)]

        self.table = nn.Buffer(torch.stack([bias(ahead) for ahead in range(-FARTHEST, FARTHEST + 1)]))

    def forward(self, before: int, length: int) -> Tensor:
        places = torch.arange(before + length, device=self.table.device)
        ahead = (places[None] - places[before:, None]).clamp(-FARTHEST, FARTHEST)
        return self.table[ahead + FARTHEST].permute(2, 0, 1)[None]


class KeysAndValues(nn.Module):
    def __init__(self, weights: Weights, name: str) -> None:
        super().__init__()
        self.key, self.value = (linear(weights[f"{name}.{part}.weight"]) for part in "kv")

    def forward(self, states: Tensor) -> tuple[Tensor, Tensor]:
        return by_head(self.key(states)), by_head(self.value(states))


class Attention(nn.Module):
    def __init__(self, weights: Weights, layer: str, name: str) -> None:
        super().__init__()
        self.norm = Norm(weights[f"{layer}.layer_norm.weight"])
        self.query, self.out = (linear(weights[f"{layer}.{name}.{part}.weight"]) for part in "qo")

    def forward(self, normed: Tensor, keys: Tensor, values: Tensor, bias: Tensor | None) -> Tensor:
        scores = by_head(self.query(normed)) @ keys.transpose(2, 3)
        shares = (scores if bias is None else scores + bias).softmax(-1)
        return self.out((shares @ values).transpose(1, 2).flatten(2))


class FeedForward(nn.Module):
    def __init__(self, weights: Weights, layer: str) -> None:
        super().__init__()
        self.norm = Norm(weights[f"{layer}.layer_norm.weight"])
        parts = ("wi_0", "wi_1", "wo")
        self.gate, self.up, self.down = (linear(weights[f"{layer}.DenseReluDense.{p}.weight"]) for p in parts)

    def forward(self, states: Tensor) -> Tensor:
        normed = self.norm(states)
        wide = functional.gelu(self.gate(normed), approximate="tanh") * self.up(normed)
        # A few tokens' values here are huge, and would leave the other tokens no levels of 8 bits.
        size = wide.detach().abs().amax(-1, keepdim=True) + 1e-6
        return states + self.down(wide / size) * size


class Block(nn.Module):
    def __init__(self, weights: Weights, name: str, reads_prompt: bool) -> None:
        super().__init__()
        self.own = KeysAndValues(weights, f"{name}.layer.0.SelfAttention")
        self.to_own = Attention(weights, f"{name}.layer.0", "SelfAttention")
        if reads_prompt:
            self.to_prompt = Attention(weights, f"{name}.layer.1", "EncDecAttention")
        self.feed_forward = FeedForward(weights, f"{name}.layer.{1 + reads_prompt}")


class Stack(nn.Module):
    def __init__(self, weights: Weights, name: str, layers: int) -> None:
        super().__init__()
        self.pieces = nn.Embedding.from_pretrained(weights["shared.weight"])
        buckets = weights[f"{name}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"]
        self.distances = Distances(buckets, looks_ahead=name == "encoder")
        blocks = (Block(weights, f"{name}.block.{index}", name == "decoder") for index in range(layers))
        self.blocks: Any = nn.ModuleList(blocks)
        self.norm = Norm(weights[f"{name}.final_layer_norm.weight"])


class Encoder(Stack):
    """Gives the keys and values that each decoder layer attends to, so that no step works them out again."""

    def __init__(self, weights: Weights, layers: int) -> None:
        super().__init__(weights, "encoder", layers)
        names = (f"decoder.block.{index}.layer.1.EncDecAttention" for index in range(layers))
        self.for_decoder = nn.ModuleList(KeysAndValues(weights, name) for name in names)

    def parts(self, ids: Tensor, padding: Tensor | None = None) -> list[Tensor]:
        states, bias = self.pieces(ids), self.distances(0, ids.shape[1])
        bias = bias if padding is None else bias + padding
        for block in self.blocks:
            normed = block.to_own.norm(states)
            states = block.feed_forward(states + block.to_own(normed, *block.own(normed), bias))
        states = self.norm(states)
        return [part for layer in self.for_decoder for part in layer(states)]

    def forward(self, ids: Tensor) -> Tensor:
        return torch.stack(self.parts(ids), 1)


class Decoder(Stack):
    def __init__(self, weights: Weights, layers: int) -> None:
        super().__init__(weights, "decoder", layers)
        # As a table, it is stored in 8 bits but multiplied as floats: the last states do not bear rounding.
        self.head = nn.Embedding.from_pretrained(weights["lm_head.weight"])
        self.every_piece = nn.Buffer(torch.arange(self.head.num_embeddings, dtype=torch.int32))

    def step(
        self, ids: Tensor, prompt: list[Tensor], past: tuple[Tensor, ...] = (), padding: Tensor | None = None
    ) -> tuple[Tensor, ...]:
        """The logits, then each layer's keys and values so far."""
        states, bias = self.pieces(ids), self.distances(past[0].shape[2] if past else 0, ids.shape[1])
        present: list[Tensor] = []
        for index, block in enumerate(self.blocks):
            pair = slice(2 * index, 2 * index + 2)
            normed = block.to_own.norm(states)
            own = block.own(normed)
            present += [torch.cat(both, 2) for both in zip(past[pair], own, strict=True)] if past else own
            states = states + block.to_own(normed, *present[pair], bias)
            states = states + block.to_prompt(block.to_prompt.norm(states), *prompt[pair], padding)
            states = block.feed_forward(states)
        return self.norm(states) @ self.head(self.every_piece).T, *present

    def forward(self, ids: Tensor, prompt: Tensor, *past: Tensor) -> tuple[Tensor, ...]:
        return self.step(ids, [prompt[:, index] for index in range(len(past))], past)


class T5(nn.Module):
    def __init__(self, folder: Path, rows: list[int]) -> None:
        """`rows` are the pieces that are kept."""
        super().__init__()
        weights = load_file(folder / "model.safetensors")
        weights |= {name: weights[name][rows] for name in ("shared.weight", "lm_head.weight")}
        layers = json.loads((folder / "config.json").read_text(encoding="utf-8"))["num_layers"]
        self.encoder, self.decoder = Encoder(weights, layers), Decoder(weights, layers)

    def forward(self, prompts: Tensor, replies: Tensor) -> Tensor:
        """The logits for each token of the replies, given those before it."""
        padding = -1e9 * (prompts == PAD)[:, None, None]
        earlier = functional.pad(replies[:, :-1], (1, 0), value=PAD)
        return self.decoder.step(earlier, self.encoder.parts(prompts, padding), padding=padding)[0]

    @torch.no_grad()
    def reply(self, prompt: list[int], most_tokens: int) -> list[int]:
        """The likeliest token each time."""
        device = self.decoder.head.weight.device
        parts, ids = self.encoder.parts(torch.tensor([prompt], device=device)), [PAD]
        past: list[Tensor] = []
        while len(ids) <= most_tokens and ids[-1] != END:
            logits, *past = self.decoder.step(torch.tensor([ids[-1:]], device=device), parts, tuple(past))
            ids.append(int(logits.argmax()))
        return ids[1:]
