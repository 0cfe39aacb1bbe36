"""Includes point one way: each folder keeps to its row of the table in docs/architecture.md."""

import re
import unittest

from support.command import ROOT, main


def read_table():
    """From each folder, in the table's order, to the folders and files that it may include."""
    text = (ROOT / "docs/architecture.md").read_text()
    section = text.split("\n## Folders\n")[1].split("\n## ")[0]
    rows = re.findall(r"^\| `([\w/]+/)` \|.*\|(.*)\|$", section, re.M)
    return {folder: [resolve(ROOT, name) for name in re.findall(r"`(.+?)`", others)]
            for folder, others in rows}


def resolve(near, name):
    """Where the compiler finds a name, as a path from the root."""
    places = [near, ROOT / "include", ROOT / "src", ROOT / "cli"]
    return next((place / name).relative_to(ROOT) for place in places if (place / name).exists())


def includes_of(folder):
    for source in sorted((ROOT / folder).rglob("*.[ch]")):
        for name in re.findall(r'^#include "(.+)"', source.read_text(), re.M):
            yield source.relative_to(ROOT), resolve(source.parent, name)


class Includes(unittest.TestCase):
    def setUp(self):
        self.table = read_table()

    def test_every_folder_of_the_library_has_a_row(self):
        folders = {f"src/{folder.name}/" for folder in (ROOT / "src").iterdir()}
        self.assertLessEqual(folders | {"include/wend/", "cli/"}, set(self.table))

    def test_a_row_names_only_rows_above_it(self):
        above = []
        for folder, allowed in self.table.items():
            for path in allowed:
                self.assertTrue(any(map(path.is_relative_to, above)), f"{folder} names {path}")
            above.append(folder)

    def test_each_include_is_allowed(self):
        for folder, allowed in self.table.items():
            inner = [other for other in self.table if other.startswith(folder) and other != folder]
            for source, header in includes_of(folder):
                if any(map(source.is_relative_to, inner)):
                    continue
                self.assertTrue(any(map(header.is_relative_to, [folder, "include", *allowed])),
                                f"{source} includes {header}")


if __name__ == "__main__":
    main()
