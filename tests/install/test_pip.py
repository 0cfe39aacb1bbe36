"""The three ways to pip install, each into an environment of its own."""

import sys
from functools import cache

from outside import ROOT, SCRATCH, VERSION, InstallTest, repository, run

BOTH_PROBLEMS = """
import wend
grid = wend.Map([[0, 1, 0], [0, 0, 0]])
print(wend.__version__, grid.shortest((0, 0), (0, 2), breaks=1).route)
print(*(grid.exact((0, 0), (0, 2), moves=moves).verdict for moves in (3, 4)))
"""

TYPED_USE = """
import wend
grid = wend.load("depot.yaml", clearance="0.3m")
reveal_type(grid.shortest((0, 0), [(1, 1), "x=1m,y=2m"], breaks="any").route)
reveal_type(grid.batch([{"breaks": 1}])[0].verdict)
grid.exact(moves=4, length_only=True, time_limit=0.5, progress=lambda seen: seen.best)
crypt = wend.load("crypt.txt", key={"k": "K"}, link="T:T", one_way=True)
crypt.shortest([(0, 0), "m"], via=[(1, 2), "k"], link=[((0, 0), (3, 4)), ("a", "b", 0.5)], all=True)
crypt.walls(steps=[(0, 1), "knight"], key={(0, 1): (4, 4)}, keep_away="0.5m", break_cost=0.5)
crypt.set_default_rules(link=((0, 0), (1, 1)))
step: wend.Cell = crypt.distances(toward=(1, 1), within=9.5).next_step((0, 0))
crypt.distances_into(wend.Field(crypt.shape), toward="P")
ends = [each.to for each in grid.routes((0, 0), "any", moves=range(3, 9), limit="all")]
grid.count("any", moves="all", via=[(1, 2)], at_most=2)
# Each of these must be an error, or --strict reports its comment as unused.
grid.lengths(at_most=1)  # type: ignore[call-arg]
grid.shortest(diagonal="sometimes")  # type: ignore[arg-type]
crypt.distances(goal=(0, 0))  # type: ignore[call-arg]
wend.loads("S.G", pixels="yes")  # type: ignore[arg-type]
"""


def pip(*arguments):
    run(sys.executable, "-m", "pip", *arguments)


def installed(name, *source, sees_system=False):
    """The environment's folder of programs."""
    options = ["--system-site-packages"] * sees_system
    run(sys.executable, "-m", "venv", "--without-pip", *options, name)
    programs = SCRATCH / name / "bin"
    pip("--python", programs / "python", "install", *source)
    return programs


@cache
def sdist():
    hook = f"import wheel_backend; wheel_backend.build_sdist({str(SCRATCH)!r})"
    run(sys.executable, "-B", "-c", hook, cwd=repository() / "packaging")
    return SCRATCH / f"wend_grid-{VERSION}.tar.gz"


@cache
def wheel():
    """It is built from the source distribution, which must therefore be whole."""
    pip("wheel", "--no-build-isolation", sdist())
    [path] = SCRATCH.glob(f"wend_grid-{VERSION}-cp39-abi3-linux_*.whl")
    return path


@cache
def from_wheel():
    return installed("from-wheel", wheel(), sees_system=True)


class PipTest(InstallTest):
    def assert_works(self, programs):
        said = run(programs / "python", "-c", BOTH_PROBLEMS)
        self.assertEqual(said, f"{VERSION} [(0, 0), (0, 1), (0, 2)]\nno yes\n")
        self.assert_command_works(programs / "wend")
        self.assert_command_works(programs / "python", "-m", "wend")

    def test_the_root(self):
        programs = installed("from-root", "--no-build-isolation", repository())
        self.assert_works(programs)
        self.assertEqual(run("git", "status", "--porcelain", "--", ":!*.pyc", cwd=repository()), "")
        pip("--python", programs / "python", "uninstall", "--yes", "wend-grid")
        self.assertEqual(list(programs.parent.rglob("*wend*")), [])

    def test_a_git_url(self):
        self.assert_works(installed("from-git", f"git+{repository().as_uri()}"))

    def test_a_wheel(self):
        self.assert_works(from_wheel())

    def test_types_are_seen(self):
        python = from_wheel() / "python"
        said = run("mypy", "--strict", "--python-executable", python, "-c", TYPED_USE)
        self.assertIn("list[tuple[builtins.int, builtins.int]]", said.lower())
        self.assertIn("Literal['unknown']", said)

    def test_the_package(self):
        tests = ["-B", "-m", "unittest", "discover"]
        said = run(from_wheel() / "python", *tests, "-s", ROOT / "tests/python")
        print(said.splitlines()[-3], end=" ", file=sys.stderr)
        self.assertRegex(said, r"Ran [1-9]\d+ tests.*\n\nOK\n")
