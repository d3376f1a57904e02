"""Fits a scorer to targets, and reads its predictions."""

import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from common.loop import fit, predict
from essays.batches import collate, on_device, plan_epoch
from essays.model import Scorer
from essays.scales import OUTPUTS, TRAIT_WEIGHT, Column
from essays.windows import Reading

PROMPT_DROPOUT = 0.25
PREDICTION_TOKENS = 8000
OUTPUT_WEIGHTS = [0.3] + [0.3 * TRAIT_WEIGHT] * (len(OUTPUTS) - 1)
"""Only the teacher gives targets for the outputs themselves."""


@dataclass(frozen=True)
class Schedule:
    epochs: int
    tokens: int
    rate: float
    rounding_from: float = 1.0


def learn(
    model: Scorer,
    readings: list[Reading],
    targets: np.ndarray,
    columns: list[Column],
    schedule: Schedule,
    checkpoint: Path,
    seconds: float,
) -> None:
    rng, count = random.Random(0), len(readings)
    lengths = np.array([reading.features[0] for reading in readings])
    marked = ~np.isnan(targets[:, len(OUTPUTS) :])
    model.centre_on(torch.from_numpy(lengths @ marked / marked.sum(0).clip(1)))

    # Hiding some prompts stops the model from leaning on the few that it knows.
    shown = readings + [reading.without_prompt() for reading in readings]
    batches = []
    for _ in range(schedule.epochs):
        rows = [row + count * (rng.random() < PROMPT_DROPOUT) for row in range(count)]
        batches += plan_epoch(shown, rows, schedule.tokens, rng)
    weights = on_device(np.array(OUTPUT_WEIGHTS + [column.weight for column in columns], np.float32))

    def loss_of(rows: list[int]) -> Tensor:
        due = on_device(targets[np.array(rows) % count])
        corrected, tied, _ = model(collate([shown[row] for row in rows]))
        errors = sum(
            functional.smooth_l1_loss(p, due.nan_to_num(), reduction="none") for p in (corrected, tied)
        )
        return (errors * weights * ~due.isnan()).sum() / (2 * len(rows))

    fit(model, batches, loss_of, schedule.rate, checkpoint, seconds / 60, schedule.rounding_from)


def predictions(model: Scorer, readings: list[Reading]) -> tuple[np.ndarray, np.ndarray]:
    """Outputs and columns, and pooled vectors."""

    def outputs_of(rows: list[int]) -> Tensor:
        corrected, _, pooled = model(collate([readings[row] for row in rows]))
        return torch.cat([corrected, pooled], 1)

    both = predict([len(r.prompt) + len(r.body) for r in readings], PREDICTION_TOKENS, outputs_of).numpy()
    pooled_width = model.outputs.in_features
    return both[:, :-pooled_width], both[:, -pooled_width:]
