"""Slow, plain answers for small inputs of each judge. It shares nothing with wend."""

import json
import re
from collections.abc import Callable, Iterator

Cell = tuple[int, int]
Walls = dict[Cell, bool]  # every cell of the map; True marks a wall


def neighbours(cell: Cell) -> list[Cell]:
    row, col = cell
    return [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]


def to_walls(symbols: str, rows: int, cols: int, wall: str) -> Walls:
    """Build a map from one symbol per cell in reading order."""
    if len(symbols) != rows * cols:
        raise ValueError(f"expected {rows * cols} cells, got {len(symbols)}")
    return {divmod(i, cols): symbol == wall for i, symbol in enumerate(symbols)}


def routes(here: Cell, goal: Cell, moves: int, unused: set[Cell]) -> Iterator[None]:
    """Yield once per self-avoiding route that first reaches goal on its last move."""
    if here == goal and moves == 0:
        yield
    elif here != goal and moves > 0:
        for cell in neighbours(here):
            if cell in unused:
                yield from routes(cell, goal, moves - 1, unused - {cell})


def fewest_moves(walls: Walls, start: Cell, goal: Cell, budget: int) -> int:
    """Grow the set of possible (cell, breaks) states tick by tick; -1 if goal never shows."""
    states = {(start, 0)}
    for tick in range(len(walls)):  # a best route enters each cell once
        if any(cell == goal for cell, _ in states):
            return tick
        states |= {
            (cell, used + walls[cell])
            for here, used in states
            for cell in neighbours(here)
            if cell in walls and (not walls[cell] or used < budget)
        }
    return -1


def corner_moves(walls: Walls, budget: int) -> int:
    return fewest_moves(walls, (0, 0), max(walls), budget)


def corner_cells(walls: Walls, budget: int) -> int:
    moves = corner_moves(walls, budget)
    return moves + 1 if moves >= 0 else -1


def corner_breaks(walls: Walls) -> int:
    return next(k for k in range(len(walls)) if corner_moves(walls, k) >= 0)


def header(text: str, count: int) -> tuple[list[int], str]:
    """Split off the leading numbers; return them and the rest without white space."""
    words = text.split()
    return [int(word) for word in words[:count]], "".join(words[count:])


def matrix(text: str) -> tuple[list[list[int]], list[int]]:
    """Read a bracketed matrix and any numbers after it."""
    end = text.rindex("]") + 1
    numbers = [int(n) for n in re.findall(r"\d+", text[end:])]
    return json.loads(text[text.index("[") : end]), numbers


def matrix_walls(grid: list[list[int]]) -> Walls:
    return {(r, c): value == 1 for r, row in enumerate(grid) for c, value in enumerate(row)}


def hdu1010(text: str) -> str:
    answers = []
    for case in re.findall(r"\d+\s+\d+\s+\d+\D*", text):
        (rows, cols, moves), symbols = header(case, 3)
        if rows == 0:
            break
        walls = to_walls(symbols, rows, cols, "X")
        start, door = divmod(symbols.index("S"), cols), divmod(symbols.index("D"), cols)
        unused = {cell for cell, wall in walls.items() if not wall} - {start}
        # The only shortcut: each move changes chessboard colour.
        colours_fit = (sum(start) + sum(door) + moves) % 2 == 0
        found = colours_fit and any(True for _ in routes(start, door, moves, unused))
        answers.append("YES" if found else "NO")
    return "\n".join(answers)


def boj2206(text: str) -> int:
    (rows, cols), symbols = header(text, 2)
    return corner_cells(to_walls(symbols, rows, cols, "1"), 1)


def boj14442(text: str) -> int:
    (rows, cols, budget), symbols = header(text, 3)
    return corner_cells(to_walls(symbols, rows, cols, "1"), budget)


def boj1261(text: str) -> int:
    (cols, rows), symbols = header(text, 2)
    return corner_breaks(to_walls(symbols, rows, cols, "1"))


def boj2665(text: str) -> int:
    (side,), symbols = header(text, 1)
    return corner_breaks(to_walls(symbols, side, side, "0"))


def boj2178(text: str) -> int:
    (rows, cols), symbols = header(text, 2)
    return corner_cells(to_walls(symbols, rows, cols, "0"), 0)


def boj14923(text: str) -> int:
    (rows, cols, start_row, start_col, goal_row, goal_col), symbols = header(text, 6)
    start, goal = (start_row - 1, start_col - 1), (goal_row - 1, goal_col - 1)
    return fewest_moves(to_walls(symbols, rows, cols, "1"), start, goal, 1)


def lc1293(text: str) -> int:
    grid, (budget,) = matrix(text)
    return corner_moves(matrix_walls(grid), budget)


def lc2290(text: str) -> int:
    return corner_breaks(matrix_walls(matrix(text)[0]))


def lc980(text: str) -> int:
    grid = matrix(text)[0]
    values = {(r, c): value for r, row in enumerate(grid) for c, value in enumerate(row)}
    place = {value: cell for cell, value in values.items()}
    unused = {cell for cell, value in values.items() if value in (0, 2)}
    return sum(1 for _ in routes(place[1], place[2], len(unused), unused))


JUDGES: dict[str, Callable[[str], int | str]] = {
    judge.__name__: judge
    for judge in (hdu1010, boj2206, boj14442, boj1261, boj2665, boj2178, boj14923,
                  lc1293, lc2290, lc980)
}
