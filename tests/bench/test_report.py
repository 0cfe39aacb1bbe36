"""The benchmarks notice a missed target and a bad route."""

import subprocess
import sys

from support.command import ROOT, CommandTest, main

sys.path.append(str(ROOT / "bench"))
from harness import is_route  # noqa: E402
from report import Report, summary  # noqa: E402


class ReportTest(CommandTest):
    def test_one_slow_case_misses_a_target_that_the_mean_meets(self):
        report = Report()
        report.speedups({"open": 400, "maze": 1}, mean=10, least=1.5)
        self.assertFalse(report.holds())
        table = summary({"judge": report})
        self.assertRegex(table, r"mean speed-up +20.0x +10x +ok")
        self.assertRegex(table, r"\(maze\) +1.0x +1.5x +MISSED")

    def test_memory_shares_and_faults_each_decide(self):
        for holds, record in (
            (True, lambda r: r.memory({"a": 3, "b": 12}, most=12)),
            (False, lambda r: r.memory({"a": 3, "b": 12.1}, most=12)),
            (True, lambda r: r.share("solved", 4, 5, 0.8)),
            (False, lambda r: r.share("solved", 3, 5, 0.8)),
            (False, lambda r: r.require(False, "WRONG")),
        ):
            report = Report()
            record(report)
            self.assertEqual(report.holds(), holds, summary({"suite": report}))

    def test_each_miss_is_listed_beside_the_highest_that_holds(self):
        report = Report()
        report.worst("time", {"a": 0.2, "b": 1, "c": 2, "d": 300}, 1, " s")
        self.assertEqual([(figure.name, figure.met) for figure in report.figures],
                         [("time (b)", True), ("time (c)", False), ("time (d)", False)])

    def test_only_a_legal_route_passes(self):
        rows = ["S.X", "..D"]
        self.assertTrue(is_route(rows, [[0, 0], [0, 1], [1, 1], [1, 2]], 3))
        self.assertFalse(is_route(rows, [[0, 0], [0, 1], [0, 2], [1, 2]], 3))
        self.assertFalse(is_route(rows, [[0, 0], [1, 1], [1, 2]], 2))
        self.assertFalse(is_route(rows, [[0, 0], [0, 1], [1, 1], [1, 0], [1, 1], [1, 2]], 5))

    def test_scenarios_are_skipped_visibly_without_maps(self):
        command = [sys.executable, ROOT / "bench/compare.py", "scenarios", "--maps", self.folder]
        done = subprocess.run(command, capture_output=True, text=True, check=True)
        self.assertRegex(done.stdout, r"scenarios +SKIPPED")


if __name__ == "__main__":
    main()
