"""Grids in JSON."""

import json

from formats.fixtures import FormatTest
from support.command import main

ROWS = [".#.", "#.."]
NUMBERS = [[0, 1, 0], [1, 0, 0]]


class Json(FormatTest):
    def test_arrays_bare_and_in_an_object(self):
        blocks = [row.replace("#", "█") for row in ROWS]
        grids = [NUMBERS, ROWS, list(map(list, ROWS)), blocks, list(map(list, blocks))]
        grids += [[list(map(kind, row)) for row in NUMBERS] for kind in (bool, float, str)]
        for grid in grids:
            for value in (grid, {"name": "a [map] {\"\\", "size": [2, 3], "level": {"data": grid}}):
                for indent in (None, 2):
                    self.assertEqual(self.cells(json.dumps(value, indent=indent)), ROWS, value)

    def test_the_best_name_wins(self):
        shown = self.shown(json.dumps({"tags": ["a"], "heat_map": [[1, 1, 1]], "Maze": NUMBERS,
                                       "path": [[0, 0]]}))
        self.assertEqual((shown["read_as"], shown["wall"]), ("json", 2))

    def test_marks_and_the_legend(self):
        shown = self.shown('{"grid": ["S~", "#E"]}', "--solid", "~")
        self.assertEqual((shown["from"], shown["goals"], shown["solid"]), ([0, 0], [[1, 1]], 1))

    def test_escapes(self):
        for grid in (["\U0001f332/", '"\\'], [["\U0001f332", "/"], ["/", "\\"]]):
            text = json.dumps(grid).replace("/", "\\/")
            self.assertEqual(self.cells(text, "--wall", "\U0001f332\\", "--open", '/"'),
                             ["#.", ".#"])

    def test_long_strings_and_utf16(self):
        rows = ["\U0001f332█." * 9000, "." * 27000]
        text = json.dumps({"note": "[1]\\" * 50000, "grid": rows}, ensure_ascii=False)
        for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
            shown = self.shown(("\ufeff" + text).encode(encoding), "--wall", "\U0001f332")
            self.assertEqual((shown["cols"], shown["wall"]), (27000, 18000))
        self.assert_bad('{"grid": [[0]]}'.encode("utf-16-le"), "without a byte order mark")

    def test_braces_round_strings_are_a_list(self):
        self.assertEqual(self.cells('{".#.", "#.."}'), ROWS)

    def test_no_grid_or_several(self):
        self.assert_bad("{}", "no grid")
        self.assert_bad('{"a": [1, 2]}', "no grid")
        self.assert_bad(json.dumps({"a": NUMBERS, "b": NUMBERS}), "several", '"a" and "b"')
        self.assert_bad('{"grid": [[0]],\n"grid": [[1]]}', ":2:", "duplicate")

    def test_errors_name_their_line(self):
        self.assert_bad('{"a": [1,\n2],\n"grid": [[0, 1],\n[0, 7]]}', ":4:", "7")
        self.assert_bad('{"grid": [[0],\n[1]],\n oops}', ":3:", "not valid JSON")

    def test_comments_and_fences_are_named(self):
        for text in ('// a map\n{"grid": [[0]]}', '{ // a map\n"grid": [[0]]}'):
            self.assert_bad(text, ":1:", "not valid JSON")
        self.assert_bad("```json\n[[0]]\n```", "Markdown")

    def test_truncation(self):
        whole = json.dumps({"name": "maze", "grid": NUMBERS})
        for size in (3, 12, 27, 35, len(whole) - 1):
            self.assert_bad(whole[:size], "truncated")

    def test_deep_nesting(self):
        self.assert_bad("[" * 10000 + "]" * 10000, "nested")
        self.assert_bad('{"grid":' + "[" * 10000 + "]" * 10000 + "}", "nested")
        self.assert_bad('{"a":' * 10000 + "1" + "}" * 10000, "nested")

    def test_memory_stays_in_bounds(self):
        self.assert_bad('{"a": [' + "{}," * 3000000 + "{}]}", "too large")
        self.assert_bad('{"a": [' + "0," * 8000000 + "0]}", "no grid")


if __name__ == "__main__":
    main()
