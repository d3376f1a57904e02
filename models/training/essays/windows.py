"""How an essay reaches the model: windows of tokens, and features of its length."""

import math
import re
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from common.vocabulary import CLS, SEP, Vocabulary
from essays.corpus import Essay

WINDOW_TOKENS = 192
PROMPT_TOKENS = 40
FEATURES = ("tokens", "distinct tokens", "distinct pairs")
TYPICAL_LOG_COUNTS = np.array([6.0, 5.1, 5.8])
LOG_COUNT_SPREAD = 0.45
FARTHEST_FEATURE = 5


@dataclass(frozen=True)
class Reading:
    prompt: NDArray[np.int64]
    body: NDArray[np.int64]
    features: NDArray[np.float32]

    def without_prompt(self) -> "Reading":
        return replace(self, prompt=self.prompt[:0])

    def layout(self) -> tuple[int, int]:
        """The number of windows, and the width of the widest."""
        tokens = len(self.body) + len(self.prompt)
        count = math.ceil(tokens / (WINDOW_TOKENS - 1))
        return count, 1 + math.ceil(tokens / count)

    def windows(self) -> list[NDArray[np.int64]]:
        """Near-equal parts of prompt and essay, the longer ones first, each led by CLS."""
        parts = np.array_split(np.concatenate([self.prompt, self.body]), self.layout()[0])
        return [np.concatenate([[CLS], part]) for part in parts]


def length_features(body: list[int]) -> NDArray[np.float32]:
    counts = [len(body), len(set(body)), len(set(pairwise(body)))]
    features = (np.log1p(counts) - TYPICAL_LOG_COUNTS) / LOG_COUNT_SPREAD
    return np.asarray(features.clip(-FARTHEST_FEATURE, FARTHEST_FEATURE), np.float32)


def read(essays: list[Essay], vocabulary: Vocabulary) -> list[Reading]:
    """The tokenizer drops line breaks, so SEP ends the prompt and every paragraph."""
    prompts = sorted({essay.prompt for essay in essays})
    prompt_ids = {
        prompt: np.array([*ids[:PROMPT_TOKENS], SEP] if ids else [], np.int64)
        for prompt, ids in zip(prompts, vocabulary.encode(prompts), strict=True)
    }
    paragraphs = [re.split(r"\s*\n\s*", essay.text.strip()) for essay in essays]
    pieces = iter(vocabulary.encode([paragraph for texts in paragraphs for paragraph in texts]))
    readings = []
    for essay, texts in zip(essays, paragraphs, strict=True):
        body = [token for _ in texts for token in (*next(pieces), SEP)]
        ids = np.array(body, np.int64)
        readings.append(Reading(prompt_ids[essay.prompt], ids, length_features(body)))
    return readings
