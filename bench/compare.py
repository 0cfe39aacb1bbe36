#!/usr/bin/env python3
"""Run suites beside their baselines. The exit code is 0 when every target holds."""

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path

import cluttered_suites
import exact_engines
import exact_suites
import free_ends_suite
import game_suite
import js_suite
import levels_suite
import limits
import puzzle_suites
import python_suite
import refusals
import states_suite
import terrain_suite
import wall_suites
from harness import HERE, ROOT, Options
from report import Report, summary

SUITES: dict[str, Callable[[Options], Report]] = {
    "judge": wall_suites.judge,
    "hdu": exact_suites.hdu,
    "exact-first": exact_suites.exact_first,
    "budget": wall_suites.budget,
    "large": wall_suites.large,
    "mazes": wall_suites.mazes,
    "terrain": terrain_suite.terrain,
    "states": states_suite.states,
    "fields": terrain_suite.fields,
    "games": game_suite.games,
    "scenarios": wall_suites.scenarios,
    "exact": exact_suites.exact,
    "million": exact_suites.million,
    "longest": exact_suites.longest,
    "cluttered": cluttered_suites.longest,
    "count": exact_suites.count,
    "count-large": exact_suites.count_large,
    "cluttered-count": cluttered_suites.count,
    "engines": exact_engines.engines,
    "free-ends": free_ends_suite.free_ends,
    "unique": puzzle_suites.unique,
    "checkpoints": puzzle_suites.checkpoints,
    "levels": levels_suite.levels,
    "python": python_suite.python,
    "javascript": js_suite.javascript,
    "reading": limits.reading,
    "growth": limits.growth,
    "thin": limits.thin,
    "refusals": refusals.refusals,
}


def parse_arguments() -> tuple[list[str], Options]:
    data = Path(os.environ.get("WEND_DATA", ROOT.parent / "shared"))
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("suites", nargs="*", metavar="SUITE", help=f"{', '.join(SUITES)}; default: all")
    add("--wend", type=Path, help="the command; without it, the baselines run alone")
    add("--seed", type=int, default=1)
    add("--peers", action="store_true", help="add Boost, libtcod and the textbook search")
    add("--cpsat", type=Path, metavar="PYTHON", help="a Python that has OR-Tools")
    add("--maps", type=Path, default=data / "maps/movingai", help="Moving AI maps and scenarios")
    add("--known", type=Path, default=HERE / "longest_known.txt", help="proved longest routes")
    arguments = vars(parser.parse_intermixed_args())
    suites = arguments.pop("suites") or list(SUITES)
    options = Options(**arguments)
    for name in suites:
        if name not in SUITES:
            parser.error(f"no suite is named {name}; there are {', '.join(SUITES)}")
    if options.wend and not options.wend.is_file():
        parser.error(f"{options.wend} does not exist; `make` builds build/wend")
    return suites, options


def main() -> int:
    suites, options = parse_arguments()
    reports = {}
    for name in suites:
        print(f"== {name}", flush=True)
        reports[name] = SUITES[name](options)
        print()
    print(summary(reports))
    return 0 if all(report.holds() for report in reports.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
