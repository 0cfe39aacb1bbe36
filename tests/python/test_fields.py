"""Distance fields: their values, their arrays, and refilling one."""

import gc
import heapq
import math
import unittest

import numpy as np

import wend
from test_rules import clones


def dijkstra(walls, costs, start):
    best, heap = np.full(walls.shape, math.inf), [(0, start)]
    while heap:
        cost, (row, col) = heapq.heappop(heap)
        if best[row, col] < math.inf:
            continue
        best[row, col] = cost
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < walls.shape[0] and 0 <= c < walls.shape[1] and not walls[r, c]:
                heapq.heappush(heap, (cost + costs[r, c], (r, c)))
    return best


class AnswerTest(unittest.TestCase):
    def test_values_and_steps(self):
        draw = np.random.default_rng(1)
        for costs in np.ones((9, 13)), draw.integers(1, 9, (9, 13)), draw.random((9, 13)):
            walls = draw.random(costs.shape) < 0.25
            walls[4, 6] = False
            grid, expected = wend.Map(walls, costs=costs), dijkstra(walls, costs, (4, 6))
            answer = grid.distances((4, 6))
            for each in *clones(answer), *grid.batch([{"question": "distances", "from": (4, 6)}]):
                self.assertEqual(each, answer)
                np.testing.assert_allclose(each, expected, rtol=1e-12)
                self.assertEqual(each.reached, np.isfinite(expected).sum())
                self.assertAlmostEqual(each.farthest, expected[np.isfinite(expected)].max())
                for cell in np.ndindex(*costs.shape):
                    if cell == (4, 6) or expected[cell] == math.inf:
                        self.assertEqual(each.next_step(cell), cell)
                    else:
                        self.assertAlmostEqual(each[each.next_step(cell)] + costs[cell], each[cell])
            self.assertTrue(grid.check(answer))

    def test_the_array_is_a_view_that_outlives_the_answer(self):
        answer = wend.loads("S.#.").distances()
        array = np.asarray(answer)
        self.assertTrue(np.shares_memory(array, answer.distances))
        self.assertEqual((array.dtype, array.flags.writeable), (np.float64, False))
        self.assertTrue(np.array(answer).flags.writeable)
        self.assertEqual((answer[0, np.int8(1)], answer[0, :2].tolist()), (1, [0, 1]))
        for cell in (1, 0), (0, -1):
            self.assertRaises(IndexError, answer.__getitem__, cell)
            self.assertRaises(IndexError, answer.next_step, cell)
        del answer
        gc.collect()
        others = [wend.loads("...S").distances() for _ in range(20)]
        self.assertEqual((array.tolist(), others[0][0, 0]), ([[0, 1, math.inf, math.inf]], 3))

    def test_toward_and_within(self):
        grid = wend.Map([[0] * 4], costs=[[1, 2, 3, 4]])
        grid.mark(goal=(0, 0))
        for answer in clones(grid.distances(toward=(0, 3), within=7)):
            self.assertEqual(answer.distances.tolist(), [[math.inf, 7, 4, 0]])
            self.assertEqual((answer.start, answer.next_step((0, 1))), (None, (0, 2)))
            self.assertTrue(answer.to_svg() != grid.to_svg() and answer.to_text() and str(answer))
        self.assertEqual(grid.distances(toward=(0, 3), within=math.inf).farthest, 9)

    def test_a_querys_ends_hide_the_batchs_of_the_other_kind(self):
        grid, queries = wend.Map([[0] * 3]), [{"from": (0, 0)}, {"toward": (0, 1)}, {}]
        answers = grid.batch(queries, question="distances", start=(0, 1), toward=(0, 2))
        self.assertEqual([answer[0, 0] for answer in answers], [0, 1, 2])

    def test_an_answer_without_its_field(self):
        grid = wend.Map([[0] * 300] * 300)
        bare, unknown = grid.distances(no_route=True), grid.distances(memory_limit=0.01)
        self.assertEqual((bare.reached, bare.farthest), (90000, 598))
        self.assertEqual((unknown.reason, unknown.reached), ("memory-limit", None))
        for answer in *clones(bare), *clones(unknown):
            self.assertIsNone(answer.distances)
            self.assertRaisesRegex(ValueError, "no distances", np.asarray, answer)
            self.assertRaisesRegex(ValueError, "no distances", answer.next_step, (0, 0))


class RefillTest(unittest.TestCase):
    def test_each_fill_is_a_fresh_answer_in_the_same_array(self):
        grid = wend.Map(np.zeros((30, 40), int))
        field = wend.Field(grid.shape)
        array = field.distances
        self.assertEqual((field.reached, field.farthest, array.min()), (None, None, math.inf))
        for frame, within in enumerate([3, None, 2, 0, 5.5]):
            grid[frame + 1, :20] = "wall"
            rules = {"toward": (frame, 21), "within": within}
            grid.distances_into(field, **rules)
            answer = grid.distances(**rules)
            np.testing.assert_array_equal(array, answer)
            self.assertEqual((field.reached, field.farthest), (answer.reached, answer.farthest))
            self.assertEqual(field.next_step((frame, 22)), answer.next_step((frame, 22)))

    def test_faults(self):
        grid = wend.Map(np.zeros((1500, 1500), int))
        field = wend.Field(grid.shape)
        self.assertRaises(TimeoutError, grid.distances_into, field, time_limit=1e-9)
        self.assertEqual((field.reached, field[0, 0]), (None, math.inf))
        self.assertRaises(ValueError, grid.distances_into, wend.Field((2, 2)))
        self.assertRaises(TypeError, grid.distances_into, np.zeros(grid.shape))
        self.assertRaises(ValueError, wend.Field, (0, 3))
