"""Trains the essay scorer: `python -m essays.train RUN`. Run it again to resume.

A large teacher learns the marks and labels essays and altered copies; the student learns from both.
Without a GPU, pass `--without-teacher`: the student then learns from the marks alone.
"""

import argparse
import json
import random
import time
from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file

from common.data import pretrained
from common.encoder import Encoder
from common.vocabulary import prune_vocabulary
from essays.corpus import Essay, load_essays
from essays.evaluate import figures
from essays.learn import Schedule, learn, predictions
from essays.model import STUDENT, Scorer, new_student
from essays.perturb import altered_copies, shuffle_words
from essays.scales import BAND_MEAN, BAND_SCALES, BAND_SPREAD, OUTPUTS, fit_columns, gold_targets
from essays.windows import read

TEACHER = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"
TEACHING = Schedule(epochs=2, tokens=8192, rate=2.5e-5)
DISTILLING = Schedule(epochs=5, tokens=16_384, rate=1.2e-4, rounding_from=0.85)
UNAIDED = Schedule(epochs=2, tokens=4096, rate=1.3e-4, rounding_from=0.93)
TIME_SHARES = {"teacher": 150, "labels": 65, "student": 110, "saving": 8}
COPIES = 16_000
LABELLING_CHUNK = 2000
SHUFFLED_SHARE = 0.01
GOLD_SHARE = 0.4
MOST_GPU_BYTES = 32 * 2**30


class Run:
    def __init__(self, options: argparse.Namespace) -> None:
        self.started = time.time()
        self.options = options
        self.folder: Path = options.run
        self.checkpoints: Path = options.checkpoints or self.folder / "checkpoints"
        essays = load_essays(options.corpus)
        essays = [essay for essay in essays if not essay.is_left_out]
        self.columns = fit_columns([essay for essay in essays if essay.split == "train"])
        essays = essays[:: options.every]
        self.training = [essay for essay in essays if essay.split == "train"]
        self.validation = [essay for essay in essays if essay.split == "val"]
        rng = random.Random(0)
        rng.shuffle(self.training)
        self.copies = [] if options.without_teacher else altered_copies(self.training, COPIES, rng)
        pruning = {"size": options.pieces, "lowercase": options.lowercase}
        self.vocabulary = prune_vocabulary(pretrained(options.student), **pruning)
        self.readings = read(self.training + self.copies, self.vocabulary)
        self.validation_readings = read(self.validation, self.vocabulary)
        self.gold = gold_targets(self.training, self.columns)
        self.folder.mkdir(parents=True, exist_ok=True)
        (self.folder / "pruning.json").write_text(json.dumps(pruning))
        (self.folder / "columns.json").write_text(json.dumps([asdict(column) for column in self.columns]))
        self.report(f"{len(self.training)} training essays, {len(self.validation)} for validation")

    def report(self, news: str) -> None:
        memory = torch.cuda.max_memory_reserved() / 2**30
        print(f"[{time.time() - self.started:.0f} s, {memory:.0f} GB on the GPU] {news}", flush=True)

    def seconds_for(self, stage: str) -> float:
        """The stage's share of the time still left, so that the later ones absorb any overrun."""
        shares = list(TIME_SHARES.values())[list(TIME_SHARES).index(stage) :]
        return max(1, (self.started + 60 * self.options.minutes - time.time()) * shares[0] / sum(shares))

    def student(self) -> Scorer:
        torch.manual_seed(0)
        return new_student(self.options.student, self.vocabulary, self.columns)

    def validate(self, name: str, model: Scorer, **more: np.ndarray) -> None:
        predicted, pooled = predictions(model, self.validation_readings)
        gold = gold_targets(self.validation, self.columns)
        self.save(
            name, self.validation, predicted=predicted, pooled=pooled.astype(np.float16), gold=gold, **more
        )
        self.report(f"{name}: {figures(self.folder)[name]}")

    def save(self, name: str, essays: list[Essay], **arrays: np.ndarray) -> None:
        arrays |= {
            "ids": np.array([essay.id for essay in essays]),
            "prompts": np.array([f"{essay.corpus}/{essay.prompt_id}" for essay in essays]),
            "scores": np.array([essay.marks["score"] for essay in essays], np.float32),
        }
        np.savez_compressed(self.folder / f"{name}.npz", allow_pickle=False, **arrays)

    def train_teacher(self) -> None:
        torch.manual_seed(0)
        encoder = Encoder(pretrained(self.options.teacher), self.vocabulary.rows)
        model = Scorer(encoder, self.columns)
        readings, checkpoint = (self.readings[: len(self.training)], self.checkpoints / "teacher.pt")
        learn(model, readings, self.gold, self.columns, TEACHING, checkpoint, self.seconds_for("teacher"))

        deadline, chunks = time.time() + self.seconds_for("labels"), []
        for start in range(0, len(self.readings), LABELLING_CHUNK):
            chunks.append(predictions(model, self.readings[start : start + LABELLING_CHUNK])[0])
            if time.time() > deadline:
                break
        labels = np.concatenate(chunks)
        foreign = np.isnan(gold_targets((self.training + self.copies)[: len(labels)], self.columns))
        foreign[:, : len(OUTPUTS)] = False
        self.report(f"labelled {len(labels)} of {len(self.readings)} texts")
        self.validate("teacher", model, labels=np.where(foreign, np.nan, labels).astype(np.float16))

    def distilled_targets(self) -> np.ndarray:
        """Targets for the training essays and for as many copies as the teacher labelled."""
        labels = np.load(self.folder / "teacher.npz")["labels"].astype(np.float32)
        taught, gold = labels[: len(self.gold)], self.gold[: len(labels)]
        mixed = GOLD_SHARE * gold + (1 - GOLD_SHARE) * taught
        # Only a holistic band is a rater's mark: the traits of those essays are the teacher's to give.
        implied = [at for at, c in enumerate(self.columns, len(OUTPUTS)) if c.is_band and c.mark != "score"]
        mixed[:, implied] = np.nan
        return np.concatenate(
            [np.where(np.isnan(mixed), taught, mixed), self.gold[len(labels) :], labels[len(self.gold) :]]
        )

    def train_student(self) -> None:
        is_alone, rng = self.options.without_teacher, random.Random(0)
        targets, schedule = (self.gold, UNAIDED) if is_alone else (self.distilled_targets(), DISTILLING)
        banded = [essay for essay in self.training if essay.scale in BAND_SCALES]
        nonsense = [shuffle_words(essay, rng) for essay in banded[: 1 + int(SHUFFLED_SHARE * len(targets))]]
        lowest = gold_targets(nonsense, self.columns) * 0 + (1 - BAND_MEAN) / BAND_SPREAD
        readings = self.readings[: len(targets)] + read(nonsense, self.vocabulary)
        targets = np.concatenate([targets, lowest])
        model, checkpoint = self.student(), self.checkpoints / "student.pt"
        learn(model, readings, targets, self.columns, schedule, checkpoint, self.seconds_for("student"))
        weights = {name: each.half().cpu() for name, each in model.named_parameters() if each.requires_grad}
        save_file(weights, self.folder / "student.safetensors")
        self.validate("student", model)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the folder for results")
    parser.add_argument("--checkpoints", type=Path, help="the folder for large working files")
    parser.add_argument("--corpus", type=Path, help="essays packed by essays.corpus")
    parser.add_argument("--teacher", default=TEACHER)
    parser.add_argument("--student", default=STUDENT)
    parser.add_argument("--minutes", type=float, default=float("inf"), help="schedules shrink to fit")
    parser.add_argument("--every", type=int, default=1, help="use every nth essay, for a trial")
    parser.add_argument("--without-teacher", action="store_true", help="an hour on a CPU, instead of weeks")
    parser.add_argument("--pieces", type=int, default=30_000, help="the size of the vocabulary")
    parser.add_argument("--lowercase", action="store_true", help="hides capitals, which bear on conventions")
    if torch.cuda.is_available():
        # Batches vary in shape, and without a limit the allocator hoards blocks of every size.
        torch.cuda.set_per_process_memory_fraction(min(1.0, MOST_GPU_BYTES / torch.cuda.mem_get_info()[1]))
    run = Run(parser.parse_args())

    if not (run.options.without_teacher or (run.folder / "teacher.npz").exists()):
        run.train_teacher()
        torch.cuda.empty_cache()
    run.train_student()


if __name__ == "__main__":
    main()
