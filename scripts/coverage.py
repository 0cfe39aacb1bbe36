"""Prints how much of the libraries the tests have run, and fails if that is too little.

Usage: coverage.py BUILD, after the tests of a build with --coverage. BUILD/lines.txt then lists the
lines that never ran.
"""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LEAST_PERCENT = {"lines": 90, "branches": 80}
TOTAL = "total"

# The kind, file, line, and number of the branch on that line.
Point = tuple[str, Path, int, int]


def read_points(build: Path) -> dict[Point, bool]:
    """Whether each has run. For inline code, any one of its copies counts."""
    notes = [note for name in ("wend", "wend-formats")
             for note in (build / "CMakeFiles" / f"{name}.dir").rglob("*.gcno")]
    command: list[str | Path] = ["gcov", "--branch-probabilities", "--json-format", "--stdout"]
    reports = subprocess.run(command + [*notes], cwd=build, check=True, capture_output=True)
    points: dict[Point, bool] = {}
    for report in map(json.loads, reports.stdout.splitlines()):
        for file in report["files"]:
            path = (build / file["file"]).resolve()
            if not path.is_relative_to(ROOT / "src") or not path.exists():
                continue
            for line in file["lines"]:
                for kind, counted in ("lines", [line]), ("branches", line["branches"]):
                    for index, item in enumerate(counted):
                        point = kind, path.relative_to(ROOT), line["line_number"], index
                        points[point] = points.get(point, False) or item["count"] > 0
    return points


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    points = read_points(build)
    missed = sorted(point for point, ran in points.items() if point[0] == "lines" and not ran)
    (build / "lines.txt").write_text("".join(f"{path}:{line}\n" for _, path, line, _ in missed))

    total: Counter[tuple[str, str]] = Counter()
    covered: Counter[tuple[str, str]] = Counter()
    for (kind, path, _, _), ran in points.items():
        for folder in f"src/{path.parts[1]}", TOTAL:
            total[folder, kind] += 1
            covered[folder, kind] += ran

    def percent(folder: str, kind: str) -> float:
        return 100 * covered[folder, kind] / max(1, total[folder, kind])

    print(f"{'':12}{'lines':>18}{'branches':>18}")
    for folder in sorted({folder for folder, _ in total}):
        cells = (f"{percent(folder, k):8.1f}% of {total[folder, k]:5}" for k in LEAST_PERCENT)
        print(f"{folder:12}{''.join(cells)}")
    for kind, least in LEAST_PERCENT.items():
        if percent(TOTAL, kind) < least:
            sys.exit(f"Under {least}% of the {kind} are covered.")


if __name__ == "__main__":
    main()
