"""Trains the cleaner, then the decoder's corrections for a set time. Run it again to resume."""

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
from handwriting.cleaner import Cleaner, evened
from handwriting.decoder import MOST_TOKENS, Decoder
from handwriting.encoder import PATCH, Encoder
from handwriting.lines import COLUMN_WIDTH, Mix
from handwriting.photograph import photographed
from handwriting.pieces import encode
from handwriting.scoring import model_input

RATE = 4e-4
BATCH_LINES = 7
CLEANER_STEPS, CLEANER_RATE = 3000, 4e-3
# More than any machine takes, so that the clock alone sets the schedule.
STEPS = 2_000_000

Example = tuple[Tensor, Tensor]
"""The encoder's states, and the text's pieces."""


@torch.no_grad()
def example(encoder: Encoder, line: Tensor, text: str) -> Example:
    return encoder(line.to(DEVICE)), torch.tensor(encode(text)[:MOST_TOKENS], device=DEVICE)


def seed_drawing(seed: int) -> None:
    random.seed(seed)
    np.random.seed(seed)
    torch.manual_seed(seed)


def draw(mix: Mix) -> tuple[Tensor, Tensor, str]:
    """A photo as the app would squeeze it, its ink alone, and its text."""
    ink, text = mix.line()
    pictures = photographed(torch.from_numpy(ink)[None].to(DEVICE))
    photo, alone = (functional.avg_pool2d(each, (1, COLUMN_WIDTH // PATCH)) for each in pictures)
    return photo, alone, text


def trained_cleaner(mix: Mix, checkpoint: Path) -> Cleaner:
    cleaner = Cleaner()

    def loss_of(_: list[int]) -> Tensor:
        with torch.autocast(DEVICE.type, enabled=False):
            lines = [draw(mix) for _ in range(2)]
            # It is asked to keep what there is around a stroke, and so never to thin one.
            near = [functional.max_pool2d((4 * alone).clamp_max(1), 3, 1, 1) for _, alone, _ in lines]
            errors = [
                cleaner(photo) - evened(photo) * keep for (photo, _, _), keep in zip(lines, near, strict=True)
            ]
            return 100 * torch.cat(errors, 3).square().mean()

    fit(cleaner, [[]] * CLEANER_STEPS, loss_of, CLEANER_RATE, checkpoint)
    return cleaner


def loss_of(decoder: Decoder, examples: Sequence[Example]) -> Tensor:
    scores = decoder([ids[:-1] for _, ids in examples], [decoder.views(image) for image, _ in examples])
    return functional.cross_entropy(scores, torch.cat([ids[1:] for _, ids in examples]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", type=Path, help="the folder that handwriting.prepare filled")
    parser.add_argument("output", type=Path, help="gets the weights")
    parser.add_argument("--minutes", type=float, required=True)
    options = parser.parse_args()
    options.output.mkdir(parents=True, exist_ok=True)
    checkpoint = options.output / "resume.pt"
    # A resumed run must not draw the same lines again.
    seed_drawing(torch.load(checkpoint)["step"] if checkpoint.exists() else 0)
    cv2.setNumThreads(0)
    mix = Mix(options.inputs)
    cleaner = trained_cleaner(mix, options.output / "cleaner.pt")
    save_file(cleaner.state_dict(), options.output / "cleaner.safetensors")
    encoder, decoder = Encoder(cleaner).to(DEVICE), Decoder().to(DEVICE)
    with mixed_precision():
        images = ((torch.from_numpy(model_input(line.image())), line.text) for line in mix.validation[::4])
        validation = [example(encoder, *each) for each in images]

    def record(done: float) -> None:
        save_file(decoder.state_dict(), options.output / "decoder.safetensors")
        with torch.no_grad(), mixed_precision():
            print(f"{done:.0%} done, validation loss {loss_of(decoder, validation):.3f}", flush=True)

    def step_loss(_: list[int]) -> Tensor:
        with torch.autocast(DEVICE.type, enabled=False):
            lines = [draw(mix) for _ in range(BATCH_LINES)]
        return loss_of(decoder, [example(encoder, photo, text) for photo, _, text in lines])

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
