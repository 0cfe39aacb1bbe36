"""Limits, Ctrl-C, output that fails, and what only a terminal gets."""

import json
import os
import pty
import signal
import subprocess
import unittest
from contextlib import suppress

from support.command import WEND, CommandTest, main, wend

ENDLESS = ("." * 13 + "\n") * 200  # takes minutes to count


class Limits(CommandTest):
    def started(self, *words):
        process = subprocess.Popen([WEND, *map(str, words)], text=True, stdin=subprocess.PIPE,
                                   stdout=subprocess.PIPE)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def assert_unknown(self, code, output, reason):
        answer = json.loads(output)
        self.assertEqual((code, answer["verdict"], answer["reason"]["code"]),
                         (3, "unknown", reason))

    def test_a_search_stops(self):
        for flag, amount in [("time-limit", 0.05), ("memory-limit", 2)]:
            done = wend("count", "--json", f"--{flag}", amount, stdin=ENDLESS)
            self.assert_unknown(done.returncode, done.stdout, flag)
            self.assertEqual(done.stderr, "")

    def test_the_map_counts_against_the_memory_limit(self):
        done = wend("shortest", "--json", "--memory-limit", 0.2, stdin=("." * 1500 + "\n") * 1500)
        self.assert_unknown(done.returncode, done.stdout, "memory-limit")

    def test_a_stalled_input_stops(self):
        process = self.started("shortest", "--json", "--time-limit", 0.05)
        self.assert_unknown(process.wait(30), process.stdout.read(), "time-limit")

    def test_a_batch_reads_its_map_within_the_time_limit(self):
        process = self.started("batch", "-", self.saved("{}"), "--time-limit", 0.05)
        self.assert_unknown(process.wait(30), process.stdout.read(), "time-limit")

    def test_ctrl_c_stops_a_picture_and_leaves_no_file(self):
        side = 6000  # and a goal out of reach, so that all the rest is flooded to be drawn
        path = self.saved(b"P4 %d %d\n" % (side, side) + bytes(side * side // 8 - 1) + b"\1")
        process = self.started("shortest", path, "--pixels", "--from", "0,0", "--to", "5999,5999",
                               "--json", "--picture", self.folder / "map.png")
        self.assertEqual(json.loads(process.stdout.readline())["verdict"], "no")
        process.send_signal(signal.SIGINT)
        self.assertEqual((process.wait(30), process.stdout.read()), (3, ""))
        self.assertEqual(list(self.folder.iterdir()), [path])

    def test_ctrl_c_stops_a_search_and_the_cases_after_it(self):
        process = self.started("count", self.saved(f"1 2\n..\n200 13\n{ENDLESS}1 2\n..\n"),
                               "--json")
        self.assertEqual(json.loads(process.stdout.readline())["count"], "1")
        process.send_signal(signal.SIGINT)
        self.assert_unknown(process.wait(30), process.stdout.read(), "cancelled")

    def test_ctrl_c_stops_a_stalled_input(self):
        process = self.started("shortest", "--json")
        process.stdin.write(("." * 999 + "\n") * 1000)  # returns once wend is reading
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        self.assert_unknown(process.wait(30), process.stdout.read(), "cancelled")


class FailedOutput(CommandTest):
    def assert_all_fail(self, output):
        path = self.saved("S.D")
        answer = wend("shortest", path, "--json").stdout
        for words, text in [(["--help"], ""), (["shortest"], "S#D"),
                            (["shortest", "--json"], "." * 99999),
                            (["show"], "S.D"), (["check", path], answer),
                            (["batch", path], "{}\n" * 9999)]:
            done = wend(*words, stdin=text, stdout=output)
            self.assertEqual((done.returncode, done.stderr.count("cannot write")), (4, 1), words)

    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no /dev/full")
    def test_a_full_disk(self):
        with open("/dev/full", "w") as full:
            self.assert_all_fail(full)

    def test_a_closed_pipe(self):
        reading, writing = os.pipe()
        os.close(reading)
        with open(writing, "w") as pipe:
            self.assert_all_fail(pipe)


class Terminal(CommandTest):
    def shown(self, words, text, stream="stdout", **variables):
        ours, theirs = pty.openpty()
        variables = {**os.environ, "TERM": "xterm", "NO_COLOR": "", "LC_ALL": "C", **variables}
        wend(*words.split(), stdin=text, env=variables, **{stream: theirs})
        os.close(theirs)
        shown = b""
        with open(ours, "rb", buffering=0) as terminal, suppress(OSError):
            while more := terminal.read(4096):
                shown += more
        return shown.decode()

    def test_colour_unless_refused(self):
        self.assertIn("\x1b[", self.shown("shortest", "S.D"))
        self.assertNotIn("\x1b", self.shown("shortest", "S.D", NO_COLOR="1"))
        self.assertNotIn("\x1b", self.shown("shortest", "S.D", TERM="dumb"))
        self.assertNotIn("\x1b", self.shown("shortest --json", "S.D"))

    def test_lines_in_a_utf8_locale(self):
        self.assertIn("S─┐ ▒▒\r\n▒▒└─G\r\n",
                      self.shown("shortest", "S.#\n#.D", LC_ALL="C.UTF-8", NO_COLOR="1"))

    def test_progress_after_a_second(self):
        self.assertEqual(self.shown("count --time-limit 0.05", ENDLESS, "stderr"), "")
        shown = self.shown("count --time-limit 1.3 --jobs 1", ENDLESS, "stderr")
        self.assertRegex(shown, r"^\r\d+ s, .*steps/s.* left\x1b\[K")
        self.assertTrue(shown.endswith("\r\x1b[K"))


if __name__ == "__main__":
    main()
