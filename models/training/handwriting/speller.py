"""A small CTC reader of short lines, trained on numbers and units.

It knows no words, so it checks TrOCR where a guess from context does the most harm.
"""

import argparse
import random
from pathlib import Path

import cv2
import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn import functional

from common.loop import DEVICE, fit
from handwriting.alphabet import ALPHABET
from handwriting.cleaner import evened
from handwriting.encoder import HEIGHT, PATCH
from handwriting.lines import Mix
from handwriting.train import STEPS, draw, seed_drawing

SHARES = {"hand numbers": 70, "font numbers": 17, "hand words": 4, "font words": 3, "scan": 5, "blank": 1}
WIDEST = 16 * PATCH
STRIDE, MARGIN, FEATURES = 4, 8, 160
BATCH_WIDTH, RATE = 2560, 3e-3
REMEMBERED_LINES = 4000


def stage(inputs: int, outputs: int, stride: tuple[int, int]) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU())


def prepared(line: Tensor) -> Tensor:
    return functional.pad(functional.avg_pool2d(evened(line), (2, 1)), (MARGIN, MARGIN))


class Speller(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.strokes = nn.Sequential(
            stage(1, 16, (1, 1)),
            stage(16, 48, (2, 2)),
            stage(48, 64, (2, 1)),
            stage(64, 64, (1, 1)),
            stage(64, 96, (2, 2)),
            stage(96, 96, (1, 1)),
        )
        self.to_frames = nn.Conv1d(96 * HEIGHT // 16, FEATURES, 1)
        self.context = nn.ModuleList(
            nn.Sequential(
                nn.BatchNorm1d(FEATURES), nn.Conv1d(FEATURES, 2 * FEATURES, 5, padding=2), nn.GLU(1)
            )
            for _ in range(3)
        )
        self.classify = nn.Sequential(nn.BatchNorm1d(FEATURES), nn.Conv1d(FEATURES, len(ALPHABET) + 1, 1))

    def scores(self, ink: Tensor) -> Tensor:
        frames = self.to_frames(self.strokes(ink).flatten(1, 2))
        for block in self.context:
            frames = frames + block(frames)
        return self.classify(frames)[0].T.float().log_softmax(1)

    def forward(self, line: Tensor) -> Tensor:
        """Log-probabilities, [frames, classes]. Class 0 is the blank, and the alphabet follows it."""
        return self.scores(prepared(line))


def ctc_loss(scores: list[Tensor], texts: list[str]) -> Tensor:
    classes = torch.tensor([ALPHABET.index(each) + 1 for text in texts for each in text], dtype=torch.long)
    frames, lengths = [len(each) for each in scores], [len(text) for text in texts]
    padded = nn.utils.rnn.pad_sequence(scores)
    return functional.ctc_loss(padded, classes, frames, lengths, reduction="sum", zero_infinity=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--minutes", type=float, required=True)
    options = parser.parse_args()
    seed_drawing(0)
    cv2.setNumThreads(0)
    mix, speller = Mix(options.inputs), Speller()
    mix.shares = SHARES
    remembered: list[tuple[Tensor, str]] = []

    def next_line() -> tuple[Tensor, str]:
        # Drawing a line costs more than learning from it.
        if len(remembered) > REMEMBERED_LINES and random.random() < 0.5:
            return remembered.pop(random.randrange(len(remembered)))
        while True:
            with torch.autocast(DEVICE.type, enabled=False):
                photo, _, text = draw(mix)
                if photo.shape[3] <= WIDEST:
                    remembered.append((prepared(photo), text))
                    return remembered[-1]

    def loss_of(_: list[int]) -> Tensor:
        """The lines stand end to end, so that every batch has one shape."""
        lines, room = [], BATCH_WIDTH
        while room >= WIDEST + 2 * MARGIN:
            lines.append(next_line())
            room -= lines[-1][0].shape[3]
        scores = speller.scores(functional.pad(torch.cat([ink for ink, _ in lines], 3), (0, room)))
        *each, _spare = scores.split([ink.shape[3] // STRIDE for ink, _ in lines] + [room // STRIDE])
        texts = [text for _, text in lines]
        return ctc_loss(each, texts) / sum(map(len, texts))

    fit(speller, [[]] * STEPS, loss_of, RATE, options.output / "speller.pt", options.minutes)
    save_file(speller.state_dict(), options.output / "speller.safetensors")


if __name__ == "__main__":
    main()
