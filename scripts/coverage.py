"""Prints how much of the libraries the tests have run, and fails if that is too little.

Usage: coverage.py BUILD, after the tests of a build with --coverage. BUILD/lines.txt then lists the
lines that never ran.
"""

import json
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LEAST_PERCENT = {"line": 90, "branch": 80}
TOTAL = "total"


def count_by_folder(build: Path) -> dict[str, Counter[str]]:
    summary = build / "summary.json"
    libraries = ["--filter", "src/", "--exclude", "src/(judge|stress)/"]
    reports = ["--json-summary", str(summary), "--txt", str(build / "lines.txt")]
    objects = [str(build / "CMakeFiles" / f"{name}.dir") for name in ("wend", "wend-formats")]
    subprocess.run(["gcovr", *libraries, *reports, *objects], cwd=ROOT, check=True)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for file in json.loads(summary.read_text())["files"]:
        own = {key: file[key] for key in file if key.endswith(("_covered", "_total"))}
        counts["/".join(Path(file["filename"]).parts[:2])].update(own)
        counts[TOTAL].update(own)
    return counts


def percent(count: Counter[str], kind: str) -> float:
    return 100 * count[f"{kind}_covered"] / max(1, count[f"{kind}_total"])


def main() -> None:
    counts = count_by_folder(Path(sys.argv[1]).resolve())
    print(f"{'':12}{'lines':>18}{'branches':>18}")
    for folder, count in sorted(counts.items()):
        cells = (f"{percent(count, k):8.1f}% of {count[f'{k}_total']:5}" for k in LEAST_PERCENT)
        print(f"{folder:12}{''.join(cells)}")
    for kind, least in LEAST_PERCENT.items():
        if percent(counts[TOTAL], kind) < least:
            sys.exit(f"The {kind} coverage is under {least}%.")


if __name__ == "__main__":
    main()
