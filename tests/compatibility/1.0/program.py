"""Written against wend 1.0. It uses every public name and argument, and expects
only what is promised: no wording, and no route unless it is the only best one."""

import json
import math
import pickle
import unittest
from pathlib import Path

import numpy

import wend

LIMITS = {"time_limit": 60, "memory_limit": 100, "jobs": 1}
ASKING = {**LIMITS, "progress": lambda progress: None}
ENDS = {"start": (0, 0), "goal": (0, 2)}


class Program(unittest.TestCase):
    def assert_has(self, thing, **parts):
        self.assertEqual({name: getattr(thing, name) for name in parts}, parts)

    def test_the_module(self):
        self.assertRegex(wend.__version__, r"^\d+\.\d+\.\d+")
        self.assertIsInstance(wend.cpu_level(), str)
        self.assertNotIn(None, [wend.Cell, wend.Diagonal, wend.Kind, wend.Verdict])

    def test_making_and_editing(self):
        grid = wend.Map(walls=numpy.eye(2, 3), solid=[[0, 0, 1], [0, 0, 0]], costs=[[2] * 3] * 2)
        self.assert_has(grid, shape=(2, 3), rows=2, cols=3, start=None, goals=[], scale=None)
        self.assertEqual([grid[0, col] for col in range(3)], ["wall", "open", "solid"])
        before = grid.copy()
        self.assertEqual(before, grid)
        grid[0, 0] = "open"
        grid[1, :2] = "wall"
        self.assertNotEqual(before, grid)
        self.assertEqual(grid.to_array().tolist(), [[0, 0, 2], [1, 1, 0]])
        self.assertEqual(grid.cell_counts(), {"open": 3, "wall": 2, "solid": 1})
        grid.set_costs(costs=[[1, 2, 3], [4, 5, 6]])
        grid.set_cost(area=(0, 1), cost=9)
        self.assertEqual(grid.cost_array().tolist(), [[1, 9, 3], [4, 5, 6]])
        self.assertEqual(grid.cost(cell=(1, 2)), 6)
        grid.mark(start=(0, 1), goal=[(1, 2)])
        grid.set_scale(resolution=0.5, origin=(-1, 2), yaw=0)
        scale = wend.Scale(resolution=0.5, origin=(-1, 2), yaw=0)
        self.assert_has(grid, start=(0, 1), goals=[(1, 2)], scale=scale)
        self.assertEqual(grid.to_metres(cell=(1, 2)), (0.25, 2.25))
        self.assertEqual(grid.from_metres(x=0.25, y=2.25), (1, 2))
        self.assertEqual(pickle.loads(pickle.dumps(grid)), grid)

    def test_reading(self):
        legend = {"open": "o", "wall": "=", "solid": "!", "cost": {"~": 3}, "locate": "k"}
        grid = wend.load(path=Path("terrain.txt"), format="text", **legend)
        self.assertEqual((grid.read_as, grid.shortest(goal="k").cost), ("text", 7))
        self.assertEqual(wend.load("cellar.tmx", layer="Walls").shortest().breaks_needed, 1)
        self.assertEqual(wend.load("cellar.tmx", property="collides").shortest().moves, 22)
        floor = wend.load("floor.yaml", unknown="open", clearance="0.5m")
        self.assertEqual(floor.cell_counts(), {"open": 9, "wall": 3, "solid": 0})
        ends = "0,1", "x=0.75m,y=2.25m"
        self.assert_has(floor.shortest(*ends), to=(2, 3), metres=2)
        self.assertEqual(floor.tradeoff(*ends).options[0].metres, 2)
        self.assertIsInstance(floor.notes, list)
        self.assertEqual(wend.load("maze.pbm", pixels=True).shape, (10, 10))
        self.assertEqual([each.shape for each in wend.load_all(path="square.txt")], [(3, 3)])
        self.assert_has(wend.loads(text="1 3 1\n010\n"), default_breaks=1, default_moves=None)

    def test_breaking_walls(self):
        grid = wend.load("detour.txt")
        answer = grid.shortest(**ENDS, breaks=1, diagonal="never", break_cost=3, **ASKING)
        route = [(0, 0), (0, 1), (0, 2)]
        self.assertIsInstance(answer, wend.Answer)
        self.assert_has(answer, question="shortest", start=(0, 0), goals=[(0, 2)], to=(0, 2))
        self.assert_has(answer, verdict="yes", reason=None, reason_text=None, id=None)
        self.assert_has(answer, moves=2, cost=5, breaks=1, route=route, broken=[(0, 1)])
        self.assertEqual(answer.route_array().tolist(), [[0, 0], [0, 1], [0, 2]])
        self.assertEqual(json.loads(answer.to_json(no_route=True)), answer.to_dict(no_route=True))
        self.assertEqual(pickle.loads(pickle.dumps(answer)), answer)

        rules = {"breaks": "any", "diagonal": "never", "break_cost": 0}
        _, option = grid.tradeoff(**ENDS, **rules, **ASKING).options
        self.assertIsInstance(option, wend.Route)
        self.assert_has(option, moves=2, cost=2, breaks=1, to=(0, 2), route=route, broken=[(0, 1)])

        grid.prepare(diagonal="clear", **LIMITS)
        self.assertEqual(grid.shortest(diagonal="clear").cost, 6)
        self.assertAlmostEqual(grid.shortest(diagonal="always").cost, 2 + 2 * math.sqrt(2))
        answer = wend.load("sealed.txt").shortest(nearest=True)
        self.assertFalse(answer)
        self.assert_has(answer, verdict="no", reason="needs-more-breaks", route=None)
        self.assertEqual(answer.nearest.to, (1, 1))

    def test_lengths(self):
        grid = wend.load("square.txt")
        self.assertEqual(grid.exact(**ENDS, moves=6, breaks=0, **ASKING).moves, 6)
        self.assert_has(grid.lengths(**ENDS, **ASKING), lengths=[2, 4, 6, 8], undecided=[])
        self.assert_has(grid.longest(**ENDS, **ASKING), moves=8, at_most=8)
        self.assertEqual(grid.count(**ENDS, moves=2, **ASKING).count, 1)
        self.assert_has(grid.count(by_moves=True), count=12, by_moves={4: 6, 6: 4, 8: 2})
        stopped = wend.load("wide.txt").count(memory_limit=0.001)
        self.assert_has(stopped, verdict="unknown", reason="memory-limit")

    def test_progress(self):
        def stop(progress):
            self.assertIsInstance(progress, wend.Progress)
            self.assertGreaterEqual(progress.work, 0)
            for part in progress.fraction, progress.best, progress.at_most, progress.undecided:
                self.assertTrue(part is None or part >= 0)
            raise StopIteration

        stopped = wend.Map(numpy.zeros((15, 15))).count(progress=stop)
        self.assert_has(stopped, verdict="unknown", reason="cancelled")

    def test_batches(self):
        queries = [{"id": 7, "from": (0, 0), "to": (0, 2)}, {"question": "exact", "moves": -1}]
        grid = wend.load("detour.txt")
        good, bad = grid.batch(queries=queries, jobs=2, return_exceptions=True, breaks=1)
        self.assert_has(good, id=7, moves=2)
        self.assertIsInstance(bad, ValueError)

    def test_checking(self):
        grid = wend.load("detour.txt")
        answer = grid.shortest(breaks=1)
        for form in answer, answer.to_json(), answer.to_dict():
            self.assert_has(grid.check(answer=form), verdict="yes", moves=2, cost=2, breaks=1)
        rules = {"moves": 2, "breaks": 0, "diagonal": "never", "break_cost": 0}
        check = grid.check_route(route=answer.route, **ENDS, **rules)
        self.assertIsInstance(check, wend.Check)
        self.assertEqual((bool(check), check.fault), (False, "too-many-breaks"))
        self.assertIsInstance(check.text, str)

    def test_pictures(self):
        grid = wend.load("detour.txt")
        for thing in grid, grid.shortest():
            self.assertIn("<svg", thing.to_svg())
            self.assertTrue(thing.to_text() and str(thing))
            thing.picture(path="drawn.png")
            for data in thing.to_png(), Path("drawn.png").read_bytes():
                self.assertEqual(data[:4], b"\x89PNG")

    def test_errors(self):
        grid = wend.load("detour.txt")
        with self.assertRaises(wend.InputError) as caught:
            wend.loads("S.\n?G\n")
        self.assertIsInstance(caught.exception, ValueError)
        self.assertEqual(caught.exception.line, 2)
        self.assertRaises(OSError, wend.load, "missing.txt")
        self.assertRaises(IndexError, lambda: grid[9, 9])
        self.assertRaises(ValueError, grid.shortest, breaks=-1)
        self.assertRaises(TypeError, grid.shortest, breaks=[1])


if __name__ == "__main__":
    unittest.main()
