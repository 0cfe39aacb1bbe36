"""The C and Python of the manual, run against wend as it is installed."""

import sys
import unittest

from outside import ROOT, SCRATCH, prefix, run
from test_pip import from_wheel

sys.path.append(str(ROOT / "tests/docs"))
from manual import PAGES, blocks_of, lay_out  # noqa: E402

INCLUDES = "#include <stdio.h>\n#include <wend/wend.h>\n#include <wend/formats.h>\n"


def examples(*languages):
    """For each page that has code in these languages: a folder to run it in, and its blocks."""
    pages = []
    for number, page in enumerate(PAGES):
        if found := [block for block in blocks_of(page) if block.language in languages]:
            pages.append((lay_out(SCRATCH / f"page-{number}-{languages[0]}"), found))
    assert pages, f"no page has {languages}"
    return pages


class ManualTest(unittest.TestCase):
    def test_c_blocks_run(self):
        """A block without a main is the body of one."""
        libraries = prefix() / "lib"
        flags = ["-Wall", "-Werror", "-I", prefix() / "include", "-L", libraries]
        for folder, found in examples("c"):
            for block in (block for block in found if block.runs):
                body = block.text if "main(" in block.text else f"int main() {{\n{block.text}}}\n"
                with self.subTest(block.place):
                    run("cc", "-xc", "-", *flags, "-lwend-formats", "-lwend", cwd=folder,
                        stdin=INCLUDES + body)
                    run("./a.out", cwd=folder, LD_LIBRARY_PATH=libraries)

    def test_python_sessions_print_what_is_shown(self):
        for folder, found in examples("pycon"):
            (folder / "page").write_text("\n".join(block.text for block in found if block.runs))
            with self.subTest(found[0].place):
                said = run(from_wheel() / "python", "-m", "doctest", "-v", "page", cwd=folder)
                self.assertRegex(said, r"\n[1-9]\d* passed")

    def test_python_blocks_run_or_at_least_compile(self):
        for folder, found in examples("python"):
            with self.subTest(found[0].place):
                for block in found:
                    compile(block.text, block.place, "exec")
                program = "\n".join(block.text for block in found if block.runs)
                run(from_wheel() / "python", "-c", program, cwd=folder)
