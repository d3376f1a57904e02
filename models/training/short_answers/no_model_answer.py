"""Scores an answer from the question alone: a frozen encoder, a GRU and a linear head."""

import copy
from pathlib import Path
from random import Random
from typing import Literal

import torch
from torch import Tensor, nn
from torch.nn import functional

from common.encoder import Encoder
from common.loop import DEVICE, fit, length_batches, mixed_precision, padded, predict
from short_answers.examples import Example
from short_answers.practice import by_question
from short_answers.siamese import mean_of, word_pieces

Variant = Literal["gru", "mean-pooling", "fine-tuned"]
USUAL_TOKENS = 96
MOST_TOKENS = 512
CLS, SEP = 101, 102
EPOCHS, PATIENCE = 8, 2
MOST_ANSWERS = 40


def joined(question: list[int], context: list[int], answer: list[int]) -> list[int]:
    """Over-long input loses its context first, then its question."""
    room = max(0, USUAL_TOKENS - 3 - len(answer))
    return [CLS, *(question + context)[:room], SEP, *answer[: MOST_TOKENS - 3], SEP]


def inputs_of(examples: list[Example], folder: Path) -> list[list[int]]:
    texts = list({text for each in examples for text in (each.question, each.context, each.answer)})
    pieces = dict(zip(texts, word_pieces(folder).encode_batch(texts, add_special_tokens=False), strict=True))
    return [joined(pieces[e.question].ids, pieces[e.context].ids, pieces[e.answer].ids) for e in examples]


def balanced(examples: list[Example]) -> list[Example]:
    """With more answers to a few questions, the head would learn those questions and nothing else."""
    return [
        each for group in by_question(examples) for each in Random(0).sample(group, len(group))[:MOST_ANSWERS]
    ]


class Head(nn.Module):
    """Takes the encoder's states for one text, and gives a score from about 0 to 100."""

    def __init__(self, width: int, recurrent: bool) -> None:
        super().__init__()
        self.gru = nn.GRU(width, 96, batch_first=True) if recurrent else None
        self.score = nn.Linear(96 if recurrent else width, 1)

    def forward(self, states: Tensor, ids: Tensor | None = None) -> Tensor:
        if self.gru is None:
            pooled = states.mean(1) if ids is None else mean_of(states, ids)
        else:
            steps = self.gru(states)[0]
            pooled = steps[:, -1] if ids is None else steps[torch.arange(len(ids)), (ids > 0).sum(1) - 1]
        return 50 + 50 * self.score(pooled)[:, 0]


def train_head(
    variant: Variant, folder: Path, marked: list[Example], held_out: list[Example], work: Path
) -> tuple[Head, Tensor]:
    """The head at its best epoch, and its scores for the held-out answers."""
    examples = [*marked, *held_out]
    tokens = inputs_of(examples, folder)
    lengths = list(map(len, tokens))
    targets = torch.tensor([100.0 * (each.share or 0) for each in examples], device=DEVICE)

    tuned = variant == "fine-tuned"
    encoder = Encoder(folder).to(DEVICE).eval()
    head = Head(encoder.width, variant != "mean-pooling")
    model = nn.ModuleList([encoder, head] if tuned else [head])

    frozen: dict[int, Tensor] = {}
    for rows in [] if tuned else length_batches(lengths, 3072):
        padded_ids = padded([tokens[row] for row in rows])
        with torch.no_grad(), mixed_precision():
            found_states = encoder(padded_ids, padded_ids > 0).half()
        frozen |= {row: each[: lengths[row]] for row, each in zip(rows, found_states, strict=True)}

    def scores(batch: list[int]) -> Tensor:
        ids = padded([tokens[row] for row in batch])
        if tuned:
            states = encoder(ids, ids > 0)
        else:
            states = nn.utils.rnn.pad_sequence([frozen[row] for row in batch], batch_first=True)
            ids = ids[:, : states.shape[1]]
        with torch.autocast(DEVICE.type, enabled=False):
            return head(states.float(), ids)

    def loss_of(batch: list[int]) -> Tensor:
        return functional.huber_loss(scores(batch), targets[batch], delta=25)

    best = (float("inf"), 0, head, torch.empty(0))
    for epoch in range(EPOCHS):
        batches = length_batches(lengths[: len(marked)], 3072, epoch)
        fit(model, batches, loss_of, 5e-5 if tuned else 2e-3, work / f"{variant}-{epoch}.pt")
        found = predict(lengths[len(marked) :], 16_384, lambda rows: scores([len(marked) + r for r in rows]))
        loss = functional.huber_loss(found, targets[len(marked) :].cpu(), delta=25).item()
        if loss < best[0]:
            best = (loss, epoch, copy.deepcopy(head), found)
        elif epoch - best[1] >= PATIENCE:
            break
    return best[2], best[3]
