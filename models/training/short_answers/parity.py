"""What the models give in PyTorch for a few answers. A test holds the app's results to these."""

import json
from pathlib import Path

from common.data import Row
from short_answers.examples import Example

MELTING = ("What happens to ice in the sun?", ("Ice melts into water.",))
FLOATING = ("Why does wood float?", ("It is less dense than water.", "Its density is under 1000 kg/m³."))
STORY = "The farmer waited by the dry well every evening, and told the children that rain would come. "
CASES = [
    Example("parity", *MELTING, "the ice turns to  liquid\nwater"),
    Example("parity", *MELTING, "Water melts into ICE!"),
    Example("parity", *FLOATING, "its density is ½ of water’s, ≈ 500 kg/m³ (naïve guess) [SEP] 🙂"),
    Example("parity", "What is the farmer like?", ("He is hopeful.",), "He never gives up hope.", STORY),
    Example("parity", "What is the farmer like?", (), "patient, because he keeps waiting", STORY * 9),
]


def write_expected(folder: Path, model: str, results: list[Row]) -> None:
    rows = [
        {"question": case.question, "context": case.context, "references": case.references}
        | {"answer": case.answer, **result}
        for case, result in zip(CASES, results, strict=True)
    ]
    lines = "".join(f"{json.dumps(row, ensure_ascii=False)}\n" for row in rows)
    (folder / f"{model}.expected.jsonl").write_text(lines, encoding="utf-8")
