"""The suite for the Python package, which is installed from this checkout for the run."""

import json
import os
import subprocess
from statistics import geometric_mean
from typing import Any

from harness import HERE, ROOT, SCRATCH, Options, Run, print_times, run
from report import Report
from wall_suites import wall_maps

SYSTEM_PYTHON = os.environ.get("SYSTEM_PYTHON", "/usr/bin/python3")
VENV = SCRATCH / "python"


def result_of(script: str, *arguments: object) -> Any:
    return json.loads(run([VENV / "bin/python", "-B", HERE / script, *arguments]).output)


def record(report: Report, name: str, race: Any) -> list[float]:
    print_times(name, [Run(seconds, "") for seconds in race["seconds"]])
    report.require(race["right"], f"{name} WRONG")
    return list(race["seconds"])


def routes(report: Report, seed: int) -> None:
    arrays, lists = {}, {}
    print("ms: SciPy and wend to an array, SciPy and wend to a list of tuples")
    for name, _, path in wall_maps(1000, [1], seed):
        times = record(report, name, result_of("python_race.py", path))
        arrays[name], lists[f"{name}, as a list"] = times[0] / times[1], times[2] / times[3]
    report.speedups(arrays, mean=10, least=10)
    worst = min(lists, key=lists.__getitem__)
    report.speedup("mean speed-up, as a list", geometric_mean(lists.values()), 10)
    report.speedup(f"least speed-up ({worst})", lists[worst], 10)


def fields(report: Report, seed: int) -> None:
    print("ms: scikit-image's MCP and wend, for a field of float costs")
    for name, race in result_of("python_fields.py", seed).items():
        theirs, ours = record(report, name, race)
        report.speedup(f"a field of float costs ({name})", theirs / ours, 4)


def small_questions(report: Report) -> None:
    times = result_of("python_small.py")
    print("microseconds on 10 x 10:", *(f"{name} {time:.1f};" for name, time in times.items()))
    report.worst("a question on 10 x 10", times, 8, " us")


def python(options: Options) -> Report:
    if not options.wend:
        return Report(skipped="it runs only with --wend")
    probe = subprocess.run([SYSTEM_PYTHON, "-c", "import scipy, skimage"], capture_output=True)
    if probe.returncode:
        return Report(skipped=f"{SYSTEM_PYTHON} lacks SciPy or scikit-image; set SYSTEM_PYTHON")
    subprocess.run([SYSTEM_PYTHON, "-m", "venv", "--system-site-packages", VENV], check=True)
    subprocess.run([VENV / "bin/pip", "install", "-q", "--no-build-isolation", ROOT], check=True)
    report = Report()
    routes(report, options.seed)
    fields(report, options.seed)
    small_questions(report)
    return report
