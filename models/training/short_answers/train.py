"""Trains the short-answer pack: a large model learns from the marks, and small ones learn from it."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path
from random import Random
from typing import get_args

import torch
from scipy.stats import spearmanr
from sklearn.metrics import f1_score
from torch import Tensor
from torch.nn import functional

from common.data import ROOT, pretrained
from common.loop import DEVICE, fit, length_batches
from common.vocabulary import Vocabulary, prune_vocabulary
from short_answers.cross_encoder import CrossEncoder, Tokens, share_of, tokenise, true_chances
from short_answers.examples import Example, split_examples
from short_answers.export import export_cross_encoder, export_head, export_siamese
from short_answers.no_model_answer import Variant, balanced, train_head
from short_answers.practice import FEWER_REPEATS, exercises, lessons
from short_answers.siamese import train_siamese

PIECES = 25_000
TRUE_MARK_WEIGHT = 0.35
SMOOTHING = 0.03


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--teacher", default="MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli")
    parser.add_argument("--without-teacher", action="store_true", help="an hour on a CPU, instead of weeks")
    parser.add_argument("--student", default="cross-encoder/nli-deberta-v3-xsmall")
    parser.add_argument("--siamese", default="intfloat/e5-small-v2")
    parser.add_argument("--frozen", default="sentence-transformers/all-MiniLM-L6-v2")
    parser.add_argument("--work", type=Path, default=ROOT / ".cache/training/short-answers")
    parser.add_argument("--out", type=Path, default=ROOT / "models/short-answers")
    parser.add_argument("--sample", type=float, default=1, help="the share of the examples to use")
    parser.add_argument("--minutes", type=float, default=float("inf"), help="the most for any one model")
    parser.add_argument("--only", choices=("cross-encoder", "siamese", "no-model-answer"))
    return parser.parse_args()


def report(name: str, held_out: list[Example], shares: Tensor, right: Tensor | None = None) -> None:
    """Prints each set's rank correlation with the marks, and weighted F1 of right against wrong."""
    for source in dict.fromkeys(each.source for each in held_out):
        rows = [row for row, each in enumerate(held_out) if each.source == source]
        truth = [held_out[row].share for row in rows]
        figures = {"spearman": spearmanr(truth, shares[rows]).statistic}
        if right is not None:
            figures["f1"] = f1_score([each == 1 for each in truth], right[rows] > 0.5, average="weighted")
        print(f"held out, {name}, {source}:", {key: round(float(each), 3) for key, each in figures.items()})


def teach(
    model: CrossEncoder, tokens: list[Tokens], targets: Tensor, batches: list[list[int]], **schedule: object
) -> None:
    def loss_of(batch: list[int]) -> Tensor:
        wanted = targets[batch].to(DEVICE, non_blocking=True)
        return functional.cross_entropy(model([tokens[row] for row in batch]), wanted)

    fit(model, batches, loss_of, **schedule)  # type: ignore[arg-type]


def school_vocabulary(folder: Path, examples: list[Example]) -> Vocabulary:
    in_school = [each for each in examples if each.question and each.source not in ("practice", "asap_sas")]
    texts = {text for each in in_school for text in (each.question, *each.references)}
    return prune_vocabulary(folder, PIECES, lowercase=True, texts=sorted(texts))


def main() -> None:
    given = options()
    torch.manual_seed(0)
    chance = Random(0)

    def sampled(examples: list[Example]) -> list[Example]:
        return [each for each in examples if given.sample >= 1 or chance.random() < given.sample]

    marked, held_out = split_examples()
    given.work.mkdir(parents=True, exist_ok=True)
    given.out.mkdir(parents=True, exist_ok=True)
    (given.work / "held-out.jsonl").write_text("".join(f"{json.dumps(asdict(each))}\n" for each in held_out))
    practice = exercises(marked, chance)
    vocabulary = school_vocabulary(pretrained(given.student), practice)
    if given.without_teacher:
        practice = lessons(marked, chance, FEWER_REPEATS)
    taught, practice, marked, held_out = map(sampled, (lessons(marked, chance), practice, marked, held_out))
    practice_tokens, held_out_tokens = tokenise(practice, vocabulary), tokenise(held_out, vocabulary)

    def assess(name: str, model: CrossEncoder) -> None:
        chances = model.chances(held_out_tokens)
        report(name, held_out, share_of(chances), chances[:, 0])

    def soft_targets() -> Tensor:
        if given.without_teacher:
            return true_chances(practice).lerp(torch.tensor(0.25), SMOOTHING)
        path = given.work / "opinions.pt"
        if not path.exists():
            teacher = CrossEncoder(pretrained(given.teacher), vocabulary.rows, caches_question=False)
            tokens = tokenise(taught, vocabulary)
            batches = length_batches(list(map(len, tokens)), 5120)
            schedule = {"checkpoint": given.work / "teacher.pt", "minutes": given.minutes}
            teach(teacher, tokens, true_chances(taught), batches, rate=1.2e-5, **schedule)
            assess("teacher", teacher)
            torch.save(teacher.chances(practice_tokens).half(), path)
        opinions = torch.load(path).float().clamp_min(1e-5)
        weights = torch.tensor([0 if each.share is None else TRUE_MARK_WEIGHT for each in practice])
        return torch.lerp(opinions, true_chances(practice, opinions), weights[:, None].float())

    if given.only in (None, "cross-encoder"):
        targets = soft_targets()
        student = CrossEncoder(pretrained(given.student), vocabulary.rows, caches_question=True)
        lengths = list(map(len, practice_tokens))
        epochs, size, rate = (1, 2048, 8e-5) if given.without_teacher else (3, 20_480, 1.2e-4)
        if given.without_teacher:
            for lowest in (student.encoder.norm, student.encoder.layers[:2]):
                lowest.requires_grad_(False)
        batches = [batch for epoch in range(epochs) for batch in length_batches(lengths, size, epoch)]
        schedule = {"checkpoint": given.work / "student.pt", "minutes": given.minutes, "rounding_from": 0.9}
        teach(student, practice_tokens, targets, batches, rate=rate, **schedule)
        assess("cross-encoder", student)
        export_cross_encoder(student, vocabulary, given.out)

    if given.only in (None, "siamese"):
        shares = share_of(soft_targets())
        siamese = train_siamese(pretrained(given.siamese), practice, shares, given.work, given.minutes)
        export_siamese(siamese, pretrained(given.siamese), given.out)

    if given.only in (None, "no-model-answer"):
        held_out = balanced(held_out)
        for variant in get_args(Variant):
            head, scores = train_head(
                variant, pretrained(given.frozen), balanced(marked), held_out, given.work
            )
            report(variant, held_out, scores)
            if variant == "gru":
                export_head(head, pretrained(given.frozen), given.out)


if __name__ == "__main__":
    main()
