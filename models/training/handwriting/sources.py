"""Turns public collections, in their own formats, into sets of hairline images."""

import gzip
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
from skimage.morphology import skeletonize

from handwriting.alphabet import ALPHABET, writable
from handwriting.fonts import read_font
from handwriting.sets import CELL, TRACE_HEIGHT, Image, Line

Strokes = Sequence[np.ndarray]
TEX = {r"\times": "×", r"\div": "÷", r"\pm": "±", r"\leq": "≤", r"\geq": "≥", r"\lt": "<", r"\gt": ">"}
TEX |= {r"\pi": "π", r"\theta": "θ", r"\mu": "µ", r"\Delta": "Δ", r"\{": "{", r"\}": "}", r"\prime": "'"}
MOST_OF_A_CHARACTER = 16


def as_line(file: str, writer: str, text: str, ink: Image) -> Line:
    smallest = [cv2.IMWRITE_PNG_BILEVEL, 1, cv2.IMWRITE_PNG_COMPRESSION, 7]
    _, png = cv2.imencode(".png", np.where(ink, 0, 255).astype(np.uint8), smallest)
    return Line(f"{file}.png", writer, text, png.tobytes())


def as_glyph_row(writer: str, glyphs: Sequence[tuple[str, Image]]) -> Line:
    cells = [np.pad(ink, [(0, CELL - side) for side in ink.shape]) for _, ink in glyphs]
    return as_line(writer, writer, "".join(character for character, _ in glyphs), np.hstack(cells))


def trace(strokes: Strokes, height: int, most_width: int) -> Image:
    points = np.concatenate(strokes)
    corner, size = points.min(0), np.maximum(np.ptp(points, axis=0), 1e-6)
    scale = min((most_width - 1) / size[0], (height - 1) / size[1])
    ink = np.zeros((size[::-1] * scale).round().astype(int) + 1, np.uint8)
    # The last point is repeated so that a dot is drawn too.
    paths = [((np.vstack([each, each[-1:]]) - corner) * scale).round().astype(np.int32) for each in strokes]
    return cv2.polylines(ink, paths, False, 255)


def skeleton(ink: Image) -> Image:
    left, top, width, height = cv2.boundingRect(ink)
    scale = (CELL - 1) / max(width, height)
    size = max(1, round(width * scale)), max(1, round(height * scale))
    return skeletonize(cv2.resize(ink[top : top + height, left : left + width], size) > ink.max() // 2)


def naturally_spaced(text: str) -> str:
    text = re.sub(r'" ([^"]*?) "', r'"\1"', " ".join(text.split()))
    text = re.sub(r"(?<=\w) ?' (?=(?:s|t|d|m|ll|re|ve)\b)", "'", text)
    text = re.sub(r" (?=[.,;:!?)]|n't|'(?:s|d|m|ll|re|ve)\b|\"$)", "", text)
    return re.sub(r'(\(|^"| ") ', r"\1", text)


def iam_online(folder: Path) -> Iterator[Line]:
    """`folder` holds IAM-OnDB's ascii/ and lineStrokes/."""
    for form in sorted((folder / "ascii").rglob("*.txt")):
        texts = [row for row in form.read_text("latin-1").partition("CSR:")[2].splitlines() if row.strip()]
        place = folder / "lineStrokes" / form.parent.relative_to(folder / "ascii")
        files = sorted(place.glob(f"{form.stem}-*.xml"))
        if len(files) != len(texts):
            continue
        for file, text in zip(files, map(naturally_spaced, texts), strict=True):
            parts = file.read_text("latin-1").split("<Stroke ")[1:]
            found = (re.findall(r'<Point x="(-?\d+)" y="(-?\d+)"', part) for part in parts)
            strokes = [np.array(points, float) for points in found if points]
            # "%" and "#" stand for what the transcriber could not read.
            if not strokes or not writable(text) or re.search("[%#]", text):
                continue
            xs, ys = np.concatenate(strokes).T
            slope = np.polyfit(xs, ys, 1)[0] if len(text) > 12 else 0
            level = [each - each[:, :1] * [0, slope] for each in strokes]
            ink = trace(level, TRACE_HEIGHT, 30 * TRACE_HEIGHT)
            # A stray point far from the line leaves the writing tiny.
            if ink.shape[1] > 0.14 * TRACE_HEIGHT * len(text):
                yield as_line(f"online-{file.stem}", "", text, ink)


def crohme(folder: Path) -> Iterator[Line]:
    """A row of symbols for each writer of the InkML files under `folder`."""
    hands: dict[str, dict[str, list[Image]]] = defaultdict(lambda: defaultdict(list))
    for file in sorted(folder.rglob("*.inkml")):
        source = file.read_text("latin-1")
        named = re.search(r'type="writer">([^<]+)', source)
        writer = re.sub(r"\W", "", named[1] if named else file.stem.rpartition("-")[0], flags=re.ASCII)
        hand = hands[f"crohme-{file.parent.name}-{writer}"]
        traces = dict(re.findall(r'<trace\s+id\s*=\s*"([^"]+)"\s*>([^<]+)', source))
        for label, views in re.findall(r'"truth">([^<]+)</annotation>((?:\s*<traceView[^>]*>)+)', source):
            character, ids = TEX.get(label, label), re.findall(r'Ref="([^"]+)"', views)
            wanted = character in ALPHABET and len(hand[character]) < MOST_OF_A_CHARACTER
            if wanted and all(each in traces for each in ids):
                points = ([point.split()[:2] for point in traces[each].split(",")] for each in ids)
                hand[character].append(trace([np.array(each, float) for each in points], CELL, CELL))
    for writer, hand in hands.items():
        if glyphs := [(character, ink) for character in hand for ink in hand[character]]:
            yield as_glyph_row(writer, glyphs)


def mnist(images: Path, labels: Path) -> Iterator[Line]:
    digits = np.frombuffer(gzip.decompress(images.read_bytes()), np.uint8, offset=16).reshape(-1, 28, 28)
    values = gzip.decompress(labels.read_bytes())[8:]
    glyphs = [(str(value), skeleton(digit)) for value, digit in zip(values, digits, strict=True)]
    for start in range(0, len(glyphs), 100):
        yield as_glyph_row(f"mnist{start}", glyphs[start : start + 100])


def font_skeletons(fonts: Sequence[Path]) -> Iterator[Line]:
    """These supply the characters that no collection has."""
    for path in fonts:
        glyphs = [(character, skeleton(glyph.ink)) for character, glyph in read_font(path).items()]
        if glyphs:
            yield as_glyph_row(f"font-{path.stem}", glyphs)
