"""A scratch folder outside the checkout, and the ways of getting wend into it."""

import atexit
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VERSION = re.search(r'WEND_VERSION "(.+)"', (ROOT / "include/wend/common.h").read_text())[1]
SCRATCH = Path(tempfile.mkdtemp(prefix="wend-install-")).resolve()
atexit.register(shutil.rmtree, SCRATCH)

# Each way of installing runs its own build, and the compiler cache spares all but the first.
ENVIRONMENT = {
    **{k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "MAKE", "PIP_", "GIT_"))},
    "CCACHE_BASEDIR": str(SCRATCH),
    "CCACHE_DIR": str(ROOT / "build/ccache"),
    "CCACHE_NOHASHDIR": "1",
    "CMAKE_ARGS": "-DCMAKE_C_FLAGS_RELEASE='-O1 -DNDEBUG'",  # for pip, whose build is then quicker
    "CMAKE_C_COMPILER_LAUNCHER": "ccache",
    "CMAKE_GENERATOR": "Ninja",
    "PIP_CONFIG_FILE": os.devnull,
    "PIP_DISABLE_PIP_VERSION_CHECK": "1",
    "PIP_NO_CACHE_DIR": "1",
    "PIP_NO_INDEX": "1",
    "TMPDIR": str(SCRATCH),
}


def run(*command, cwd=SCRATCH, stdin="", **variables):
    """The output of a command that must succeed."""
    environment = {**ENVIRONMENT, **{name: str(value) for name, value in variables.items()}}
    words = [str(word) for word in command]
    done = subprocess.run(
        words, cwd=cwd, env=environment, input=stdin, text=True, capture_output=True, timeout=600
    )
    if done.returncode:
        raise AssertionError(f"{words} gave {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout + done.stderr


def make(*arguments):
    return run("make", *arguments, cwd=ROOT)


@cache
def repository():
    """The files of the checkout as they are now, committed or not, in a new git repository."""
    folder = SCRATCH / "repository"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns("build", ".*", "__pycache__"))
    run("git", "init", "-q", "-b", "main", cwd=folder)
    run("git", "add", ".", cwd=folder)
    author = ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=0"]
    run("git", *author, "commit", "-qm", "Test", cwd=folder)
    return folder


@cache
def prefix():
    """Staged with DESTDIR, and then used from where it is not meant to be."""
    make("install", "PREFIX=/opt/wend", f"DESTDIR={SCRATCH}/stage")
    return SCRATCH / "stage/opt/wend"


class InstallTest(unittest.TestCase):
    def assert_command_works(self, *command):
        judge = [*command, "judge"]
        self.assertEqual(run(*judge, "boj2206", stdin="2 3\n010\n110\n"), "4\n")
        cases = "3 4 5\nS.X.\n..X.\n...D\n3 4 6\nS.X.\n..X.\n...D\n0 0 0\n"
        self.assertEqual(run(*judge, "hdu1010", stdin=cases), "YES\nNO\n")

    def assert_example_works(self, program, **variables):
        self.assertRegex(
            run(program, **variables),
            r"^shortest: 4 moves: 0,0 0,1 0,2 0,3 0,4\nexact: no route: .+\nexact: 12 moves: ",
        )
