"""Questions with checkpoints, on maps that are built round a random route."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

from exact_maps import Case, Cell, around, draw


@dataclass(frozen=True)
class Question:
    kind: str  # the same for all sizes
    verb: str  # exact or longest
    case: Case  # `possible` says that a route of its moves was planted
    via: tuple[Cell, ...]


def wander(rng: random.Random, floor: set[Cell]) -> list[Cell]:
    """A long random route. When its end steps onto it, the loop that this closes is reversed."""
    route = [rng.choice(sorted(floor))]
    entered = set(route)
    for _ in range(60 * len(floor)):
        if rng.random() < 0.1:
            route.reverse()
        cell = rng.choice(around(route[-1]))
        if cell in entered:
            after = route.index(cell) + 1
            route[after:] = reversed(route[after:])
        elif cell in floor:
            route.append(cell)
            entered.add(cell)
    return route


def questions_on(rng: random.Random, side: int, density: float, count: int) -> Iterator[Question]:
    route: list[Cell] = []
    while len(route) < side * side // 2:
        floor = {(r, c) for r in range(side) for c in range(side) if rng.random() >= density}
        route = wander(rng, floor)
    name, moves = f"{side}x{side}-{density:.0%}-{count}", len(route) - 1
    full = Case(name, draw(side, side, set(route), route[0], route[-1]), moves, True)
    planted = tuple(route[at] for at in sorted(rng.sample(range(1, moves), count)))
    yield Question("fill, planted", "exact", full, planted)

    # With many checkpoints, a random order fails at once. One exchange is harder to refute.
    at = rng.randrange(count - 1)
    exchanged = (*planted[:at], planted[at + 1], planted[at], *planted[at + 2:])
    other = tuple(rng.sample(route[1:-1], count)) if count <= side else exchanged
    yield Question("fill, not planted", "exact", replace(full, possible=False), other)

    # The route loses a tenth at its end, so that the map has cells to spare.
    moves -= moves // 10
    roomy = Case(name, draw(side, side, floor, route[0], route[moves]), moves, True)
    planted = tuple(route[at] for at in sorted(rng.sample(range(1, moves), count)))
    yield Question("exact, planted", "exact", roomy, planted)
    shorter = replace(roomy, moves=moves - moves // 8 * 2, possible=False)
    yield Question("exact, not planted", "exact", shorter, planted)
    yield Question("longest, planted", "longest", roomy, planted)
    other = tuple(rng.sample(route[1:moves], min(count, side // 2 + 2)))
    yield Question("longest, not planted", "longest", replace(roomy, possible=False), other)


def questions(seed: int) -> Iterator[Question]:
    rng = random.Random(seed)
    for side in (6, 9, 12, 16, 24):
        for density in (0, 0.15):
            for count in (side // 2, side * side // 5):
                yield from questions_on(rng, side, density, count)
