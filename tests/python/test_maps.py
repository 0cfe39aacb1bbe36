"""Arrays, files, edits, pickles and bad arguments."""

import copy
import ctypes
import doctest
import os
import pickle
import pickletools
import tempfile
import unittest
from pathlib import Path

import numpy as np

import wend

HERE = Path(__file__).resolve().parent


def rich_map():
    grid = wend.loads("S.~#\n.%~A\nA..G", cost={"~": 3}, locate="A")
    grid.set_scale(0.5, (1.0, -2.0), 0.25)
    return grid


class ArrayTest(unittest.TestCase):
    def test_any_type_byte_order_and_strides(self):
        bits = np.random.default_rng(1).integers(0, 2, (9, 140))
        for code in "? i1 u1 <i2 >i2 <u4 >u4 <i8 >u8 <f4 >f8 O".split():
            size = np.dtype(code).itemsize
            for value in 1, 256 ** (size - 1), -1:
                array = (bits * value).astype(code)
                for view in array, array.T, array[::-2, ::3], np.broadcast_to(array[0], (3, 140)):
                    np.testing.assert_array_equal(wend.Map(view).to_array(), view != 0, code)

    def test_nested_sequences(self):
        expected = [[0, 1, 1], [1, 0, 1]]
        for rows in (
            [[0, 256, -1], [2**70, 0.0, True]],
            ((False, True, True), bytearray([2, 0, 9])),
            list(np.array(expected) * 256),
            [list(row) for row in np.array(expected, dtype=bool)],
            memoryview(np.array(expected)),
            (ctypes.c_int * 3 * 2)((0, 1, 1), (1, 0, 1)),
        ):
            self.assertEqual(wend.Map(rows).to_array().tolist(), expected)

    def test_solid_and_costs(self):
        for form in list, np.array:
            layers = {"solid": form([[0, 0, 256, 1]]), "costs": form([[1, 255, 3, 4]])}
            grid = wend.Map(form([[0, 2, 3, 0]]), **layers)
            self.assertEqual(grid.to_array().tolist(), [[0, 1, 2, 2]])
            self.assertEqual(grid.cost_array().tolist(), [[1, 255, 3, 4]])
            for costs in [[1, 1, 1, np.nan]], [[1, 1, 1, np.inf]], [[1, 1, 1, -1]], [[1, 1]]:
                self.assertRaises(ValueError, grid.set_costs, form(costs))
            self.assertEqual(grid.shortest(goal=(0, 1), breaks=1).cost, 255)

    def test_any_cost_from_zero(self):
        for costs in [[1, 0.1, 0, 1e300]], [[1, 256, 2, 3]], [[1, 0, 2, 3]]:
            for form in list, np.array, lambda rows: np.array(rows, ">f8").T.copy().T:
                grid = wend.Map([[0] * 4], costs=form(costs))
                for each in grid, grid.copy(), pickle.loads(pickle.dumps(grid)):
                    self.assertEqual(each.cost_array().dtype, np.float64)
                    self.assertEqual(each.cost_array().tolist(), costs)
                    self.assertEqual([each.cost((0, col)) for col in range(4)], costs[0])
        for bad in [["1"] * 4], [[None] * 4], np.ones((1, 4), complex):
            self.assertRaises(TypeError, grid.set_costs, bad)
        self.assertRaises(ValueError, grid.set_costs, [[10**400] * 4])

    def test_whole_costs_are_bytes_however_they_came(self):
        grid, plain = (wend.Map([[0, 0]], costs=costs) for costs in ([[1, 0.5]], [[1, 7]]))
        self.assertNotEqual(grid, wend.Map([[0, 0]], costs=[[1, 0.6]]))
        grid.set_cost((0, 1), 7.0)
        self.assertEqual(grid, plain)
        self.assertEqual((grid.cost_array().dtype, repr(grid.cost((0, 1)))), (np.uint8, "7"))

    def test_what_is_no_map(self):
        huge = np.broadcast_to(np.int64(0), (2**20, 2**20))
        masked = np.ma.array([[0, 0]], mask=[[0, 1]])
        floats = [form([[value]]) for form in (list, np.array) for value in (0.5, np.nan, np.inf)]
        for bad in [], [[]], [[0, 0], [0]], np.zeros(3), np.zeros((2, 2, 2)), huge, masked, *floats:
            self.assertRaises(ValueError, wend.Map, bad)
        for bad in None, 5, "0", [3, 3], ["01"], [b"01"], [["0"]], [[None]], [[[0]]], [{0, 1}]:
            self.assertRaises(TypeError, wend.Map, bad)
        self.assertRaises(TypeError, wend.Map, np.array([["0"]]))


class EditTest(unittest.TestCase):
    def test_cells_and_rectangles(self):
        grid = wend.Map(np.zeros((3, 4), int))
        kept = grid.copy()
        grid[:, 1] = "wall"
        grid[1:, -1:] = "solid"
        grid[2, 1] = 0
        grid.set_cost(np.s_[2, :2], 5)
        self.assertEqual(grid.to_array().tolist(), [[0, 1, 0, 0], [0, 1, 0, 2], [0, 0, 0, 2]])
        self.assertEqual((grid[0, 1], grid.cost((2, 1)), grid.shape), ("wall", 5, (3, 4)))
        self.assertEqual(grid.shortest(goal=(2, 2)).cost, 12)
        self.assertEqual(kept.cell_counts(), {"open": 12, "wall": 0, "solid": 0})
        for cell in (3, 0), (0, -1):
            self.assertRaises(IndexError, grid.__getitem__, cell)
            self.assertRaises(IndexError, grid.__setitem__, cell, "wall")
        self.assertRaises(ValueError, grid.__setitem__, np.s_[::2, :], "wall")

    def test_a_copy_on_edit_keeps_everything(self):
        grid = rich_map()
        answer = grid.shortest()
        grid[0, 0] = "open"
        self.assertEqual(grid, rich_map())
        self.assertEqual(grid.shortest().to_json(), answer.to_json())

    def test_marks(self):
        grid = rich_map()
        grid.mark((0, 1), "A")
        self.assertRaises(ValueError, grid.mark, (0, 0), (9, 9))
        self.assertEqual((grid.start, grid.goals), ((0, 1), [(1, 3), (2, 0)]))
        self.assertEqual(grid.shortest().to, (2, 0))
        grid.mark(None, [])
        self.assertEqual((grid.start, grid.goals), (None, []))
        grid.mark(goal=(0, 0))
        self.assertRaisesRegex(ValueError, "no start", grid.shortest)

    def test_another_radius_drops_the_note_about_the_old_one(self):
        grid = wend.loads("S....G..#", clearance=1)
        grid.set_clearance(1)
        self.assertIn("clearance of 1 cell", grid.notes[0])
        grid.set_clearance(2)
        for each in grid, pickle.loads(pickle.dumps(grid)):
            self.assertEqual((each.notes, each.shortest().notes), ([], []))

    def test_a_clearance_is_kept_apart_from_the_obstacles(self):
        walls = np.zeros((7, 9), int)
        walls[3, 3] = 1
        late = wend.Map(walls, clearance=1)
        late.set_scale(0.25)
        late.set_clearance("0.5m")
        grid = wend.Map(walls, scale=0.25, clearance="0.5m")
        for each in grid, late, grid.copy(), pickle.loads(pickle.dumps(grid)):
            self.assertEqual((each, each.clearance, each.cell_counts()["wall"]), (grid, 2, 13))
            self.assertEqual([each.in_clearance((3, col)) for col in (3, 5, 6)], [0, 1, 0])
        late.set_clearance(0)
        self.assertEqual(late, wend.Map(walls, scale=wend.Scale(0.25)))
        self.assertRaisesRegex(ValueError, "scale", wend.Map, walls, clearance="0.5m")
        for bad in -1, np.nan, np.inf, "near", 0.3:
            self.assertRaisesRegex(ValueError, "clearance", grid.set_clearance, bad)

    def test_bad_arguments_raise(self):
        grid = wend.Map([[0, 1], [0, 0]])
        wrong = [-1, 2**64, 1e400 * 0, "x", b"\0\0", (2**32, 0), (0, 0, 0), [], [[]], {}, object()]
        names = "start goal breaks diagonal break_cost nearest time_limit memory_limit jobs".split()
        for name in names:
            for value in wrong:
                if value == 2**64 and name.endswith(("limit", "cost")):
                    continue
                with self.assertRaises((TypeError, ValueError), msg=f"{name}={value}"):
                    grid.shortest(**{name: value})
        self.assertRaisesRegex(ValueError, "swapped", grid.shortest, (0, 1))
        self.assertRaisesRegex(ValueError, "moves", grid.exact)
        self.assertRaisesRegex(ValueError, "several goals", grid.count, goal=[(1, 0), (1, 1)])
        self.assertRaisesRegex(ValueError, "no scale", grid.to_metres, (0, 0))
        self.assertRaises(TypeError, wend.Answer)


class FileTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def saved(self, name, text):
        (self.folder / name).write_text(text)
        return self.folder / name

    def test_a_ros_map_in_metres(self):
        self.saved("depot.pgm", "P2 3 2 255\n254 0 205\n254 254 254\n")
        settings = "resolution: 0.5\norigin: [1, 2, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"
        path = self.saved("depot.yaml", f"image: depot.pgm\nnegate: 0\n{settings}")
        grid = wend.load(path)
        self.assertEqual((grid.read_as, grid.scale), ("ros", (0.5, (1, 2), 0)))
        self.assertEqual((grid[0, 2], wend.load(path, unknown="open")[0, 2]), ("solid", "open"))
        self.assertEqual(wend.load(path, clearance=1).cell_counts()["open"], 1)
        self.assertEqual(grid.to_metres((1, 2)), (2.25, 2.25))
        self.assertEqual(grid.from_metres(1.1, 2.9), (0, 0))
        for goal in "y=2.2m,x=2.2m", "[1, 2]", np.array([1, 2]), np.array([[1, 2]]):
            self.assertEqual(grid.shortest((0, 0), goal).to_dict()["metres"], 1.5)
            self.assertEqual(grid.shortest((0, 0), goal).metres, 1.5)
        self.assertRaisesRegex(ValueError, "no unit", grid.shortest, (0, 0), "x=2,y=1")

        released = {key: part for key, part in grid.__getstate__().items()
                    if key not in ("assumed", "no_corners")}
        migrated = wend.Map.__new__(wend.Map)
        migrated.__setstate__(released)
        for each in grid, grid.copy(), pickle.loads(pickle.dumps(grid)), migrated:
            self.assertRaisesRegex(ValueError, "give goal", each.shortest, (0, 0))
            self.assertEqual(each.shortest((0, 0), (1, 2)).notes, grid.notes)

    def test_answers_say_what_was_assumed(self):
        maze = wend.loads("My maze\n#.#\n#.#\n#.#")
        for grid in maze, maze.copy(), pickle.loads(pickle.dumps(maze)):
            answer = pickle.loads(pickle.dumps(grid.shortest()))
            self.assertEqual((answer.assumed, answer.notes), (["from", "to"], maze.notes))
            self.assertEqual(answer.to_dict()["notes"], maze.notes)
            self.assertIn("gap in the wall, 2,1", str(answer))
        self.assertEqual(maze.shortest((0, 1), (2, 1)).assumed, [])
        self.assertEqual(maze.shortest((0, 1), (2, 1)), maze.shortest())
        self.assertEqual(wend.loads("1 3 2\nS.D").exact().assumed, ["moves"])

    def test_numbers(self):
        for dtype in "u1", ">i2", "i8", "f2", "f4":
            np.save(self.folder / "a.npy", np.array([[1, 100, 1], [2, 3, 0]], dtype, order="F"))
            grid = wend.load(self.folder / "a.npy", costs=True, legend={0: "wall", "50..200": 9})
            self.assertEqual(grid.cost_array().tolist(), [[1, 9, 1], [2, 3, 1]])
            self.assertEqual(grid[1, 2], "wall")
        self.assertEqual(wend.loads("0,1,2\n0,2,0", cost={"2": 2}, header=False).rows, 2)
        self.assertEqual(wend.loads("00\n00\n\n00\n00", empty_lines="skip").rows, 4)

    def test_headers_and_several_cases(self):
        path = self.saved("cases.txt", "1 3 2\nS.D\n1 3 3\nS.D\n0 0 0\n")
        self.assertEqual([grid.exact().verdict for grid in wend.load_all(path)], ["yes", "no"])
        self.assertRaisesRegex(wend.InputError, "load_all", wend.load, path)
        digits = wend.loads("1 3 2\n010")
        for grid in digits, digits.copy(), pickle.loads(pickle.dumps(digits)):
            self.assertEqual((grid.shortest().moves, grid.shortest(breaks=0).moves), (2, None))

    def test_faults(self):
        with self.assertRaisesRegex(wend.InputError, "bad.txt") as caught:
            wend.load(self.saved("bad.txt", "S..\n.?G\n"))
        self.assertEqual(pickle.loads(pickle.dumps(caught.exception)).line, 2)
        self.assertRaises(FileNotFoundError, wend.load, self.folder / "none")
        self.assertRaises(IsADirectoryError, wend.load, self.folder)
        self.assertRaises(ValueError, wend.load, f"{self.folder}/bad.txt\0")
        self.assertRaises(TypeError, wend.load, None)
        self.assertRaises(TypeError, wend.loads, "S.G", walls="#")
        self.assertRaises(ValueError, wend.loads, "S.G", wall="a\0b")
        self.assertRaises(ValueError, wend.loads, "")

    def test_a_name_that_is_not_utf8(self):
        path = self.saved(os.fsdecode(b"<\xff>.txt"), "S.G")
        self.assertIn("&lt;?&gt;.txt", wend.load(bytes(path)).to_svg())

    def test_the_examples_in_the_docstring(self):
        results = doctest.testmod(wend)
        self.assertEqual((results.failed, results.attempted > 0), (0, True))


class PickleTest(unittest.TestCase):
    def test_round_trips(self):
        grid, plain = rich_map(), wend.Map([[0] * 3] * 3)
        answers = [grid.shortest(goal=(2, 1), diagonal="always"), grid.tradeoff(goal="A")]
        answers += [grid.shortest(goal=(1, 1), nearest=True), plain.exact(moves=5)]
        answers += [plain.lengths(), plain.longest()]
        answers += plain.batch([{"question": "count", "id": 7}])
        for clone in copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value)):
            self.assertEqual(clone(grid), grid)
            self.assertEqual(clone(grid).shortest(goal="A"), grid.shortest(goal="A"))
            for answer in answers:
                for part in "route", "broken", "cost", "options", "nearest", "lengths", "count":
                    self.assertEqual(getattr(clone(answer), part), getattr(answer, part))
                self.assertEqual(clone(answer).metres, answer.metres)
                self.assertEqual(clone(answer).to_json(), answer.to_json())
                self.assertEqual(clone(answer).to_svg(), answer.to_svg())
        self.assertNotEqual(answers[0], answers[1])
        self.assertNotEqual(grid, plain)

    def test_answers_store_their_map_once_and_name_nothing_private(self):
        grid = wend.Map(np.random.default_rng(1).random((300, 300)) < 0.3)
        grid[0, :2] = "open"
        stored = pickle.dumps([grid.shortest(goal=(0, 1)) for _ in range(20)])
        self.assertLess(len(stored), 2 * len(pickle.dumps(grid)))
        self.assertEqual(len({id(answer._grid) for answer in pickle.loads(stored)}), 1)
        for each in stored, pickle.dumps(grid.batch([{"to": (0, 1)}])):
            words = [str(argument) for _, argument, _ in pickletools.genops(each)]
            self.assertEqual([word for word in words if word.startswith("wend")], ["wend"])

    def test_a_pickle_of_version_1_0_opens(self):
        grid, answer = pickle.loads((HERE / "format_1.pickle").read_bytes())
        self.assertEqual(grid, rich_map())
        self.assertEqual((answer.to, answer.moves), ((2, 0), 2))
        self.assertTrue(grid.check(answer))

    def test_a_later_format_is_refused(self):
        later = {**rich_map().__getstate__(), "format": 4}
        self.assertRaisesRegex(ValueError, "later wend", wend.Map([[0]]).__setstate__, later)
