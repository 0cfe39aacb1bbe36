"""Times a field of float costs beside scikit-image's MCP, and prints the result as JSON.

Both start from the same array, and end with an array of costs and a step for each cell.
"""

import json
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from skimage.graph import MCP

import wend

SIDE, ROUNDS = 1000, 3
START = (SIDE // 2, SIDE // 2)


def by_mcp(costs: Any, has_diagonals: bool) -> Any:
    """MCP charges for the start too, and no more for a diagonal move than for a straight one."""
    return MCP(costs, fully_connected=has_diagonals).find_costs([START])[0] - costs[START]


def by_wend(costs: Any, has_diagonals: bool) -> Any:
    grid = wend.Map(np.zeros(costs.shape, bool), costs=costs)
    if has_diagonals:
        return grid.distances(START, diagonal="always", diagonal_cost=1, jobs=1).distances
    return grid.distances(START, jobs=1).distances


def seconds(solve: Callable[[Any, bool], Any], costs: Any, has_diagonals: bool) -> float:
    began = time.perf_counter()
    solve(costs, has_diagonals)
    return time.perf_counter() - began


def race(costs: Any, has_diagonals: bool) -> dict[str, object]:
    fields = by_mcp(costs, has_diagonals), by_wend(costs, has_diagonals)
    turns = [[seconds(solve, costs, has_diagonals) for solve in (by_mcp, by_wend)]
             for _ in range(ROUNDS)]
    return {"seconds": list(map(min, zip(*turns))), "right": np.allclose(*fields, rtol=1e-9)}


def main() -> None:
    costs = np.random.default_rng(int(sys.argv[1])).uniform(0.1, 10, (SIDE, SIDE))
    print(json.dumps({"four moves": race(costs, False), "eight moves": race(costs, True)}))


if __name__ == "__main__":
    main()
