"""Reads the pages of the manual: their blocks of code, their links and their headings.

A block is indented or fenced. One that begins with "$ " is a session of commands and their output.
To keep a block from being run, put "<!-- not run: why -->" on a line above it.
"""

import re
import shutil
import textwrap
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("bench/*.md")])

BLOCK = re.compile(
    r"(?P<mark>^<!-- not run: .+ -->\n+)?"
    r"(?:^```(?P<language>\S*)\n(?P<fenced>(?:.*\n)*?)```$"
    r"|(?<=\n\n)(?P<indented>(?:\n*    .*\n)+))",
    re.MULTILINE,
)


class Block(NamedTuple):
    place: str
    language: str
    text: str
    runs: bool


def blocks(text, name):
    for found in BLOCK.finditer(text):
        line = text.count("\n", 0, found.start()) + 1
        code = textwrap.dedent(found["indented"] or found["fenced"])
        yield Block(f"{name}:{line}", found["language"] or "", code, not found["mark"])


def blocks_of(page):
    return list(blocks(page.read_text(), page.relative_to(ROOT)))


def commands(session):
    """Each command and its output. A command goes on past a line that ends in a backslash or |."""
    for part in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]:
        yield re.fullmatch(r"((?:.*[\\|]\n)*.*)\n((?s:.*))", part).groups()


def matches(shown, printed):
    """A line of "..." stands for any lines, and " ..." at the end of a line for the rest of it."""
    pattern = ""
    for line in shown.rstrip().splitlines():
        if line.strip() == "...":
            pattern += r"(?:.*\n)*"
        elif line.endswith(" ..."):
            pattern += re.escape(line.removesuffix(" ...")) + r".*\n"
        else:
            pattern += re.escape(line.rstrip()) + r"\n"
    lines = "".join(line.rstrip() + "\n" for line in printed.rstrip().splitlines())
    return re.fullmatch(pattern, lines) is not None


def links(text):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", text))
    return re.findall(r"\]\(([^)\s]+)\)", prose) + re.findall(r'(?:src|href)="([^"]+)"', prose)


def anchors(text):
    """The names that GitHub gives to the headings."""
    headings = re.findall(r"^#+ +(.+)", BLOCK.sub("", text), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def lay_out(folder):
    """Make a folder look enough like the top of a checkout for one page's examples."""
    shutil.copytree(ROOT / "examples", folder / "examples")
    (folder / "docs").mkdir()
    return folder
