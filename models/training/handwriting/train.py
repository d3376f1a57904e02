"""Trains the recogniser for a set time. Run it again with the same arguments to go on after a stop."""

import argparse
import json
import os
import random
import time
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from common.loop import DEVICE, fit
from handwriting.feed import Batch, feeding
from handwriting.lines import Mix
from handwriting.model import Recogniser, save_weights
from handwriting.photograph import photographed
from handwriting.scoring import figures, fold_spacing, transcripts
from handwriting.sets import Line

RATE = 1.5e-3
EARLY_SHARE = 0.25
# From this share of the schedule, batch norms keep the statistics that reading will use: a batch of short
# numbers has other statistics than one of sentences, and the model must not depend on that.
SETTLED = 0.85
# More than any machine takes, so that the clock alone sets the schedule.
STEPS = 2_000_000
ON_GPU = DEVICE.type == "cuda"


def loss_of(model: Recogniser, batch: Batch) -> Tensor:
    with torch.autocast(DEVICE.type, enabled=False):
        lines = photographed(batch.ink)
    frames = model.frames(lines)
    scores = torch.cat([model.classify(model.context(frames)), model.classify_early(frames)])
    # One call for both classifiers, as each call waits for the GPU. Half precision would overflow it.
    late, early = functional.ctc_loss(
        scores.float().log_softmax(-1).transpose(0, 1).contiguous(),
        batch.classes.repeat(2, 1),
        torch.full((len(scores),), scores.shape[1]),
        batch.lengths.repeat(2),
        reduction="none",
        zero_infinity=True,
    ).chunk(2)
    return late.sum().lerp(early.sum(), EARLY_SHARE) / max(1, int(batch.lengths.sum()))


@torch.no_grad()
def validate(model: Recogniser, lines: Sequence[Line]) -> dict[str, float]:
    def read(image: np.ndarray) -> np.ndarray:
        # cuDNN would plan every convolution afresh for each line's width.
        with torch.backends.cudnn.flags(enabled=False):
            return model(torch.from_numpy(image).to(DEVICE)).cpu().numpy()

    model.eval()
    readings = transcripts(read, lines)
    model.train()
    return figures(readings, lines, fold_spacing)


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", type=Path, help="the folder that handwriting.prepare filled")
    parser.add_argument("output", type=Path, help="gets weights.pt and validation.json")
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument(
        "--checkpoint", type=Path, help="the large file to resume from (in the output folder)"
    )
    parser.add_argument(
        "--columns", type=int, default=86_016 if ON_GPU else 7168, help="a batch's total width"
    )
    parser.add_argument("--workers", type=int, default=max(1, (os.cpu_count() or 1) - 2) if ON_GPU else 1)
    parser.add_argument("--seed", type=int, default=0)
    return parser.parse_args()


def main() -> None:
    options, start = arguments(), time.time()
    options.output.mkdir(parents=True, exist_ok=True)
    checkpoint, report = (
        options.checkpoint or options.output / "resume.pt",
        options.output / "validation.json",
    )
    history = json.loads(report.read_text()) if checkpoint.exists() and report.exists() else []
    # A resumed run must not draw the same lines again.
    seed = 100 * options.seed + len(history)
    random.seed(seed)
    torch.manual_seed(seed)
    # Threads do not survive a fork, and on a GPU the cores belong to the workers.
    cv2.setNumThreads(0)
    if ON_GPU:
        torch.set_num_threads(1)

    mix = Mix(options.inputs)
    with feeding(mix, options.columns, options.workers, seed) as feed:
        model = Recogniser()

        def record(done: float) -> None:
            save_weights(model, options.output / "weights.pt")
            progress = {
                "seconds": round(time.time() - start),
                "lines": feed.lines,
                "newLines": feed.new_lines,
            }
            history.append(progress | validate(model, mix.validation))
            report.write_text(json.dumps(history, indent=1))
            print(history[-1], flush=True)
            if done > SETTLED:
                model.strokes.eval()

        fit(
            model,
            [[]] * STEPS,
            lambda _: loss_of(model, feed.next()),
            RATE,
            checkpoint,
            options.minutes,
            warm_up=400,
            weight_decay=0.05,
            at_checkpoint=record,
            checkpoint_seconds=min(600, 60 * options.minutes / 4.5),
        )
        record(1)


if __name__ == "__main__":
    main()
