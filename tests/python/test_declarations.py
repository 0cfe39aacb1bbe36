"""ctypes believes what it is told, so what it is told must be what the headers say."""

import re
import unittest
from pathlib import Path

from wend import _native, _query, _types

ROOT = Path(__file__).resolve().parents[2]
HEADERS = [*(ROOT / "include/wend").iterdir(), ROOT / "python/glue/glue.h"]
TEXT = re.sub(r"(?s)/\*.*?\*/|#define WEND_API", "", "".join(h.read_text() for h in HEADERS))
LETTERS = {"void": "-", "bool": "b", "wend_cell": "c", "double": "d", "int64_t": "l"}
LETTERS.update(size_t="z", ptrdiff_t="z", uint64_t="l", wend_write_fn="p")


def letter(declaration):
    """Every kind of pointer is p, and whatever is left is 32 bits."""
    return "p" if "*" in declaration else LETTERS.get(declaration.split()[0], "i")


def enum(prefix, name):
    body = re.search(rf"enum {name} {{(.*?)}}", TEXT, re.S)[1]
    members = sorted(re.findall(rf"{prefix}(\w+) = (\d+)", body), key=lambda each: int(each[1]))
    return [member.lower().replace("_", "-") for member, _ in members]


class DeclarationTest(unittest.TestCase):
    def test_functions(self):
        expected = {}
        for result, name, parameters in re.findall(r"WEND_API (.*?)(\w+)\(([^)]*)\)", TEXT):
            rest = [] if parameters == "void" else parameters.split(",")
            expected[name] = "".join(map(letter, [result, *rest]))
        for declaration in (_native._WITH_GIL + _native._WITHOUT_GIL).split():
            name, letters = declaration.split(":")
            self.assertEqual(re.sub("[so]", "p", letters), expected[name], name)

    def test_enums(self):
        self.assertEqual(list(_types.KINDS), enum("WEND_", "wend_kind"))
        self.assertEqual(list(_types.VERDICTS), enum("WEND_", "wend_verdict"))
        self.assertEqual(list(_types.DIAGONALS), enum("WEND_DIAGONAL_", "wend_diagonal"))
        self.assertEqual(list(_query.QUESTIONS), enum("WEND_", "wend_question"))
        faults = enum("WEND_FAULT_", "wend_fault")
        names = [_native.lib.wend_fault_name(value) for value in range(len(faults) + 1)]
        self.assertEqual(names, [None, *map(str.encode, faults[1:]), None])
        self.assertEqual(len(_native._EXCEPTIONS), len(enum("WEND_ERROR_", "wend_status")))
