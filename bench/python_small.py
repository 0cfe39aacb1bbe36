"""Times single questions on 10 x 10 cells, and prints the microseconds of each as JSON."""

import json
import random
import timeit
from collections.abc import Callable

import wend

SIDE, MAPS, ROUNDS = 10, 200, 15
START, GOAL = (0, 0), (SIDE - 1, SIDE - 1)

QUESTIONS: dict[str, Callable[[wend.Map], object]] = {
    "shortest": lambda grid: grid.shortest(START, GOAL).moves,
    "shortest, default ends": lambda grid: grid.shortest().moves,
    "shortest, 1 break": lambda grid: grid.shortest(START, GOAL, breaks=1).moves,
    "exact": lambda grid: grid.exact(START, GOAL, moves=22).moves,
}


def cluttered(draw: random.Random) -> wend.Map:
    grid = wend.Map([[draw.random() < 0.2 for _ in range(SIDE)] for _ in range(SIDE)])
    grid[START] = grid[GOAL] = "open"
    return grid


def microseconds(ask: Callable[[wend.Map], object], grids: list[wend.Map]) -> float:
    seconds = min(timeit.repeat(lambda: list(map(ask, grids)), number=1, repeat=ROUNDS))
    return seconds / len(grids) * 1e6


def main() -> None:
    draw = random.Random(1)
    grids = [cluttered(draw) for _ in range(MAPS)]
    print(json.dumps({name: microseconds(ask, grids) for name, ask in QUESTIONS.items()}))


if __name__ == "__main__":
    main()
