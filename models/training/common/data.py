"""Where the data and the pretrained models are."""

import gzip
import json
import os
import zlib
from pathlib import Path
from typing import Any

from huggingface_hub import snapshot_download

ROOT = Path(__file__).resolve().parents[3]
DATA = Path(os.environ.get("CHALKMARK_DATA", ROOT.parent / "shared/data"))

Row = dict[str, Any]


def read_rows(path: Path) -> list[Row]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def fold_of(name: str, folds: int) -> int:
    """The same on every machine, unlike `hash`."""
    return zlib.crc32(name.encode()) % folds


def pretrained(name: str) -> Path:
    """The folder of a model, given that folder or its name on Hugging Face."""
    if Path(name).is_dir():
        return Path(name)
    return Path(
        snapshot_download(name, allow_patterns=["config.json", "tokenizer.json", "model.safetensors"])
    )
