"""TrOCR's image encoder, given fewer rows of patches."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from handwriting.base import Borrowed, attend, heads, norm, stored
from handwriting.cleaner import Cleaner

HEIGHT = 64
PATCH = 16
"""A line's image is a whole number of columns, each this wide."""
COLUMNS_PER_HEIGHT = 2
LEAST_COLUMNS, MOST_COLUMNS = 4, 24
ROWS = 14
"""TrOCR stretches every line over 24 rows and 24 columns. It bears fewer rows, but not fewer columns."""
WIDTH, HEADS, LAYERS, BASE_GRID = 768, 12, 12, 24
MOST_LEVEL = 127


def columns_for(width: float, height: float) -> int:
    return min(max(int(COLUMNS_PER_HEIGHT * width / height + 0.5), LEAST_COLUMNS), MOST_COLUMNS)


class Layer(nn.Module):
    def __init__(self, name: str) -> None:
        super().__init__()
        roles = [f"{name}.attention.attention.{role}" for role in ("query", "key", "value")]
        self.before = norm(f"{name}.layernorm_before", 1e-12)
        self.project = Borrowed(roles, MOST_LEVEL)
        self.mix = Borrowed([f"{name}.attention.output.dense"], MOST_LEVEL)
        self.after = norm(f"{name}.layernorm_after", 1e-12)
        self.widen = Borrowed([f"{name}.intermediate.dense"], MOST_LEVEL)
        self.narrow = Borrowed([f"{name}.output.dense"], MOST_LEVEL)

    def forward(self, tokens: Tensor) -> Tensor:
        tokens = tokens + self.mix(
            attend(*heads(self.project(self.before(tokens)), 3 * HEADS).split(HEADS, 1))
        )
        wide = functional.gelu(self.widen(self.after(tokens)))
        # A few tokens are a hundred times the rest, and on one 8-bit scale would round them all to nothing.
        size = wide.amax(1, keepdim=True).clamp_min(1)
        return tokens + (self.narrow(wide / size) - self.narrow.bias) * size + self.narrow.bias


class Encoder(nn.Module):
    def __init__(self, cleaner: Cleaner) -> None:
        super().__init__()
        self.cleaner = cleaner

        def embedding(name: str) -> Tensor:
            return stored()[f"encoder.embeddings.{name}"]

        places, rows = (
            embedding("position_embeddings")[0],
            ((torch.arange(ROWS) + 0.5) * BASE_GRID / ROWS).long(),
        )
        self.patches = nn.Buffer(embedding("patch_embeddings.projection.weight").sum(1).flatten(1).T.clone())
        self.first = nn.Buffer(embedding("cls_token")[0] + places[:1])
        grid = places[1:].view(BASE_GRID, BASE_GRID, WIDTH)[rows]
        self.places = nn.Buffer(grid + embedding("patch_embeddings.projection.bias"))
        self.layers = nn.Sequential(*(Layer(f"encoder.encoder.layer.{at}") for at in range(LAYERS)))
        self.norm = norm("encoder.layernorm", 1e-12)
        self.requires_grad_(False)

    def forward(self, line: Tensor) -> Tensor:
        """From brightness between 0 and 1, [1, 1, HEIGHT, columns * PATCH], to [tokens, WIDTH]."""
        with torch.autocast(line.device.type, enabled=False):
            ink = self.cleaner(line)
            ink = functional.interpolate(ink, (ROWS * PATCH, BASE_GRID * PATCH), mode="bilinear")
            patches = (1 - 2 * ink).reshape(ROWS, PATCH, BASE_GRID, PATCH).transpose(1, 2).flatten(2)
            tokens = torch.cat([self.first, (patches @ self.patches + self.places).reshape(-1, WIDTH)])
        return self.norm(self.layers(tokens))
