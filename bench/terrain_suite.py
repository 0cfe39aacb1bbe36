"""The suites on maps of costs."""

import json
import math
import random
from collections.abc import Iterator
from pathlib import Path

from harness import Command, Options, built, print_times, race, saved
from report import Report


def noise(rng: random.Random, side: int) -> bytes:
    return rng.randbytes(side * side).replace(b"\0", b"\1")


def hills(rng: random.Random, side: int) -> bytes:
    """Costs from 2 to 100 that change slowly: a wave along the rows plus one down the columns."""

    def wave() -> list[int]:
        parts = [(rng.uniform(8, 60), rng.uniform(0, 7)) for _ in range(3)]
        sums = (sum(math.sin(at / width + shift) for width, shift in parts) for at in range(side))
        return [round(25.5 + 8 * value) for value in sums]

    row, raised = bytes(wave()), [bytes(range(by, 256)) + bytes(by) for by in range(51)]
    return b"".join(row.translate(raised[by]) for by in wave())


def rasters(seed: int) -> Iterator[tuple[str, int, Path]]:
    """NumPy files of one byte a cell."""
    for side in (1000, 4000):
        for family in (noise, hills):
            header = f"{{'descr': '|u1', 'fortran_order': False, 'shape': ({side}, {side}), }}"
            start = b"\x93NUMPY\1\0\x76\0" + header.ljust(117).encode() + b"\n"
            path = saved(start + family(random.Random(seed), side))
            yield f"{family.__name__}-{side}", side, path


def against_heap(options: Options, kind: str, question: list[str], member: str) -> Report:
    report = Report()
    ratios: dict[int, dict[str, float]] = {4: {}, 8: {}}
    print("ms: heap, wend")
    for raster, side, path in rasters(options.seed):
        for ways, diagonal in ((4, "never"), (8, "always")):
            name = f"{raster} {ways} moves"
            commands: list[Command] = [[built("baselines/heap_dijkstra.c"), side, ways, kind]]
            if options.wend:
                flags = ["--costs", "--diagonal", diagonal, "--jobs", 1, "--json", "--no-route"]
                commands.append([options.wend, *question, path, *flags])
            runs = race(commands, path, rounds=3)
            print_times(name, runs)
            if options.wend:
                ratios[ways][name] = runs[0].seconds / runs[1].seconds
                cost = json.loads(runs[1].output or "{}").get(member, -1)
                report.require(abs(cost - float(runs[0].output)) <= 0.01, f"{name} WRONG")
    report.speedups(ratios[4], mean=7, least=4, on="on four moves")
    report.speedups(ratios[8], mean=3, least=2, on="on eight moves")
    return report


def terrain(options: Options) -> Report:
    return against_heap(options, "route", ["shortest"], "cost")


def fields(options: Options) -> Report:
    return against_heap(options, "field", ["distances", "--from", "0,0"], "farthest")
