"""Each question against a brute-force walk, and against the installed command."""

import json
import pickle
import random
import subprocess
import sys
import tempfile
import unittest
from collections import Counter
from decimal import Decimal
from pathlib import Path

import numpy as np

import wend

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


def command(*arguments, stdin=None):
    words = [Path(sys.executable).with_name("wend"), *map(str, arguments)]
    return subprocess.run(words, input=stdin, capture_output=True, text=True).stdout


def every_route(walls, route, goal):
    if route[-1] == goal:
        yield route
        return
    row, col = route[-1]
    for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        if 0 <= r < len(walls) and 0 <= c < len(walls[0]) and (r, c) not in route:
            yield from every_route(walls, [*route, (r, c)], goal)


class BruteForceTest(unittest.TestCase):
    def test_small_maps(self):
        draw = random.Random(1)
        for _ in range(60):
            walls = [[int(draw.random() < 0.25) for _ in range(4)] for _ in range(3)]
            start, goal = draw.sample([(r, c) for r in range(3) for c in range(4)], 2)
            walls[start[0]][start[1]] = 0
            self.compare(walls, start, goal)

    def compare(self, walls, start, goal):
        grid, routes = wend.Map(walls), list(every_route(walls, [start], goal))
        scores = [(len(route) - 1, sum(walls[r][c] for r, c in route)) for route in routes]
        for cap in range(3):
            best = min((score for score in scores if score[1] <= cap), default=(None, None))
            answer = grid.shortest(start, goal, breaks=cap)
            self.assertEqual((answer.moves, answer.breaks), best)
            self.assertEqual(answer.verdict, "yes" if answer else "no")
            self.assertIn(answer.route, routes if answer else [None])
            if answer:
                self.assertEqual(answer.broken, [(r, c) for r, c in answer.route if walls[r][c]])
        counts = Counter(moves for moves, breaks in scores if breaks == 0)
        self.assertEqual(grid.lengths(start, goal).lengths, sorted(counts))
        self.assertEqual(grid.longest(start, goal).moves, max(counts, default=None))
        self.assertEqual(grid.count(start, goal).count, sum(counts.values()))
        self.assertEqual(grid.count(start, goal, by_moves=True).by_moves, counts)
        for moves in range(9):
            self.assertEqual(bool(grid.exact(start, goal, moves=moves)), moves in counts)


class AnswerTest(unittest.TestCase):
    def setUp(self):
        self.path = EXAMPLES / "walls.txt"
        self.grid = wend.load(self.path)

    def test_json_is_the_commands(self):
        for question, rules in [
            ("shortest", {"breaks": "any", "diagonal": "always", "break_cost": 3}),
            ("tradeoff", {"breaks": 2}),
            ("exact", {"moves": 49, "breaks": 1}),
            ("lengths", {}),
            ("longest", {}),
            ("count", {"moves": 88}),
        ]:
            flags = [f"--{name.replace('_', '-')}={value}" for name, value in rules.items()]
            answer = getattr(self.grid, question)(**rules)
            self.assertEqual(answer.question, question)
            asked = question, self.path, *flags
            self.assertEqual(answer.to_json() + "\n", command(*asked, "--json"))
            self.assertEqual(str(answer).splitlines()[0], command(*asked).splitlines()[0])

    def test_parts(self):
        grid = wend.loads("S.#.\n..#G")
        no = grid.shortest(nearest=True)
        self.assertEqual((no.reason, no.breaks_needed), ("needs-more-breaks", 1))
        self.assertEqual((no.moves, no.cost, no.breaks, no.route, no.broken), (None,) * 5)
        self.assertEqual((no.nearest.to, no.nearest.moves, no.nearest.broken), ((1, 1), 2, []))
        self.assertEqual(no.route_array().shape, (0, 2))
        yes = grid.shortest((0, 0), [(1, 3), (0, 3)], breaks=1)
        self.assertEqual((yes.start, yes.to, yes.goals), ((0, 0), (0, 3), [(1, 3), (0, 3)]))
        self.assertEqual((yes.reason, yes.reason_text, yes.options, yes.count), (None,) * 4)
        self.assertEqual(yes.route_array().tolist(), [[0, 0], [0, 1], [0, 2], [0, 3]])
        options = [(option.breaks, option.moves) for option in self.grid.tradeoff().options]
        self.assertEqual(options, [(0, 89), (1, 47), (2, 31), (3, 25)])

    def test_the_length_alone(self):
        for ask, rules in (self.grid.shortest, {"breaks": 1}), (self.grid.exact, {"moves": 89}):
            answer = ask(length_only=True, **rules)
            self.assertEqual(answer.moves, ask(**rules).moves)
            self.assertEqual((answer.verdict, answer.route, answer.broken), ("yes", None, None))
            self.assertEqual(pickle.loads(pickle.dumps(answer)), answer)
        self.assertEqual(self.grid.exact(moves=3, length_only=True).verdict, "no")

    def test_a_picture_shows_the_evidence_for_a_no(self):
        grid = wend.loads("S.#.\n..#G")
        too_short = grid.exact(moves=2, breaks=1)
        for answer, legend in (grid.shortest(), "reach"), (too_short, "shortest"):
            for each in answer, pickle.loads(pickle.dumps(answer)):
                self.assertRegex(each.to_svg(), rf">[^<.]*{legend}[^<.]*</text>")

    def test_a_long_route(self):
        route = wend.Map([[0] * 5000]).shortest((0, 4999), (0, 0)).route
        self.assertEqual(route, [(0, col) for col in reversed(range(5000))])

    def test_a_count_of_more_digits_than_int_reads(self):
        answer = wend.Map([[0] * 15000] * 2).count()
        self.assertEqual(answer.count, 2**14999)
        self.assertEqual(Decimal(answer.to_dict()["count"]), 2**14999)

    def test_check(self):
        answer = self.grid.shortest(breaks=1)
        for form in answer, answer.to_json(), answer.to_dict():
            self.assertEqual(self.grid.check(form).moves, 47)
        self.assertEqual(self.grid.check({**answer.to_dict(), "moves": 46}).fault, "misstated")
        self.assertEqual(self.grid.check(self.grid.lengths()).verdict, "unknown")
        self.assertTrue(self.grid.check_route(answer.route_array(), breaks=1, moves=47))
        for route, fault in (answer.route, "too-many-breaks"), ([], "empty"):
            self.assertEqual(self.grid.check_route(route).fault, fault)
        self.grid[answer.route[3]] = "solid"
        self.assertEqual(self.grid.check(answer).fault, "solid")
        self.assertRaises(wend.InputError, self.grid.check, '{"error":"bad line"}')

    def test_batch_is_the_commands(self):
        lines = (EXAMPLES / "queries.jsonl").read_text()
        expected = command("batch", self.path, "--breaks", 1, stdin=lines).splitlines()
        for jobs in 1, 3:
            answers = self.grid.batch(map(json.loads, lines.splitlines()), breaks=1, jobs=jobs)
            self.assertEqual([a.to_dict() for a in answers], list(map(json.loads, expected)))
        self.assertEqual(self.grid.batch([]), [])
        self.assertEqual(self.grid.batch([{"id": np.int64(3)}])[0].to_dict()["id"], 3)

    def test_a_bad_query_in_a_batch(self):
        queries = [{"question": "count"}, {"brakes": 1}, {"moves": 3}, 7, {"break-cost": 2}]
        with self.assertRaisesRegex(ValueError, "query 1: .*'brakes'"):
            self.grid.batch(queries)
        kinds = map(type, self.grid.batch(queries, return_exceptions=True, breaks=1))
        self.assertEqual(list(kinds), [wend.Answer, ValueError, ValueError, TypeError, wend.Answer])

    def test_a_batch_accepts_a_rule_at_its_default(self):
        queries = [{"question": "count", "break_cost": k, "diagonal": "never"} for k in (0, 1)]
        kinds = map(type, self.grid.batch(queries, return_exceptions=True))
        self.assertEqual(list(kinds), [wend.Answer, ValueError])

    def test_prepare_keeps_costs_and_an_edit_undoes_it(self):
        grid = wend.Map([[0] * 40] * 40)
        before = grid.shortest(diagonal="clear")
        grid.prepare(diagonal="clear")
        self.assertEqual(grid.shortest(diagonal="clear").cost, before.cost)
        grid[20, :] = "wall"
        self.assertFalse(grid.shortest(diagonal="clear"))

    def test_pictures_show_the_map_as_it_was(self):
        answer = self.grid.shortest(breaks=1)
        svg = answer._repr_svg_()
        self.grid[1:8, 1:8] = "solid"
        self.assertEqual(answer._repr_svg_(), svg)
        self.assertIn("%%%%%%%", self.grid.to_text())
        self.assertTrue(self.grid._repr_svg_().startswith("<svg"))
        with tempfile.TemporaryDirectory() as folder:
            answer.picture(Path(folder, "a.PNG"))
            answer.picture(f"{folder}/a.svg")
            self.assertRaises(ValueError, answer.picture, f"{folder}/a.gif")
            self.assertRaises(FileNotFoundError, answer.picture, f"{folder}/none/a.svg")
            files = {path.name: path.read_bytes()[:4] for path in Path(folder).iterdir()}
        self.assertEqual(files, {"a.PNG": b"\x89PNG", "a.svg": b"<svg"})
