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

ROUNDS = 5


def solved(array: Any) -> wend.Answer:
    return wend.Map(array).shortest(breaks=1, jobs=1)


RACERS: list[Callable[[Any], Any]] = [
    csgraph.route_array,
    lambda array: solved(array).route_array(),
    csgraph.route_list,
    lambda array: solved(array).route,
]


def seconds(solve: Callable[[Any], Any], array: Any) -> float:
    began = time.perf_counter()
    route = solve(array)
    ended = time.perf_counter()
    del route  # freeing it is not timed
    return ended - began


def is_right(rows: list[str], array: Any) -> bool:
    answer, expected = solved(array), csgraph.route_list(array)
    cells = answer.route or []
    same_ends = (cells[:1], cells[-1:], len(cells)) == (expected[:1], expected[-1:], len(expected))
    legal = is_walk(rows, cells) and sum(rows[r][c] == "1" for r, c in cells) <= 1
    return same_ends and legal and list(map(tuple, answer.route_array().tolist())) == cells


def main() -> None:
    rows = Path(sys.argv[1]).read_text().split("\n", 1)[1].split()
    array = np.array([[cell == "1" for cell in row] for row in rows], dtype=np.int64)
    turns = [[seconds(solve, array) for solve in RACERS] for _ in range(ROUNDS)]
    print(json.dumps({"seconds": list(map(min, zip(*turns))), "right": is_right(rows, array)}))


if __name__ == "__main__":
    main()
