"""The puzzle rules, and the iterator of routes."""

import itertools
import pickle
import signal
import unittest

import wend

SQUARE = wend.Map([[0] * 3] * 3)
OPEN_FIELD = wend.Map([[0] * 13] * 13)


class RuleTest(unittest.TestCase):
    def test_free_ends_are_those_of_the_route(self):
        answer = SQUARE.exact("any", "any", moves="all", via=[(1, 1), (0, 0)])
        self.assertEqual((answer.start, answer.to), (answer.route[0], answer.route[8]))
        self.assertEqual((answer.starts, answer.goals), ([], []))
        self.assertTrue(SQUARE.check(answer))
        self.assertIsNone(SQUARE.exact("any", moves=9).start)

    def test_each_form_of_moves(self):
        forms = 4, "shortest", "4..6", range(4, 7), "all"
        self.assertEqual([SQUARE.count(moves=moves).count for moves in forms], [6, 6, 10, 10, 2])
        for moves in range(4, 4), range(0, 9, 2), "most":
            self.assertRaisesRegex(ValueError, "moves", SQUARE.count, moves=moves)

    def test_a_count_of_two_has_its_routes_also_in_a_pickle(self):
        answer = SQUARE.count("any", at_most=2)
        for each in answer, pickle.loads(pickle.dumps(answer)):
            first, second = each.routes
            self.assertEqual((each, each.count, each.at_least), (answer, 2, True))
            self.assertEqual((first.route, second.start), (answer.route, second.route[0]))
            self.assertNotEqual(first, second)
            self.assertIn("Where the routes differ", each.to_svg())
        self.assertEqual((SQUARE.count().routes, SQUARE.longest().routes), ([], None))

    def test_a_route_of_your_own(self):
        out_and_back = [(0, 0), (0, 1), (0, 0), (1, 0)]
        self.assertTrue(SQUARE.check_route(out_and_back, goal=(1, 0), via=[(0, 1)]))
        self.assertEqual(SQUARE.check_route(out_and_back, goal="any", via=[(0, 1)]).fault, "repeat")

    def test_a_default_of_a_batch_goes_where_it_is_taken(self):
        queries = [{"question": "routes"}, {"question": "routes", "sample": 4},
                   {"question": "longest"}, {}]
        defaults = {"goal": "any", "moves": 2, "limit": 3, "seed": 5}
        listed, drawn, longest, shortest = SQUARE.batch(queries, **defaults)
        self.assertEqual((len(listed.routes), listed.at_least, len(drawn.routes)), (3, True, 4))
        self.assertEqual((listed.moves, longest.moves, shortest.moves), (2, 8, 4))


class IteratorTest(unittest.TestCase):
    def test_it_gives_what_a_batch_lists(self):
        for rules in {}, {"limit": 5}, {"sample": 30, "seed": 3}, {"goal": "any", "moves": "all"}:
            [whole] = SQUARE.batch([{"question": "routes", **rules}])
            routes = SQUARE.routes(**rules)
            self.assertEqual([each.route for each in routes], [each.route for each in whole.routes])
            self.assertEqual((routes.at_least, list(routes)), (whole.at_least, []))

    def test_it_is_lazy_and_keeps_its_map(self):
        grid = OPEN_FIELD.copy()
        routes, others = grid.routes(limit="all"), grid.routes(limit="all")
        first = next(routes)
        grid[:, 6] = "solid"
        self.assertFalse(grid.longest())
        self.assertEqual(next(others), pickle.loads(pickle.dumps(first)))
        self.assertTrue(all(map(OPEN_FIELD.check, itertools.islice(routes, 50))))
        routes.close()
        self.assertEqual(list(routes), [])

    def test_no_route_has_its_reason(self):
        routes = SQUARE.routes(moves=5)
        self.assertEqual((list(routes), routes.reason), ([], "parity"))

    def test_a_bad_question_raises_at_once(self):
        self.assertRaisesRegex(ValueError, "twice", SQUARE.routes, via=[(1, 1), (1, 1)])
        self.assertRaisesRegex(ValueError, "limit or sample", SQUARE.routes, limit=1, sample=1)

    def test_a_limit_raises(self):
        endless = OPEN_FIELD.routes(limit="all", time_limit=0.02)
        self.assertRaises(TimeoutError, all, endless)
        self.assertRaises(MemoryError, next, OPEN_FIELD.routes(sample=1, memory_limit=1))

    def test_a_long_search_can_be_stopped(self):
        def give_up(progress):
            raise StopIteration

        wide = wend.Map([[0] * 14] * 14)
        routes = wide.routes(sample=1, progress=give_up)
        self.assertEqual((list(routes), routes.reason), ([], "cancelled"))
        routes = wide.routes(sample=1, progress=lambda _: signal.raise_signal(signal.SIGINT))
        self.assertRaises(KeyboardInterrupt, next, routes)
        self.assertEqual(list(routes), [])
