"""Trains the decoder's corrections for a set time. Run it again to go on after a stop."""

import argparse
import random
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import torch
from safetensors.torch import save_file
from torch import Tensor
from torch.nn import functional

from common.loop import DEVICE, fit, mixed_precision
from handwriting.decoder import MOST_TOKENS, Decoder
from handwriting.encoder import PATCH, Encoder
from handwriting.lines import COLUMN_WIDTH, Mix
from handwriting.photograph import photographed
from handwriting.pieces import encode
from handwriting.scoring import model_input

RATE = 4e-4
BATCH_COLUMNS = 150
# More than any machine takes, so that the clock alone sets the schedule.
STEPS = 2_000_000

Example = tuple[Tensor, Tensor]
"""The encoder's states, and the text's pieces."""


@torch.no_grad()
def example(encoder: Encoder, line: Tensor, text: str) -> Example:
    return encoder(line.to(DEVICE)), torch.tensor(encode(text)[:MOST_TOKENS], device=DEVICE)


def draw(mix: Mix, encoder: Encoder) -> list[Example]:
    examples, columns = [], 0
    while columns < BATCH_COLUMNS:
        ink, text = mix.line()
        with torch.autocast(DEVICE.type, enabled=False):
            photo = photographed(torch.from_numpy(ink)[None].to(DEVICE))
        examples.append(example(encoder, functional.avg_pool2d(photo, (1, COLUMN_WIDTH // PATCH)), text))
        columns += ink.shape[1] // COLUMN_WIDTH
    return examples


def loss_of(decoder: Decoder, examples: Sequence[Example]) -> Tensor:
    scores = decoder([ids[:-1] for _, ids in examples], [decoder.views(image) for image, _ in examples])
    return functional.cross_entropy(scores, torch.cat([ids[1:] for _, ids in examples]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", type=Path, help="the folder that handwriting.prepare filled")
    parser.add_argument("output", type=Path, help="gets decoder.safetensors")
    parser.add_argument("--minutes", type=float, required=True)
    options = parser.parse_args()
    options.output.mkdir(parents=True, exist_ok=True)
    checkpoint = options.output / "resume.pt"
    for seed in (random.seed, np.random.seed, torch.manual_seed):
        # A resumed run must not draw the same lines again.
        seed(torch.load(checkpoint)["step"] if checkpoint.exists() else 0)
    cv2.setNumThreads(0)
    mix, encoder, decoder = Mix(options.inputs), Encoder().to(DEVICE), Decoder().to(DEVICE)
    with mixed_precision():
        images = ((torch.from_numpy(model_input(line.image())), line.text) for line in mix.validation[::4])
        validation = [example(encoder, *each) for each in images]

    def record(done: float) -> None:
        save_file(decoder.state_dict(), options.output / "decoder.safetensors")
        with torch.no_grad(), mixed_precision():
            print(f"{done:.0%} done, validation loss {loss_of(decoder, validation):.3f}", flush=True)

    def step_loss(_: list[int]) -> Tensor:
        return loss_of(decoder, draw(mix, encoder))

    steps: list[list[int]] = [[]] * STEPS
    fit(
        decoder,
        steps,
        step_loss,
        RATE,
        checkpoint,
        options.minutes,
        warm_up=20,
        checkpoint_seconds=300,
        at_checkpoint=record,
    )
    record(1)


if __name__ == "__main__":
    main()
