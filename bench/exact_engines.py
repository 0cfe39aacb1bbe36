"""A kind of question for each engine that the other suites could do without."""

import itertools
import json
import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from exact_maps import Cell, around, draw
from exact_suites import LIMIT, add_slowest
from harness import Options, is_route, run, saved
from report import Report


@dataclass(frozen=True)
class Question:
    name: str
    rows: tuple[str, ...]
    words: tuple[object, ...]
    expected: dict[str, Any]  # fields of the answer


def wander(rng: random.Random, floor: set[Cell], stride: int) -> dict[Cell, Cell]:
    """A random depth-first tree from the top left, as each cell's parent."""
    parents, stack = {(0, 0): (0, 0)}, [(0, 0)]
    while stack:
        row, col = stack[-1]
        ways = [
            [(row + down * step, col + right * step) for step in range(stride + 1)]
            for down, right in around((0, 0))
        ]
        ways = [way for way in ways if way[-1] in floor and way[-1] not in parents]
        if ways:
            way = rng.choice(ways)
            parents.update(zip(way[1:], way))
            stack.append(way[-1])
        else:
            stack.pop()
    return parents


def way_back(parents: dict[Cell, Cell], cell: Cell) -> list[Cell]:
    cells = [cell]
    while cells[-1] != (0, 0):
        cells.append(parents[cells[-1]])
    return cells


def box(height: int, width: int) -> set[Cell]:
    return {(row, col) for row in range(height) for col in range(width)}


def corner_to_corner(floor: set[Cell]) -> tuple[str, ...]:
    row, col = max(floor)
    return draw(row + 1, col + 1, floor, (0, 0), (row, col))


def every_route(floor: set[Cell], doors: set[Cell]) -> list[tuple[int, int]]:
    """The moves and doors of each route between the corners, by trying every turn."""
    start, goal = min(floor), max(floor)
    links = {cell: dict.fromkeys(floor.intersection(around(cell)), 1) for cell in floor}
    pending, kept = sorted(floor), {start, goal, *doors}
    while pending:  # removes dead ends, and joins the two moves of a corridor's cell
        cell = pending.pop()
        ends = list(links.get(cell, ()))
        if cell in kept or not 0 < len(ends) < 3 or ends[0] in links[ends[-1]]:
            continue
        moves = sum(links.pop(cell).values())
        for end, other in zip(ends, reversed(ends)):
            del links[end][cell]
            if other != end:
                links[end][other] = moves
        pending += ends

    def onward(cell: Cell, seen: set[Cell], moves: int) -> Iterator[tuple[int, int]]:
        if cell == goal:
            yield moves, len(seen & doors)
            return
        for other in links[cell].keys() - seen:
            yield from onward(other, seen | {other}, moves + links[cell][other])

    return list(onward(start, {start}, 0))


def many_loops(rng: random.Random, side: int) -> Question:
    """No square is free, so a length in the middle takes a route of its own."""
    floor = set(wander(rng, box(side, side), 2))
    floor |= {cell for cell in sorted(box(side, side)) if sum(cell) % 2 and rng.random() < 0.1}
    moves = len(way_back(wander(rng, floor, 1), max(floor))) - 1
    words = ("exact", "--moves", moves)
    return Question(f"many-loops-{side}", corner_to_corner(floor), words, {"moves": moves})


def maze_with_doors(rng: random.Random, side: int, count: int) -> tuple[set[Cell], set[Cell]]:
    """Its corridors wind too much for a straight sweep. The doors lie beside its one route."""
    parents = wander(rng, box(side, side), 2)
    beside = {cell for step in way_back(parents, max(parents)) for cell in around(step)}
    walls = sorted(cell for cell in beside & (box(side, side) - set(parents)) if sum(cell) % 2)
    doors = set(rng.sample(walls, count))
    return set(parents) | doors, doors


def few_loops(rng: random.Random, side: int) -> Iterator[Question]:
    floor, doors = maze_with_doors(rng, side, 16)
    rows, routes = corner_to_corner(floor), every_route(floor, doors)
    lengths = sorted({moves for moves, _ in routes})
    yield Question(f"few-loops-{side}", rows, ("lengths",), {"lengths": lengths})
    yield Question(f"count-few-loops-{side}", rows, ("count",), {"count": str(len(routes))})


def shut_doors(rng: random.Random, side: int, breaks: int = 3) -> Question:
    """A length in the middle that takes too many breaks. All the other walls are solid."""
    floor, doors = maze_with_doors(rng, side, 11)
    routes = every_route(floor, doors)
    within = {moves for moves, used in routes if used <= breaks}
    lost = sorted({moves for moves, _ in routes} - within) or [min(within) + 2]
    rows = tuple(
        "".join("#" if (r, c) in doors else symbol for c, symbol in enumerate(row))
        for r, row in enumerate(corner_to_corner(floor))
    )
    words = ("exact", "--solid", "X", "--breaks", breaks, "--moves", lost[len(lost) // 2])
    return Question(f"doors-{side}", rows, words, {"verdict": "no"})


def one_break(rng: random.Random, side: int) -> Question:
    """A length in the middle that no one break gives. Any wall may break, so no cut is narrow."""
    parents = wander(rng, box(side, side), 2)
    goal = max(parents)
    only_route = way_back(parents, goal)
    place = {cell: moves for moves, cell in enumerate(reversed(only_route))}
    aside = dict.fromkeys(only_route, 0)
    for cell, parent in parents.items():  # where its branch leaves the route, and how far it is
        if cell not in place:
            place[cell], aside[cell] = place[parent], aside[parent] + 1
    moves = len(only_route) - 1
    found = {moves}
    for wall in box(side, side) - set(parents):
        for a, b in itertools.permutations(set(around(wall)) & set(parents), 2):
            if place[a] < place[b]:
                found.add(place[a] + aside[a] + 2 + aside[b] + moves - place[b])
    lost = [length for length in range(min(found), max(found) + 5, 4) if length not in found]
    words = ("exact", "--breaks", 1, "--moves", lost[len(lost) // 2])
    return Question(f"one-break-{side}", corner_to_corner(set(parents)), words, {"verdict": "no"})


def one_step_back(side: int) -> Question:
    """The step back lies between two across it, with a step forward on either side of those."""
    steps = side - 1
    count = 2 * steps * math.comb(2 * steps, steps - 2)
    rows, words = corner_to_corner(box(side, side)), ("count", "--moves", 2 * steps + 2)
    return Question(f"count-detours-{side}", rows, words, {"count": str(count)})


def ladder(rungs: int, taken: int) -> Question:
    """A route is any choice of an odd number of rungs."""
    rows, words = corner_to_corner(box(2, rungs)), ("count", "--moves", rungs - 1 + taken)
    return Question(f"count-ladder-{rungs}", rows, words, {"count": str(math.comb(rungs, taken))})


def questions(seed: int) -> Iterator[Question]:
    rng = random.Random(seed)
    for side in (101, 201, 301):
        yield many_loops(rng, side)
    for side in (301, 401, 501):
        yield from few_loops(rng, side)
    for side in (121, 151, 181):
        yield shut_doors(rng, side)
    for side in range(27, 39, 2):
        yield one_break(rng, side)
    yield one_step_back(200)
    yield ladder(20000, 101)


def engines(options: Options) -> Report:
    if not options.wend:
        return Report(skipped="it has no baseline")
    report, seconds = Report(), {}
    asked = list(questions(options.seed))
    for question in asked:
        command = [options.wend, *question.words, "--json", "--jobs", 1, "--time-limit", LIMIT]
        done = run(command, saved("\n".join([*question.rows, ""])), LIMIT + 2)
        answer = json.loads(done.output or "{}")
        print(f"{question.name:22} {answer.get('verdict')} {done.seconds:.2f} s", flush=True)
        if answer.get("verdict") != "unknown":
            right = all(answer.get(key) == value for key, value in question.expected.items())
            if right and "moves" in question.expected:
                right = is_route(question.rows, answer["route"], answer["moves"])
            report.require(right, f"{question.name} WRONG")
            seconds[question.name] = done.seconds
    report.share("solved", len(seconds), len(asked), least=0.9)
    add_slowest(report, "solved", seconds)
    return report
