"""Exact-length cases whose answers are known by construction."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

Cell = tuple[int, int]


@dataclass(frozen=True)
class Case:
    name: str
    rows: tuple[str, ...]
    moves: int
    possible: bool

    def text(self) -> str:
        return "\n".join([f"{len(self.rows)} {len(self.rows[0])} {self.moves}", *self.rows, ""])


def stored(path: Path) -> Iterator[Case]:
    """Maps in the format of HDU 1010. Each header's third number is the known answer, or 0."""
    for number, text in enumerate(re.findall(r"\d+ \d+ \d+\D+", path.read_text())):
        side, _, answer, *rows = text.split()
        yield Case(f"random-{side}.{number}", tuple(rows), int(answer), True)


def around(cell: Cell) -> list[Cell]:
    row, col = cell
    return [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]


def draw(height: int, width: int, floor: set[Cell], start: Cell, goal: Cell) -> tuple[str, ...]:
    marks = {start: "S", goal: "D"}
    return tuple(
        "".join(marks.get((r, c), "." if (r, c) in floor else "X") for c in range(width))
        for r in range(height)
    )


def grow_route(rng: random.Random, side: int, cells: int) -> tuple[set[Cell], Cell, Cell]:
    """Bend a staircase at random until it covers so many cells; return them and its ends."""
    start, goal = (rng.randrange(side // 2), 0), (rng.randrange(side // 2, side), side - 1)
    steps = [(1, 0)] * (goal[0] - start[0]) + [(0, 1)] * (side - 1)
    rng.shuffle(steps)
    after, here = {}, start
    for down, right in steps:
        after[here] = (here[0] + down, here[1] + right)
        here = after[here]
    after[goal] = goal
    untried = [(cell, turn) for cell in after if cell != goal for turn in (-1, 1)]
    while untried and len(after) < cells:
        pick = rng.randrange(len(untried))
        untried[pick], untried[-1] = untried[-1], untried[pick]
        a, turn = untried.pop()
        b = after[a]
        down, right = turn * (b[1] - a[1]), turn * (b[0] - a[0])
        c, d = (a[0] + down, a[1] + right), (b[0] + down, b[1] + right)
        if min(*c, *d) >= 0 and max(*c, *d) < side and c not in after and d not in after:
            after[a], after[c], after[d] = c, d, b
            untried += [(cell, way) for cell in (a, c, d) for way in (-1, 1)]
    return set(after), start, goal


def planted(rng: random.Random, side: int) -> Iterator[Case]:
    """Maps built round a hidden route, from roomy to one that it fills entirely."""
    route, start, goal = grow_route(rng, side, side * side * 4 // 5)
    moves = len(route) - 1
    spare = [(r, c) for r in range(side) for c in range(side) if (r, c) not in route]
    rng.shuffle(spare)
    roomy = draw(side, side, route | set(spare[: len(spare) // 2]), start, goal)
    yield Case(f"loose-{side}", roomy, moves - moves // 8 * 2, True)
    yield Case(f"tight-{side}", roomy, moves, True)
    yield Case(f"full-{side}", draw(side, side, route, start, goal), moves, True)

    # Dead ends add cells of both colours that no route can use.
    floor = set(route)
    for cell in spare * 2:
        if sum(other in floor for other in around(cell)) == 1:
            floor.add(cell)
    yield Case(f"pockets-{side}", draw(side, side, floor, start, goal), moves + 2, False)

    # Cells of one colour alone cannot lengthen a route that already uses all of the other.
    floor = route | {cell for cell in spare if sum(cell) % 2}
    yield Case(f"colour-{side}", draw(side, side, floor, start, goal), moves + 2, False)


def rings(rng: random.Random, count: int) -> Iterator[Case]:
    """A chain of loops whose long ways add multiples of 6, so most lengths are gaps."""
    floor, col, extras = {(0, 0)}, 1, []
    for _ in range(count):
        depth, width = 3 * rng.randint(1, 4), rng.randint(2, 4)
        floor |= {(r, c) for r in range(depth + 1) for c in (col, col + width)}
        floor |= {(r, c) for r in (0, depth) for c in range(col, col + width)}
        col += width + 2
        floor.add((0, col - 1))
        extras.append(2 * depth)
    moves = col - 1 + sum(rng.sample(extras, count // 2))
    case = Case(f"rings-{count}", draw(13, col, floor, (0, 0), (0, col - 1)), moves, True)
    yield case
    yield replace(case, name=f"gap-{count}", moves=moves + 2, possible=False)


def scattered(rng: random.Random, height: int, width: int, density: float) -> tuple[str, ...]:
    """Random walls, with a wandering lane kept open from the top row to the bottom."""
    floor = {(r, c) for r in range(height) for c in range(width) if rng.random() >= density}
    col = rng.randrange(width)
    start = (0, col)
    for row in range(height):
        floor.add((row, col))
        col = min(width - 1, max(0, col + rng.randint(-1, 1)))
        floor.add((row, col))
    return draw(height, width, floor, start, (height - 1, col))


def at_the_top(name: str, rows: tuple[str, ...], longest: int) -> list[Case]:
    top = Case(f"{name}-top", rows, longest, True)
    return [top, Case(f"{name}-over", rows, longest + 2, False)]


def judge_file(rng: random.Random, count: int) -> str:
    """Legal HDU 1010 input, leaning to the open 6 x 6 mazes on which solutions time out."""
    cases = []
    for _ in range(count):
        height, width = (6, 6) if rng.random() < 0.5 else (rng.randint(2, 6), rng.randint(2, 6))
        cells = [(r, c) for r in range(height) for c in range(width)]
        density = rng.choice([0, 0.05, 0.1, 0.2, 0.3])
        floor = {cell for cell in cells if rng.random() >= density}
        start, goal = rng.sample(cells, 2)
        moves = max(1, len(floor) - rng.choice([rng.randint(0, 6), rng.randint(0, len(cells))]))
        cases.append(Case("", draw(height, width, floor, start, goal), moves, False).text())
    return "".join(cases) + "0 0 0\n"
