"""The suites for breaking walls and for many queries."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from harness import Command, Options, built, is_walk, peak_megabytes, print_times, race, run, saved
from report import Report

FAMILIES = "open random20 random30 maze braid serpentine rooms sealed".split()
Maps = Iterator[tuple[str, int, Path]]  # each with its name and its budget of breaks


def wall_maps(side: int, budgets: list[int], seed: int, only: Sequence[str] = ()) -> Maps:
    for budget in budgets:
        for family in only or FAMILIES + ["random40"] * (budget > 1):
            text = run([built("wall_maps.c"), family, side, budget, seed]).output
            yield f"{family} K={budget}", budget, saved(text + "\n")


def judge(options: Options) -> Report:
    names = ("dominance_bfs", "layered_bfs", "read_only")
    peers: list[Command] = [[built(f"baselines/{name}.c")] for name in names]
    report, ratios, megabytes = Report(), {}, {}
    print("ms: dominance, layered, read only, wend")
    for name, budget, path in wall_maps(1000, [1, 10], options.seed):
        wend: Command = [options.wend, "judge", "boj2206" if budget == 1 else "boj14442"]
        runs = race(peers + [wend] * bool(options.wend), path, rounds=7)
        print_times(name, runs)
        if options.wend:
            ratios[name] = runs[0].seconds / runs[-1].seconds
            megabytes[name] = peak_megabytes(wend, path)
            report.require(runs[-1].output == runs[0].output, f"{name} WRONG")
    report.speedups(ratios, mean=12, least=2)
    report.memory(megabytes, most=12)
    return report


def answers(output: str, cells: int) -> bool:
    """Whether this JSON gives the baseline's answer, which is in cells, or -1."""
    answer = json.loads(output or "{}")
    if cells == -1:
        return bool(answer.get("verdict") == "no")
    return bool(answer.get("verdict") == "yes" and answer.get("moves") == cells - 1)


def joins_corners(output: str, path: Path, budget: int, cells: int) -> bool:
    rows = [row for row in path.read_text().split("\n")[1:] if row]
    route = json.loads(output or "{}").get("route", [])
    if len(route) != cells or route[0] != [0, 0] or route[-1] != [len(rows) - 1, len(rows[0]) - 1]:
        return False
    return is_walk(rows, route) and sum(rows[r][c] == "1" for r, c in route) <= budget


def shortest(options: Options, maps: Maps, mean: float, cap: int) -> Report:
    """Timed without the route, as the baseline keeps none. The memory is measured with it."""
    baseline: Command = [built("baselines/dominance_bfs.c")]
    report, ratios, megabytes = Report(), {}, {}
    print("ms: dominance, wend")
    for name, budget, path in maps:
        with_route: Command = [options.wend, "shortest", "--breaks", budget, "--jobs", 1, "--json"]
        wend: Command = [*with_route, "--no-route"]
        runs = race([baseline] + [wend] * bool(options.wend), path, rounds=3)
        print_times(name, runs)
        if options.wend:
            cells = int(runs[0].output)
            ratios[name] = runs[0].seconds / runs[1].seconds
            megabytes[name] = peak_megabytes(with_route, path)
            report.require(answers(runs[1].output, cells), f"{name} WRONG")
            if cells > 0:
                legal = joins_corners(run(with_route, path).output, path, budget, cells)
                report.require(legal, f"{name} BAD ROUTE")
    report.speedups(ratios, mean, least=2)
    report.memory(megabytes, most=cap)
    return report


def race_boost(seed: int) -> list[str]:
    """On maps small enough for Boost. Returns those on which the two baselines disagree."""
    print("ms at 200 x 200: Boost, dominance")
    peers = [[built("baselines/boost_resource.cpp")], [built("baselines/dominance_bfs.c")]]
    faults = []
    for name, _, path in wall_maps(200, [10], seed):
        boost, plain = race(peers, path, rounds=3)
        print_times(name, [boost, plain])
        if boost.output != plain.output:
            faults.append(f"{name}: Boost and the dominance search disagree")
    return faults


def budget(options: Options) -> Report:
    faults = race_boost(options.seed) if options.peers else []
    report = shortest(options, wall_maps(1000, [100], options.seed), mean=50, cap=64)
    report.faults += faults
    return report


def large(options: Options) -> Report:
    return shortest(options, wall_maps(4000, [1, 4], options.seed), mean=25, cap=192)


def mazes(options: Options) -> Report:
    maps = wall_maps(4000, [1, 4, 10], options.seed, only=["maze", "loops"])
    return shortest(options, maps, mean=5, cap=256)


def scenarios(options: Options) -> Report:
    map_files = sorted(options.maps.glob("*.map"))
    if not map_files:
        return Report(skipped=f"no Moving AI maps in {options.maps}; give --maps or set WEND_DATA")
    peers = [built("baselines/octile_astar.cpp")]
    if options.peers:
        peers.append(built("baselines/octile_astar.cpp", "-DUSE_LIBTCOD -ltcod"))
    report, ratios = Report(), {}
    print("ms: A*, libtcod (with --peers), wend")
    for map_file in map_files:
        version, *lines = Path(f"{map_file}.scen").read_text().strip().splitlines()
        lines = lines[options.seed % 4 :: max(4, len(lines) // 500)]
        queries = saved("\n".join([version, *lines, ""]))
        commands: list[Command] = [[peer, map_file, queries] for peer in peers]
        if options.wend:
            flags = ["--jobs", 1, "--json", "--no-route"]
            commands.append([options.wend, "batch", map_file, queries, *flags])
        runs = race(commands, rounds=3)
        print_times(map_file.stem, runs)
        costs = [float(word) for word in runs[0].output.split()]
        if options.wend:
            ratios[map_file.stem] = runs[0].seconds / runs[-1].seconds
            costs = [json.loads(line).get("cost", -1) for line in runs[-1].output.splitlines()]
        published = [float(line.split()[-1]) for line in lines]
        agree = all(abs(a - b) < 0.02 for a, b in zip(costs, published))
        report.require(agree and len(costs) == len(lines), f"{map_file.stem} WRONG")
    report.speedups(ratios, mean=50, least=5)
    return report
