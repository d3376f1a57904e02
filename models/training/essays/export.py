"""Writes a run's student as 8-bit ONNX and checks it against PyTorch: `python -m essays.export RUN OUT`."""

import argparse
import json
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from common.data import pretrained
from common.quantise import export_int8
from common.vocabulary import Vocabulary, prune_vocabulary
from essays.batches import collate
from essays.corpus import Essay, load_essays
from essays.model import STUDENT, Scorer, new_student
from essays.scales import BAND_MEAN, BAND_SPREAD, read_columns
from essays.windows import Reading, read

CHECKED_ESSAYS = 12
MOST_BANDS_ADRIFT = 0.15
PARAGRAPH = (
    "Our town needs a library, becuase books cost more than most families can spare.  "
    "My aunt said, “Reading is how I left the café’s kitchen!” It would cost £2,500 a year [SEP] or less."
)
PARITY_ESSAYS = [
    ("Does your town need a library? " * 9, f" Dear mayor,\r\n\r\n{PARAGRAPH}\n \n" * 9),
    ("", PARAGRAPH),
]
"""Model-written prompts and essays, on which a test holds the app to PyTorch."""


class OneEssay(nn.Module):
    """Windows [count, width] and features [1, 3] to the outputs in bands, and the pooled vector."""

    def __init__(self, scorer: Scorer) -> None:
        super().__init__()
        self.scorer = scorer

    def forward(self, ids: Tensor, features: Tensor) -> tuple[Tensor, Tensor]:
        place = torch.ones_like(ids[:, 0]).float().cumsum(0)
        count = place.max()
        shares = torch.stack([torch.ones_like(place) / count, (place == 1).float(), (place == count).float()])
        pooled = self.scorer.pool(ids, shares[None], features)
        return self.scorer.outputs(pooled) * BAND_SPREAD + BAND_MEAN, pooled


def inputs_of(reading: Reading) -> dict[str, Tensor]:
    batch = collate([reading])
    return {"ids": batch.ids.cpu(), "features": batch.features.cpu()}


@torch.no_grad()
def write_expected(model: OneEssay, vocabulary: Vocabulary, path: Path) -> None:
    essays = [Essay("", "", "", "", prompt, text, {}) for prompt, text in PARITY_ESSAYS]
    with path.open("w", encoding="utf-8") as lines:
        for essay, reading in zip(essays, read(essays, vocabulary), strict=True):
            inputs = inputs_of(reading)
            values = inputs | {"bands": model(**inputs)[0]}
            row = {name: each.flatten().tolist() for name, each in values.items()}
            print(json.dumps({"prompt": essay.prompt, "text": essay.text, **row}), file=lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--student", default=STUDENT)
    options = parser.parse_args()

    pruning = json.loads((options.run / "pruning.json").read_text())
    vocabulary = prune_vocabulary(pretrained(options.student), **pruning)
    scorer = new_student(options.student, vocabulary, read_columns(options.run))
    learned = load_file(options.run / "student.safetensors")
    scorer.load_state_dict(scorer.state_dict() | learned)
    model = OneEssay(scorer).eval()

    validation = [essay for essay in load_essays() if essay.split == "val"]
    samples = [inputs_of(r) for r in read(validation[:: len(validation) // CHECKED_ESSAYS], vocabulary)]
    with torch.no_grad():
        due = np.concatenate([model(**sample)[0] for sample in samples])
    options.out.mkdir(parents=True, exist_ok=True)
    write_expected(model, vocabulary, options.out / "essay.expected.jsonl")

    path = options.out / "essay.onnx"
    export_int8(model, samples[0], ["bands", "pooled"], {"ids": {0: "windows", 1: "width"}}, path)
    vocabulary.tokenizer.save(str(options.out / "tokenizer.json"), pretty=False)
    session = onnxruntime.InferenceSession(path)
    feeds = [{name: each.numpy() for name, each in sample.items()} for sample in samples]
    drift = np.abs(np.concatenate([session.run(["bands"], feed)[0] for feed in feeds]) - due)
    print(
        json.dumps(
            {"bytes": path.stat().st_size, "mean drift": float(drift.mean()), "most": float(drift.max())}
        )
    )
    if drift.max() > MOST_BANDS_ADRIFT:
        raise SystemExit("The exported model disagrees with PyTorch.")


if __name__ == "__main__":
    main()
