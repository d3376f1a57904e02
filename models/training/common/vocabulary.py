"""A SentencePiece vocabulary cut down, since its embeddings outweigh the rest of a small model."""

import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tokenizers import Tokenizer

PAD, CLS, SEP = range(3)
SCHOOL_SYMBOLS = re.compile(r"▁?[ -~°±×÷²³µ£€√≈≤≥→α-ωΔΩ’“”–]")


@dataclass
class Vocabulary:
    tokenizer: Tokenizer
    rows: list[int]
    """Each piece's row in the pretrained embeddings."""

    def encode(self, texts: Sequence[str]) -> list[list[int]]:
        return [each.ids for each in self.tokenizer.encode_batch(list(texts), add_special_tokens=False)]


def prune_vocabulary(
    folder: Path,
    size: int = 30_000,
    lowercase: bool = False,
    texts: Sequence[str] = (),
    texts_weight: float = 1,
) -> Vocabulary:
    """Keeps the likeliest pieces, counting `texts` that many times as much as the model's own corpus."""
    spec = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
    # Plain Unicode steps, which JavaScript repeats exactly, in place of SentencePiece's compiled table.
    steps = [
        {"type": "NFKC"},
        {"type": "Replace", "pattern": {"Regex": r"\s+"}, "content": " "},
        {"type": "Strip", "strip_left": True, "strip_right": True},
        *([{"type": "Lowercase"}] if lowercase else []),
    ]
    spec.update(
        normalizer={"type": "Sequence", "normalizers": steps},
        added_tokens=[],
        post_processor=None,
        truncation=None,
    )
    pieces, last_special = spec["model"]["vocab"], spec["model"]["unk_id"]
    whole = Vocabulary(Tokenizer.from_str(json.dumps(spec)), [])
    counts = Counter(piece for ids in whole.encode(texts) for piece in ids)
    total = max(1, counts.total())

    general: defaultdict[str, float] = defaultdict(float)
    for piece, score in pieces:
        if score < 0:
            general[piece.lower() if lowercase else piece] += math.exp(score)

    def worth(row: int) -> float:
        piece = pieces[row][0]
        if row <= last_special or (piece in general and SCHOOL_SYMBOLS.fullmatch(piece)):
            return math.inf
        return general.get(piece, 0) + texts_weight * counts[row] / total

    rows = sorted(sorted(range(len(pieces)), key=worth, reverse=True)[:size])
    # A score this low keeps a pupil who types "[SEP]" from getting the special piece.
    spec["model"]["vocab"] = [
        [pieces[row][0], -999.0 if row <= last_special else round(pieces[row][1], 3)] for row in rows
    ]
    return Vocabulary(Tokenizer.from_str(json.dumps(spec)), rows)
