"""An encoder reads each window; a small head turns the windows into marks."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

from common.data import pretrained
from common.encoder import Encoder
from common.vocabulary import PAD, Vocabulary
from essays.batches import Batch
from essays.scales import OUTPUTS, Column
from essays.windows import FEATURES

STUDENT = "cross-encoder/nli-deberta-v3-xsmall"
STUDENT_LAYERS = range(6)
POOLED = 128
LENGTH_PRIOR = 0.6
"""Standard deviations of score for each of length, before any training."""
HEAD_PACE, SCALE_PACE = 6, 30


def paced(weight: Tensor, pace: float) -> Tensor:
    """`pace` times the weight with its gradient unchanged, which under Adam multiplies its learning rate."""
    return weight + (pace - 1) * weight.detach()


class HeadLinear(nn.Linear):
    """Starts from nothing, so it learns faster than the pretrained encoder."""

    def __init__(self, inputs: int, outputs: int, size: float = 1) -> None:
        super().__init__(inputs, outputs)
        self.weight.data *= size / HEAD_PACE
        self.bias.data.zero_()

    def forward(self, values: Tensor) -> Tensor:
        return functional.linear(values, paced(self.weight, HEAD_PACE), paced(self.bias, HEAD_PACE))


class Scorer(nn.Module):
    def __init__(self, encoder: Encoder, columns: list[Column]) -> None:
        super().__init__()
        self.encoder = encoder
        # Learning in the lowest layers costs as much as in any other, and changes least.
        for lowest in (encoder.norm, encoder.layers[: math.ceil(len(encoder.layers) / 4)]):
            lowest.requires_grad_(False)
        # Frozen embeddings keep their meaning on new topics, and need no place in the checkpoint.
        encoder.words.requires_grad_(False)
        for layer in encoder.modules():
            # Dropout shifts a regression's scale between training and use.
            if isinstance(layer, nn.Dropout):
                layer.p = 0
        learned = POOLED - len(FEATURES)
        self.window = nn.Sequential(nn.LayerNorm(encoder.width), HeadLinear(encoder.width, learned))
        self.mix = nn.Sequential(
            HeadLinear(3 * learned + len(FEATURES), 256), nn.GELU(), HeadLinear(256, learned)
        )
        self.outputs = HeadLinear(POOLED, len(OUTPUTS), size=0.5)
        self.outputs.weight.data[:, learned] = LENGTH_PRIOR / HEAD_PACE
        self.corrections = HeadLinear(POOLED, len(columns), size=0)
        self.log_gains = nn.Parameter(torch.zeros(len(columns)))
        self.centres = nn.Parameter(torch.zeros(len(columns)))
        self.sources = nn.Buffer(torch.tensor([column.output for column in columns]))
        self.own_scale = nn.Buffer(torch.tensor([float(not column.is_band) for column in columns]))

    def centre_on(self, mean_lengths: Tensor) -> None:
        """Starts each column where the length of its essays suggests."""
        self.centres.data.copy_(LENGTH_PRIOR * mean_lengths / SCALE_PACE)

    def pool(self, ids: Tensor, shares: Tensor, features: Tensor) -> Tensor:
        mask = ids != PAD
        states = self.encoder(ids, mask)
        # bfloat16 is too coarse for a regression's last steps.
        with torch.autocast(ids.device.type, enabled=False):
            kept = mask.unsqueeze(-1).float()
            views = shares @ self.window((states.float() * kept).sum(1) / kept.sum(1))
            mixed = self.mix(torch.cat([views.flatten(1), features], 1))
            return torch.cat([views[:, 0] + mixed, features], 1)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        """Outputs and columns; the same without each column's own correction; the pooled vector."""
        pooled = self.pool(batch.ids, batch.shares, batch.features)
        with torch.autocast(pooled.device.type, enabled=False):
            outputs = self.outputs(pooled)
            centres, log_gains = (
                self.own_scale * paced(p, SCALE_PACE) for p in (self.centres, self.log_gains)
            )
            tied = (outputs.index_select(1, self.sources) - centres) * log_gains.exp()
            corrected = tied + self.corrections(pooled)
        return torch.cat([outputs, corrected], 1), torch.cat([outputs, tied], 1), pooled


def new_student(source: str, vocabulary: Vocabulary, columns: list[Column]) -> Scorer:
    return Scorer(Encoder(pretrained(source), vocabulary.rows, STUDENT_LAYERS), columns)
