"""Help, the version, and mistakes on the command line."""

import os
import re
import subprocess
from pathlib import Path

from support.command import ROOT, WEND, CommandTest, main, wend

QUESTIONS = "shortest tradeoff distances walls exact lengths longest count routes".split()


def command_names():
    listing = wend("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
    return re.findall(r"^  (\w+)", listing, re.M)


class Help(CommandTest):
    def test_each_command_explains_itself_with_an_example(self):
        self.assertLessEqual({*QUESTIONS, "batch", "check", "show"}, set(command_names()))
        for name in command_names():
            done = wend(name, "--help")
            self.assertEqual((done.returncode, done.stdout), (0, wend("help", name).stdout))
            self.assertRegex(done.stdout, rf"(?s)^Usage: wend {name}.*Examples?:\n.*wend ")

    def test_an_id_is_explained_wherever_one_is_taken(self):
        for name in "submit", "stress", "run", "judge", "gen":
            self.assertIn("path of a problem file", " ".join(wend("help", name).stdout.split()))

    def test_the_examples_run(self):
        (self.folder / "examples").symlink_to(ROOT / "examples")
        path = f"{Path(WEND).parent}{os.pathsep}{os.environ['PATH']}"
        for name in [*QUESTIONS, "batch", "check", "show"]:
            for line in re.split(r"Examples?:\n", wend("help", name).stdout)[1].splitlines():
                done = subprocess.run(line, shell=True, cwd=self.folder, capture_output=True,
                                      env={**os.environ, "PATH": path})
                self.assertEqual((done.returncode, done.stderr), (0, b""), line)

    def test_the_manual_has_every_flag(self):
        manual = (ROOT / "docs/command.md").read_text()
        for name in [*QUESTIONS, "batch", "check", "show"]:
            for flag in re.findall(r"^  (--[\w-]+)", wend("help", name).stdout, re.M):
                self.assertIn(f"`{flag}", manual)

    def test_the_demo_solves_both_problems(self):
        output = subprocess.check_output([ROOT / "scripts/demo", WEND], text=True)
        self.assertEqual((output.count("\nYes: "), output.count("S start")), (2, 2))

    def test_the_version_names_the_cpu_level(self):
        def version(level):
            return wend("--version", env={**os.environ, "WEND_CPU": level})

        self.assertRegex(version("portable").stdout, r"^wend \d+\.\d+\.\d+ \(portable\)\n$")
        self.assert_refused(version("sse9"), "WEND_CPU", "sse9", "avx512")
        if "avx512" not in version("").stdout:
            self.assert_refused(version("avx512"), "this processor")


class Mistakes(CommandTest):
    def test_each_is_named_before_any_map_is_read(self):
        for words, phrase in [
            ("", "usage"),
            ("shortets", "did you mean 'shortest'"),
            ("--json", "a command must come before"),
            ("shortest --break 1", "did you mean --breaks"),
            ("shortest --jso", "did you mean --json"),
            ("shortest -json", "did you mean --json"),
            ("shortest --frobnicate", "wend shortest --help"),
            ("lengths --moves 1", "lengths does not support --moves"),
            ("exact --diagonal always", "exact does not support --diagonal"),
            ("shortest --breaks", "needs a value"),
            ("shortest --breaks --json", "needs a value"),
            ("shortest --json=yes", "takes no value"),
            ("shortest --breaks 1 --breaks 2", "twice"),
            ("shortest --breaks -1", "0 or more"),
            ("shortest --breaks=", "whole number"),
            ("shortest --breaks 1.5", "'any'"),
            ("exact --moves 99999999999999999999", "must be from 0"),
            ("shortest --break-cost -1", "from 0"),
            ("shortest --diagonal yes", "never|clear|always"),
            ("shortest --cost ~=-1", "finite cost N from 0"),
            ("shortest --cost ~=nan", "finite cost N from 0"),
            ("shortest --jobs 0", "1 or more"),
            ("shortest --time-limit nan", "above 0"),
            ("shortest --memory-limit -5", "above 0"),
            ("shortest --to 1,2,3", "needs a cell"),
            ("shortest --to 1.5,2", "needs a cell"),
            ("shortest --to x=1,x=2", "needs a cell"),
            ("shortest --to x=1m,y=2", "needs a cell"),
            ("shortest --to x=1,y=5.8", "each with its m"),
            ("shortest --to 0,99999999999", "off the map"),
            ("shortest one two", "unexpected argument 'two'"),
            ("check", "too few"),
            ("batch -", "cannot both"),
        ]:
            with self.subTest(words):
                self.assert_refused(wend(*words.split(), stdin="not a map"), phrase)

    def test_a_value_may_follow_an_equals_sign_and_a_name_may_follow_two_dashes(self):
        self.saved("S#D", "--odd")
        self.assertEqual(wend("shortest", "--breaks=1", "--", "--odd", cwd=self.folder).returncode,
                         0)

    def test_control_characters_never_reach_the_terminal(self):
        evil = "a\x1b[2J\x9b\x07"
        for words in [[evil], ["show", evil], ["show", f"--{evil}"], ["shortest", "--to", evil],
                      ["batch", self.saved("SD"), evil], ["shortest", self.saved("#D", evil)]]:
            done = wend(*words)
            self.assert_refused(done)
            self.assertTrue(done.stderr[:-1].isprintable(), done.stderr)


if __name__ == "__main__":
    main()
