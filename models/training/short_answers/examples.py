"""The marked answers that train the models, and those held out to fit the fusion."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from common.data import DATA, Row, fold_of, read_rows

FOLDER = DATA / "short-answers"
VERDICTS = ("right", "partial", "contradictory", "irrelevant")
SEMEVAL_VERDICTS = {
    "correct": "right",
    "partially_correct_incomplete": "partial",
    "contradictory": "contradictory",
    "irrelevant": "irrelevant",
    "non_domain": "irrelevant",
}


@dataclass(frozen=True)
class Example:
    source: str
    question: str
    references: tuple[str, ...]
    answer: str
    context: str = ""
    share: float | None = None
    """Of the full marks. None where only the large model's opinion is to be had."""
    verdict: str | None = None
    question_id: str = ""
    steps: int = 2
    """The marks above zero that the answer could get."""


def judged(verdict: str) -> Row:
    return {"verdict": verdict, "share": {"right": 1.0, "partial": 0.5}.get(verdict, 0.0)}


def marked_examples() -> Iterator[Example]:
    prompts = json.loads((FOLDER / "asap_sas.questions.json").read_text(encoding="utf-8"))
    for source in ("scientsbank", "beetle", "saf_en", "asap_sas"):
        for row in read_rows(FOLDER / f"{source}.train.jsonl.gz"):
            prompt = prompts[row["question_id"]] if source == "asap_sas" else row
            if source in ("scientsbank", "beetle"):
                mark = judged(SEMEVAL_VERDICTS[row["label"]])
            else:
                scores = row.get("scores", [row["score"]]) if source == "asap_sas" else [row["score"]]
                mark = {"share": sum(scores) / len(scores) / row["max_score"]}
                mark["steps"] = row["max_score"] if source == "asap_sas" else round(4 * row["max_score"])
            yield Example(
                source,
                prompt["question"],
                tuple(row["references"]),
                row["answer"],
                prompt.get("context", ""),
                question_id=row["question_id"],
                **mark,
            )
    for path in sorted((Path(__file__).parent / "model-written").glob("*.jsonl")):
        for row in read_rows(path):
            for verdict in VERDICTS:
                for answer in row[verdict]:
                    text, references = row["question"], tuple(row["references"])
                    yield Example(
                        "model-written", text, references, answer, question_id=text, **judged(verdict)
                    )


def is_held_out(example: Example) -> bool:
    """A fifth of the questions. ASAP-SAS has only ten, so there it is a tenth of the answers."""
    if example.source == "asap_sas":
        return fold_of(example.answer, 10) == 0
    return fold_of(example.question_id, 5) == 0


def split_examples() -> tuple[list[Example], list[Example]]:
    examples = list(marked_examples())
    return [each for each in examples if not is_held_out(each)], list(filter(is_held_out, examples))
