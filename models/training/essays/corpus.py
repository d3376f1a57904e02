"""The training and validation essays of four corpora. Test essays never leave this module.

`python -m essays.corpus FILE.json.bz2` packs them for a machine without the data folder.
"""

import bz2
import json
import re
import sys
from dataclasses import asdict, dataclass
from pathlib import Path

from common.data import DATA, read_rows

SETS = ("asap2", "persuade2", "asap-aes", "ellipse")
FINGERPRINT_LETTERS = 200
LEFT_OUT = {("persuade2", "phones-and-driving"), ("asap-aes", "1"), ("asap-aes", "5")}
"""No model trains on these prompts, so they show how the shipped one does on a teacher's own."""


@dataclass(frozen=True)
class Essay:
    id: str
    corpus: str
    split: str
    prompt_id: str
    prompt: str
    text: str
    marks: dict[str, float]
    """The holistic `score` and any traits, on the corpus's own scales."""

    @property
    def scale(self) -> str:
        """Essays of one scale have comparable marks."""
        return f"asap-aes-{self.prompt_id}" if self.corpus == "asap-aes" else self.corpus

    @property
    def is_left_out(self) -> bool:
        return (self.corpus, self.prompt_id) in LEFT_OUT


def fingerprints(text: str) -> set[str]:
    """Both ends of a text, since corpora that share an essay mask its names differently."""
    letters = re.sub(r"[^a-z]+", "", text.lower())
    return {letters[:FINGERPRINT_LETTERS], letters[-FINGERPRINT_LETTERS:]}


def read_set(folder: Path, name: str) -> list[Essay]:
    prompts = json.loads((folder / f"{name}.prompts.json").read_text("utf-8"))["prompts"]
    return [
        Essay(
            id=str(row["id"]),
            corpus=name,
            split=row["split"],
            prompt_id=str(row["prompt_id"]),
            prompt=prompts.get(str(row["prompt_id"]), {}).get("assignment", ""),
            text=row["essay"],
            marks={"score": row["score"], **(row.get("traits") or {})},
        )
        for row in read_rows(folder / f"{name}.jsonl.gz")
    ]


def load_essays(packed: Path | None = None) -> list[Essay]:
    """Validation essays, and the training essays that no set validates or tests on."""
    if packed:
        return [Essay(**row) for row in json.loads(bz2.decompress(packed.read_bytes()))]
    essays = [essay for name in SETS for essay in read_set(DATA / "essays", name)]
    reserved = {end for e in essays if e.split != "train" for end in fingerprints(e.text)}
    return [
        e
        for e in essays
        if e.split == "val" or (e.split == "train" and reserved.isdisjoint(fingerprints(e.text)))
    ]


if __name__ == "__main__":
    # Neighbours that share a prompt share words, which compresses better.
    ordered = sorted(load_essays(), key=lambda essay: (essay.corpus, essay.prompt_id))
    Path(sys.argv[1]).write_bytes(bz2.compress(json.dumps([asdict(e) for e in ordered]).encode()))
