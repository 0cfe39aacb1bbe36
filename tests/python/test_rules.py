"""The rules of games and robots, in Python's shapes."""

import copy
import json
import pickle
import tempfile
import unittest
from pathlib import Path

import numpy as np

import wend
from test_questions import command

LEVEL = "S.A..>.G\n.#%%%%#.\n.a.....k\n"
DOORS = "SA.G\n.%%%\n.a%%\n"


def clones(thing):
    return thing, copy.deepcopy(thing), pickle.loads(pickle.dumps(thing))


class ShapeTest(unittest.TestCase):
    def test_each_shape_is_the_commands_flag(self):
        cases = [
            ({"start": [(0, 0), "k"]}, "--from 0,0 --from k"),
            ({"start": np.array([[0, 0], [2, 2]])}, "--from 0,0 --from 2,2"),
            ({"via": [(2, 2), "a"]}, "--via 2,2 --via a"),
            ({"via": (2, 2), "link": [], "key": {}}, "--via 2,2"),
            ({"via": []}, ""),
            ({"steps": "knight"}, "--steps knight"),
            ({"steps": ["four", "knight:uses=1"]}, "--steps four --steps knight:uses=1"),
            ({"steps": [(0, 2), "DU", (0, -1)]}, "--steps DU --steps 0,2/0,-1"),
            ({"steps": (0, 1)}, "--steps 0,1"),
            ({"link": ((0, 0), (2, 6))}, "--link 0,0:2,6"),
            ({"link": ("a", "k", 0.1)}, "--link a:k:0.1"),
            ({"link": [((0, 0), "a", 5.0), "a:k"]}, "--link 0,0:a:5 --link a:k"),
            ({"link": ["0,0:a", "a:k"]}, "--link 0,0:a --link a:k"),
            ({"key": {"a": "A", (2, 2): (0, 3)}}, "--key a=A --key 2,2=0,3"),
            ({"key": "a=A", "one_way": True}, "--key a=A --one-way"),
            ({"turn_cost": 1 / 3, "facing": "D"}, f"--turn-cost {1 / 3} --facing D"),
            ({"diagonal": "one", "diagonal_cost": 1}, "--diagonal one --diagonal-cost 1"),
            ({"breaks": 1, "break_cost": 0.25}, "--breaks 1 --break-cost 0.25"),
            ({"keep_away": 2.5}, "--keep-away 2.5"),
            ({"all": True, "waypoints": True}, "--all --waypoints"),
        ]
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "level.txt")
            path.write_text(LEVEL)
            grid = wend.load(path, locate="aAk<>^v")
            for rules, flags in cases:
                with self.subTest(flags):
                    answer = grid.shortest(**rules)
                    said = command("shortest", path, "--open", "aAk>", "--json", *flags.split())
                    self.assertEqual(self.unread(answer.to_json()), self.unread(said))
                    self.assertEqual([*clones(answer), *grid.batch([rules])], [answer] * 4)
                    self.assertNotEqual(grid.check(answer.to_json()).verdict, "no")

    def unread(self, line):
        return {**json.loads(line), "read_options": None}

    def test_bad_shapes(self):
        grid = wend.Map([[0] * 3] * 3)
        for fault, name, values in [
            (ValueError, "steps", [[], "", "bishop", [(0, 0)]]),
            (TypeError, "steps", [3, [(0.5, 1)], [[(0, 1), (1, 0)]]]),
            (ValueError, "link", [((0, 0), (3, 0)), ((0, 0), (1, 1), -1), "0,0", ("a", "b")]),
            (TypeError, "link", [(0, 0), [(0, 0)], ((0, 0), (1, 1), "2"), {(0, 0): (1, 1)}]),
            (ValueError, "key", [{(0, 0): (9, 9)}, "a", {"a": 3}]),
            (ValueError, "via", [(3, 3), [(0, 0), (0, -1)]]),
            (TypeError, "via", [{(0, 1), (1, 0)}, 4]),
            (ValueError, "turn_cost", [-1, np.nan, np.inf, 10**400]),
            (TypeError, "turn_cost", ["1"]),
            (ValueError, "keep_away", [-1, "0.5m"]),
        ]:
            for value in values:
                with self.assertRaises(fault, msg=f"{name}={value}"):
                    grid.shortest(**{name: value})


class MapRuleTest(unittest.TestCase):
    def test_the_rules_of_a_file_hold_in_every_question(self):
        for grid in *clones(wend.loads(DOORS, key={"a": "A"})), wend.loads(DOORS, key="a=A").copy():
            self.assertEqual(grid.default_rules, {"key": ["a=A"]})
            asked = grid.shortest(), grid.shortest(key=None), *grid.batch([{}])
            self.assertEqual([answer.moves for answer in asked], [9] * 3)
            self.assertEqual((grid.tradeoff().options[0].moves, grid.distances()[0, 3]), (9, 9))
            self.assertFalse(grid.check_route([(0, col) for col in range(4)]))
            self.assertEqual(grid.shortest(key={}).moves, 3)
            self.assertRaisesRegex(ValueError, "count does not support key", grid.count)
            self.assertRaisesRegex(ValueError, "key", grid.batch, [{"question": "count"}])

    def test_arrows_and_stairs(self):
        self.assertFalse(wend.loads("S<G", one_way=True).shortest())
        self.assertTrue(wend.loads("S<G", one_way=True).shortest(one_way=False))
        self.assertEqual(wend.loads("St%tG", link=("t", "t", 5)).shortest().cost, 7)

    def test_located_characters_alone_are_no_rule(self):
        grid = wend.loads(DOORS, locate="aA")
        self.assertEqual((grid.shortest().moves, grid.shortest(key={"a": "A"}).moves), (3, 9))
        self.assertNotEqual(grid, wend.loads(DOORS, key="a=A"))

    def test_characters_on_an_array(self):
        grid = wend.Map([[0] * 5])
        before = grid.shortest()
        grid.locate("<", (0, 2))
        grid.locate("k", np.array([[0, 1], [0, 3]]))
        grid.set_default_rules(one_way=True)
        for each in clones(grid):
            self.assertEqual(each.located, {"<": [(0, 2)], "k": [(0, 1), (0, 3)]})
            self.assertEqual((each.shortest().verdict, each.shortest(link="k:k").moves), ("no", 3))
        self.assertTrue(grid.check(before))
        self.assertRaises(ValueError, grid.locate, "ab", (0, 0))
        self.assertRaises(ValueError, grid.locate, "a", (1, 0))
        self.assertRaises(ValueError, grid.set_default_rules, key="a")
        self.assertRaises(TypeError, grid.set_default_rules, breaks=1)


class FindingTest(unittest.TestCase):
    def test_the_start_that_was_taken(self):
        grid, starts = wend.Map([[0] * 5]), [(0, 0), (0, 3)]
        for answer in *clones(grid.shortest(starts)), *clones(grid.tradeoff(starts)):
            self.assertEqual((answer.start, answer.starts), ((0, 3), starts))
        self.assertEqual(answer.options[0].start, (0, 3))

    def test_walls(self):
        for answer in clones(wend.loads("S#G\n.#.\n...").walls()):
            self.assertEqual(answer.walls, [((0, 1), 2, 4), ((1, 1), 4, 2)])
        for answer in clones(wend.loads("S#G").walls()):
            self.assertEqual(answer.walls, [wend.Saving(wall=(0, 1), cost=2, saves=None)])

    def test_all(self):
        grid = wend.loads("S.%\n..G")
        for answer in clones(grid.shortest(all=True)):
            self.assertEqual(answer.on_some, [(0, 0), (0, 1), (1, 0), (1, 1), (1, 2)])
            self.assertEqual(answer.on_every, [(0, 0), (1, 1), (1, 2)])
        plain = grid.shortest()
        parts = "on_some on_every waypoints waypoints_metres walls distances reached farthest"
        self.assertEqual({getattr(plain, part) for part in parts.split()}, {None})

    def test_waypoints(self):
        grid = wend.Map([[0] * 5], scale=0.5)
        for answer in clones(grid.shortest((0, 0), (0, 4), waypoints=True)):
            self.assertEqual(answer.waypoints, [(0, 0), (0, 4)])
            self.assertEqual(answer.waypoints_metres, [(0.25, 0.25, 0), (2.25, 0.25, 0)])

    def test_a_start_within_the_clearance_drives_out(self):
        for grid in clones(wend.Map([[1, 0, 0, 0, 0]], clearance=2)):
            self.assertEqual(grid.shortest((0, 1), (0, 4)).moves, 3)
