"""Judges an answer against the model answers. The question comes first and never sees the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from json import loads
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from common.encoder import Encoder
from common.loop import DEVICE, padded, predict
from common.vocabulary import CLS, SEP, Vocabulary
from short_answers.examples import VERDICTS, Example

QUESTION_TOKENS = 128
ANSWER_TOKENS = 256
REFERENCE_TOKENS = 192
SHARED_REFERENCE_TOKENS = 48
INFERENCE_CLASSES = ("entailment", "neutral", "contradiction", "neutral")


@dataclass(frozen=True)
class Tokens:
    question: list[int]
    pair: list[int]

    def __len__(self) -> int:
        return len(self.question) + len(self.pair)


def nearest_references(references: list[list[int]], answer: list[int]) -> list[int]:
    """The one that shares most with the answer, and the next ones while they are short."""
    pieces = set(answer)
    joined: list[int] = []
    for ids in sorted(references, key=lambda ids: -len(pieces.intersection(ids)) / max(1, len(set(ids)))):
        if not joined or len(joined) + len(ids) <= SHARED_REFERENCE_TOKENS:
            joined += [*ids[:REFERENCE_TOKENS], SEP]
    return joined


def tokenise(examples: Sequence[Example], vocabulary: Vocabulary) -> list[Tokens]:
    texts = list(
        {text for each in examples for text in (each.question, each.context, each.answer, *each.references)}
    )
    ids = dict(zip(texts, vocabulary.encode(texts), strict=True))

    def tokens(example: Example) -> Tokens:
        question, answer = ids[example.question], ids[example.answer][:ANSWER_TOKENS]
        # The start of a long passage is of no use, so it is there whole or not at all.
        if len(ids[example.context]) + len(question) <= QUESTION_TOKENS:
            question = ids[example.context] + question
        references = nearest_references([ids[text] for text in example.references], answer)
        return Tokens([CLS, *question[-QUESTION_TOKENS:], SEP], [CLS, *answer, SEP, *references])

    return list(map(tokens, examples))


class CrossEncoder(nn.Module):
    def __init__(self, folder: Path, rows: Sequence[int], caches_question: bool) -> None:
        """Starts from a model of natural-language inference, whose classes are near to ours."""
        super().__init__()
        self.caches_question = caches_question
        self.encoder = Encoder(folder, rows)
        self.pool = nn.Linear(self.encoder.width, self.encoder.width)
        self.judge = nn.Linear(self.encoder.width, len(VERDICTS))
        stored = load_file(folder / "model.safetensors")
        labels = loads((folder / "config.json").read_text())["label2id"]
        classes = [labels[name] for name in INFERENCE_CLASSES]
        parts = ("weight", "bias")
        self.pool.load_state_dict({part: stored[f"pooler.dense.{part}"] for part in parts})
        self.judge.load_state_dict({part: stored[f"classifier.{part}"][classes] for part in parts})
        # Words that training never shows stay in step with those that it does.
        self.encoder.words.requires_grad_(False)

    def logits(self, gist: Tensor) -> Tensor:
        return self.judge(functional.gelu(self.pool(gist)))

    def forward(self, batch: Sequence[Tokens]) -> Tensor:
        ids = padded([each.question + each.pair for each in batch])
        starts = torch.tensor([len(each.question) for each in batch]).to(DEVICE, non_blocking=True)
        visible = ids > 0
        if self.caches_question:
            in_pair = torch.arange(ids.shape[1], device=DEVICE) >= starts[:, None]
            visible = visible[:, None, :] & (in_pair[:, :, None] | ~in_pair[:, None, :])
        return self.logits(
            self.encoder(ids, visible)[torch.arange(len(batch), device=DEVICE), starts]
        ).float()

    def chances(self, tokens: list[Tokens]) -> Tensor:
        return predict(
            list(map(len, tokens)), 32_768, lambda rows: self([tokens[r] for r in rows]).softmax(1)
        )


class CachingCrossEncoder(nn.Module):
    """For export. The question runs with an empty `past`, and its `present` is each answer's `past`."""

    def __init__(self, model: CrossEncoder) -> None:
        super().__init__()
        self.model = model

    def forward(self, ids: Tensor, *past: Tensor) -> tuple[Tensor, ...]:
        states, present = self.model.encoder.carry_on(ids, past=past)
        gist = states[:, 0]
        return self.model.logits(gist), gist, *(torch.cat(pair) for pair in present)


def share_of(chances: Tensor) -> Tensor:
    return chances[:, 0] + chances[:, 1] / 2


def true_chances(examples: Sequence[Example], opinion: Tensor | None = None) -> Tensor:
    """Each mark spread over the verdicts. Whether a wrong answer contradicts may be left to `opinion`."""

    def spread(example: Example, contradicting: float) -> list[float]:
        if example.verdict:
            return [float(verdict == example.verdict) for verdict in VERDICTS]
        share = example.share or 0.0
        right, wrong = max(0.0, 2 * share - 1), max(0.0, 1 - 2 * share)
        return [right, 1 - right - wrong, wrong * contradicting, wrong * (1 - contradicting)]

    kinds = [0.2] * len(examples) if opinion is None else (opinion[:, 2] / opinion[:, 2:].sum(1)).tolist()
    return torch.tensor(list(map(spread, examples, kinds)))
