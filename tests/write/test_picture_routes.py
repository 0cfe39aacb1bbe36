"""How free ends and lists of routes are drawn: in SVG, and as text."""

from support.command import main, wend
from support.pictures import (OPEN_COLOUR, PictureTest, corners, in_cells, labels, shapes, texts,
                              tiles)

SQUARE = "S..\n...\n..G\n"


def rows_of(words, text):
    return wend(*words.split(), stdin=text).stdout.split("\n\n")[1].splitlines()


def panels(root):
    return len(shapes(root, "map", "g")) // 2


class DrawnTest(PictureTest):
    def test_free_ends_are_marked_where_the_route_has_them(self):
        root = self.draw("G.S.", *"longest --from 0,0 --to any".split())
        self.assertEqual(corners(root, "route"), [[0, 0], [0, 3]])
        root = self.draw(".S.G", *"longest --from any".split())
        disc = shapes(root, "start", "rect")[-1]
        x, y, side = (float(disc.get(name)) for name in ("x", "y", "width"))
        self.assertEqual([round(part) for part in in_cells(root, x + side / 2, y + side / 2)],
                         [0, 0])

    def test_a_checkpoint_on_an_end_keeps_its_cell(self):
        root = self.draw("S..G", *"longest --via 0,0 --via 0,3".split())
        self.assertEqual(labels(root, "checkpoints"), {(0, 0): "1", (0, 3): "2"})

    def test_two_routes_show_where_they_differ(self):
        root = self.draw("S...\n##.G", "count")
        self.assertEqual(panels(root), 2)
        self.assertIn("Where the routes differ", texts(root, "legend"))
        upper, lower = tiles(root)
        self.assertEqual([colour == lower[3] for colour in upper], [False, False, True, True])

    def test_a_sheet_has_the_first_routes(self):
        self.assertEqual(panels(self.draw(SQUARE, "routes", "--no-route")), 12)
        self.assertEqual(panels(self.draw(SQUARE, "routes", "--sample", 5)), 5)
        root = self.draw(("." * 30 + "\n") * 30, "routes", "--limit", 150)
        self.assertIn(f"Only the first {panels(root)} routes", "".join(root.itertext()))

    def test_a_fill_that_fails_shows_the_chessboard(self):
        root = self.draw(SQUARE, *"exact --moves all --from 0,1 --to any".split())
        self.assertEqual(texts(root, "legend"), ["Start", "Light cell", "Dark cell"])
        self.assertEqual(tiles(root)[0][0], OPEN_COLOUR)

    def test_lengths_of_both_parities(self):
        root = self.draw(SQUARE, "lengths", "--to", "any")
        self.assertEqual(texts(root, "has-route"), list("12345678"))


class TextTest(PictureTest):
    def test_two_routes_stand_side_by_side_if_they_fit(self):
        self.assertIn(rows_of("count", "S.\n.G"),
                      (["S v     S .", ". G     > G"], ["S .     S v", "> G     . G"]))
        wide = wend("count", stdin="S" + "." * 40 + "\n" + "#" * 39 + ".G").stdout
        self.assertEqual([line[0] for line in wide.split("\n\n")[1:3]], ["S", "S"])

    def test_a_route_among_arrows_shows_its_joins(self):
        self.assertEqual(rows_of("exact --moves all --to 1,0 --one-way", "S>.\n..."),
                         ["S->-+", "G---+"])

    def test_checkpoints_keep_their_numbers_past_nine(self):
        via = "".join(f" --via 0,{col}" for col in range(1, 12))
        self.assertEqual(rows_of("longest" + via, "S" + "." * 11 + "G")[0].split(),
                         ["S", *map(str, range(1, 12)), "G"])


if __name__ == "__main__":
    main()
