"""The answers of a batch pickle without their map, and find it again."""

import copy
import gc
import pickle
import unittest

import numpy as np

import wend

QUERIES = [
    {"id": "a", "waypoints": True},
    {"question": "tradeoff", "to": (2, 0)},
    {"question": "distances"},
    {"question": "exact", "moves": 4},
    {"question": "routes", "limit": 2},
]


def floor():
    """A new map each time, with all that words and JSON take from a map."""
    grid = wend.loads("0010\n0110\n0000\n", open="0", wall="1")
    grid.set_scale(0.05, (-1.5, 2), 0.3)
    return grid


def values(answers):
    return [(type(each), each.id, each.to_json(), str(each), each.metres, each.waypoints_metres)
            for each in answers]


def pictures(answers):
    return [(each.to_svg(), each.to_text()) for each in answers]


class BatchPickleTest(unittest.TestCase):
    def setUp(self):
        gc.collect()  # so that no map of another test is alive
        answers = floor().batch(QUERIES)
        self.values, self.pictures = values(answers), pictures(answers)
        self.stored = pickle.dumps(answers)

    def assert_has_no_map(self, answer):
        for draw in answer.to_svg, answer.to_png, answer.to_text:
            self.assertRaisesRegex(ValueError, "with_map", draw)
        self.assertIsNone(answer._repr_svg_())

    def test_the_size_does_not_follow_the_map(self):
        grid = wend.Map(np.random.default_rng(1).random((300, 300)) < 0.3)
        grid[0, :2] = "open"
        self.assertGreater(len(pickle.dumps(grid.shortest(goal=(0, 1)))), 10000)
        self.assertLess(len(pickle.dumps(grid.batch([{"to": (0, 1)}]))), 600)

    def test_every_value_is_there_without_the_map(self):
        answers = pickle.loads(self.stored)
        for each in answers, pickle.loads(pickle.dumps(answers)), copy.deepcopy(answers):
            self.assertEqual(values(each), self.values)
            self.assertEqual(each[2][2, 3], 5)
            self.assert_has_no_map(each[0])
        self.assertIn("route_metres", answers[0].to_dict())
        self.assertTrue(floor().check(answers[0]))

    def test_they_keep_a_live_map_as_it_was(self):
        grid = floor()
        answers = pickle.loads(self.stored)
        grid[2, 1] = "wall"
        del grid
        self.assertEqual(pictures(answers), self.pictures)

    def test_they_find_a_map_that_is_made_later(self):
        answers = pickle.loads(self.stored)
        grid = floor()  # noqa: F841
        self.assertEqual(pictures(answers), self.pictures)

    def test_they_find_a_map_in_the_same_pickle_in_either_order(self):
        for holder in floor, lambda: floor().shortest():
            for order in 1, -1:
                stored = pickle.dumps([floor().batch(QUERIES), holder()][::order])
                answers, other = pickle.loads(stored)[::order]
                if isinstance(other, wend.Map):
                    other[2, 1] = "wall"
                del other
                self.assertEqual(pictures(answers), self.pictures)
                del answers

    def test_an_equal_map_that_was_read_otherwise_changes_no_value(self):
        grid = wend.Map(floor().to_array(), scale=floor().scale)
        grid.set_cost((0, 0), 5)
        grid.set_cost((0, 0), 1)
        answers = pickle.loads(self.stored)
        self.assertEqual(pictures(answers), self.pictures)
        self.assertEqual(values(answers), self.values)

    def test_any_other_map_is_passed_over_and_refused(self):
        [answer, *_] = pickle.loads(self.stored)
        for edit in [
            lambda grid: grid.__setitem__((0, 2), "solid"),
            lambda grid: grid.set_cost((0, 0), 2),
            lambda grid: grid.set_cost((0, 0), 1.5),
            lambda grid: grid.set_thin_wall((0, 0), (0, 1)),
            lambda grid: grid.set_scale(0.05),
            lambda grid: grid.set_clearance(1),
            lambda grid: grid.mark((0, 1), (2, 2)),
            lambda grid: grid.locate("a", (0, 1)),
            lambda grid: grid.set_default_rules(link=((0, 0), (2, 2))),
        ]:
            edit(grid := floor())
            self.assert_has_no_map(answer)
            self.assertRaisesRegex(ValueError, "not the map", answer.with_map, grid)
        self.assertRaises(TypeError, answer.with_map, [[0]])

    def test_with_its_map_an_answer_pickles_whole(self):
        stored = pickle.dumps([each.with_map(floor()) for each in pickle.loads(self.stored)])
        answers = pickle.loads(stored)
        self.assertEqual((values(answers), pictures(answers)), (self.values, self.pictures))
