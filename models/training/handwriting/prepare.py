"""Gathers everything that training reads into one folder, whose fonts/ you have filled."""

import argparse
import random
import re
from collections.abc import Iterator
from pathlib import Path

from common.data import DATA, read_rows
from handwriting import sources
from handwriting.alphabet import writable
from handwriting.fonts import font_files
from handwriting.holdout import EVALUATION_SETS, write_fingerprints
from handwriting.sets import GLYPHS, TRACES, read_set, write_set

ESSAYS = 2500


def passages() -> Iterator[str]:
    """Training splits only. Pupils' essays bring misspellings, which the recogniser must learn to keep."""
    for name in ["aux_arc", "aux_openbookqa"]:
        for row in read_rows(DATA / f"short-answers/{name}.train.jsonl.gz"):
            yield from [row["question"], row["correct"], *row["wrong"], row.get("fact", "")]
    for row in read_rows(DATA / "short-answers/aux_nli_wiki.train.jsonl.gz"):
        yield from [row["a"], row["b"]]
    essays = [
        row["essay"] for row in read_rows(DATA / "essays/persuade2.jsonl.gz") if row["split"] == "train"
    ]
    yield from random.Random(0).sample(essays, ESSAYS)


def sentences() -> list[str]:
    found = (each for passage in passages() for each in re.split(r"(?<=[.!?]) ", " ".join(passage.split())))
    return sorted({each for each in found if each and writable(each)})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", type=Path)
    parser.add_argument("--iam-online", type=Path, help="the folder of IAM-OnDB's ascii/ and lineStrokes/")
    parser.add_argument("--crohme", type=Path, help="a folder with CROHME's InkML files at any depth")
    options = parser.parse_args()
    inputs, data = options.inputs, DATA / "handwriting"

    write_fingerprints(inputs, [line for name in EVALUATION_SETS for line in read_set(data, name)])
    (inputs / "sentences.txt").write_text("\n".join(sentences()), "utf-8")
    write_set(inputs, "iam-train", read_set(data, "iam-train"))
    write_set(inputs, f"font{GLYPHS}", sources.font_skeletons(font_files(inputs)))
    digits = sources.mnist(data / "mnist-t10k-images-idx3-ubyte.gz", data / "mnist-t10k-labels-idx1-ubyte.gz")
    write_set(inputs, f"mnist{GLYPHS}", digits)
    if options.crohme:
        write_set(inputs, f"crohme{GLYPHS}", sources.crohme(options.crohme))
    if options.iam_online:
        write_set(inputs, f"iam-online{TRACES}", sources.iam_online(options.iam_online))


if __name__ == "__main__":
    main()
