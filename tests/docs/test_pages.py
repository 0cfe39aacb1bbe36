"""The manual's commands print and draw what it shows, and its links lead somewhere.

tests/install/test_docs.py runs its C and Python, which need wend to be installed.
"""

import os
import re
import subprocess
import sys
import unittest

from manual import PAGES, ROOT, anchors, blocks, blocks_of, commands, lay_out, links, matches
from support.command import WEND, CommandTest, main

ANSWERED = 0, 1, 3


class PageTest(CommandTest):
    def checkout(self, name):
        folder = lay_out(self.folder / name)
        (folder / "build").mkdir()
        (folder / "build/wend").symlink_to(os.path.abspath(WEND))
        (folder / "build/python3").symlink_to(sys.executable)
        return folder

    def run_session(self, session, folder):
        environment = {**os.environ, "PATH": f"{folder}/build:{os.environ['PATH']}", "LC_ALL": "C"}
        code = 0
        for command, shown in commands(session):
            done = subprocess.run(
                ["bash", "-c", f"(exit {code}); {command}"],  # so that `echo $?` works
                cwd=folder, env=environment, text=True, timeout=120,
                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
            )
            code = done.returncode
            said = f"\n$ {command}\n{done.stdout}\nbut the page shows:\n{shown}"
            self.assertTrue(matches(shown, done.stdout), said)
            self.assertTrue(code in ANSWERED or shown.startswith("wend: "), f"exit {code}{said}")

    def test_commands_print_and_draw_what_is_shown(self):
        sessions = 0
        for number, page in enumerate(PAGES):
            folder = self.checkout(str(number))
            for block in blocks_of(page):
                if block.runs and block.text.startswith("$ "):
                    sessions += 1
                    with self.subTest(block.place):
                        self.run_session(block.text, folder)
        self.assertGreater(sessions, 10)
        for picture in ROOT.glob("docs/*.svg"):
            drawn = [file.read_bytes() for file in self.folder.rglob(picture.name)]
            with self.subTest(picture.name):
                self.assertTrue(picture.read_bytes() in drawn, "redraw it with its page's command")

    def test_a_wrong_page_fails(self):
        folder = self.checkout("wrong")
        for session in "$ wend count examples/doors.txt\nNo.\n", "$ wend count missing.txt\n...\n":
            self.assertRaises(AssertionError, self.run_session, session, folder)

    def test_no_use_of_the_command_goes_unrun_by_accident(self):
        for block in (block for page in PAGES for block in blocks_of(page) if block.runs):
            if re.match(r"(build/)?wend ", block.text):
                with self.subTest(block.place):
                    self.fail('begin its commands with "$ ", or mark it "<!-- not run: why -->"')

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for link in links(page.read_text()):
                if re.match(r"\w+:", link):
                    continue
                path, _, anchor = link.partition("#")
                target = page.parent / path if path else page
                with self.subTest(page=str(page.relative_to(ROOT)), link=link):
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target.read_text()))


class ReadingTest(unittest.TestCase):
    def test_blocks(self):
        page = "# A\n\n    $ a\n\n    b\n\nB\n\n<!-- not run: slow -->\n\n    c\n\n```c\nd\n```\n"
        expected = [("p:3", "", "$ a\n\nb\n", True), ("p:9", "", "c\n", False)]
        self.assertEqual(list(blocks(page, "p")), [*expected, ("p:13", "c", "d\n", True)])

    def test_commands(self):
        self.assertEqual(list(commands("$ a |\n b\nc\n$ d\n")), [("a |\n b", "c\n"), ("d", "")])

    def test_elision(self):
        self.assertTrue(matches("a ...\n...\nd\n", "a b\nb\nc\nd\n"))
        for shown in "a b\n", "...\nb\n", "a...\nc\n", "":
            self.assertFalse(matches(shown, "a b\nc\n"), shown)


if __name__ == "__main__":
    main()
