"""The suites for exact lengths."""

import json
import random
from collections import Counter
from collections.abc import Iterator
from typing import Any

import exact_maps
from exact_maps import Case
from harness import HERE, Command, Options, built, is_route, peak_megabytes, print_times, race
from harness import run, saved, with_large_stack
from report import Figure, Report

LIMIT = 2  # seconds a case, on one thread
GRACE = 0.5  # for stopping and printing


def hdu(options: Options) -> Report:
    path = saved(exact_maps.judge_file(random.Random(options.seed), 20000))
    wend: list[Command] = [[options.wend, "judge", "hdu1010"]] if options.wend else []
    print("ms: textbook, wend")
    runs = race([[built("baselines/textbook_dfs.c")], *wend], path)
    print_times("20000 cases", runs)
    report = Report()
    if options.wend:
        report.speedup("speed-up", runs[0].seconds / runs[1].seconds, least=200)
        report.require(runs[0].output == runs[1].output, "WRONG")
    return report


def known_longest(options: Options) -> Iterator[Case]:
    """Stored random squares, and long strips that the frontier baseline settles."""
    yield from exact_maps.stored(options.known)
    rng = random.Random(options.seed)
    for height, width in ((50, 6), (200, 7), (100, 9), (1000, 8)):
        strip = exact_maps.scattered(rng, height, width, 0.1)
        path = saved(Case("", strip, 0, True).text())
        moves = run([built("baselines/frontier.cpp"), "longest"], path).output
        yield Case(f"strip-{height}x{width}", strip, int(moves), True)


def constructed(seed: int, sides: list[int]) -> list[Case]:
    rng = random.Random(seed)
    cases = [case for side in sides for case in exact_maps.planted(rng, side)]
    return cases + [case for count in (20, 60, 400) for case in exact_maps.rings(rng, count)]


def ask(options: Options, question: str, case: Case, limit: int) -> tuple[dict[str, Any], float]:
    """The map goes without its header, whose third number would give `longest` its answer."""
    command = [options.wend, question, "--json", "--jobs", 1, "--time-limit", limit]
    command += ["--moves", case.moves] * (question == "exact")
    done = run(command, saved("\n".join([*case.rows, ""])), limit + 2)
    if done.seconds > limit + GRACE:
        return {"verdict": "overtime"}, done.seconds
    return json.loads(done.output or "{}"), done.seconds


def ask_cpsat(options: Options, question: str, case: Case) -> str:
    command = [options.cpsat, HERE / "baselines/cpsat.py", question, LIMIT]
    return (run(command, saved(case.text()), LIMIT + 8).output or "UNKNOWN").split()[0]


def add_tally(report: Report, verb: str, tally: Counter[str], total: int, share: float) -> None:
    """Only wend has a target."""
    for solver, count in tally.items():
        if solver == "wend":
            report.share(verb, count, total, share)
        else:
            report.figures.append(Figure(f"{verb} by {solver}", f"{count} of {total}"))


def add_slowest(report: Report, verb: str, seconds: dict[str, float]) -> None:
    if seconds:
        name = max(seconds, key=seconds.__getitem__)
        report.figures.append(Figure(f"slowest {verb} ({name})", f"{seconds[name]:.2f} s"))


def decide(options: Options, cases: list[Case], share: float, limit: int = LIMIT) -> Report:
    report, seconds = Report(), {}
    solved: Counter[str] = Counter()
    for case in cases:
        truth = "YES" if case.possible else "NO"
        said, took = {}, ""
        if options.peers:
            textbook = with_large_stack(built("baselines/textbook_dfs.c"))
            said["textbook"] = run(textbook, saved(case.text()), limit).output or "UNKNOWN"
        if options.cpsat:
            said["cp-sat"] = ask_cpsat(options, "exact", case)
        if options.wend:
            answer, elapsed = ask(options, "exact", case, limit)
            said["wend"], took = answer.get("verdict", "no answer").upper(), f"{elapsed:.2f} s"
            if said["wend"] == "YES" and not is_route(case.rows, answer["route"], case.moves):
                said["wend"] = "BAD ROUTE"
            if said["wend"] == truth:
                seconds[case.name] = elapsed
        for solver, word in said.items():
            solved[solver] += word == truth
            report.require(word in (truth, "UNKNOWN"), f"{case.name}: {solver} {word}")
        words = (f"{solver} {word:8}" for solver, word in said.items())
        print(f"{case.name:22} {truth:4}", *words, took, flush=True)
    add_tally(report, "solved", solved, len(cases), share)
    add_slowest(report, "solved", seconds)
    return report


def exact_first(options: Options) -> Report:
    cases = constructed(options.seed, [8, 16, 32, 64, 256])
    easy = ("loose", "pockets", "colour")
    return decide(options, [case for case in cases if case.name.startswith(easy)], share=1)


def exact(options: Options) -> Report:
    cases = constructed(options.seed, [16, 32, 64, 128, 256])
    for case in known_longest(options):
        cases += exact_maps.at_the_top(case.name, case.rows, case.moves)
    return decide(options, cases, share=0.97)


def million(options: Options) -> Report:
    cases = list(exact_maps.planted(random.Random(options.seed), 1000))
    return decide(options, cases, share=0.8, limit=10)


def longest(options: Options) -> Report:
    cases = list(known_longest(options))
    report, seconds, found = Report(), {}, {}
    proved: Counter[str] = Counter()
    for case in cases:
        if options.cpsat:
            proved["cp-sat"] += ask_cpsat(options, "longest", case) == str(case.moves)
        if options.wend:
            answer, elapsed = ask(options, "longest", case, LIMIT)
            moves, at_most = answer.get("moves", 0), answer.get("at_most", 0)
            bounds = f"found {moves:6} at most {at_most:6}"
            print(f"{case.name:22} {case.moves:6} {bounds} {elapsed:6.2f} s", flush=True)
            legal = is_route(case.rows, answer.get("route", []), moves)
            report.require(legal and moves <= case.moves <= at_most, f"{case.name} WRONG")
            found[case.name] = moves / case.moves
            proved["wend"] += moves == at_most
            if moves == at_most:
                seconds[case.name] = elapsed
    add_tally(report, "proved", proved, len(cases), share=0.9)
    add_slowest(report, "proved", seconds)
    if found:
        worst = min(found, key=found.__getitem__)
        name, least = f"least of the optimum ({worst})", found[worst]
        report.figures.append(Figure(name, f"{least:.1%}", "99%", least >= 0.99))
    return report


def open_square(side: int) -> str:
    floor = {(r, c) for r in range(side) for c in range(side)}
    return "\n".join(exact_maps.draw(side, side, floor, (0, 0), (side - 1, side - 1)))


def count(options: Options) -> Report:
    side = 13
    rows = open_square(side)
    plain = run([built("baselines/frontier.cpp"), "count"], saved(f"{side} {side} 0\n{rows}"))
    print(f"plain frontier {plain.seconds:.2f} s: {plain.output}")
    report = Report()
    if options.wend:
        path = saved(rows)
        command = [options.wend, "count", "--json", "--jobs", 1]
        (wend,) = race([command], path, rounds=3)
        print(f"wend {wend.seconds:.3f} s")
        report.speedup("speed-up", plain.seconds / wend.seconds, least=100)
        report.memory({f"{side} x {side}": peak_megabytes(command, path)}, most=24)
        report.require(json.loads(wend.output or "{}").get("count") == plain.output, "WRONG")
    return report


def count_large(options: Options) -> Report:
    """Two threads against one, and the memory of a large count. The counts are OEIS A007764."""
    if not options.wend:
        return Report(skipped="it has no baseline")
    known = {15: "227449714676812739631826459327989863387613323440",
             17: "68745445609149931587631563132489232824587945968099457285419306"}
    report = Report()
    commands = [[options.wend, "count", "--json", "--jobs", jobs] for jobs in (1, 2)]
    print("ms: one thread, two")
    one, two = race(commands, saved(open_square(15)))
    print_times("15 x 15", [one, two])
    report.speedup("two threads against one", one.seconds / two.seconds, least=1.7)
    path = saved(open_square(17))
    large = run(commands[1], path)
    print(f"17 x 17 on two threads: {large.seconds:.1f} s")
    report.memory({"17 x 17": peak_megabytes(commands[1], path)}, most=320)
    for side, done in (15, one), (15, two), (17, large):
        report.require(json.loads(done.output or "{}").get("count") == known[side], f"{side} WRONG")
    return report
