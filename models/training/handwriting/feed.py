"""Batches of ink drawn by background processes."""

import multiprocessing
import os
import pickle
import random
import time
import traceback
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from common.loop import DEVICE
from handwriting.alphabet import encode
from handwriting.lines import WIDTHS, Mix
from handwriting.sets import Image

MOST_WAITING = 48
REMEMBERED = 600


class Batch(NamedTuple):
    ink: Tensor
    classes: Tensor
    lengths: Tensor


def packed(lines: list[tuple[Image, str]]) -> bytes:
    lengths = np.array([len(text) for _, text in lines], np.int64)
    classes = np.zeros((len(lines), lengths.max() + 1), np.int64)
    for row, (_, text) in zip(classes, lines, strict=True):
        row[: len(text)] = encode(text)
    return pickle.dumps((np.stack([ink for ink, _ in lines]), classes, lengths))


def draw_batches(mix: Mix, folder: Path, columns: int, seed: int, parent: int) -> None:
    random.seed(seed)
    np.random.seed(seed)
    os.nice(5)
    filling: dict[int, list[tuple[Image, str]]] = {width: [] for width in WIDTHS}
    for serial in count():
        try:
            ink, text = mix.line()
        except Exception:
            # One odd image must not end a run on a borrowed machine.
            traceback.print_exc(limit=-1)
            continue
        lines = filling[ink.shape[1]]
        lines.append((ink, text))
        if len(lines) >= columns // ink.shape[1]:
            partial = folder / f"{seed}-{serial}.partial"
            partial.write_bytes(packed(lines))
            partial.replace(partial.with_suffix(".batch"))
            lines.clear()
            while len(os.listdir(folder)) > MOST_WAITING and os.getppid() == parent:
                time.sleep(0.05)
        if os.getppid() != parent:
            return


def on_device(array: np.ndarray) -> Tensor:
    tensor = torch.from_numpy(array)
    return tensor.pin_memory().to(DEVICE, non_blocking=True) if DEVICE.type == "cuda" else tensor


class Feed:
    """Never keeps training waiting: when no new batch is ready, it gives a recent one again."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.recent: deque[Batch] = deque(maxlen=REMEMBERED)
        self.lines = self.new_lines = 0

    def next(self) -> Batch:
        while not (ready := list(self.folder.glob("*.batch"))) and not self.recent:
            time.sleep(0.05)
        if ready:
            file = random.choice(ready)
            ink, classes, lengths = pickle.loads(file.read_bytes())
            file.unlink()
            self.recent.append(Batch(on_device(ink), on_device(classes), torch.from_numpy(lengths)))
            self.new_lines += len(ink)
        batch = self.recent[-1] if ready else random.choice(self.recent)
        self.lines += len(batch.ink)
        return batch


@contextmanager
def feeding(mix: Mix, columns: int, workers: int, seed: int) -> Iterator[Feed]:
    """Each batch is about `columns` pixels wide in all. Files carry them: shared memory may be capped."""
    with TemporaryDirectory() as name:
        folder, context = Path(name), multiprocessing.get_context("fork")
        jobs = [(mix, folder, columns, 1000 * seed + each, os.getpid()) for each in range(workers)]
        processes = [context.Process(target=draw_batches, args=job, daemon=True) for job in jobs]
        for process in processes:
            process.start()
        try:
            yield Feed(folder)
        finally:
            for process in processes:
                process.terminate()
            for process in processes:
                process.join()
