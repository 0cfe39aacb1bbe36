"""Walls between cells: from files, arrays and calls, and in answers and pickles."""

import pickle
import unittest

import numpy as np

import wend

HOOK = "+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+\n"
WALL = (0, 0), (1, 0)


class ThinWallTest(unittest.TestCase):
    def test_a_file_arrays_and_calls_give_the_same_map(self):
        read, cells = wend.loads(HOOK, rooms=True), [[0, 0], [0, 0]]
        built = wend.Map(cells)
        built.set_thin_wall(*reversed(WALL))
        right, below = read.thin_wall_arrays()
        for grid in (built, wend.Map(cells, walls_below=[[1, 0]]),
                     wend.Map(cells, walls_right=right, walls_below=below),
                     wend.Map(cells, walls_right=[[0, 1], [0, 1]], walls_below=[[7, 0], [1, 1]])):
            grid.mark(*WALL)
            self.assertEqual(grid, read)
        self.assertEqual((read.thin_wall_count, read.has_thin_wall(*WALL)), (1, True))
        built.set_thin_wall(*WALL, False)
        self.assertNotEqual(built, read)

    def test_arrays_come_back_as_they_were_given(self):
        random = np.random.default_rng(1)
        right, below = random.integers(0, 2, (5, 69)), random.integers(0, 2, (4, 70))
        grid = pickle.loads(pickle.dumps(
            wend.Map(np.zeros((5, 70)), walls_right=right, walls_below=below)))
        np.testing.assert_array_equal(grid.thin_wall_arrays()[0][:, :-1], right)
        np.testing.assert_array_equal(grid.thin_wall_arrays()[1][:-1], below)
        grid.set_thin_walls()
        self.assertEqual(grid.thin_wall_count, 0)

    def test_answers_name_both_cells_and_keep_their_map(self):
        grid = wend.loads(HOOK, rooms=True)
        found = grid.shortest(breaks=1), grid.walls(), grid.tradeoff()
        grid.set_thin_wall(*WALL, present=False)
        for broke, walls, tradeoff in found, pickle.loads(pickle.dumps(found)):
            self.assertEqual((broke.broken, broke.broken_between), ([(1, 0)], [WALL]))
            self.assertEqual((walls.walls, walls.walls_between), ([((1, 0), 1, 2)], [WALL]))
            self.assertEqual([each.broken_between for each in tradeoff.options], [[], [WALL]])
            self.assertIn("+*+", broke.to_text())
        self.assertEqual(grid.check(found[0]).verdict, "no")

    def test_bad_arguments(self):
        grid = wend.loads(HOOK, rooms=True)
        self.assertRaisesRegex(ValueError, "share a side", grid.set_thin_wall, (0, 0), (1, 1))
        self.assertRaises(IndexError, grid.has_thin_wall, (0, 0), (-1, 0))
        self.assertRaisesRegex(ValueError, "shape", grid.set_thin_walls, [[1, 0]])
        self.assertRaisesRegex(ValueError, "thin walls", grid.set_clearance, 1)
        self.assertEqual(grid.thin_wall_count, 1)


if __name__ == "__main__":
    unittest.main()
