"""The declarations come from the headers, and the arguments from the library's tables."""

import ctypes
import inspect
import math
import pydoc
import re
import unittest
from pathlib import Path

import wend
from wend import _settings, _types
from wend._library import lib


class DeclarationTest(unittest.TestCase):
    def test_each_name_that_the_package_uses_is_declared(self):
        code = "".join(path.read_text() for path in Path(wend.__file__).parent.glob("*.py"))
        names = set(re.findall(r"\blib\.(\w+)", code))
        self.assertGreater(len(names), 100)
        self.assertEqual([name for name in names if not hasattr(lib, name)], [])
        self.assertFalse(hasattr(lib, "malloc"))

    def test_types_follow_the_headers(self):
        pointer, int32, enum = ctypes.c_void_p, ctypes.c_int32, ctypes.c_int
        fill = [pointer, lib.wend_cell, int32, int32, enum, pointer]
        self.assertEqual(lib.wend_map_fill.argtypes, fill)
        self.assertEqual(lib.wend_version.restype, ctypes.c_char_p)
        self.assertEqual(lib.wend_progress_work.restype, ctypes.c_uint64)
        self.assertIsNone(lib.wend_map_destroy.restype)
        self.assertEqual(lib.wend_error.message.size, 1024)

    def test_the_literal_types_are_the_enums(self):
        diagonals = wend.Diagonal.__args__
        for names, prefix in (_types.KINDS, ""), (_types.VERDICTS, ""), (diagonals, "DIAGONAL_"):
            values = [getattr(lib, f"WEND_{prefix}{name.upper()}") for name in names]
            self.assertEqual(values, list(range(len(names))))


class ArgumentTest(unittest.TestCase):
    def test_each_question_takes_and_shows_the_rules_of_the_table(self):
        grid = wend.Map([[0]])
        for bit, question in enumerate(_settings.QUESTIONS):
            method = getattr(grid, question)
            for name, rule in _settings.RULES.items():
                is_taken = bool(rule.questions >> bit & 1)
                self.assertEqual(name in inspect.signature(method).parameters, is_taken)
                if not is_taken:
                    self.assertRaises(TypeError, method, **{name: None})
        self.assertIn("break_cost=N", pydoc.render_doc(grid.shortest))
        self.assertIn("empty_lines=skip|split|floor", pydoc.render_doc(wend.load))

    def test_any_positive_limit_is_taken(self):
        grid = wend.Map([[0, 0]])
        self.assertTrue(grid.shortest(time_limit=math.inf, memory_limit=math.inf, jobs=10**9))
        self.assertEqual(grid.count(memory_limit=1e-9, time_limit=1e-300).question, "count")

    def test_messages_spell_settings_as_arguments(self):
        grid = wend.loads("SAAG", locate="A")
        for message, ask in [
            ("^start names 'B'", lambda: wend.loads("S.G", locate="B").shortest("B")),
            ("goal to name 'B'.* locate='B'", lambda: grid.shortest(goal="B")),
            ("^break_cost .* from 0", lambda: grid.shortest(break_cost=-1)),
            ("support by_moves=True", lambda: grid.batch([{"by-moves": True}])),
            ("^(?!.*`).*pixels=True", lambda: wend.loads("S.G", pixels=True)),
        ]:
            self.assertRaisesRegex(ValueError, message, ask)
        quoted = "`breaks='3'`, `wall='`'` or `code`"
        self.assertEqual(_settings.in_python_words(quoted), "breaks=3, wall='`' or `code`")
