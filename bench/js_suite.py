"""The suite for the JavaScript package, beside the two usual libraries."""

import json

from harness import HERE, ROOT, Options, run
from report import Figure, Report

PACKAGE = ROOT / "build/web/js/package"


def javascript(options: Options) -> Report:
    if not options.wend or not PACKAGE.is_dir():
        return Report(skipped="it runs only with --wend, after `make js`")
    report = Report()
    print("microseconds: PathFinding.js, EasyStar, wend")
    for race in json.loads(run(["node", HERE / "js_race.mjs", PACKAGE, options.seed]).output):
        side, seconds = race["side"], race["seconds"]
        name = f"{side} x {side}, {8 if race['diagonals'] else 4} moves"
        print(f"{name:20}", *(f"{time * 1e6:9.1f}" for time in seconds.values()))
        report.require(race["right"], f"{name} WRONG")
        ours = seconds.pop("wend")
        for rival, theirs in seconds.items():
            figure, ratio = f"against {rival} ({name})", theirs / ours
            if race["diagonals"]:
                report.figures.append(Figure(figure, f"{ratio:.1f}x"))
            else:
                report.speedup(figure, ratio, 20 if side == 200 else 1)
    return report
