"""Fine-tunes Flan-T5-small to word comments, and writes the feedback pack's model files.

python -m feedback.train --out ../feedback
"""

import argparse
import json
import random
import subprocess
from dataclasses import asdict
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from common.data import ROOT, Row, pretrained, read_rows
from common.loop import fit, length_batches, padded
from common.vocabulary import Vocabulary, prune_vocabulary
from essays.corpus import load_essays
from feedback.export import export
from feedback.t5 import END, PAD, T5
from short_answers.examples import FOLDER, split_examples

PIECES = 9_400
ESSAYS = 3_000
FROZEN_ENCODER_BLOCKS = 3
BATCH_TOKENS = 1_400
MOST_REPLY_TOKENS = 96
PARITY_CASES = ROOT / "models/training/feedback/parity-prompts.txt"


def write_rows(path: Path, rows: list[Row]) -> None:
    path.write_text("".join(f"{json.dumps(row, ensure_ascii=False)}\n" for row in rows), encoding="utf-8")


def lessons_in(work: Path) -> list[Row]:
    """Prompts and replies. The app's own code makes the prompts, so that they cannot drift apart."""
    if not (work / "lessons.jsonl").exists():
        work.mkdir(parents=True, exist_ok=True)
        write_rows(work / "answers.jsonl", list(map(asdict, split_examples()[0])))
        essays = [each for each in load_essays() if each.split == "train" and not each.is_left_out]
        write_rows(work / "essays.jsonl", list(map(asdict, random.Random(0).sample(essays, ESSAYS))))
        script = ["npx", "tsx", "models/training/feedback/lessons.ts", str(work.resolve())]
        subprocess.run(script, cwd=ROOT, check=True)
    return read_rows(work / "lessons.jsonl")


def school_vocabulary(base: Path, lessons: list[Row]) -> Vocabulary:
    """Flan-T5's own pieces are also for German, French and Romanian, so English texts count for more."""
    texts = [f"{row['prompt']} {row['reply']}" for row in lessons]
    texts += [f"{row['question']} {row['correct']}" for row in read_rows(FOLDER / "aux_arc.train.jsonl.gz")]
    texts += [row["a"] for row in read_rows(FOLDER / "aux_nli_wiki.train.jsonl.gz")[::3]]
    return prune_vocabulary(base, PIECES, texts=texts, texts_weight=8)


def write_expected(model: T5, vocabulary: Vocabulary, folder: Path) -> None:
    texts = PARITY_CASES.read_text(encoding="utf-8").splitlines()
    replies = [model.reply([*ids, END], MOST_REPLY_TOKENS)[:-1] for ids in vocabulary.encode(texts)]
    rows = zip(texts, vocabulary.encode(texts), vocabulary.tokenizer.decode_batch(replies), strict=True)
    write_rows(folder / "expected.jsonl", [{"prompt": p, "tokens": t, "reply": r} for p, t, r in rows])


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--out", type=Path, required=True)
    options.add_argument("--work", type=Path, default=ROOT / ".cache/training/feedback")
    options.add_argument("--base", default="google/flan-t5-small")
    options.add_argument("--minutes", type=float, default=float("inf"), help="ends the schedule early")
    given = options.parse_args()
    torch.manual_seed(0)

    base, lessons = pretrained(given.base), lessons_in(given.work)
    vocabulary = school_vocabulary(base, lessons)
    prompts, replies = (
        [[*ids, END] for ids in vocabulary.encode([row[side] for row in lessons])]
        for side in ("prompt", "reply")
    )
    model = T5(base, vocabulary.rows)
    model.encoder.blocks[:FROZEN_ENCODER_BLOCKS].requires_grad_(False)

    def loss_of(batch: list[int]) -> Tensor:
        wanted = padded([replies[index] for index in batch])
        logits = model(padded([prompts[index] for index in batch]), wanted)
        return functional.cross_entropy(logits.flatten(0, 1).float(), wanted.flatten(), ignore_index=PAD)

    batches = length_batches(list(map(len, prompts)), BATCH_TOKENS)
    fit(
        model, batches, loss_of, 1e-3, given.work / "t5.pt", given.minutes, warm_up=20, checkpoint_seconds=240
    )
    given.out.mkdir(parents=True, exist_ok=True)
    write_expected(model, vocabulary, given.out)
    export(model, vocabulary, given.out)


if __name__ == "__main__":
    main()
