"""Makes a batch of clean ink look scanned or photographed, on whichever device holds it."""

import math

import torch
from torch import Tensor
from torch.nn import functional


class Chance:
    """Random values, one for each line of a batch."""

    def __init__(self, ink: Tensor) -> None:
        self.count, _, self.height, self.width = ink.shape
        self.device = ink.device
        self.x = torch.arange(self.width, device=ink.device).float().view(1, 1, 1, -1)
        self.y = torch.arange(self.height, device=ink.device).float().view(1, 1, -1, 1)

    def between(self, low: float, high: float) -> Tensor:
        return torch.empty(self.count, 1, 1, 1, device=self.device).uniform_(low, high)

    def sometimes(self, share: float) -> Tensor:
        return self.between(0, 1) < share

    def field(self, spacing: int, channels: int = 1) -> Tensor:
        """Smooth noise that changes over about `spacing` pixels."""
        knots = self.count, channels, self.height // spacing + 2, self.width // spacing + 2
        noise = torch.randn(knots, device=self.device)
        return functional.interpolate(noise, (self.height, self.width), mode="bilinear", align_corners=True)


def softened(image: Tensor) -> Tensor:
    return functional.avg_pool2d(image, 3, 1, 1, count_include_pad=False)


def wobbled(ink: Tensor, chance: Chance) -> Tensor:
    shift = chance.field(28, 2) * chance.between(0, 2.2) + chance.field(9, 2) * chance.between(0, 1.1)

    def moved(place: Tensor, by: Tensor, size: int) -> Tensor:
        # The edges stay put, or a decimal point could be pushed out of the picture.
        freedom = (torch.minimum(place, size - 1 - place) / 8).clamp_max(1)
        return (place + by * freedom + 0.5) * (2 / size) - 1

    x, y = moved(chance.x, shift[:, :1], chance.width), moved(chance.y, 0.8 * shift[:, 1:], chance.height)
    grid = torch.stack([x[:, 0], y[:, 0]], -1)
    return functional.grid_sample(ink, grid, "bicubic", align_corners=False).clamp(0, 1)


def pressed(ink: Tensor, chance: Chance) -> Tensor:
    """A broader or finer pen, pressed unevenly."""
    ink = ink.lerp(functional.max_pool2d(ink, 3, 1, 1), chance.between(0, 0.6) * chance.sometimes(0.15))
    ink = (ink / ink.amax((2, 3), keepdim=True).clamp_min(0.3)) ** chance.between(-0.45, 0.6).exp()
    fading = (chance.field(14) + 0.7 * chance.field(2)).sigmoid() * chance.between(0, 0.7)
    return ink * (1 - fading * chance.sometimes(0.6))


def rules(along: Tensor, across: Tensor, chance: Chance) -> Tensor:
    spacing = chance.between(40, 100)
    offset = (across + along * chance.between(-0.015, 0.015) + chance.between(0, 100)) % spacing - spacing / 2
    return (-((offset / chance.between(0.5, 1.3)) ** 2)).exp()


def hatching(chance: Chance) -> Tensor:
    angle = chance.between(0, math.pi)
    place = chance.x * angle.cos() + chance.y * angle.sin() + chance.field(40) * chance.between(0, 5)
    return ((place * (2 * math.pi) / chance.between(2.5, 9)).sin() * 0.5 + 0.5) ** 2


def printing(chance: Chance) -> Tensor:
    """Ruled, squared or patterned paper, as a share of the ink's darkness."""
    squares = rules(chance.y, chance.x, chance) * chance.sometimes(0.2)
    ruled = torch.maximum(rules(chance.x, chance.y, chance), squares) * chance.between(0.3, 0.95) ** 2
    pattern = hatching(chance) + hatching(chance) * chance.sometimes(0.5)
    patterned = pattern * chance.between(0.05, 0.35) * chance.sometimes(0.25)
    return torch.maximum(ruled * chance.sometimes(0.45), patterned)


def light(chance: Chance) -> Tensor:
    edge = chance.x - chance.between(0, chance.width) + chance.y * chance.between(-2, 2)
    shadow = (edge * chance.between(-0.25, 0.25)).sigmoid() * chance.between(0, 0.45) * chance.sometimes(0.25)
    return chance.between(0.55, 1) * (1 - shadow) * (1 + chance.field(120) * chance.between(0, 0.05))


def photographed(ink: Tensor) -> tuple[Tensor, Tensor]:
    """From bytes [lines, height, width] to the photo and to its ink alone, [lines, 1, height, width]."""
    ink = ink[:, None].float() / 255
    chance = Chance(ink)
    ink, darkness = pressed(wobbled(ink, chance), chance), chance.between(0.3, 1)
    photo = (1 - ink * darkness) * (1 - printing(chance) * darkness) * light(chance)
    photo = photo.lerp(softened(photo), chance.between(-0.4, 1))
    photo = photo.lerp(softened(photo), chance.between(0, 1) * chance.sometimes(0.2))
    grain = torch.randn_like(photo) * chance.between(0, 0.22) ** 2 + chance.field(3) * chance.between(
        0, 0.025
    )
    scan = 1 - ink * darkness.sqrt()
    return torch.where(chance.sometimes(0.25), scan, photo + grain * darkness).clamp(0, 1), ink
