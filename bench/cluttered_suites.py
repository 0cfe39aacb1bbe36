"""The suites on random maps with many walls, which are wide in every straight direction."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from exact_maps import Case, Cell, around, draw, stored
from exact_suites import LIMIT, add_slowest, add_tally, ask
from harness import HERE, Options, is_route
from report import Report


def largest_component(floor: set[Cell]) -> list[Cell]:
    unseen = set(floor)
    components = []
    for first in sorted(floor):
        component = [first] if first in unseen else []
        unseen.discard(first)
        for cell in component:
            component += (reached := sorted(unseen.intersection(around(cell))))
            unseen.difference_update(reached)
        components.append(component)
    return max(components, key=len)


def drawn_like(case: Case, rng: random.Random) -> Case:
    """A map of the same size and density, with its ends near opposite corners."""
    side = len(case.rows)
    density = "".join(case.rows).count("X") / side**2
    while True:
        floor = {(r, c) for r in range(side) for c in range(side) if rng.random() >= density}
        component = largest_component(floor)
        start, goal = min(component, key=sum), max(component, key=sum)
        if sum(goal) - sum(start) >= 1.6 * side:
            return replace(case, rows=draw(side, side, floor, start, goal), moves=0)


def cases(options: Options, file: str) -> Iterator[Case]:
    """Seed 1 gives the stored maps, most of which have known answers."""
    rng = random.Random(options.seed)
    for case in stored(HERE / file):
        yield case if options.seed == 1 else drawn_like(case, rng)


def transposed(case: Case) -> Case:
    """It has the same answer, by another decomposition. That checks a map with no known answer."""
    return replace(case, rows=tuple(map("".join, zip(*case.rows))))


def settle(options: Options, question: str, file: str, member: str, share: float) -> Report:
    if not options.wend:
        return Report(skipped="it has no baseline")
    report, seconds = Report(), {}
    asked = list(cases(options, file))
    for case in asked:
        answer, elapsed = ask(options, question, case, LIMIT)
        print(f"{case.name:22} {answer.get('verdict')} {elapsed:6.3f} s", flush=True)
        if answer.get("verdict") != "yes":
            continue
        seconds[case.name] = elapsed
        other, _ = ask(options, question, transposed(case), 10 * LIMIT)
        right = int(answer[member]) == (case.moves or int(other.get(member, -1)))
        if question == "longest":
            right = right and is_route(case.rows, answer["route"], answer["moves"])
        report.require(right, f"{case.name} WRONG")
    add_tally(report, "settled", Counter(wend=len(seconds)), len(asked), share)
    add_slowest(report, "settled", seconds)
    return report


def longest(options: Options) -> Report:
    return settle(options, "longest", "cluttered_longest.txt", "moves", share=0.9)


def count(options: Options) -> Report:
    return settle(options, "count", "cluttered_counts.txt", "count", share=0.94)
