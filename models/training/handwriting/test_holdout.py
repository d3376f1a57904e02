"""Run with `python -m unittest handwriting.test_holdout`."""

import unittest

from handwriting.holdout import apart_from, fingerprints
from handwriting.sets import Line

SCORED = [
    Line("c04-110-00.jpg", "168", "Plants make their", b"first"),
    Line("c04-110-01.jpg", "168", "own food from light", b"second"),
    Line("p01-04.jpg", "", "move()", b"third"),
]


class HoldoutTest(unittest.TestCase):
    def test_drops_what_shares_anything_with_a_scored_line(self) -> None:
        leaks = {
            "writer": Line("d01-000-00.png", "168", "Other words", b"other"),
            "photo": Line("p01-09.jpg", "", "Other words", b"other"),
            "image": Line("renamed.png", "", "Other words", b"third"),
            "phrase across two lines": Line("d01-000-00.png", "7", "They MAKE their own, food", b"other"),
        }
        for shared, line in leaks.items():
            with self.subTest(shared):
                self.assertEqual(apart_from(fingerprints(SCORED), [line]), [])

    def test_keeps_the_rest_even_when_writers_are_unknown(self) -> None:
        lines = [
            Line("p02-04.jpg", "", "move()", b"other"),
            Line("c04-111-00.png", "169", "own food", b"more"),
        ]
        self.assertEqual(apart_from(fingerprints(SCORED), lines), lines)
