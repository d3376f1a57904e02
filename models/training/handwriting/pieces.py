"""Text to and from TrOCR's word pieces."""

from functools import cache
from pathlib import Path

from huggingface_hub import snapshot_download
from tokenizers import ByteLevelBPETokenizer

from handwriting.alphabet import CROSSED_OUT
from handwriting.base import BASE

EDGE = 2
"""The piece that begins and ends every text."""


@cache
def tokenizer() -> ByteLevelBPETokenizer:
    folder = Path(snapshot_download(BASE, allow_patterns=["vocab.json", "merges.txt"]))
    return ByteLevelBPETokenizer(str(folder / "vocab.json"), str(folder / "merges.txt"))


def encode(text: str) -> list[int]:
    """TrOCR learned from IAM to write "#" for a crossed-out word."""
    return [EDGE, *tokenizer().encode(text.replace(CROSSED_OUT, "#")).ids, EDGE]


def decode(ids: list[int]) -> str:
    return tokenizer().decode([each for each in ids if each > EDGE]).strip()
