"""Altered copies of essays, which show the student more of the teacher's judgement."""

import random
import re
from collections import defaultdict
from dataclasses import replace

from essays.corpus import Essay


def sentences(text: str) -> list[str]:
    """Pieces that join back into the text, paragraph breaks included."""
    return re.split(r"(?<=[.!?])(?=\s)", text)


def drop_passage(text: str, rng: random.Random) -> str:
    parts = sentences(text)
    count = int(len(parts) * rng.uniform(0.15, 0.6))
    start = rng.randint(0, len(parts) - count)
    return "".join(parts[:start] + parts[start + count :])


def splice(text: str, other: str, rng: random.Random) -> str:
    opening, ending, share = sentences(text), sentences(other), rng.uniform(0.3, 0.7)
    return "".join(opening[: 1 + int(len(opening) * share)] + ending[int(len(ending) * share) :])


def add_slips(text: str, rng: random.Random) -> str:
    """Loses some letters, capitals and punctuation."""
    rate = rng.uniform(0.02, 0.15)

    def slip(match: re.Match[str]) -> str:
        word = match[0]
        if rng.random() > rate:
            return word
        at = rng.randrange(len(word))
        return rng.choice([word.lower().rstrip(".,"), word[:at] + word[at + 1 :]])

    return re.sub(r"\S+", slip, text)


def shuffle_words(essay: Essay, rng: random.Random) -> Essay:
    words = essay.text.split(" ")
    rng.shuffle(words)
    return replace(essay, text=" ".join(words))


def altered_copies(essays: list[Essay], count: int, rng: random.Random) -> list[Essay]:
    """Copies of `count` essays, in random order. Each keeps its original's marks, which no longer hold."""
    peers = defaultdict(list)
    for essay in essays:
        peers[essay.corpus, essay.prompt_id].append(essay.text)

    def alter(essay: Essay) -> str:
        draw = rng.random()
        if draw < 0.5 and essay.prompt:
            return splice(essay.text, rng.choice(peers[essay.corpus, essay.prompt_id]), rng)
        if draw < 0.75:
            return drop_passage(essay.text, rng)
        if draw < 0.9:
            return add_slips(essay.text, rng)
        return " ".join(essay.text.split())

    return [replace(essay, text=alter(essay)) for essay in rng.sample(essays, min(count, len(essays)))]
