"""How long `wend puzzle` takes on one core, and what it makes."""

import json
from statistics import mean, median

from harness import Options, run, saved
from report import Report

KINDS = "fill", "checkpoints", "exact", "bombs"
DIFFICULTIES = "easy", "medium", "hard"
MOST_SECONDS = 10
LARGE_SEEDS = 10


def timed_levels(options: Options, report: Report, words: list[object], count: int) -> float:
    """Makes so many levels, and confirms the first with the command's own `count`."""
    done = run([options.wend, "puzzle", *words, "--count", count, "--jobs", 1, "--json"])
    made = [json.loads(line) for line in done.output.splitlines()]
    name = " ".join(map(str, words))
    report.require(len({(level["map"], *level["flags"]) for level in made}) == count,
                   f"{name} did not give {count} different levels")
    for level in made[:1]:
        counted = run([options.wend, "count", *level["flags"], "--at-most", 2, "--json"],
                      saved(level["map"]))
        report.require(json.loads(counted.output).get("count") == "1", f"{name} WRONG")
    if count > 1 and made:
        share = mean(1 - level["map"].count("#") / level["rows"] / level["cols"] for level in made)
        print(f"{share:7.0%}{median(level['score'] for level in made):7.0f}", end="")
    return done.seconds


def levels(options: Options) -> Report:
    if not options.wend:
        return Report(skipped="it runs only with --wend")
    report, small, large = Report(), {}, {}
    print("100 levels of 8 x 8: open cells, median score, seconds; "
          f"one of 12 x 12: mean and most seconds of {LARGE_SEEDS} seeds")
    for kind in KINDS:
        for difficulty in DIFFICULTIES:
            name = f"{kind}, {difficulty}"
            print(f"{name:20}", end="")
            words: list[object] = [kind, "--difficulty", difficulty, "--seed"]
            small[name] = timed_levels(options, report, [*words, options.seed, "--size", 8], 100)
            seeds = range(options.seed * LARGE_SEEDS, (options.seed + 1) * LARGE_SEEDS)
            times = [timed_levels(options, report, [*words, seed, "--size", 12], 1)
                     for seed in seeds]
            large[name] = max(times)
            print(f"{small[name]:8.2f}{mean(times):10.2f}{large[name]:7.2f}", flush=True)
    report.worst("100 levels of 8 x 8", small, MOST_SECONDS, " s")
    report.worst("one level of 12 x 12", large, MOST_SECONDS, " s")
    return report
