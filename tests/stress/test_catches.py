"""`wend stress` catches each kind of mistake, shrinks it, and accuses no right solution."""

import json
import subprocess
import tempfile
from pathlib import Path

from judge.oracle import JUDGES
from support.command import LONG, CommandTest, main, wend

# The judge, the mistake, how it fails, and the cells of the smallest failing input that is known.
QUICK = [
    ("boj2206", "single-row", "wrong-answer", 3),
    ("boj14442", "one-wall-thick", "wrong-answer", 4),
    ("boj1261", "wrong-order", "wrong-answer", 4),
    ("boj2665", "wraps", "wrong-answer", 9),
    ("boj14923", "wall-under-start", "wrong-answer", 4),
    ("lc1293", "shared-visited", "wrong-answer", 8),
    ("hdu1010", "floor-less-one", "wrong-answer", 4),
    ("lc980", "door-reentered", "wrong-answer", 4),
]
SLOW = [
    ("boj2206", "swapped-sides", "wrong-answer", 8),
    ("boj2206", "never-up", "wrong-answer", 12),
    ("boj2206", "never-breaks-up", "wrong-answer", 21),
    ("boj2206", "16-bits", "wrong-answer", 133008),
    ("boj2206", "small-infinity", "wrong-answer", 801588),
    ("boj14442", "budget-of-nine", "wrong-answer", 12),
    ("boj14442", "budget-less-one", "wrong-answer", 3),
    ("boj14442", "two-layers", "wrong-answer", 8),
    ("boj14442", "queue-of-cells", "wrong-answer", 130476),
    ("boj1261", "array-of-99", "crash", 10000),
    ("boj2665", "never-left", "wrong-answer", 25),
    ("boj2178", "8-bits", "wrong-answer", 234),
    ("boj14923", "x-is-column", "wrong-answer", 4),
    ("boj14923", "wall-under-goal", "wrong-answer", 4),
    ("lc1293", "short-cut", "wrong-answer", 4),
    ("lc2290", "16-bits", "wrong-answer", 65538),
    ("lc2290", "array-of-1000", "crash", 1001),
    ("hdu1010", "door-reentered", "wrong-answer", 6),
    ("hdu1010", "stale-border", "wrong-answer", 12),
    ("hdu1010", "never-unmarks", "wrong-answer", 6),
    ("hdu1010", "depth-of-25", "wrong-answer", 30),
    ("hdu1010", "32-bit-set", "wrong-answer", 36),
    ("hdu1010", "one-byte-line-ends", "white-space", 4),
    ("hdu1010", "no-parity", "timeout", 8 * 36),
    ("lc980", "remembers-failures", "wrong-answer", 6),
    ("lc980", "stops-at-one", "wrong-answer", 9),
    ("lc980", "array-of-19", "crash", 20),
]


class Catches(CommandTest):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.built = Path(folder.name)
        for source in (Path(__file__).parent / "solutions").glob("*.c"):
            optimise = "-O2" if LONG else "-O0"
            subprocess.run(["cc", optimise, "-o", cls.built / source.stem, source], check=True)

    def solution(self, judge, *mistake):
        name = "walks" if judge in ("hdu1010", "lc980") else "breaks"
        return [self.built / name, judge, *mistake]

    def stress(self, judge, program, *flags):
        done = wend("stress", judge, "--json", "--save", self.folder, *flags, "--", *program)
        self.assertEqual(done.stderr, "")
        return done.returncode, json.loads(done.stdout)

    def test_mistakes_are_caught_and_shrunk(self):
        for judge, mistake, kind, cells in QUICK + SLOW * LONG:
            with self.subTest(judge=judge, mistake=mistake):
                program = self.solution(judge, mistake)
                code, found = self.stress(judge, program)
                self.assertEqual((code, found["kind"]), (1, kind))
                self.assertLessEqual(found["cells"], 1.5 * cells)
                self.assertEqual(Path(found["saved"]).read_bytes().decode(), found["input"])
                strict = wend("judge", judge, "--strict", stdin=found["input"])
                self.assertEqual(strict.returncode, 2 if kind == "white-space" else 0)
                if kind == "wrong-answer":
                    again = subprocess.run(found["reproduce"], shell=True, capture_output=True)
                    self.assertEqual(again.stdout.decode(), found["actual"])
                    self.assertEqual(strict.stdout, found["expected"])
                    self.assertNotEqual(found["actual"], found["expected"])

    def test_right_solutions_are_not_accused(self):
        for judge in JUDGES if LONG else ("hdu1010", "boj2178"):
            with self.subTest(judge=judge):
                _, found = self.stress(judge, self.solution(judge), "--budget", 10 if LONG else 0.4)
                self.assertEqual(found["kind"], "none", found)

    def test_the_report_for_people(self):
        done = wend("stress", "boj14442", "--", *self.solution("boj14442", "budget-less-one"))
        self.assertEqual(done.returncode, 1)
        self.assertRegex(
            done.stdout,
            r"(?s)^Wrong answer on a maze of (1 x 3|3 x 1).*Expected:\n    3\n.*Printed:\n    -1\n"
            r".*breaks 1 wall.*To see it again:\n    printf '",
        )


if __name__ == "__main__":
    main()
