"""A sentence encoder whose cosine between answer and model answer follows the mark."""

from collections.abc import Sequence
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from common.encoder import Encoder
from common.loop import DEVICE, fit, length_batches, padded
from short_answers.examples import Example

LAYERS = (0, 1, 2)
TOKENS = 128


def word_pieces(folder: Path) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


def mean_of(states: Tensor, ids: Tensor) -> Tensor:
    kept = (ids > 0)[..., None]
    return (states * kept).sum(1) / kept.sum(1)


class Siamese(nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.encoder = Encoder(folder, layers=LAYERS)
        self.encoder.words.requires_grad_(False)

    def embed(self, texts: Sequence[list[int]]) -> Tensor:
        ids = padded(texts)
        return functional.normalize(mean_of(self.encoder(ids, ids > 0), ids).float())


def train_siamese(
    folder: Path, examples: list[Example], shares: Tensor, work: Path, minutes: float
) -> Siamese:
    rows = [row for row, each in enumerate(examples) if len(each.references) == 1]
    tokenizer = word_pieces(folder)
    tokenizer.enable_truncation(TOKENS)
    answers = [each.ids for each in tokenizer.encode_batch([examples[row].answer for row in rows])]
    references = [each.ids for each in tokenizer.encode_batch([examples[row].references[0] for row in rows])]
    targets = shares[rows].to(DEVICE)
    model = Siamese(folder)

    def loss_of(batch: list[int]) -> Tensor:
        left, right = model.embed([answers[r] for r in batch]), model.embed([references[r] for r in batch])
        cosines = (left[:, None] * right[None]).sum(2)
        graded = functional.binary_cross_entropy_with_logits(8 * (cosines.diagonal() - 0.6), targets[batch])
        # Without this, all texts on any subject would drift together.
        own = functional.cross_entropy(
            15 * cosines, torch.arange(len(batch), device=DEVICE), reduction="none"
        )
        return graded + 0.2 * (own * targets[batch]).mean()

    lengths = [max(len(a), len(b)) for a, b in zip(answers, references, strict=True)]
    batches = [batch for epoch in range(2) for batch in length_batches(lengths, 6144, epoch)]
    fit(model, batches, loss_of, 1.5e-4, work / "siamese.pt", minutes)
    return model
