"""TrOCR's text decoder, less the blocks that it misses least, with trained low-rank corrections."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from handwriting.base import Borrowed, attend, heads, norm, stored

PREFIX = "decoder.model.decoder"
HEADS, LAYERS = 16, 12
MOST_LEVEL, RANK = 31, 16
MOST_TOKENS = 64
DROPPED = {"recall0", "recall1", "recall4", "recall10", "look11", "think3", "think5", "think9"}
"""By layer: self-attention recalls, attention to the image looks, and the feed-forward block thinks."""

Pair = tuple[Tensor, Tensor]
"""Keys and values."""


class Recall(nn.Module):
    def __init__(self, layer: str) -> None:
        super().__init__()
        self.project = Borrowed([f"{layer}.self_attn.{role}_proj" for role in "qkv"], MOST_LEVEL, RANK)
        self.mix = Borrowed([f"{layer}.self_attn.out_proj"], MOST_LEVEL, RANK)

    def forward(self, states: Tensor, counts: list[int]) -> Tensor:
        lines = (heads(line, 3 * HEADS).split(HEADS, 1) for line in self.project(states).split(counts))
        return self.mix(torch.cat([attend(query, key, value, is_causal=True) for query, key, value in lines]))

    def step(self, state: Tensor, past: Tensor) -> Pair:
        """`past` has the keys and then the values of the tokens so far: [1, 2 * HEADS, tokens, 64]."""
        query, latest = heads(self.project(state), 3 * HEADS).split([HEADS, 2 * HEADS], 1)
        present = torch.cat([past, latest], 2)
        return self.mix(attend(query, *present.split(HEADS, 1))), present


class Look(nn.Module):
    def __init__(self, layer: str) -> None:
        super().__init__()
        self.ask = Borrowed([f"{layer}.encoder_attn.q_proj"], MOST_LEVEL, RANK)
        self.mix = Borrowed([f"{layer}.encoder_attn.out_proj"], MOST_LEVEL, RANK)
        self.show = Borrowed([f"{layer}.encoder_attn.{role}_proj" for role in "kv"], MOST_LEVEL)
        self.show.requires_grad_(False)

    def view(self, image: Tensor) -> Pair:
        keys, values = heads(self.show(image), 2 * HEADS).split(HEADS, 1)
        return keys, values

    def forward(self, states: Tensor, counts: list[int], views: Sequence[Pair]) -> Tensor:
        lines = zip(self.ask(states).split(counts), views, strict=True)
        return self.mix(torch.cat([attend(heads(queries, HEADS), *view) for queries, view in lines]))

    def step(self, state: Tensor, turned_keys: Tensor, values: Tensor) -> Tensor:
        """The keys come transposed, or each step would copy them all."""
        weights = ((heads(self.ask(state), HEADS) / 8) @ turned_keys).softmax(3)
        return self.mix((weights @ values).reshape(1, -1))


class Think(nn.Sequential):
    def __init__(self, layer: str) -> None:
        widen, narrow = (Borrowed([f"{layer}.{name}"], MOST_LEVEL, RANK) for name in ("fc1", "fc2"))
        super().__init__(widen, nn.GELU(), narrow)


BLOCKS = {"recall": (Recall, "self_attn"), "look": (Look, "encoder_attn"), "think": (Think, "final")}


class Decoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.pieces = Borrowed([f"{PREFIX}.embed_tokens"], MOST_LEVEL)
        self.places = nn.Buffer(stored()[f"{PREFIX}.embed_positions.weight"][2 : 2 + MOST_TOKENS].clone())
        self.norm = norm(f"{PREFIX}.layernorm_embedding", 1e-5)
        self.blocks, self.norms = nn.ModuleDict(), nn.ModuleDict()
        for at in range(LAYERS):
            for kind, (block, norm_name) in BLOCKS.items():
                self.norms[f"{kind}{at}"] = norm(f"{PREFIX}.layers.{at}.{norm_name}_layer_norm", 1e-5)
                if f"{kind}{at}" not in DROPPED:
                    self.blocks[f"{kind}{at}"] = block(f"{PREFIX}.layers.{at}")

    def views(self, image: Tensor) -> dict[str, Pair]:
        return {name: block.view(image) for name, block in self.blocks.items() if isinstance(block, Look)}

    def embed(self, ids: Tensor, places: Tensor) -> Tensor:
        rows = (
            self.pieces.levels.index_select(1, ids).T.float()
            * self.pieces.scale.index_select(0, ids)[:, None]
        )
        return self.norm(rows + self.places.index_select(0, places))

    def forward(self, texts: Sequence[Tensor], views: Sequence[dict[str, Pair]]) -> Tensor:
        """Scores for the piece after each piece of each text. The texts share matrix products, unpadded."""
        counts = [len(ids) for ids in texts]
        places = torch.cat([torch.arange(count) for count in counts]).to(self.places.device)
        states = self.embed(torch.cat(list(texts)), places)
        for name, after in self.norms.items():
            block = getattr(self.blocks, name, None)
            if isinstance(block, Recall):
                states = states + block(states, counts)
            elif isinstance(block, Look):
                states = states + block(states, counts, [each[name] for each in views])
            elif block:
                states = states + block(states)
            states = after(states)
        return self.pieces(states)

    def step(
        self, piece: Tensor, place: Tensor, past: dict[str, Tensor], views: dict[str, Pair]
    ) -> tuple[Tensor, dict[str, Tensor]]:
        """Log-probabilities of the next piece, and the `past` of the next step."""
        state, present = self.embed(piece, place), {}
        for name, after in self.norms.items():
            block = getattr(self.blocks, name, None)
            if isinstance(block, Recall):
                recalled, present[name] = block.step(state, past[name])
                state = state + recalled
            elif isinstance(block, Look):
                state = state + block.step(state, *views[name])
            elif block:
                state = state + block(state)
            state = after(state)
        return functional.log_softmax(self.pieces(state), 1), present
