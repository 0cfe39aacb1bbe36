"""Breaks each pruning rule and bound on purpose, and fails unless a quick test notices.

Usage: run.py BUILD [WORD...], where BUILD is a finished build of the `library` preset. With words,
only the mutants whose file or name holds one of them are tried.

The tables beside this file list the mutants:

    file src/shortest/plain/wave.c [SOURCE...]    for a header, the sources to compile with it
    test shortest/plain_levels [TEST...]          one of these must fail

    What goes wrong
    - the old text, which must occur exactly once
    + the new text

The checkout is never written to. A mutant is compiled apart, and linked ahead of the library.
"""

import json
import os
import resource
import shlex
import signal
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]

# A mutant may loop or grow for ever.
MOST_SLOWDOWN = 3
MOST_BYTES = 4 << 30


@dataclass
class Mutant:
    place: str
    name: str
    file: str
    sources: list
    tests: list
    old: str
    new: str

    def __str__(self):
        return f"{self.place}: {self.file}: {self.name}"


def read_table(path):
    name = old = ""
    for number, line in enumerate(path.read_text().splitlines(), 1):
        word, _, rest = line.partition(" ")
        if word == "file":
            file, *sources = rest.split()
        elif word == "test":
            tests = rest.split()
        elif word == "-":
            old = rest
        elif word == "+":
            yield Mutant(f"{path.name}:{number}", name, file, sources or [file], tests, old, rest)
        elif line and word != "#":
            name = line


def occurrences(mutant):
    path = ROOT / mutant.file
    return path.read_text().count(mutant.old) if path.exists() else 0


class Build:
    def __init__(self, folder):
        self.folder = Path(folder).resolve()
        entries = json.loads((self.folder / "compile_commands.json").read_text())
        self.commands = {Path(entry["file"]).resolve(): entry["command"] for entry in entries}
        self.compiler = shlex.split(entries[0]["command"])[0]
        self.most_seconds = {}

    def time_unchanged(self, test):
        before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        if run_test(self.folder / "tests" / f"test-{test.replace('/', '-')}", "unlimited"):
            sys.exit(f"{test} fails without any mutant.")
        seconds = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
        self.most_seconds[test] = 2 + int(MOST_SLOWDOWN * seconds)

    def compile(self, mutant, scratch):
        changed = scratch / mutant.file
        changed.parent.mkdir(parents=True)
        changed.write_text((ROOT / mutant.file).read_text().replace(mutant.old, mutant.new))
        for index, source in enumerate(mutant.sources):
            words = shlex.split(self.commands[ROOT / source])
            flags = words[1 : words.index("-o")]
            path = changed if source == mutant.file else ROOT / source
            output = scratch / f"{index}.o"
            command = [self.compiler, f"-I{scratch}/src", *flags, "-O1", "-w", "-c", path]
            subprocess.run([*command, "-o", output], check=True)
            yield output

    def link(self, test, objects, program):
        area, name = test.split("/")
        own = self.folder / f"tests/CMakeFiles/test-{area}-{name}.dir/{area}/test_{name}.c.o"
        archives = [self.folder / "tests/libtest-support.a", self.folder / "libwend.a"]
        libraries = ["-lcmocka", "-lgmp", "-lm", "-pthread"]
        inputs = [own, *objects, *archives, *libraries]
        subprocess.run([self.compiler, *inputs, "-o", program], check=True)


def run_test(program, most_seconds):
    """Its exit status, on the portable level, up to its first failure."""
    environment = {**os.environ, "CMOCKA_TEST_ABORT": "1", "WEND_CPU": "portable"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    limits = f'ulimit -S -t {most_seconds} && ulimit -v {MOST_BYTES >> 10} && exec "$0"'
    command = ["sh", "-c", limits, program]
    return subprocess.run(command, cwd=ROOT, env=environment, **quiet).returncode


def outcome(build, mutant):
    """In capitals if it needs attention."""
    if (count := occurrences(mutant)) != 1:
        return f"THE OLD TEXT OCCURS {count} TIMES"
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        try:
            objects = list(build.compile(mutant, scratch))
            for test in mutant.tests:
                build.link(test, objects, scratch / "test")
                status = run_test(scratch / "test", build.most_seconds[test])
                if status:
                    return "hangs" if status == -signal.SIGXCPU else "caught"
        except subprocess.CalledProcessError:
            return "DOES NOT BUILD"
    return "SURVIVES"


def main(folder, *words):
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    build = Build(folder)
    mutants = [mutant for table in sorted(HERE.glob("*.txt")) for mutant in read_table(table)]
    mutants = [m for m in mutants if not words or any(word in str(m) for word in words)]
    if not mutants:
        sys.exit("No mutant matches.")
    for test in sorted({test for mutant in mutants for test in mutant.tests}):
        build.time_unchanged(test)

    missed = 0
    with ThreadPoolExecutor(int(os.environ.get("JOBS", "1"))) as pool:
        for mutant, result in zip(mutants, pool.map(lambda m: outcome(build, m), mutants)):
            print(f"{result:8} {mutant}", flush=True)
            missed += result.isupper()
    print(f"The tests noticed {len(mutants) - missed} of {len(mutants)} mutants.")
    sys.exit(missed > 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
