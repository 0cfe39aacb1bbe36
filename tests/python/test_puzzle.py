"""Levels and their sheets."""

import inspect
import pickle
import tempfile
import unittest
from pathlib import Path

import wend
from wend import _settings


class PuzzleTest(unittest.TestCase):
    def test_each_level_counts_one_under_its_rules(self):
        for kind in "fill", "checkpoints", "exact", "bombs":
            levels = wend.puzzle(kind, (6, 7), seed=3, count=2, difficulty="easy")
            self.assertEqual([level.number for level in levels], [1, 2])
            self.assertIsNone(levels.reason)
            self.assertEqual(wend.puzzle(kind, "6x7", seed=3, difficulty="easy")[0], levels[0])
            for level in levels:
                answer = wend.loads(level.map).count(**level.rules)
                self.assertEqual((answer.count, answer.route), (1, level.route))
                self.assertIn(f"Level {level.number}", str(level))
                self.assertIn(f"Solution {level.number}", level.solution_text)
            self.assertEqual(pickle.loads(pickle.dumps(levels)), levels[:])

    def test_the_arguments_are_the_tables(self):
        self.assertEqual(list(inspect.signature(wend.puzzle).parameters),
                         [*_settings.PUZZLE_OPTIONS, *_settings.LIMITS, "progress"])

    def test_sheets(self):
        levels = wend.puzzle("fill", 5, count=13)
        with tempfile.TemporaryDirectory() as folder:
            files = levels.picture(Path(folder, "a.svg"))
            self.assertEqual([file.name for file in files],
                             ["a.svg", "a-solutions.svg", "a-2.svg", "a-solutions-2.svg"])
            self.assertEqual(files[3].read_text(), levels.to_svg(2, solved=True))
        self.assertTrue(levels.to_png().startswith(b"\x89PNG"))
        self.assertRaises(ValueError, levels.to_svg, 3)
        self.assertRaises(ValueError, levels.picture, "a.pdf")

    def test_a_limit_keeps_the_levels_so_far(self):
        def stop(progress):
            raise StopIteration

        for limit, reason in [({"time_limit": 0.02}, "time-limit"),
                              ({"progress": stop}, "cancelled"),
                              ({"memory_limit": 0.001}, "memory-limit")]:
            levels = wend.puzzle("fill", 8, count=10**6, **limit)
            self.assertEqual(levels.reason, reason)
        self.assertRaisesRegex(ValueError, "no levels", levels.to_svg)

    def test_bad_arguments(self):
        self.assertRaisesRegex(ValueError, "^size 2 is too small", wend.puzzle, "fill", 2)
        self.assertRaisesRegex(ValueError, "^kind must be one of", wend.puzzle, "maze", 6)
        self.assertRaises(ValueError, wend.puzzle, "fill", (6, 6, 6))
        self.assertRaises(TypeError, wend.puzzle, "fill", 6.5)
        self.assertRaises(TypeError, wend.puzzle, "fill", 6, seed="1")
