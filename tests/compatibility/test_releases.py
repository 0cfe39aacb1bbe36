"""What was written against each release still works, and what it stored still opens. The
releases together use all that is public.

When a test here fails, mend wend, unless CHANGELOG.md gives the change and its upgrade step.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from itertools import permutations
from pathlib import Path

import public
from abi import BUILD, HERE, LIBRARIES, ROOT, exported, output
from values import covers

RELEASES = sorted(HERE.glob("[0-9]*"))


def all_of(name):
    return "".join((release / name).read_text() for release in RELEASES)


def parsed(lines):
    return [json.loads(line) if line.startswith("{") else line for line in lines.splitlines()]


class ReleaseTest(unittest.TestCase):
    def setUp(self):
        self.assertTrue(RELEASES)
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.scratch = Path(folder.name)
        self.releases = [shutil.copytree(each, self.scratch / each.name) for each in RELEASES]

    def finished(self, *command, cwd, code=0, stdin=""):
        path = f"{BUILD}:{os.environ['PATH']}"
        variables = {**os.environ, "PATH": path, "PYTHONPATH": str(self.scratch)}
        done = subprocess.run(command, cwd=cwd, env=variables, input=stdin, text=True,
                              capture_output=True, timeout=120)
        self.assertEqual(done.returncode, code, done.stdout + done.stderr)
        return done.stdout

    def compiled(self, source):
        program = self.scratch / source.stem
        output("cc", "-std=c99", "-pedantic-errors", f"-I{ROOT}/include", source, "-o", program,
               f"-L{BUILD}", f"-Wl,-rpath,{BUILD}", "-lwend-formats", "-lwend", "-lm")
        return program

    def assemble_package(self):
        package = shutil.copytree(ROOT / "python/wend", self.scratch / "wend")
        shutil.copy(BUILD / "libwend-python.so", package)

    def test_nothing_frozen_was_edited(self):
        for release in self.releases:
            self.finished("sha256sum", "--check", "--quiet", "SHA256SUMS", cwd=release)
            files = {str(f.relative_to(release)) for f in release.rglob("*") if f.is_file()}
            summed = (release / "SHA256SUMS").read_text().split()[1::2]
            self.assertEqual(files - {"SHA256SUMS", *summed}, set())

    def assert_pinned(self, public, pinned):
        self.assertTrue(public)
        self.assertEqual(set(public) - set(pinned), set(),
                         "no release pins these; see docs/compatibility.md")

    def test_c_programs_run_and_call_every_function(self):
        called = set()
        for release in self.releases:
            program = self.compiled(release / "program.c")
            self.finished(program, cwd=release)
            called.update(output("nm", "-uj", program).split())
        for library in LIBRARIES:
            self.assert_pinned(exported(library), called)
            baseline = (HERE / f"{library}.abi").read_text()
            self.assert_pinned(exported(library), re.findall(r"symbol name='(\w+)", baseline))

    def test_c_programs_name_every_type_and_constant(self):
        """abidiff passes a renamed callback type, which breaks no binary but does break source."""
        self.assert_pinned(public.c_names(), public.words_of_code(all_of("program.c")))

    def test_python_programs_use_every_name(self):
        self.assemble_package()
        names = self.finished(sys.executable, "-B", HERE / "public.py", cwd=self.scratch).split()
        self.assertLessEqual({"load", "with_map", "keep_away", "solution_text"}, set(names))
        self.assert_pinned(names, public.names_used_by(all_of("program.py")))

    def test_command_lines_use_every_flag_of_every_command(self):
        lines = re.findall(r"^\$ (.+)", all_of("commands.txt"), re.MULTILINE)
        words = (set(re.findall(r"[\w-]+", line)) for line in lines)
        used = {pair for each in words for pair in permutations(each, 2)}
        self.assertIn(("routes", "--limit"), flags := public.flags())
        self.assert_pinned(flags, used)
        self.assert_pinned({("judge", problem) for problem in public.problems()}, used)

    def test_python_programs(self):
        self.assemble_package()
        for release in self.releases:
            self.finished(sys.executable, "program.py", cwd=release)

    def test_command_lines(self):
        for release in self.releases:
            for entry in (release / "commands.txt").read_text().split("\n\n$ ")[1:]:
                command, code, lines = re.fullmatch(r"(.+)\nexit (\d)\n?((?s:.*))", entry).groups()
                with self.subTest(command):
                    said = self.finished("bash", "-c", command, cwd=release, code=int(code))
                    self.assertTrue(covers(parsed(said), parsed(lines)), said)

    def test_stored_answers(self):
        reopen = self.compiled(HERE / "reopen.c")
        for release in self.releases:
            for line in (release / "answers.txt").read_text().splitlines()[1:]:
                name, code, text = line.split(" ", 2)
                with self.subTest(line[:200]):
                    stored = json.loads(text)
                    # An unknown may become a yes: the numbers of a cheapest route are now verified.
                    has_numbers = stored.get("question") in ("shortest", "tradeoff") and (
                        "moves" in stored or stored.get("options"))
                    self.finished("wend", "check", name, cwd=release, stdin=text,
                                  code=0 if code == "3" and has_numbers else int(code))
                    stored.pop("id", None)  # the batch's, and no part of the answer
                    was_asked = stored.keys() & {"from", "asked_from", "toward"}
                    said = self.finished(reopen, name, text, cwd=release)
                    self.assertTrue(covers(parsed(said), [stored] if was_asked else []), said)

    def test_pickles(self):
        self.assemble_package()
        for release in self.releases:
            said = self.finished(sys.executable, HERE / "unpickle.py", "things.pickle", cwd=release)
            self.assertGreater(int(said), 0)

    def test_a_lost_or_changed_member_is_caught(self):
        frozen = {"a": [1, {"b": "..."}]}
        self.assertTrue(covers({"a": [1, {"b": 2}], "new": 3}, frozen))
        for today in {}, {"a": [1]}, {"a": [2, {"b": 2}]}, {"a": [1, {}]}:
            self.assertFalse(covers(today, frozen))
