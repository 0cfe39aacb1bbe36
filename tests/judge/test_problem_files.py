"""Problem files of a user's own: what they can say, and the error for each mistake in one."""

import heapq
import json
import math
import sys

from support.command import LONG, ROOT, SANITIZED, CommandTest, main, wend

BASE = {
    "input": r'"{rows} {cols} {K}\n{grid}"',
    "cells": '{open: ".", wall: "#"}',
    "limits": "{rows: 1..6, cols: 1..7, K: 0..3}",
    "ask": "shortest --breaks {K}",
    "found": '"{moves}"',
    "none": '"-1"',
}
MARKED = '{open: ".", wall: "#", start: S, goal: G}'


def problem(**changes):
    """The members are on lines 1 to 6 in the order above, and any others follow."""
    members = {**BASE, **changes}
    return "".join(f"{name}: {value}\n" if value else "\n" for name, value in members.items())


def limits(more):
    return "{rows: 1..6, cols: 1..7, K: 0..3, " + more + "}"


BAD = [
    (problem(run="rm -rf x"), 7, "unknown member 'run'"),
    (problem(cells='{open: ".", wal: "#"}'), 2, "unknown member 'wal'"),
    (problem(limits=limits("secnds: 2")), 3, "unknown member 'secnds'"),
    (problem() + "Ask: longest\n", 7, "given twice"),
    (problem(limits=limits("K: 1")), 3, "given twice"),
    (problem(input=r'"{rows} {cols} {T}\n{grid}"'), 1, "'T' has no limit"),
    (problem(ask="shortest --breaks {k}"), 4, "'k' has no limit"),
    (problem(found='"{steps}"'), 5, "'steps' has no limit"),
    (problem(none='"{moves}"'), 6, "no route to give it"),
    (problem(limits="{rows: 1..6, K: 0..3}"), 3, "both 'rows' and 'cols'"),
    (problem(limits="{rows: 6..1, cols: 1..7, K: 0..3}"), 3, "allow no input"),
    (problem(limits="{rows: 1..6, cols: 1..7, K: 3..0}"), 3, "allow no input"),
    (problem(limits="{rows: 1..6, cols: 1..7, K: 50..rows*cols}"), 3, "allow no input"),
    (problem(limits=limits("cells: 43..50")), 3, "allow no input"),
    (problem(limits=limits("cells: 11")), 3, "allow no input"),
    (problem(limits=limits("walls: 41..50")), 3, "allow no input"),
    (problem(cells=MARKED, limits="{rows: 1, cols: 1, K: 0..3}"), 3, "allow no input"),
    (problem(limits="{rows: 0..6, cols: 1..7, K: 0..3}"), 3, "less than 1"),
    (problem(limits="{rows: 1..1e9, cols: 1..7, K: 0..3}"), 3, "whole number"),
    (problem(limits="{rows: 1..9999, cols: 1..9999, K: 0..3}"), 3, "cells in one input"),
    (problem(limits=limits("seconds: 0")), 3, "above 0"),
    (problem(input=r'"{rows} {cols}\n{grid}"'), 3, "'input' does not hold it"),
    (problem(input='"{rows} {cols} {K}"'), 1, "needs one of {grid}"),
    (problem(input=r'"{rows}{cols} {K}\n{grid}"'), 1, "needs a space"),
    (problem(input='"{rows} {cols} {K} {grid}"'), 1, "lines of its own"),
    (problem(input=r'"{grid}\n{rows} {cols} {K}"'), 1, "must come before"),
    (problem(input=r'"{rows} {cols} {K+1}\n{grid}"'), 1, "must be one name"),
    (problem(input=r'"{rows} {cols} {K\n{grid}"'), 1, "must be a name"),
    (problem(input=r'"{rows} {cols} {K} {start_row}\n{grid}"'), 1, "{start_col}"),
    (problem(cells='{open: ".", wall: "."}'), 2, "two kinds of cell"),
    (problem(cells='{open: " ", wall: "#"}'), 2, "white space"),
    (problem(cells='{open: "0", wall: "-1"}'), 2, "one character"),
    ("{}", 1, "'limits' needs"),
    (problem(cells=None), 1, "needs 'cells'"),
    (problem(ask="sh -c reboot"), 4, "must begin with shortest"),
    (problem(ask="shortest --breaks {K}; touch x"), 4, "--breaks"),
    (problem(ask="shortest --breaks {K} --picture x.png"), 4, "picture"),
    (problem(ask="shortest --breaks {K-1}"), 4, "--breaks"),
    (problem(ask="exact --breaks {K}"), 4, "needs --moves"),
    (problem(ask="longest --breaks {K} --diagonal always"), 4, "does not support"),
    (problem(ask="count --breaks {K}"), 5, "print {count}"),
    (problem(ask="shortest --steps knight:uses={K}", found='"{letters}"'), 5, "only the moves"),
    (problem(ask="longest --breaks {K}", found='"{breaks}"'), 5, "differs among"),
    (problem(found=r'"\e[2J{moves}"'), 5, "control character"),
    (problem(found='"{moves}{letters}"'), 5, "needs a space"),
    (problem(ask=None, found='"{letters}"'), 5, "needs 'ask'"),
    (problem(ask="shortest --breaks {K} --cost '#=2'"), 4, "names the wall"),
    (problem(limits="{rows: 1-6, cols: 1..7, K: 0..3}"), 3, "written 1..5"),
    (problem(found="{moves}"), 5, "put it in quotes"),
    (problem(none=None), 4, "needs 'none'"),
    (problem(after='"0 0 0"'), 7, "limit for 'cases'"),
    (problem(limits=limits("cases: 1..3"), after='"1 1 0"'), 7, "beginning of a case"),
    (problem(function='"f(); system(0)"'), 7, "must be a name"),
    (problem(function="f"), 7, "{matrix}"),
    (problem(ends="{walls: all}"), 7, "neither|start|goal|both"),
    (problem(title="a: b: c"), 7, "not valid YAML"),
    (problem().replace("ask: ", "ask:\u00a0"), 5, "no-break space"),
    (problem() + "---\n" + problem(), 8, "one problem"),
    ("limits: &a {rows: *a}\n", 1, "must be one text"),
    ("2 2\n00\n00\n", 1, "a problem file is YAML"),
    ("", 1, "a problem file is YAML"),
]

FOUR = [(0, 1), (1, 0), (0, -1), (-1, 0)]
EIGHT = FOUR + [(1, 1), (1, -1), (-1, 1), (-1, -1)]


def cheapest(grid, start, goal, breaks=0, moves=FOUR, price=lambda cell: 1):
    """Dijkstra's search over a cell and the breaks so far. None if there is no route."""
    queue, seen = [(0, *start, 0)], set()
    while queue:
        cost, row, col, broken = heapq.heappop(queue)
        if (row, col) == goal:
            return cost
        if (row, col, broken) in seen:
            continue
        seen.add((row, col, broken))
        for down, right in moves:
            if not (0 <= row + down < len(grid) and 0 <= col + right < len(grid[0])):
                continue
            cell = grid[row + down][col + right]
            if cell != "%" and broken + (cell == "#") <= breaks:
                more = price(cell) * math.hypot(down, right)
                state = row + down, col + right, broken + (cell == "#")
                heapq.heappush(queue, (cost + more, *state))
    return None


def corners(grid):
    return (0, 0), (len(grid) - 1, len(grid[0]) - 1)


def mark(grid, letter):
    return next((row, line.index(letter)) for row, line in enumerate(grid) if letter in line)


def with_header(solve):
    def answer(text):
        header, *grid = text.splitlines()
        return [solve(grid, *map(int, header.split()[2:]))]

    return answer


def counted_cases(text):
    lines, answers = iter(text.splitlines()), []
    for case in range(int(next(lines))):
        assert next(lines) == f"Maze {case + 1}:"
        _, rows = map(int, next(lines).split("x"))
        grid = [next(lines).replace("-1", "#").split(";") for _ in range(rows)]
        breaks, *ends = map(int, next(lines).split())
        answers.append(cheapest(grid, tuple(ends[:2]), tuple(ends[2:]), breaks))
    return answers


def through_checkpoint(grid, breaks):
    start, goal = corners(grid)
    legs = cheapest(grid, start, mark(grid, "1")), cheapest(grid, mark(grid, "1"), goal)
    return None if None in legs else sum(legs) + breaks


def across_board(text):
    side, row, col = map(int, text.split())
    down, right = side - row, side - col
    fits = (down + right) % 3 == 0 and down <= 2 * right and right <= 2 * down
    return [(down + right) // 3 if fits else None]


OWN = {
    "solid cells and terrain": (
        problem(
            cells='{open: ".", wall: "#", solid: "%", start: s, goal: S}',
            ask="shortest --breaks={K} --cost '~=3'",
            found='"{cost}"',
        ),
        with_header(
            lambda grid, breaks: cheapest(
                grid, mark(grid, "s"), mark(grid, "S"), breaks, price=lambda c: 3 if c == "~" else 1
            )
        ),
    ),
    "a cost in the input, which the marks share": (
        problem(cells=MARKED, ask="shortest --cost .={K} --cost '~=2'", found='"{cost}"'),
        with_header(
            lambda grid, k: cheapest(
                grid, mark(grid, "S"), mark(grid, "G"), price=lambda c: 2 if c == "~" else k
            )
        ),
    ),
    "an open board": (
        problem(
            input='"{side} {start_row} {start_col}"',
            cells=None,
            limits="{side: 2..9}",
            ask="shortest --steps 1,2/2,1",
        ),
        across_board,
    ),
    "fractions": (
        problem(ask="shortest --breaks {K} --diagonal always", found='"{cost}"'),
        with_header(lambda grid, breaks: cheapest(grid, *corners(grid), breaks, EIGHT)),
    ),
    "other corners": (
        problem(ask="shortest --breaks {2*K} --from {rows-1},0 --to 0,{cols-1}"),
        with_header(
            lambda grid, k: cheapest(grid, (len(grid) - 1, 0), (0, len(grid[0]) - 1), 2 * k)
        ),
    ),
    "a checkpoint": (
        problem(ask="shortest --via 1", found='"{moves+K}"'),
        with_header(through_checkpoint),
    ),
    "no header": (
        problem(input='"{grid}"', limits="{rows: 1..3, cols: 5..40}", ask="shortest --steps RD"),
        lambda text: [cheapest(text.split(), *corners(text.split()), moves=FOUR[:2])],
    ),
    "counted cases": (
        problem(
            input=r'"Maze {case}:\n{cols}x{rows}\n{grid}\n'
            '{K} {start_row} {start_col} {goal_row} {goal_col}"',
            cells='{open: 0, wall: -1, between: ";"}',
            limits=limits("cases: 1..4"),
            before='"{cases}"',
            ends="{origin: 0, same: true}",
        ),
        counted_cases,
    ),
}

# A solution for a room without walls. Its argument is the expression that it prints.
ROUTE = """import sys
rows, cols = map(int, input().split())
way = "D" * (rows - 1) + "R" * (cols - 1)
print(eval(sys.argv[1]))
"""


class ProblemFiles(CommandTest):
    def test_each_mistake_is_named_with_its_line(self):
        for text, line, cause in BAD[:: 4 if SANITIZED else 1]:
            with self.subTest(text=text):
                path = self.saved(text, "mine.yaml")
                self.assert_refused(wend("gen", path, cwd=self.folder), f"{path}:{line}: ", cause)
                self.assertEqual(list(self.folder.iterdir()), [path])

    def test_files_as_people_save_them(self):
        clean = (ROOT / "examples/knight.yaml").read_text()
        block = "input: |\n  {K}\n  {cols} {rows}\n  {grid}\n"
        forms = [
            clean.replace("\n", "\r\n"),
            clean.encode("utf-16"),
            "\ufeff---\n# Mine\n\n" + clean + "\n\n",
            clean.replace("title", "Title").replace("limits: {rows", "LIMITS: {Rows"),
            clean.replace('"', "'"),
            clean.replace('"0"', "0").replace('"-1"', "-1").replace("1..200", "1 .. 200"),
            clean.replace(r'input: "{K}\n{cols} {rows}\n{grid}"' + "\n", block),
            clean.replace("{grid}", r"{grid}\n").replace("{moves}", r"{ moves }\n"),
            "".join("  " + line for line in reversed(clean.splitlines(keepends=True))),
        ]
        made = wend("gen", "boj1600", "--size", "5x6").stdout
        answer = wend("judge", "boj1600", stdin=made).stdout
        for text in forms:
            with self.subTest(text=text):
                path = self.saved(text, "mine.yaml")
                self.assertEqual(wend("gen", path, "--size", "5x6").stdout, made)
                self.assertEqual(wend("judge", path, "--strict", stdin=made).stdout, answer)

    def test_a_built_in_file_is_a_start_for_another(self):
        shown = wend("judge", "boj14442", "--show").stdout
        path = self.saved(shown.replace("{cells}", "{cells} {breaks}"), "mine.yaml")
        self.assertEqual(wend("judge", path, stdin="1 3 5\n010\n").stdout, "3 1\n")

    def test_own_rules_agree_with_a_plain_search(self):
        for name, (text, oracle) in OWN.items():
            path, folder = self.saved(text, "mine.yaml"), self.folder / name
            done = wend("gen", path, "--count", 500 if LONG else 40, "--save", folder)
            self.assertEqual(done.returncode, 0, done.stderr)
            found = 0
            for place, file in enumerate(sorted(folder.glob("*.in"))):
                given, printed = file.read_text(), file.with_suffix(".out").read_text()
                with self.subTest(problem=name, input=given):
                    right = [-1 if cost is None else round(cost, 5) for cost in oracle(given)]
                    self.assertEqual([round(float(word), 5) for word in printed.split()], right)
                    found += right != [-1]
                    if place < (100 if LONG else 1):
                        self.assertEqual(wend("judge", path, file).stdout, printed)
                        self.assertEqual(wend("judge", path, file, "--strict").stdout, printed)
            self.assertGreater(found, 5, name)

    def test_a_number_is_never_taken_for_two_cells(self):
        self.assert_refused(wend("judge", "boj4485", stdin="2\n10 1\n1\n0\n"), ":2: ", "'10'")

    def test_a_wrong_count_of_cases(self):
        path = self.saved(problem(limits=limits("cases: 1..4"), before='"{cases}"'), "mine.yaml")
        case = "1 1 0\n.\n"
        self.assert_refused(wend("judge", path, stdin="2\n" + case), "ends after 1 case")
        self.assert_refused(wend("judge", path, stdin="1\n" + case * 2), "goes on after 1 case")

    def verdict(self, text, printed):
        path, program = self.saved(text, "mine.yaml"), self.saved(ROUTE, "route.py")
        done = wend("submit", path, "--json", "--", sys.executable, "-S", program, printed)
        return json.loads(done.stdout)["kind"]

    def open_room(self, limits="{rows: 3, cols: 2..3, walls: 0}", **changes):
        return problem(input=r'"{rows} {cols}\n{grid}"', limits=limits, **changes)

    def test_any_right_route_is_accepted_and_no_other(self):
        text = self.open_room(ask="shortest", found=r'"{moves}\n{letters}"')
        for printed, kind in [
            ("f'{len(way)}\\n{way}'", "accepted"),
            ("f'{len(way)} \\r\\n{way[::-1]}\\n'", "accepted"),
            ("f'{len(way) + 1}\\n{way}'", "wrong-answer"),
            ("f'{len(way)}\\nDU{way}'", "wrong-answer"),
            ("f'{len(way) + 2}\\nRDLD{way[2:]}'", "wrong-answer"),
            ("f'{len(way)}\\n{way[:-1]}L'", "wrong-answer"),
            ("f'{len(way)}\\n{way} and more'", "wrong-answer"),
            ("len(way)", "wrong-answer"),
        ]:
            with self.subTest(printed=printed):
                self.assertEqual(self.verdict(text, printed), kind)

    def test_a_long_route_is_not_too_much_output(self):
        sizes = "{rows: 1, cols: 1100000, walls: 0}"
        text = self.open_room(limits=sizes, ask="shortest", found='"{letters}"')
        self.assertEqual(self.verdict(text, "way"), "accepted")

    def test_only_a_fraction_may_be_rounded(self):
        cost = "(cols - 1) * 2 ** 0.5 + rows - cols"
        text = self.open_room(ask="shortest --diagonal always", found='"{cost}."')
        self.assertEqual(self.verdict(text, f"'%.7f.' % ({cost})"), "accepted")
        self.assertEqual(self.verdict(text, f"'%.3f.' % ({cost})"), "wrong-answer")
        whole = self.open_room(ask="shortest", found='"{cost}"')
        self.assertEqual(self.verdict(whole, "float(len(way))"), "wrong-answer")

    def test_moves_that_a_tie_leaves_open_accuse_nobody(self):
        path = self.saved(problem(ask="shortest --breaks {K} --break-cost 2"), "mine.yaml")
        self.assertEqual(wend("judge", path, stdin="1 3 1\n.#.\n").stdout, "2\n")
        self.assert_refused(wend("submit", path, "--", "true"), ":5: ", "equally cheap")

    def test_limits_beyond_wend_are_blamed(self):
        sizes = "{rows: 40, cols: 40, walls: 0}"
        path = self.saved(self.open_room(sizes, ask="count", found='"{count}"'), "mine.yaml")
        done = wend("submit", path, "--", "true")
        self.assertIn("mine.yaml:4: wend itself ran out of", done.stderr)

    def test_without_a_question_only_a_reference_can_answer(self):
        path = self.saved(problem(ask=None, found=None, none=None), "mine.yaml")
        self.assertEqual(wend("gen", path).returncode, 0)
        self.assert_refused(wend("judge", path, stdin="1 1 0\n.\n"), "no 'ask'")
        self.assert_refused(wend("submit", path, "--", "true"), "--reference")


class FixedNumbers(CommandTest):
    def answers(self, *arguments):
        folder = self.folder / str(len(list(self.folder.iterdir())))
        done = wend("gen", *arguments, "--count", 30, "--save", folder)
        self.assertEqual(done.returncode, 0, done.stderr)
        files = sorted(folder.glob("*.in"))
        return [(file.read_text(), file.with_suffix(".out").read_text()) for file in files]

    def test_the_number_is_fixed_and_every_maze_has_a_route(self):
        made = self.answers("boj14442", "--number", "K=2", "--solvable", "--kind", "walls")
        self.assertEqual({text.split()[2] for text, _ in made}, {"2"})
        self.assertNotIn("-1\n", [answer for _, answer in made])
        made = self.answers("hdu1010", "--number", 13, "--solvable", "--cases", 1)
        self.assertEqual({(text.split()[2], answer) for text, answer in made}, {("13", "YES\n")})

    def test_the_size_makes_room_for_the_number(self):
        for text, _ in self.answers("lc1293", "--number", 1500):
            grid, number = map(json.loads, text.splitlines())
            self.assertTrue(number == 1500 <= len(grid) * len(grid[0]))

    def test_what_cannot_be_made(self):
        self.assert_refused(wend("gen", "boj14442", "--number", 11), "1 to 10")
        self.assert_refused(wend("gen", "boj14442", "--number", "T=1"), "K=3")
        self.assert_refused(wend("gen", "boj2206", "--number", 1), "nothing to fix")
        self.assert_refused(wend("gen", "lc1293", "--number", 9, "--size", 2), "that size")
        self.assert_refused(wend("gen", "hdu1010", "--number", 49, "--solvable"), "has a route")


if __name__ == "__main__":
    main()
