"""The recogniser: convolutions see strokes, and Conformer-like blocks read them in context."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from common.quantise import QuantLinear
from handwriting.alphabet import ALPHABET

HEIGHT = 48
# Pixels to an output frame.
STRIDE = 4
FEATURES = 256
HEADS = 4
BLOCKS = 6
DROPOUT = 0.1


def batch_norm(channels: int) -> nn.Module:
    # Batches differ in width and so in kind of text: the running statistics must span many.
    return nn.BatchNorm2d(channels, momentum=0.01)


def convolution(inputs: int, outputs: int, stride: tuple[int, int] = (1, 1)) -> nn.Module:
    return nn.Sequential(nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False), batch_norm(outputs))


def stage(inputs: int, outputs: int, stride: tuple[int, int]) -> nn.Module:
    return nn.Sequential(convolution(inputs, outputs, stride), nn.ReLU(inplace=True))


class Residual(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.body = nn.Sequential(stage(channels, channels, (1, 1)), convolution(channels, channels))

    def forward(self, maps: Tensor) -> Tensor:
        return (maps + self.body(maps)).relu()


class Block(nn.Module):
    """Only the convolution knows of order, so lines of any length read alike."""

    def __init__(self) -> None:
        super().__init__()
        self.gated = nn.Sequential(nn.LayerNorm(FEATURES), QuantLinear(FEATURES, 2 * FEATURES), nn.GLU())
        self.nearby = nn.Conv1d(FEATURES, FEATURES, 11, padding=5, groups=FEATURES)
        self.from_nearby = nn.Sequential(nn.LayerNorm(FEATURES), nn.SiLU(), QuantLinear(FEATURES, FEATURES))
        self.to_heads = nn.Sequential(nn.LayerNorm(FEATURES), QuantLinear(FEATURES, 3 * FEATURES))
        self.from_heads = QuantLinear(FEATURES, FEATURES)
        wider, narrower = QuantLinear(FEATURES, 4 * FEATURES), QuantLinear(4 * FEATURES, FEATURES)
        self.feed_forward = nn.Sequential(nn.LayerNorm(FEATURES), wider, nn.ReLU(), narrower)
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, frames: Tensor) -> Tensor:
        nearby = self.nearby(self.gated(frames).transpose(1, 2).contiguous()).transpose(1, 2)
        frames = frames + self.dropout(self.from_nearby(nearby))
        heads = self.to_heads(frames).view(len(frames), -1, 3, HEADS, FEATURES // HEADS)
        attended = functional.scaled_dot_product_attention(*heads.permute(2, 0, 3, 1, 4).unbind())
        frames = frames + self.dropout(self.from_heads(attended.transpose(1, 2).flatten(2)))
        return frames + self.dropout(self.feed_forward(frames))


def classifier() -> nn.Module:
    return nn.Sequential(nn.LayerNorm(FEATURES), QuantLinear(FEATURES, len(ALPHABET) + 1))


class Recogniser(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Conv2d(1, 32, 5, 2, 2, bias=False)
        self.strokes = nn.Sequential(
            batch_norm(32),
            nn.ReLU(inplace=True),
            stage(32, 32, (1, 1)),
            stage(32, 64, (2, 2)),
            Residual(64),
            Residual(64),
            stage(64, 128, (2, 1)),
            Residual(128),
            stage(128, 128, (2, 1)),
        )
        self.to_frames = nn.Sequential(nn.Dropout(DROPOUT), QuantLinear(128 * HEIGHT // 16, FEATURES))
        self.context = nn.Sequential(*(Block() for _ in range(BLOCKS)))
        self.classify = classifier()
        # Trained beside the other, it makes the convolutions read by themselves and speeds the start.
        self.classify_early = classifier()

    def frames(self, lines: Tensor) -> Tensor:
        darkness = lines.mean((2, 3), keepdim=True) - lines
        maps = self.stem(darkness / (darkness.square().mean((2, 3), keepdim=True).sqrt() + 0.02))
        if maps.is_cuda:
            maps = maps.contiguous(memory_format=torch.channels_last)
        return self.to_frames(self.strokes(maps).permute(0, 3, 2, 1).flatten(2)).float()

    def forward(self, lines: Tensor) -> Tensor:
        """From brightness [lines, 1, HEIGHT, width] to log-probabilities [lines, frames, classes]."""
        return self.classify(self.context(self.frames(lines))).float().log_softmax(-1)


def save_weights(model: Recogniser, path: Path) -> None:
    """The matrices, which are nearly all of it, in half precision."""
    weights = {
        name: (each.half() if each.dim() > 1 else each).cpu() for name, each in model.state_dict().items()
    }
    torch.save(weights, path.with_suffix(".partial"))
    path.with_suffix(".partial").replace(path)


def load_weights(path: Path) -> Recogniser:
    model = Recogniser()
    model.load_state_dict(torch.load(path))
    return model.eval()
