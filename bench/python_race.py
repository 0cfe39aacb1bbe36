"""Times the Python package beside SciPy on one judge's input, and prints the result as JSON."""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import csgraph
import wend
from harness import is_walk

Cells = list[tuple[int, int]] | None


def by_wend(array: Any) -> Cells:
    return wend.Map(array).shortest(breaks=1, jobs=1).route


def best_of(rounds: int, solve: Callable[[Any], Cells], array: Any) -> tuple[float, Cells]:
    times, found = [], []
    for _ in range(rounds):
        began = time.perf_counter()
        found.append(solve(array))
        times.append(time.perf_counter() - began)
    return min(times), found[0]


def main() -> None:
    rows = Path(sys.argv[1]).read_text().split("\n", 1)[1].split()
    array = np.array([[cell == "1" for cell in row] for row in rows], dtype=np.int64)
    scipy_seconds, expected = best_of(3, csgraph.route, array)
    wend_seconds, cells = best_of(3, by_wend, array)
    right = cells is None and expected is None
    if cells and expected:
        same_ends = (cells[0], cells[-1], len(cells)) == (expected[0], expected[-1], len(expected))
        right = same_ends and is_walk(rows, cells) and sum(rows[r][c] == "1" for r, c in cells) <= 1
    print(json.dumps({"scipy": scipy_seconds, "wend": wend_seconds, "right": right}))


if __name__ == "__main__":
    main()
