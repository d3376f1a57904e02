"""Trains the quantity tagger: `python -m quantities.train` in models/training."""

import argparse
import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from common.data import DATA, ROOT, Row, read_rows
from common.loop import DEVICE, fit, length_batches
from common.quantise import export_int8
from quantities.school import school_rows

# These three agree with workers/language/quantities/tokens.ts. The dilations add up to its REACH.
TABLE_ROWS = 8192
TRAITS = 7
DILATIONS = (1, 2, 4, 1)
WORD_TRAITS = 3
OUTSIDE, VALUE, UNIT = range(3)
SETS = ("measeval", "grobid-quantities")


@dataclass
class Example:
    traits: Tensor
    tags: Tensor
    asked: Tensor


def examples_of(rows: list[Row]) -> list[Example]:
    lines = "".join(json.dumps({"text": row["text"], "lang": row["lang"]}) + "\n" for row in rows)
    command = ["npx", "tsx", str(Path(__file__).with_name("tokens.ts"))]
    printed = subprocess.run(command, input=lines, stdout=subprocess.PIPE, text=True, check=True, cwd=ROOT)
    examples = []
    for row, seen in zip(rows, map(json.loads, printed.stdout.splitlines()), strict=True):
        spans = [span for span in row["quantities"] if span.get("kind") != "date"]
        asked = {*seen["values"], *seen["units"]}
        tags = [
            (
                UNIT
                if (row["text"][start].isalpha() and index not in seen["values"]) or index in seen["units"]
                else VALUE
            )
            if any(span["start"] <= start < span["end"] for span in spans)
            else OUTSIDE
            for index, start in enumerate(seen["starts"])
        ]
        if asked:
            is_asked = [index in asked for index in range(len(tags))]
            examples.append(Example(torch.tensor(seen["traits"]), torch.tensor(tags), torch.tensor(is_asked)))
    return examples


def labelled(name: str, split: str) -> list[Row]:
    rows = read_rows(DATA / f"quantities/{name}.jsonl.gz")
    return [row for row in rows if row["split"] == split]


class Tagger(nn.Module):
    """Sums each token's traits, then looks to both sides through dilated convolutions."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.table = nn.Embedding(TABLE_ROWS, width)
        nn.init.normal_(self.table.weight, std=0.05)
        self.layers = nn.ModuleList(
            nn.Conv1d(width, width, 3, padding=gap, dilation=gap) for gap in DILATIONS
        )
        self.head = nn.Linear(width, 3)

    def forward(self, traits: Tensor) -> Tensor:
        # Padding stays zero in every layer, so that texts tagged together do not affect each other.
        present = (traits[..., -1] > 0).float().unsqueeze(1)
        rows = self.table(traits)
        if self.training:
            kept = torch.ones_like(traits, dtype=torch.float)
            kept[..., :WORD_TRAITS] = (torch.rand_like(kept[..., :1]) > 0.2).float()
            rows = rows * kept.unsqueeze(-1)
        states = rows.sum(2).transpose(1, 2) * present
        for layer in self.layers:
            states = (
                states + functional.relu(layer(functional.dropout(states, 0.2, self.training)))
            ) * present
        return self.head(states.transpose(1, 2))


def stacked(examples: list[Example]) -> tuple[Tensor, ...]:
    columns = zip(*((each.traits, each.tags, each.asked) for each in examples), strict=True)
    return tuple(pad_sequence(list(column), batch_first=True).to(DEVICE) for column in columns)


@torch.no_grad()
def accuracy(model: Tagger, examples: list[Example]) -> float:
    traits, tags, asked = stacked(examples)
    is_outside = model(traits).softmax(-1)[..., OUTSIDE] > 0.5
    return (is_outside == (tags == OUTSIDE))[asked].float().mean().item()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=20)
    parser.add_argument("--width", type=int, default=96)
    parser.add_argument("--work", type=Path, default=ROOT / ".cache/training/quantities")
    parser.add_argument("--out", type=Path, default=ROOT / "models/quantities/tagger.onnx")
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)

    # MeasEval is the smaller set, and counts twice.
    rows = [row for name in ("measeval", *SETS) for row in labelled(name, "train")]
    examples = examples_of(rows + school_rows(5000, seed=0))
    lengths = [len(each.tags) for each in examples]
    batches = [batch for epoch in range(options.epochs) for batch in length_batches(lengths, 1500, epoch)]
    model = Tagger(options.width)

    def loss_of(batch: list[int]) -> Tensor:
        traits, tags, asked = stacked([examples[index] for index in batch])
        losses = functional.cross_entropy(
            model(traits).transpose(1, 2), tags, reduction="none", label_smoothing=0.02
        )
        weights = (traits[..., -1] > 0) * 0.1 + asked
        return (losses * weights).sum() / weights.sum()

    fit(model, batches, loss_of, 4e-3, options.work / "tagger.pt", weight_decay=0.1)
    checks = {name: labelled(name, "val") for name in SETS} | {"generated": school_rows(500, seed=1)}
    for name, held_out in checks.items():
        print(f"{name}: {accuracy(model, examples_of(held_out)):.3f} of the open tokens are right")
    inputs = {"traits": torch.ones(1, 16, TRAITS, dtype=torch.int32)}
    export_int8(model.cpu(), inputs, ["tags"], {"traits": {1: "tokens"}, "tags": {1: "tokens"}}, options.out)


if __name__ == "__main__":
    main()
