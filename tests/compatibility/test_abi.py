"""The libraries keep their interface, and the comparison that says so can fail."""

import shutil
import tempfile
import unittest
from pathlib import Path

from abi import LIBRARIES, ROOT, breaks, describe, exported


def after_edit(header, old, new, names):
    with tempfile.TemporaryDirectory() as folder:
        include = shutil.copytree(ROOT / "include", Path(folder, "include"))
        path = include / "wend" / header
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))
        return breaks("libwend", describe("libwend", names, include))


class InterfaceTest(unittest.TestCase):
    def test_nothing_is_removed_or_changed(self):
        for library in LIBRARIES:
            if report := breaks(library, describe(library, exported(library))):
                self.fail(f"{library}: {report}")

    def test_a_change_is_caught(self):
        for header, old, new, named in [
            ("answer.h", "WEND_REASON_GAP = 6", "WEND_REASON_GAP = 16", "WEND_REASON_GAP"),
            ("output.h", "WEND_OUTPUT_WIDE = 4", "WEND_OUTPUT_WIDE = 64", "WEND_OUTPUT_WIDE"),
            ("map.h", "int32_t wend_map_rows", "int64_t wend_map_rows", "wend_map_rows"),
            ("solver.h", "int32_t jobs)", "int32_t jobs, bool more)", "wend_solver_set_jobs"),
            ("common.h", "message[1024]", "message[2048]", "wend_error"),
            ("common.h", "size_t size, bool zeroed", "size_t size", "wend_allocator"),
        ]:
            with self.subTest(new):
                self.assertIn(named, after_edit(header, old, new, exported("libwend")))

    def test_a_removal_is_caught(self):
        fewer = describe("libwend", exported("libwend") - {"wend_solve"})
        self.assertIn("wend_solve", breaks("libwend", fewer))

    def test_additions_pass(self):
        old = "} wend_reason;"
        new = f", WEND_REASON_NEW = 99 {old}\nWEND_API int wend_new(wend_reason reason);"
        self.assertEqual(after_edit("answer.h", old, new, exported("libwend") | {"wend_new"}), "")
