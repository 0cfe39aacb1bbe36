"""The text maps that others have published give their known cell counts."""

import csv
import json

from support.command import DATA, CommandTest, main, needs_data, wend


def counts(*arguments):
    shown = json.loads(wend("show", "--json", *arguments).stdout)
    return [shown[key] for key in ("rows", "cols", "open", "wall", "solid")]


@needs_data
class PublicMaps(CommandTest):
    def test_text_mazes(self):
        with open(DATA / "maps/facts.tsv", newline="") as file:
            facts = [row for row in csv.DictReader(file, delimiter="\t") if "ascii/" in row["file"]]
        self.assertTrue(facts)
        for fact in facts:
            with self.subTest(fact["file"], rule=fact["rule"]):
                flags = ["--format", "text"] if fact["rule"].startswith("per character") else []
                expected = [int(fact[key]) for key in ("rows", "cols", "open", "wall", "unknown")]
                self.assertEqual(counts(DATA / "maps" / fact["file"], *flags), expected)

    def test_moving_ai_maps(self):
        paths = sorted(DATA.glob("maps/movingai/*.map"))
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path.name):
                rows = path.read_text().splitlines()[4:]
                cells = "".join(rows)
                kinds = [sum(map(cells.count, symbols)) for symbols in (".GS", "T", "@OW")]
                self.assertEqual(counts(path), [len(rows), len(rows[0]), *kinds])


if __name__ == "__main__":
    main()
