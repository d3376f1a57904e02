"""TrOCR's own weights, which stay as they are: rounded, and with small trained corrections beside them."""

from functools import cache

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from common.data import pretrained
from common.quantise import IntegerProduct

BASE = "microsoft/trocr-base-handwritten"


@cache
def stored() -> dict[str, Tensor]:
    return load_file(pretrained(BASE) / "model.safetensors")


def norm(name: str, epsilon: float) -> nn.LayerNorm:
    layer = nn.LayerNorm(len(stored()[f"{name}.weight"]), epsilon)
    layer.load_state_dict({part: stored()[f"{name}.{part}"] for part in ("weight", "bias")})
    return layer


class Borrowed(nn.Module):
    """The named linear layers side by side, each row in whole numbers up to `most`.

    The app's build rounds the publisher's file in the same way, so these weights are not committed.
    """

    def __init__(self, names: list[str], most: int, rank: int = 0) -> None:
        super().__init__()
        self.tensors, self.most = [f"{name}.weight" for name in names], most
        weight = torch.cat([stored()[name] for name in self.tensors]).double()
        scale = weight.abs().amax(1, keepdim=True).clamp_min(1e-9) / most
        levels = (weight / scale + 0.5).floor()
        self.levels = nn.Buffer(levels.T.contiguous().to(torch.int8), persistent=False)
        self.scale = nn.Buffer(scale.flatten().float(), persistent=False)
        self.weight = nn.Buffer((levels * scale).bfloat16(), persistent=False)
        has_bias = f"{names[0]}.bias" in stored()
        self.bias = nn.Parameter(torch.cat([stored()[f"{n}.bias"] for n in names])) if has_bias else None
        self.down = nn.Linear(weight.shape[1], rank, bias=False) if rank else None
        self.up = nn.Parameter(torch.zeros(rank, len(weight))) if rank else None

    def forward(self, values: Tensor) -> Tensor:
        if torch.onnx.is_in_onnx_export():
            product = IntegerProduct.apply(values, self.levels, self.scale)
        else:
            product = functional.linear(values.bfloat16(), self.weight).float()
        product = product if self.bias is None else product + self.bias
        return product if self.down is None else product + self.down(values) @ self.up


def heads(values: Tensor, count: int) -> Tensor:
    """[tokens, count * 64] to [1, count, tokens, 64]."""
    return values.reshape(1, -1, count, 64).transpose(1, 2)


def attend(queries: Tensor, keys: Tensor, values: Tensor, is_causal: bool = False) -> Tensor:
    attended = functional.scaled_dot_product_attention(queries, keys, values, is_causal=is_causal)
    return attended[0].transpose(0, 1).flatten(1)
