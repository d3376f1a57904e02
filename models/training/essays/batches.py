"""Batches of whole essays, bounded in padded tokens so that memory is bounded too."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from common.loop import DEVICE, padded
from essays.windows import Reading

BUCKET_ESSAYS = 128


@dataclass(frozen=True)
class Batch:
    ids: Tensor
    shares: Tensor
    """[essay, 3, window]: weights that pick an essay's mean, first and last window."""
    features: Tensor


def on_device(values: np.ndarray) -> Tensor:
    return torch.from_numpy(values).to(DEVICE, non_blocking=True)


def pack(readings: Sequence[Reading], rows: list[int], tokens: int) -> list[list[int]]:
    groups: list[list[int]] = []
    windows = 0
    for row in sorted(rows, key=lambda row: readings[row].layout()[1]):
        count, width = readings[row].layout()
        if not groups or (windows + count) * width > tokens:
            groups.append([])
            windows = 0
        groups[-1].append(row)
        windows += count
    return groups


def plan_epoch(
    readings: Sequence[Reading], rows: list[int], tokens: int, rng: random.Random
) -> list[list[int]]:
    """Buckets by window width. Bucketing by essay length would fill each batch with one score."""
    rows = rng.sample(rows, len(rows))
    groups: list[list[int]] = []
    spare: list[int] = []
    for start in range(0, len(rows), BUCKET_ESSAYS):
        # A bucket's last batch is seldom full, and a small batch makes a noisy step.
        *full, spare = pack(readings, spare + rows[start : start + BUCKET_ESSAYS], tokens)
        groups += full
    groups.append(spare)
    rng.shuffle(groups)
    return groups


def collate(readings: Sequence[Reading]) -> Batch:
    essays = [reading.windows() for reading in readings]
    windows = [window.tolist() for essay in essays for window in essay]
    shares = np.zeros((len(essays), 3, len(windows)), np.float32)
    start = 0
    for at, essay in enumerate(essays):
        end = start + len(essay)
        shares[at, 0, start:end] = 1 / len(essay)
        shares[at, 1, start] = shares[at, 2, end - 1] = 1
        start = end
    features = np.stack([reading.features for reading in readings])
    return Batch(padded(windows), on_device(shares), on_device(features))
