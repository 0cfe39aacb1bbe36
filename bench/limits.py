"""Suites on how wend scales: to ten times the cells, and to maps of one row or one column.

Times are the processor's, user and system together.
"""

import os
import random
import signal
import subprocess
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from harness import INPUT, SCRATCH, Command, Options, peak_megabytes
from map_files import FORMATS, Rows
from report import Report

SIDES = (1265, 4000)
MOST_GROWTH = 12
LONGEST_STOP = 0.1
NO_WEND = "it measures wend alone; give --wend"

SEARCHES = ["shortest --breaks 0", "shortest --breaks 3", "tradeoff --breaks 3",
            "shortest --breaks 3 --diagonal clear", "shortest --breaks 3 --break-cost 5"]
THIN_QUESTIONS = ["shortest --breaks 3", "tradeoff", "shortest --breaks 3 --diagonal always",
                  "longest", "count"]


def scattered(side: int, seed: int) -> Rows:
    """Three cells in ten are walls, but none of those near the start and the goal."""
    walls = bytes(byte < 77 for byte in range(256))
    generator = random.Random(seed)
    made = [generator.randbytes(side).translate(walls) for _ in range(side)]
    made[0] = bytes(30) + made[0][30:]
    made[-1] = made[-1][:-30] + bytes(30)
    return made


def interrupt(process: int, after: float) -> float:
    """Send Ctrl-C once it has had so many seconds, or has ended. Returns how many it has had."""
    while True:
        fields = Path(f"/proc/{process}/stat").read_text().split()
        seconds = (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")
        if seconds >= after or fields[2] == "Z":
            os.kill(process, signal.SIGINT)
            return seconds
        time.sleep(0.005)


def timed(command: Command, interrupt_after: float = 0) -> tuple[float, int]:
    """Its seconds, from any interruption on, and its exit code."""
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL,
                               stderr=subprocess.DEVNULL)
    before = interrupt(process.pid, interrupt_after) if interrupt_after else 0
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return usage.ru_utime + usage.ru_stime - before, process.returncode


def on_input(options: Options, words: str) -> Command:
    return [options.wend, *words.split(), INPUT, "--json"]


def best_time(command: Command) -> tuple[float, int]:
    """The least of three to nine runs, which stop once they add up to a second."""
    runs = [timed(command) for _ in range(3)]
    while len(runs) < 9 and sum(seconds for seconds, _ in runs) < 1:
        runs.append(timed(command))
    return min(runs)


def grown(options: Options, cases: Mapping[str, tuple[Callable[[Rows], bytes], str]]) -> Report:
    """Each case is how to write the map, and what to ask of it."""
    if not options.wend:
        return Report(skipped=NO_WEND)
    SCRATCH.mkdir(parents=True, exist_ok=True)
    report = Report()
    maps = [scattered(side, options.seed) for side in SIDES]
    times, memories = {}, {}
    print(f"{'':38}{SIDES[1]} x {SIDES[1]}, and its ratio to {SIDES[0]} x {SIDES[0]}")
    for name, (write, words) in cases.items():
        figures = []
        for rows in maps:
            INPUT.write_bytes(write(rows))
            seconds, code = best_time(on_input(options, words))
            report.require(code in (0, 1), f"{name}: exit code {code} at side {len(rows)}")
            figures.append((seconds, peak_megabytes(on_input(options, words), INPUT)))
        (short, small), (long, large) = figures
        times[name], memories[name] = long / short, large / small
        print(f"{name:38}{long * 1e3:8.1f} ms{times[name]:6.1f}x"
              f"{large:7.0f} MB{memories[name]:6.1f}x", flush=True)
    report.worst("time", times, MOST_GROWTH, "x")
    report.worst("memory", memories, MOST_GROWTH, "x")
    return report


def reading(options: Options) -> Report:
    return grown(options, {name: (write, "show") for name, write in FORMATS.items()})


def growth(options: Options) -> Report:
    flags = "--no-route --jobs 1 --time-limit 20"
    return grown(options, {words: (FORMATS["text"], f"{words} {flags}") for words in SEARCHES})


def thin(options: Options) -> Report:
    if not options.wend:
        return Report(skipped=NO_WEND)
    SCRATCH.mkdir(parents=True, exist_ok=True)
    report = Report()
    delays = {}
    for rows, cols in (10**7, 1), (1, 10**8):
        third = b"." * (rows * cols // 3)
        for kind, cells in ("open", third * 3), ("walls", b"#".join([third] * 3)):
            INPUT.write_bytes(cells if rows == 1 else cells.replace(b"", b"\n"))
            for question in THIN_QUESTIONS:
                name = f"{'row' if rows == 1 else 'column'}, {kind}, {question}"
                command = on_input(
                    options, f"{question} --no-route --jobs 1 --memory-limit 4000 --time-limit 2")
                seconds, code = timed(command)
                report.require(code in (0, 1, 3), f"{name}: exit code {code}")
                delays[name] = max(timed(command, seconds * part)[0] for part in (0.3, 0.7))
                print(f"{name:54}{seconds:6.2f} s, stops in {delays[name]:.2f} s", flush=True)
    report.worst("stop", delays, LONGEST_STOP, " s")
    return report
