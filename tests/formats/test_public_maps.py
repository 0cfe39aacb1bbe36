"""Other people's files give the cell counts listed with them, and a route that checks."""

import csv
import json
import random

from formats.fixtures import FormatTest
from support.command import DATA, main, needs_data, wend

MAPS = DATA / "maps"


def flags_of(fact):
    """The flags for one way to read a file, or None for a way that wend does not offer."""
    if "ROS 1" in fact["rule"] or "per character" in fact["rule"]:
        return None
    flags = ["--layer", fact["layer"]] if fact["layer"] else []
    flags += ["--property", "collides"] if "collides" in fact["rule"] else []
    return flags + (["--pixels"] if "thick walls" in fact["note"] else [])


@needs_data
class PublicMaps(FormatTest):
    def assert_checked_route(self, path, flags, shown):
        """From some open cell to the reachable cell that is nearest the bottom right."""
        corner = f"{shown['rows'] - 1},{shown['cols'] - 1}"
        rng = random.Random(1)
        for _ in range(300):
            start = f"{rng.randrange(shown['rows'])},{rng.randrange(shown['cols'])}"
            done = wend("shortest", path, *flags, "--from", start, "--to", corner, "--nearest",
                        "--json")
            if done.returncode != 2:
                break
        answer = json.loads(done.stdout)
        goal = "{},{}".format(*answer.get("nearest", answer)["to"])
        done = wend("shortest", path, *flags, "--from", start, "--to", goal, "--json")
        self.assertEqual(done.returncode, 0, done.stderr)
        checked = wend("check", path, self.saved(done.stdout, "answer.json"), *flags)
        self.assertEqual(checked.returncode, 0, checked.stdout + checked.stderr)

    def test_every_fact(self):
        with open(MAPS / "facts.tsv", newline="") as table:
            facts = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
        offered = [fact for fact in facts if flags_of(fact) is not None]
        self.assertEqual({fact["file"] for fact in offered}, {fact["file"] for fact in facts})
        for fact in offered:
            with self.subTest(file=fact["file"], layer=fact["layer"], rule=fact["rule"]):
                path, flags = MAPS / fact["file"], flags_of(fact)
                shown = self.shown(path, *flags)
                self.assertEqual([shown[key] for key in ("rows", "cols", "open", "wall", "solid")],
                                 [int(fact[key])
                                  for key in ("rows", "cols", "open", "wall", "unknown")])
                if shown["open"]:
                    self.assert_checked_route(path, flags, shown)

    def test_mazes_run_between_their_gaps(self):
        for name in ("normal.png", "logo.png"):
            path = MAPS / "png" / name
            route = json.loads(wend("shortest", path, "--json").stdout)["route"]
            self.assertEqual((route[0][0], route[-1][0]), (0, self.shown(path)["rows"] - 1))

    def test_a_spawn_point_is_the_start(self):
        shown = self.shown(MAPS / "tiled/platformer.json", "--layer", "Ground")
        self.assertEqual(shown["from"], [6, 5])


if __name__ == "__main__":
    main()
