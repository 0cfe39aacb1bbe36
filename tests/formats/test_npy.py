"""NumPy's .npy files."""

import json
import math
import random
import struct

from formats.fixtures import FormatTest
from support.command import main, wend

CODES = {"b1": "?", "i1": "b", "u1": "B", "i2": "h", "u2": "H", "i4": "i", "u4": "I", "i8": "q",
         "u8": "Q", "f2": "e", "f4": "f", "f8": "d"}


def npy(descr, shape, data, fortran=False, version=1):
    header = f"{{'descr': {descr!r}, 'fortran_order': {fortran}, 'shape': {shape}, }}\n".encode()
    size = struct.pack("<H" if version == 1 else "<I", len(header))
    return b"\x93NUMPY" + bytes([version, 0]) + size + header + data


def numbers(descr, rows, fortran=False, **options):
    flat = [value for line in (zip(*rows) if fortran else rows) for value in line]
    data = struct.pack(f"{descr[0]}{len(flat)}{CODES[descr[1:]]}", *flat)
    return npy(descr, (len(rows), len(rows[0])), data, fortran, **options)


class Npy(FormatTest):
    def test_every_type_in_either_order(self):
        for kind in CODES:
            for order, fortran, version in ("<", False, 1), (">", True, 2):
                array = numbers(order + kind, [[0, 1, 0], [1, 1, 0]], fortran, version=version)
                self.assertEqual(self.cells(array), [".#.", "##."], kind)
        self.assertEqual(self.shown(array)["read_as"], "npy")

    def test_numbers_mean_what_they_do_in_a_table(self):
        for kind in "<i1", ">i2", "<i8", "<f2", ">f4", "<f8":
            array = numbers(kind, [[0, 100], [-1, 0]])
            self.assertEqual(self.cells(array, "--legend", "100=wall", "--legend=-1=solid"),
                             [".#", "%."])
            self.assert_bad(array, "100, -1", "--legend")
        for kind in "<f2", "<f4":
            array = numbers(kind, [[2, math.inf, math.nan, -0.5, 1]])
            self.assertEqual(self.cells(array, "--costs"), ["2%%%."])
        self.assertEqual(self.cells(numbers("<f4", [[0, 0.1]]), "--legend", "0.1=wall"), [".#"])

    def test_characters_gaps_and_long_rows(self):
        self.assertEqual(self.shown(npy("<U1", (1, 3), "S█G".encode("utf-32-le")))["wall"], 1)
        self.assertEqual(self.shown(npy("|S1", (1, 3), b"G S"))["from"], [0, 2])
        self.assertEqual(self.shown(numbers("<u1", [[1, 0, 1]] * 3))["goals"], [[2, 1]])
        shown = self.shown(numbers("<u1", [[0] * 1500 + [9] + [1] * 1500] * 2), "--solid", "9")
        self.assertEqual((shown["open"], shown["wall"], shown["solid"]), (3000, 3000, 2))

    def test_long_rows_of_costs_read_as_a_table_does(self):
        rng = random.Random(1)
        rows = [[rng.randint(1, 255) for _ in range(1200)] for _ in range(3)]
        rows[0][64], rows[1][700], rows[2][1199], rows[2][5] = 0, 0, 0, 1
        table = "".join(",".join(map(str, row)) + "\n" for row in rows).encode()
        for legend in ["0=solid"], ["0=wall", "200=wall"], ["0=solid", "255=3", "1=9"]:
            flags = ["--costs", *(f"--legend={entry}" for entry in legend)]
            expected = self.route_over(table, flags)
            for kind, fortran in ("<u1", False), ("<u1", True), (">i2", False), ("<f8", False):
                self.assertEqual(self.route_over(numbers(kind, rows, fortran), flags), expected)

    def route_over(self, data, flags):
        done = wend("shortest", "-", "--to=1,1199", "--json", *flags, stdin=data)
        answer = json.loads(done.stdout)
        shown = self.shown(data, *flags)
        return answer["cost"], answer["route"], shown["open"], shown["wall"], shown["solid"]

    def test_what_is_no_map(self):
        self.assert_bad(npy("|u1", (4,), bytes(4)), "two dimensions", "(4,)")
        self.assert_bad(npy("|u1", (1, 2, 2), bytes(4)), "two dimensions", "(1, 2, 2)")
        self.assert_bad(npy("|u1", (0, 2), b""), "at least one row")
        self.assert_bad(npy("|u1", (2**40, 2**40), b""), "over the limit")
        self.assert_bad(npy("|u1", (1, 2), bytes(3)), "longer")
        for descr in "|O", "<c16", "<U2", [("a", "<i4")]:
            self.assert_bad(npy(descr, (1, 1), bytes(8)), "dtype")
        whole = numbers("<i8", [[0, 1], [1, 0]])
        for size in 6, 9, 30, len(whole) - 1:
            self.assert_bad(whole[:size], "truncated")


if __name__ == "__main__":
    main()
