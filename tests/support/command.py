"""What every test of the command imports."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEND = os.environ.get("WEND", str(ROOT / "build/wend"))
SANITIZED = bool(os.environ.get("WEND_SANITIZE"))
LONG = bool(os.environ.get("WEND_TEST_LONG"))

# Public maps and other test data that are not part of the project.
DATA = Path(os.environ.get("WEND_DATA", ROOT.parent / "shared"))
needs_data = unittest.skipUnless(DATA.is_dir(), "the outside test data is absent; set WEND_DATA")

CTEST_SKIP = 77


def wend(*arguments, stdin="", **options):
    """Run the command to its end. Its output comes back as text."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 120, **options}
    done = subprocess.run([WEND, *map(str, arguments)], input=data, **options)
    done.stdout, done.stderr = ((text or b"").decode() for text in (done.stdout, done.stderr))
    return done


class CommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def saved(self, content, name="map.txt"):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def assert_refused(self, done, *phrases):
        self.assertEqual(done.returncode, 2, done.stderr)
        for phrase in phrases:
            self.assertIn(phrase, done.stderr)


def main():
    """Run the module's tests. If any was skipped, ctest lists the module as skipped."""
    level = os.environ.get("WEND_CPU")
    if level and level not in wend("--version").stdout:
        print(f"skipped: this processor has no {level}")
        sys.exit(CTEST_SKIP)
    result = unittest.main(exit=False, verbosity=2).result
    if not result.wasSuccessful() or not (result.testsRun or result.skipped):
        sys.exit(1)
    sys.exit(CTEST_SKIP if result.skipped else 0)
