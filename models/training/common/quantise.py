"""Layers that train as floats, can rehearse 8-bit rounding, and export as 8-bit ONNX."""

import warnings
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional


def int8_rows(weight: Tensor) -> tuple[Tensor, Tensor]:
    """Whole numbers from -127 to 127, and each row's scale."""
    scale = weight.abs().amax(1, keepdim=True).clamp_min(1e-8) / 127
    return (weight / scale).round(), scale


def rounded_weight(weight: Tensor) -> Tensor:
    levels, scale = int8_rows(weight.detach())
    return weight + (levels * scale - weight.detach())


def rounded_activations(values: Tensor) -> Tensor:
    """As ONNX's DynamicQuantizeLinear rounds them when each sequence runs alone."""
    plain = values.detach()
    axes = tuple(range(1, values.dim()))
    low, high = plain.amin(axes, keepdim=True).clamp_max(0), plain.amax(axes, keepdim=True).clamp_min(0)
    step = ((high - low).float() / 255).clamp_min(1e-8)
    return values + ((plain / step).round() * step - plain).to(values.dtype)


class IntegerProduct(torch.autograd.Function):
    """The pattern that ONNX Runtime fuses into one DynamicQuantizeMatMul."""

    @staticmethod
    def forward(_context: Any, values: Tensor, levels: Tensor, scale: Tensor) -> Tensor:
        return values @ (levels * scale)

    @staticmethod
    def symbolic(graph: Any, values: Any, levels: Any, scale: Any) -> Any:
        rounded, step, zero = graph.op("DynamicQuantizeLinear", values, outputs=3)
        symmetric = graph.op("Constant", value_t=torch.zeros(scale.type().sizes(), dtype=torch.int8))
        product = graph.op("MatMulInteger", rounded, levels, zero, symmetric)
        return graph.op("Mul", graph.op("Cast", product, to_i=1), graph.op("Mul", step, scale))


class QuantLinear(nn.Linear):
    rehearsing = False

    def forward(self, values: Tensor) -> Tensor:
        if self.rehearsing:
            return functional.linear(rounded_activations(values), rounded_weight(self.weight), self.bias)
        return super().forward(values)


class Int8Linear(nn.Module):
    def __init__(self, layer: QuantLinear) -> None:
        super().__init__()
        levels, scale = int8_rows(layer.weight.detach())
        self.levels = nn.Buffer(levels.T.contiguous().to(torch.int8))
        self.scale = nn.Buffer(scale.flatten())
        self.bias = layer.bias

    def forward(self, values: Tensor) -> Tensor:
        product = IntegerProduct.apply(values, self.levels, self.scale)
        return product if self.bias is None else product + self.bias


class Int8Embedding(nn.Module):
    def __init__(self, layer: nn.Embedding) -> None:
        super().__init__()
        levels, scale = int8_rows(layer.weight.detach())
        self.levels = nn.Buffer(levels.to(torch.int8))
        self.scale = nn.Buffer(scale)

    def forward(self, ids: Tensor) -> Tensor:
        return functional.embedding(ids, self.levels).float() * functional.embedding(ids, self.scale)


def rehearse_rounding(model: nn.Module, on: bool = True) -> None:
    for layer in model.modules():
        if isinstance(layer, QuantLinear):
            layer.rehearsing = on


def export_int8(
    model: nn.Module,
    inputs: dict[str, Tensor],
    outputs: list[str],
    varying: dict[str, dict[int, str]],
    path: Path,
) -> None:
    """Uses up `model`: each QuantLinear and Embedding in it becomes 8-bit. `varying` names the free axes."""
    for parent in list(model.modules()):
        for name, layer in parent.named_children():
            if isinstance(layer, QuantLinear):
                setattr(parent, name, Int8Linear(layer))
            elif isinstance(layer, nn.Embedding):
                setattr(parent, name, Int8Embedding(layer))
    path.parent.mkdir(parents=True, exist_ok=True)
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        torch.onnx.export(
            model.eval(),
            tuple(inputs.values()),
            path,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes=varying,
            opset_version=20,
            dynamo=False,
            # Folding would store tables as floats that the runtime can work out when it loads the model.
            do_constant_folding=False,
        )
