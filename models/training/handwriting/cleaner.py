"""Takes light, grain, rules and printed patterns out of a line: TrOCR knows only clean scans."""

import torch
from torch import Tensor, nn
from torch.nn import functional

CHANNELS = 16
DILATIONS = ((1, 1), (2, 3), (4, 9), (1, 1))
"""Wider than high, to tell a rule from a minus sign."""
FAINTEST_INK = 0.12


def evened(line: Tensor) -> Tensor:
    """Paper at 0 and the darkest ink at 1, whatever the light and the pen."""
    paper = functional.max_pool2d(line, (15, 9), (4, 2), (7, 4))
    paper = functional.avg_pool2d(paper, 3, 1, 1, count_include_pad=False)
    paper = functional.interpolate(paper, scale_factor=(4, 2), mode="bilinear")
    ink = 1 - line / paper.clamp_min(0.02)
    ink = (ink - ink.mean() / 2).relu()
    return ink / ink.amax().clamp_min(FAINTEST_INK)


class Cleaner(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Conv2d(1, CHANNELS, 4, 2, 1)
        self.blocks = nn.ModuleList(nn.Conv2d(CHANNELS, CHANNELS, 3, 1, each, each) for each in DILATIONS)
        self.last = nn.Conv2d(CHANNELS, 4, 3, 1, 1)

    def forward(self, line: Tensor) -> Tensor:
        """From brightness to ink, both from 0 to 1. It only takes ink away, so it cannot invent a stroke."""
        ink = evened(line)
        maps = self.first(4 * ink - 1).relu()
        for block in self.blocks:
            maps = maps + block(maps).relu()
        return ink * torch.sigmoid(functional.pixel_shuffle(self.last(maps), 2) + 2)
