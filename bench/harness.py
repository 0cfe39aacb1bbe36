"""Builds the baselines, and runs and times whole processes."""

import atexit
import os
import resource
import shlex
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
SCRATCH = ROOT / "build/benchmarks"
INPUT = SCRATCH / f"input-{os.getpid()}.txt"
Command = Sequence[object]

atexit.register(INPUT.unlink, missing_ok=True)


@dataclass(frozen=True)
class Options:
    wend: Path | None
    seed: int
    peers: bool
    cpsat: Path | None
    maps: Path
    known: Path


@dataclass(frozen=True)
class Run:
    seconds: float
    output: str  # empty past the limit


def built(source: str, flags: str = "", library: Path | None = None) -> Path:
    """Compile a file of this folder with the optimiser fully on, once. `library` is a libwend.a."""
    path = HERE / source
    program = SCRATCH / (path.stem + "".join(filter(str.isalnum, flags)))
    edited = max(file.stat().st_mtime for file in (path, *path.parent.glob("*.h")))
    if library or not program.exists() or program.stat().st_mtime < edited:
        SCRATCH.mkdir(parents=True, exist_ok=True)
        compiler = ["cc"] if path.suffix == ".c" else ["c++", "-std=c++17"]
        linked = [f"-I{ROOT / 'include'}", str(library), "-lm", "-pthread"] if library else []
        subprocess.run([*compiler, "-O3", "-o", program, path, *linked, *shlex.split(flags)],
                       check=True)
    return program


def saved(content: str | bytes) -> Path:
    """The input of the next run. It takes the place of the last one."""
    SCRATCH.mkdir(parents=True, exist_ok=True)
    INPUT.write_bytes(content.encode() if isinstance(content, str) else content)
    return INPUT


def run(command: Command, stdin: Path | str = os.devnull, limit: float = 120) -> Run:
    with open(stdin, "rb") as source, tempfile.TemporaryFile() as sink:
        began = time.perf_counter()
        process = subprocess.Popen([str(word) for word in command], stdin=source, stdout=sink)
        timer = threading.Timer(limit, process.kill)
        timer.start()
        status = process.wait()
        seconds = time.perf_counter() - began
        timer.cancel()
        sink.seek(0)
        return Run(seconds, sink.read().decode().strip() if status >= 0 else "")


def race(commands: Sequence[Command], stdin: Path | str = os.devnull, rounds: int = 9) -> list[Run]:
    """Take turns, and keep each command's best time. One that took a second is not run again."""
    best = [run(command, stdin) for command in commands]
    for _ in range(rounds - 1):
        for i, command in enumerate(commands):
            if best[i].seconds < 1:
                best[i] = min(best[i], run(command, stdin), key=lambda r: r.seconds)
    return best


def peak_megabytes(command: Command, stdin: Path) -> float:
    """GNU time measures this, as a child of Python inherits Python's own peak."""
    with tempfile.NamedTemporaryFile("r") as report:
        run(["/usr/bin/time", "-f", "%M", "-o", report.name, *command], stdin)
        return int(report.read().split()[-1]) / 1024


def print_times(name: str, runs: Sequence[Run], megabytes: Sequence[float] = ()) -> None:
    times = (f"{r.seconds * 1e3:9.2f}" for r in runs)
    print(f"{name:18}", *times, *(f"{each:7.0f}" for each in megabytes), flush=True)


def with_large_stack(program: Path) -> Command:
    _, most = resource.getrlimit(resource.RLIMIT_STACK)
    return ["prlimit", f"--stack={1 << 30 if most < 0 else most}", program]


def is_walk(rows: Sequence[str], route: Sequence[Sequence[int]]) -> bool:
    """Whether these cells are on the map, each next to the one before."""
    inside = all(0 <= r < len(rows) and 0 <= c < len(rows[0]) for r, c in route)
    steps = all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in zip(route, route[1:]))
    return inside and steps


def is_route(rows: Sequence[str], route: Sequence[Sequence[int]], moves: int) -> bool:
    """Whether these cells lead from S to D over floor in so many moves, none of them twice."""
    if len({tuple(cell) for cell in route}) != len(route) or len(route) != moves + 1:
        return False
    symbols = "S" + "." * (moves - 1) + "D"
    return is_walk(rows, route) and "".join(rows[r][c] for r, c in route) == symbols
