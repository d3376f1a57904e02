"""Sets of labelled images: NAME.tar holds the images, and NAME.tsv their file, writer and text."""

import io
import tarfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

Image = np.ndarray
# A set named *-glyphs holds rows of characters in square cells, and one named *-traces holds lines.
# Both are hairlines, to be given a pen's width afresh each time. Any other set holds scanned lines.
GLYPHS, TRACES = "-glyphs", "-traces"
CELL = 64
TRACE_HEIGHT = 112


@dataclass(frozen=True)
class Line:
    file: str
    writer: str
    text: str
    encoded: bytes

    def image(self) -> Image:
        """Dark writing on light paper."""
        image = cv2.imdecode(np.frombuffer(self.encoded, np.uint8), cv2.IMREAD_GRAYSCALE)
        if image is None:
            raise ValueError(f"{self.file} is not an image")
        return image


def read_set(folder: Path, name: str) -> list[Line]:
    header, *rows = (row.split("\t") for row in (folder / f"{name}.tsv").read_text("utf-8").splitlines())
    with tarfile.open(folder / f"{name}.tar") as tar:
        images = {member.name: file.read() for member in tar if (file := tar.extractfile(member))}
    labels = (dict(zip(header, row, strict=True)) for row in rows)
    return [Line(each["file"], each["writer"], each["text"], images[each["file"]]) for each in labels]


def write_set(folder: Path, name: str, lines: Iterable[Line]) -> None:
    rows = ["file\twriter\ttext"]
    with tarfile.open(folder / f"{name}.tar", "w") as tar:
        for line in lines:
            member = tarfile.TarInfo(line.file)
            member.size = len(line.encoded)
            tar.addfile(member, io.BytesIO(line.encoded))
            rows.append(f"{line.file}\t{line.writer}\t{line.text}")
    (folder / f"{name}.tsv").write_text("\n".join(rows) + "\n", "utf-8")
    print(f"{name}: {len(rows) - 1} images", flush=True)
