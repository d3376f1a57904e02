"""Keeps everything that the recogniser is scored on out of its training."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from common.data import fold_of
from handwriting.sets import Line

EVALUATION_SETS = ["iam-eval", "car-a-eval", "student-photo-lines", "student-photo-pages", "gnhk-lines"]
FINGERPRINTS = "evaluation.json"
PHRASE_WORDS = 4
VALIDATION_WRITERS = 16


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def phrase_prints(text: str) -> set[str]:
    """IAM's collections copy one corpus, so another writer's line may give away a scored line's words."""
    words = re.findall(r"[a-z]+", text.lower())
    starts = range(len(words) - PHRASE_WORDS + 1)
    return {digest(" ".join(words[start : start + PHRASE_WORDS]).encode()) for start in starts}


def source_prints(line: Line) -> set[str]:
    """The writer, the image, and the page, which is the file's name less a line number."""
    page = re.sub(r"-\d+$", "", Path(line.file).stem)
    return {digest(line.encoded), f"page {page}"} | ({f"writer {line.writer}"} if line.writer else set())


def fingerprints(lines: Sequence[Line]) -> set[str]:
    running_text = " ".join(line.text for line in lines)
    return phrase_prints(running_text).union(*map(source_prints, lines))


def apart_from(held_out: set[str], lines: Sequence[Line]) -> list[Line]:
    return [line for line in lines if held_out.isdisjoint(source_prints(line) | phrase_prints(line.text))]


def write_fingerprints(folder: Path, evaluation: Sequence[Line]) -> None:
    """Training then needs no copy of the evaluation sets to stay clear of them."""
    (folder / FINGERPRINTS).write_text(json.dumps(sorted(fingerprints(evaluation))))


def read_fingerprints(folder: Path) -> set[str]:
    return set(json.loads((folder / FINGERPRINTS).read_text()))


def validation_lines(lines: Sequence[Line]) -> list[Line]:
    """All the lines of some writers who wrote one page, which costs training the least."""
    counts = Counter(line.writer for line in lines)
    brief = sorted((each for each in counts if counts[each] <= 12), key=lambda each: fold_of(each, 2**31))
    return [line for line in lines if line.writer in brief[:VALIDATION_WRITERS]]
