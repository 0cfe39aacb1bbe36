"""The suite for the Python package, which is installed from this checkout for the run."""

import json
import os
import subprocess
from statistics import geometric_mean

from harness import HERE, ROOT, SCRATCH, Options, Run, print_times, run
from report import Report
from wall_suites import wall_maps

SYSTEM_PYTHON = os.environ.get("SYSTEM_PYTHON", "/usr/bin/python3")


def python(options: Options) -> Report:
    if not options.wend:
        return Report(skipped="it runs only with --wend")
    if subprocess.run([SYSTEM_PYTHON, "-c", "import scipy"], capture_output=True).returncode:
        return Report(skipped=f"{SYSTEM_PYTHON} has no SciPy; set SYSTEM_PYTHON to one that has")
    venv = SCRATCH / "python"
    subprocess.run([SYSTEM_PYTHON, "-m", "venv", "--system-site-packages", venv], check=True)
    subprocess.run([venv / "bin/pip", "install", "-q", "--no-build-isolation", ROOT], check=True)
    report, arrays, lists = Report(), {}, {}
    print("ms: SciPy and wend to an array, SciPy and wend to a list of tuples")
    for name, _, path in wall_maps(1000, [1], options.seed):
        race = json.loads(run([venv / "bin/python", "-B", HERE / "python_race.py", path]).output)
        times = race["seconds"]
        print_times(name, [Run(seconds, "") for seconds in times])
        arrays[name], lists[f"{name}, as a list"] = times[0] / times[1], times[2] / times[3]
        report.require(race["right"], f"{name} WRONG")
    report.speedups(arrays, mean=10, least=10)
    worst = min(lists, key=lists.__getitem__)
    report.speedup("mean speed-up, as a list", geometric_mean(lists.values()), 10)
    report.speedup(f"least speed-up ({worst})", lists[worst], 10)
    small = json.loads(run([venv / "bin/python", "-B", HERE / "python_small.py"]).output)
    print("microseconds on 10 x 10:", *(f"{name} {time:.1f};" for name, time in small.items()))
    report.worst("a question on 10 x 10", small, 8, " us")
    return report
