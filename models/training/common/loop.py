"""Batching, and a training loop that resumes."""

import random
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from common.quantise import rehearse_rounding

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
# cuDNN plans attention afresh for each new length, which costs more than it saves.
torch.backends.cuda.enable_cudnn_sdp(False)


def mixed_precision() -> AbstractContextManager:
    is_native = DEVICE.type == "cuda" or torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=is_native)


def padded(sequences: Sequence[Sequence[int]]) -> Tensor:
    """Filled with zeros, the padding of every vocabulary here, to a multiple of 8."""
    ids = np.zeros((len(sequences), -(-max(map(len, sequences)) // 8) * 8), np.int64)
    for row, sequence in zip(ids, sequences, strict=True):
        row[: len(sequence)] = sequence
    return torch.from_numpy(ids).to(DEVICE, non_blocking=True)


def length_batches(lengths: Sequence[int], tokens: int, seed: int = 0) -> list[list[int]]:
    """Every index once, in shuffled batches of like length that hold about `tokens` with their padding."""
    chance = random.Random(seed)
    batches: list[list[int]] = [[]]
    longest = 0
    for index in sorted(range(len(lengths)), key=lambda index: lengths[index] * chance.uniform(0.9, 1.1)):
        longest = max(longest, lengths[index])
        if batches[-1] and longest * (len(batches[-1]) + 1) > tokens:
            batches.append([])
            longest = lengths[index]
        batches[-1].append(index)
    chance.shuffle(batches)
    return batches


def fit(
    model: nn.Module,
    batches: Sequence[list[int]],
    loss_of: Callable[[list[int]], Tensor],
    rate: float,
    checkpoint: Path,
    minutes: float = float("inf"),
    rounding_from: float = 1.0,
    warm_up: int = 100,
    weight_decay: float = 0.01,
    checkpoint_seconds: float = 600,
    at_checkpoint: Callable[[float], None] = lambda _done: None,
) -> None:
    """One step a batch, the rate warming up and then falling to nothing.

    The schedule ends early where `minutes` would be exceeded. From the share `rounding_from` of it, 8-bit
    rounding is rehearsed. An interrupted run goes on from `checkpoint`, and a finished one is only loaded.
    """
    trained = [each for each in model.to(DEVICE).parameters() if each.requires_grad]
    optimiser = torch.optim.AdamW(trained, rate, (0.9, 0.98), 1e-6, weight_decay=weight_decay, fused=True)
    first, spent = 0, 0.0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=DEVICE)
        model.load_state_dict(saved["model"])
        first, spent = saved["step"], saved["spent"]
        if "optimiser" in saved:
            optimiser.load_state_dict(saved["optimiser"])

    def save(step: int, **more: object) -> None:
        checkpoint.parent.mkdir(parents=True, exist_ok=True)
        partial = checkpoint.with_suffix(".partial")
        torch.save({"model": model.state_dict(), "step": step, "spent": time.time() - start, **more}, partial)
        partial.replace(checkpoint)

    model.train()
    start, saved_at, tenth = time.time() - spent, time.time(), 0
    losses: list[Tensor] = []
    for step in range(first, len(batches)):
        done = max(step / len(batches), (time.time() - start) / (60 * minutes))
        if done >= 1:
            break
        warmth = (step + 1) / min(warm_up, 0.06 * len(batches) + 1)
        optimiser.param_groups[0]["lr"] = rate * min(warmth, 1 - done)
        rehearse_rounding(model, done >= rounding_from)
        with mixed_precision():
            loss = loss_of(batches[step])
        loss.backward()
        nn.utils.clip_grad_norm_(trained, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.detach())
        if int(done * 10) > tenth:
            tenth, mean, losses = int(done * 10), torch.stack(losses).mean(), []
            progress = f"{step}/{len(batches)} steps, {time.time() - start:.0f} s"
            print(f"{checkpoint.stem}: {progress}, loss {mean:.4f}", flush=True)
        if time.time() - saved_at > checkpoint_seconds:
            save(step + 1, optimiser=optimiser.state_dict())
            at_checkpoint(done)
            saved_at = time.time()
    if first < len(batches):
        save(len(batches))
    rehearse_rounding(model.eval(), rounding_from < 1)


@torch.no_grad()
def predict(lengths: Sequence[int], tokens: int, outputs_of: Callable[[list[int]], Tensor]) -> Tensor:
    """`outputs_of` for every index, in order."""
    batches = length_batches(lengths, tokens)
    with mixed_precision():
        outputs = torch.cat([outputs_of(batch).float() for batch in batches]).cpu()
    return outputs[torch.tensor([index for batch in batches for index in batch]).argsort()]
