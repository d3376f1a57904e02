"""A transformer encoder that takes the weights of BERT or DeBERTa-v3 and can carry on from cached tokens."""

import json
import math
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from common.quantise import QuantLinear

BUCKETS = 512
FARTHEST = 1024


def distance_buckets() -> Tensor:
    """DeBERTa's row for each distance from -FARTHEST up: exact to 128, and logarithmic beyond."""
    distance = torch.arange(-FARTHEST, FARTHEST + 1)
    far = torch.ceil(torch.log(distance.abs().clamp_min(128) / 128) / math.log(511 / 128) * 127) + 128
    bucket = torch.where(distance.abs() <= 128, distance, far.long() * distance.sign())
    return (bucket + BUCKETS // 2).clamp(0, BUCKETS - 1)


def skew(scores: Tensor, width: int) -> Tensor:
    """Shifts each row one further than the last, turning scores by distance into scores by position."""
    batch, heads, rows, distances = scores.shape
    flat = scores.reshape(batch, heads, -1)[:, :, rows - 1 : -1]
    return flat.reshape(batch, heads, rows, distances - 1)[..., :width]


class Layer(nn.Module):
    def __init__(self, width: int, heads: int, epsilon: float) -> None:
        super().__init__()
        self.heads = heads
        self.head_width = width // heads
        self.project = QuantLinear(width, 3 * width)
        self.mix = QuantLinear(width, width)
        self.mixed_norm = nn.LayerNorm(width, epsilon)
        self.widen = QuantLinear(width, 4 * width)
        self.narrow = QuantLinear(4 * width, width)
        self.norm = nn.LayerNorm(width, epsilon)
        self.dropout = nn.Dropout(0.1)

    def queries_keys_values(self, states: Tensor) -> tuple[Tensor, ...]:
        projected = self.project(states).reshape(states.shape[0], -1, 3 * self.heads, self.head_width)
        return projected.transpose(1, 2).split(self.heads, dim=1)

    def forward(
        self, states: Tensor, blocked: Tensor | None, places: tuple[Tensor, ...] | None, past: Tensor | None
    ) -> tuple[Tensor, Tensor, Tensor]:
        queries, keys, values = self.queries_keys_values(states)
        if past is not None:
            keys, values = torch.cat([past[:1], keys], 2), torch.cat([past[1:], values], 2)
        scale = (self.head_width * (3 if places else 1)) ** -0.5
        bias = blocked
        if places:
            table, rising, falling = places
            place_queries, place_keys, _ = self.queries_keys_values(table)
            to_place = queries @ (place_keys * scale).index_select(2, falling).transpose(2, 3)
            from_place = keys @ (place_queries * scale).index_select(2, rising).transpose(2, 3)
            bias = skew(to_place, keys.shape[2]) + skew(from_place, queries.shape[2]).transpose(2, 3)
            bias = bias if blocked is None else bias + blocked.to(bias.dtype)
        attended = functional.scaled_dot_product_attention(queries, keys, values, bias, scale=scale)
        states = self.mixed_norm(states + self.dropout(self.mix(attended.transpose(1, 2).flatten(2))))
        return (
            self.norm(states + self.dropout(self.narrow(functional.gelu(self.widen(states))))),
            keys,
            values,
        )


class Encoder(nn.Module):
    def __init__(
        self, folder: Path, rows: Sequence[int] | None = None, layers: Sequence[int] | None = None
    ) -> None:
        """`rows` are the embeddings to keep, and `layers` the layers."""
        super().__init__()
        config = json.loads((folder / "config.json").read_text())
        stored = load_file(folder / "model.safetensors")
        weights = {name.removeprefix("deberta."): each.float() for name, each in stored.items()}
        self.width: int = config["hidden_size"]
        epsilon = config["layer_norm_eps"]

        def fill(module: nn.Module, *names: str) -> None:
            parts = ("weight", "bias")
            module.load_state_dict(
                {part: torch.cat([weights[f"{n}.{part}"] for n in names]) for part in parts}
            )

        words = weights["embeddings.word_embeddings.weight"]
        self.words = nn.Embedding.from_pretrained(words if rows is None else words[list(rows)], freeze=False)
        self.norm = nn.LayerNorm(self.width, epsilon)
        fill(self.norm, "embeddings.LayerNorm")
        self.dropout = nn.Dropout(0.1)

        self.relative: bool = config.get("relative_attention", False)
        if self.relative:
            norm = nn.LayerNorm(self.width, epsilon)
            fill(norm, "encoder.LayerNorm")
            places = norm(weights["encoder.rel_embeddings.weight"]).detach()
            self.buckets = nn.Buffer(distance_buckets(), persistent=False)
        else:
            first_segment = weights["embeddings.token_type_embeddings.weight"][0]
            places = weights["embeddings.position_embeddings.weight"] + first_segment
        self.places = nn.Embedding.from_pretrained(places)
        self.place_count = len(places)

        self.layers = nn.ModuleList()
        for index in range(config["num_hidden_layers"]) if layers is None else layers:
            layer, at = Layer(self.width, config["num_attention_heads"], epsilon), f"encoder.layer.{index}"
            suffix = "_proj" if self.relative else ""
            fill(
                layer.project, *(f"{at}.attention.self.{role}{suffix}" for role in ("query", "key", "value"))
            )
            fill(layer.mix, f"{at}.attention.output.dense")
            fill(layer.mixed_norm, f"{at}.attention.output.LayerNorm")
            fill(layer.widen, f"{at}.intermediate.dense")
            fill(layer.narrow, f"{at}.output.dense")
            fill(layer.norm, f"{at}.output.LayerNorm")
            self.layers.append(layer)

    def carry_on(
        self, ids: Tensor, visible: Tensor | None = None, past: Sequence[Tensor] = ()
    ) -> tuple[Tensor, list[tuple[Tensor, Tensor]]]:
        """The tokens' states, and each layer's keys and values. There must be at least two tokens.

        `visible` is [batch, tokens], or [batch, tokens, tokens] to say what each token sees.
        `past` holds, for a batch of one, each layer's earlier keys and values: [2, heads, tokens, width].
        """
        length, before = ids.shape[1], past[0].shape[2] if past else 0
        states, places, blocked = self.words(ids), None, None
        if self.relative:
            distances = torch.arange(1 - length, before + length, device=ids.device)
            table = self.places(torch.arange(self.place_count, device=ids.device))[None]
            falling = before - distances
            places = (
                table,
                *(self.buckets.index_select(0, each + FARTHEST) for each in (distances, falling)),
            )
        else:
            states = states + self.places(torch.arange(length, device=ids.device))
        if visible is not None:
            blocked = torch.where(visible.view(ids.shape[0], 1, -1, length), 0.0, -1e4)
        states = self.dropout(self.norm(states))
        present = []
        for index, layer in enumerate(self.layers):
            states, keys, values = layer(states, blocked, places, past[index] if past else None)
            present.append((keys, values))
        return states, present

    def forward(self, ids: Tensor, visible: Tensor | None = None) -> Tensor:
        return self.carry_on(ids, visible)[0]
