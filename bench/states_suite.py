"""The suite for the general search: each rule and a mixture, beside a heap over its states."""

import json
import random
from collections.abc import Iterator
from pathlib import Path

from harness import Command, Options, built, peak_megabytes, print_times, race
from report import Report
from wall_suites import wall_maps

KEYS, CHECKPOINTS, CORNER = 4, 3, 8
Cell = tuple[int, int]


def clear_corners(path: Path) -> None:
    """So that neither end is walled in, which would leave nothing to search."""
    header, *rows = path.read_text().split("\n")[:-1]
    for r in range(CORNER):
        rows[r] = "0" * CORNER + rows[r][CORNER:]
        rows[-1 - r] = rows[-1 - r][:-CORNER] + "0" * CORNER
    path.write_text("\n".join([header, *rows, ""]))


def open_cells(path: Path, seed: int, count: int) -> list[Cell]:
    """Cells that the top left one reaches, so that a checkpoint or a key is of use."""
    rows = path.read_text().split("\n")[1:-1]
    seen, stack = {(0, 0)}, [(0, 0)]
    while stack:
        r, c = stack.pop()
        for cell in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            is_inside = 0 <= min(cell) and max(cell) < len(rows)
            if is_inside and rows[cell[0]][cell[1]] == "0" and cell not in seen:
                seen.add(cell)
                stack.append(cell)
    return random.Random(seed).sample(sorted(seen), count)


def cases(cells: list[Cell]) -> Iterator[tuple[str, str, list[Cell], str]]:
    """Each has a name, the baseline's macros and cells, and wend's flags."""
    spelled = [f"{r},{c}" for r, c in cells]
    keys = " ".join(f"--key {spelled[i]}={spelled[KEYS + i]}" for i in range(KEYS))
    via = " ".join(f"--via {cell}" for cell in spelled[-CHECKPOINTS:])
    yield "fractions", "-DMUD=2.7", [], "--cost 1=2.7"
    yield "diagonals", "-DDIAGONAL_COST=1.5", [], "--diagonal one --diagonal-cost 1.5"
    yield "turns", "-DTURN_COST=1.5", [], "--turn-cost 1.5"
    yield "keys", f"-DKEYS={KEYS}", cells[:2 * KEYS], keys
    yield "checkpoints", f"-DVIA={CHECKPOINTS}", cells[-CHECKPOINTS:], via
    yield "knight", "-DJUMPS=5", [], "--steps four --steps knight:uses=5"
    mixed = f"-DVIA={CHECKPOINTS} -DTURN_COST=1 -DBREAKS=1"
    yield "mixed", mixed, cells[-CHECKPOINTS:], f"{via} --turn-cost 1 --breaks 1"


def states(options: Options) -> Report:
    report, ratios = Report(), {}
    print("ms: heap, wend; MB: heap, wend")
    for family, _, path in wall_maps(701, [1], options.seed, ["random20", "rooms", "braid"]):
        clear_corners(path)
        places = open_cells(path, options.seed, 2 * KEYS + CHECKPOINTS)
        for rule, macros, cells, flags in cases(places):
            name = f"{family.split()[0]} {rule}"
            numbers = [number for cell in cells for number in cell]
            heap: Command = [built("baselines/state_heap.c", macros), *numbers]
            wend: Command = [options.wend, "shortest", *flags.split(), "--json", "--no-route"]
            commands = [heap] + [wend] * bool(options.wend)
            runs = race(commands, path, rounds=3)
            print_times(f"{name:21}", runs, [peak_megabytes(each, path) for each in commands])
            if options.wend:
                ratios[name] = runs[0].seconds / runs[1].seconds
                cost = json.loads(runs[1].output or "{}").get("cost", -1)
                report.require(abs(cost - float(runs[0].output)) < 1e-4, f"{name} WRONG")
    report.speedups(ratios, mean=2, least=2)
    return report
