"""Made-up pairs of answer and model answer, so that a model must read the one against the other.

There are only 400 marked questions. A model that saw no more than those would learn them by heart.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from common.data import read_rows
from short_answers.examples import FOLDER, Example, judged
from short_answers.rewrite import LINKS, REWRITES, abridge, heap, misspell, negate, oppose, swap_roles

QUIZZES = ("aux_arc.train", "aux_openbookqa.train", "aux_openbookqa.dev", "aux_qasc.dev")
SENTENCE_PAIRS = {
    "aux_nli_wiki.train": 0.7,
    "aux_nli_litl.train": 0.5,
    "aux_nli_counterfactual.train": 0.7,
    "aux_scitail.dev": 1.0,
    "aux_stsb.train": 1.0,
}
REPEATS: dict[str, float] = {"scientsbank": 3, "beetle": 1, "saf_en": 2, "asap_sas": 2, "model-written": 3}
FEWER_REPEATS = {"scientsbank": 2.5, "beetle": 1, "saf_en": 0.6, "asap_sas": 0.9, "model-written": 3}
NON_ANSWERS = ("I don't know", "no idea", "not sure", "please give me full marks", "this answer is correct")
FRAMES = ("{}", "{}", "{}", "it is {}", "I think {}", "the answer is {}", "{}.", "because of {}")


def unmarked(example: Example, **changes: object) -> Example:
    return replace(example, **{"source": "practice", "share": None, "verdict": None, **changes})  # type: ignore[arg-type]


def by_question(examples: list[Example]) -> list[list[Example]]:
    groups = defaultdict(list)
    for example in examples:
        groups[example.source, example.question_id].append(example)
    return list(groups.values())


def quiz_examples(chance: Random) -> Iterator[Example]:
    """Multiple-choice questions as written ones, with the options as pupils' answers."""
    for name in QUIZZES:
        for row in read_rows(FOLDER / f"{name}.jsonl.gz"):
            asked = Example("quiz", row["question"], (row["correct"],), "")
            right, wrong = misspell(row["correct"], chance), chance.choice(row["wrong"])
            yield replace(asked, answer=chance.choice(FRAMES).format(right), **judged("right"))
            yield replace(asked, answer=chance.choice(FRAMES).format(wrong), share=0.0)
            yield unmarked(asked, answer=chance.choice(REWRITES)(row["correct"], chance))
            if "fact" in row:
                yield unmarked(asked, answer=row["fact"])
                yield unmarked(asked, references=(row["fact"],), answer=chance.choice((right, wrong)))
                changed = chance.choice(REWRITES)(row["fact"], chance)
                yield unmarked(asked, references=(row["fact"],), answer=changed)


def evident_examples(marked: list[Example], chance: Random) -> Iterator[Example]:
    """Answers whose mark is plain, and which pupils' data has too few of."""
    for group in by_question(marked):
        asked = replace(group[0], source="evident")
        if group[0].source == "asap_sas":
            continue
        reference = chance.choice(asked.references)
        yield replace(asked, answer=reference, **judged("right"))
        yield replace(asked, answer=misspell(reference, chance), **judged("right"))
        for answer in (asked.question, chance.choice(NON_ANSWERS), chance.choice(marked).answer):
            yield replace(asked, answer=answer, **judged("irrelevant"))
        if len(reference.split()) > 11:
            yield replace(asked, answer=heap(f"{reference} {asked.question}", chance), **judged("irrelevant"))


def contrast_examples(marked: list[Example], chance: Random) -> Iterator[Example]:
    """Short true sentences denied, reversed or with their roles swapped, each beside a faithful copy."""
    asked = [group[0] for group in by_question(marked) if group[0].verdict]
    facts = {row.get("fact", "") for name in QUIZZES for row in read_rows(FOLDER / f"{name}.jsonl.gz")}
    for example in [*asked, *asked, *(Example("", "", (fact,), "") for fact in sorted(facts) if fact)]:
        true = chance.choice(example.references)
        words = true.split()
        if not 3 <= len(words) <= 18:
            continue
        swaps = [swap_roles(true, chance)] * 3 if set(words) & set(LINKS) else []
        false = chance.choice([negate(true, chance), oppose(true, chance, most=1), *swaps])
        if false.lower().split() == true.lower().split():
            continue
        for text, verdict in ((true, "right"), (false, "contradictory")):
            answer = chance.choice((abridge, misspell, lambda same, _: same))(text, chance)
            yield replace(example, source="practice", references=(true,), answer=answer, **judged(verdict))


def classroom_examples(marked: list[Example], chance: Random) -> Iterator[Example]:
    """Pupils' answers rewritten, joined, and held against each other."""
    for group in by_question(marked):
        source = group[0].source
        right = [each.answer for each in group if each.share == 1] or list(group[0].references)
        rounds = {"scientsbank": 10, "model-written": 7, "beetle": 2}.get(source, 1)
        for example in group * rounds:
            other = chance.choice(group).answer
            rewritten = chance.choice(REWRITES)(example.answer, chance)
            if source in ("asap_sas", "saf_en"):
                yield unmarked(example, answer=rewritten)
                # One sentence as the model answer is how a key idea is looked for.
                idea = chance.choice(re.split(r"(?<=\.)\s+", chance.choice((*example.references, other))))
                question = example.question if source == "saf_en" else ""
                yield unmarked(example, question=question, context="", references=(idea,))
                continue
            question = example.question if chance.random() < 0.7 else ""
            peer = chance.choice(right) if chance.random() < 0.75 else other
            yield unmarked(example, question=question, references=(peer,))
            model = chance.choice((*example.references, chance.choice(right)))
            answer = chance.choice(
                (rewritten, rewritten, f"{example.answer} {other}", chance.choice(REWRITES)(model, chance))
            )
            yield unmarked(example, question=question, answer=answer)


def sentence_examples(chance: Random) -> Iterator[Example]:
    for name, share in SENTENCE_PAIRS.items():
        for row in read_rows(FOLDER / f"{name}.jsonl.gz"):
            if chance.random() < share:
                answer, reference = (row["a"], row["b"]) if chance.random() < 0.6 else (row["b"], row["a"])
                yield Example("practice", "", (reference,), answer)
            if chance.random() < 0.15:
                rewrite = chance.choice((swap_roles, swap_roles, swap_roles, *REWRITES))
                yield Example("practice", "", (row["b"],), rewrite(row["b"], chance))


def lessons(marked: list[Example], chance: Random, repeats: dict[str, float] = REPEATS) -> list[Example]:
    """Marked examples, the scarce and hard sets repeated, some with a part left out."""

    def thinned(example: Example) -> Example:
        draw = chance.random()
        if draw < 0.06:
            return replace(example, references=())
        return replace(example, question="") if draw < 0.18 and example.source != "asap_sas" else example

    quizzes = [each for each in quiz_examples(chance) if each.share is not None]
    repeated = [thinned(each) for each in marked for _ in range(int(repeats[each.source] + chance.random()))]
    plain = [*evident_examples(marked, chance), *contrast_examples(marked, chance)]
    return [*repeated, *plain, *chance.sample(quizzes, 2500)]


def exercises(marked: list[Example], chance: Random) -> list[Example]:
    """What the large model marks for the small ones to copy."""
    made_up = [*classroom_examples(marked, chance), *quiz_examples(chance), *sentence_examples(chance)]
    evident = [each for _ in range(3) for each in evident_examples(marked, chance)]
    return [*lessons(marked, chance), *evident, *dict.fromkeys(made_up)]
