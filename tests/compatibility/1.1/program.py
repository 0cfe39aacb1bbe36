"""Written against wend 1.1. It uses every name and argument that 1.0 lacked, and expects only what
is promised: no wording, and no route unless it is the only best one."""

import math
import pickle
import unittest
from pathlib import Path

import numpy

import wend

DETOUR = "../1.0/detour.txt"


def board(side):
    return wend.Map(numpy.zeros((side, side)))


class Program(unittest.TestCase):
    def expect(self, thing, **parts):
        for name, value in parts.items():
            self.assertEqual(getattr(thing, name), value, name)

    def test_reading(self):
        tolls = wend.load("costs.csv", costs=True, header=False, legend={9: "wall"})
        self.assertEqual((tolls[1, 1], tolls.cost((0, 1)), tolls.shortest().cost), ("wall", 2.5, 5))
        self.assertEqual(wend.loads("0 1\n\n0 0\n", empty_lines="skip", header="no").shape, (2, 2))
        self.assertEqual(wend.load("crates.tmx", shapes=True)[0, 1], "wall")
        self.assertEqual(wend.loads("SxG", feature="x").located, {"x": [(0, 1)]})

    def test_clearance(self):
        grid = wend.Map([[1, 0, 0, 0]], scale=0.5, clearance="0.5m")
        self.assertEqual((grid.clearance, grid.in_clearance(cell=(0, 1))), (1, True))
        grid.set_clearance(radius=0)
        self.assertEqual(grid[0, 1], "open")

    def test_thin_walls(self):
        grid = wend.load("rooms.txt", rooms=True)
        wall = (0, 0), (1, 0)
        self.assertTrue(grid.has_thin_wall(cell=(0, 0), other=(1, 0)))
        self.expect(grid.shortest(breaks=1), broken_between=[wall])
        self.expect(grid.walls(), walls_between=[wall])
        self.assertEqual(list(grid.tradeoff().options[1].broken_between), [wall])
        right, below = grid.thin_wall_arrays()
        made = wend.Map(numpy.zeros((2, 2)), walls_right=right, walls_below=below)
        made.set_thin_wall(cell=(0, 0), other=(0, 1), present=True)
        self.expect(made, thin_wall_count=2)
        made.set_thin_walls(right=None, below=[[0, 1]])
        self.expect(made, thin_wall_count=1)

    def test_default_rules(self):
        vault = wend.load("vault.txt", key={"a": "A"})
        self.assertEqual((vault.shortest().moves, vault.shortest(key={}).moves), (9, 3))
        lane = wend.Map([[0] * 3])
        lane.locate(character="<", cells=[(0, 1)])
        lane.set_default_rules(one_way=True)
        self.expect(lane, default_rules={"one_way": True})
        self.assertFalse(lane.shortest())
        self.expect(lane.shortest(link=((0, 0), (0, 2), 0.5)), cost=0.5)

    def test_rules_of_cheapest_routes(self):
        grid = board(3)
        self.expect(grid.shortest([(0, 0), (2, 1)]), starts=[(0, 0), (2, 1)], assumed=["to"])
        self.expect(grid.shortest(diagonal="one", diagonal_cost=1.5), cost=3, notes=[])
        self.expect(grid.shortest(steps=["four", "knight:uses=1"]), moves=2)
        self.expect(grid.shortest(via=[(2, 0)], turn_cost=2, facing="R", fewest_turns=True), cost=8)
        self.expect(grid.shortest(goal=(1, 1), size=2, keep_away=0, no_route=True), moves=2)
        self.expect(grid.shortest(length_only=True), moves=4, route=None)
        self.expect(grid.shortest(goal=(1, 1), all=True), on_every=[(0, 0), (1, 1)],
                    on_some=[(0, 0), (0, 1), (1, 0), (1, 1)])
        grid.set_scale(2)
        self.expect(grid.shortest(goal=(0, 2), waypoints=True), waypoints=[(0, 0), (0, 2)],
                    waypoints_metres=[(1, 5, 0), (5, 5, 0)])

    def test_walls(self):
        best, _ = wend.load(DETOUR).walls().walls
        self.assertIsInstance(best, wend.Saving)
        self.expect(best, wall=(0, 1), cost=2, saves=4)

    def test_fields(self):
        grid = wend.load(DETOUR)
        answer, field = grid.distances(toward=(0, 2), within=3), wend.Field(shape=grid.shape)
        self.assertIsInstance(answer, wend.Distances)
        grid.distances_into(field=field, toward=(0, 2), within=3)
        for each in answer, field:
            self.expect(each, reached=4, farthest=3)
            self.assertEqual((each[2, 1], each.next_step(cell=(2, 1))), (3, (2, 2)))
            self.assertEqual(each.distances[2].tolist(), [math.inf, 3, 2])
            self.assertEqual(numpy.asarray(each).shape, field.shape)

    def test_counts_and_routes(self):
        grid = board(3)
        loose = grid.count(goal="any", moves="all", at_most=2)
        self.expect(loose, count=2, at_least=True)
        self.assertEqual([each.start for each in loose.routes], [(0, 0)] * 2)
        self.expect(grid.count(moves=range(5, 9)), count=6)
        routes = grid.routes(moves="shortest", limit=3)
        self.assertIsInstance(routes, wend.Routes)
        self.assertEqual(([each.moves for each in routes], routes.at_least), ([4] * 3, True))
        self.assertEqual(len(list(grid.routes(sample=2, seed=7))), 2)
        none = grid.routes(moves=5)
        self.assertEqual((list(none), none.reason, bool(none.reason_text)), ([], "parity", True))
        none.close()

    def test_puzzles(self):
        levels = wend.puzzle(kind="fill", size=(4, 5), seed=2, count=2, difficulty="easy",
                             time_limit=60, memory_limit=100, jobs=1, progress=lambda seen: None)
        self.assertIsInstance(levels, wend.Puzzle)
        self.expect(levels, reason=None, pages=1)
        level = levels[1]
        self.assertIsInstance(level, wend.Level)
        self.expect(level, kind="fill", seed=2, number=2, difficulty="easy", breaks=0, via=[])
        self.expect(wend.loads(level.map).count(**level.rules), count=1, route=level.route,
                    moves=level.moves, broken=level.broken)
        self.assertTrue(level.flags and level.text and level.solution_text and level.score >= 0)
        self.assertIn("<svg", levels.to_svg(page=1, solved=True))
        self.assertEqual(levels.to_png(page=1, solved=False)[:4], b"\x89PNG")
        self.assertEqual(levels.picture(path="a.svg"), [Path("a.svg"), Path("a-solutions.svg")])

    def test_a_batch_is_given_its_map_again(self):
        [answer] = pickle.loads(pickle.dumps(wend.load(DETOUR).batch([{"id": 7}])))
        whole = pickle.loads(pickle.dumps(answer.with_map(grid=wend.load(DETOUR))))
        self.assertEqual((whole, whole.id), (answer, 7))
        self.assertIn("<svg", whole.to_svg())


if __name__ == "__main__":
    unittest.main()
