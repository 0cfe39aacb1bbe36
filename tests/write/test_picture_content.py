"""What the SVG of each kind of answer says."""

import json
import os
import random
import struct
import zlib

from support.command import main, wend
from support.pictures import (OPEN_COLOUR, SVG, PictureTest, corners, png_chunks, shapes, texts,
                              tiles)

OPEN = "S..\n...\n..D\n"
DETOUR = "S#D\n.#.\n...\n"
RING = "S.D\n.#.\n...\n"


def turns(route):
    bends = [b for a, b, c in zip(route, route[1:], route[2:])
             if [2 * b[0] - a[0], 2 * b[1] - a[1]] != c]
    return [route[0], *bends, route[-1]]


def noise(side):
    rng = random.Random(side)
    return ["." + "".join(rng.choices(".#", k=side - 1)) for _ in range(side)]


class PictureContentTest(PictureTest):
    def test_the_caption_is_the_answer_in_words(self):
        for question in ("shortest", "tradeoff", "lengths", "longest", "count"):
            root = self.draw(DETOUR, question)
            self.assertEqual(" ".join(texts(root, "caption")), self.done.stdout.splitlines()[0])

    def test_a_count_too_long_for_the_caption_keeps_its_magnitude(self):
        root = self.draw(("." * 400 + "\n") * 2, "count")
        self.assertIn(str(2**399), self.done.stdout)
        self.assertEqual(texts(root, "caption"), ["Yes: there are about 1.29112 x 10^120 routes."])

    def test_the_line_is_the_route(self):
        rows = "\n".join(noise(23))
        for rules in (["--breaks", "any"], ["--breaks", 9, "--diagonal", "always"]):
            root = self.draw(rows, "shortest", "--json", *rules)
            answer = json.loads(self.done.stdout)
            self.assertEqual(corners(root, "route"), turns(answer["route"]))
            self.assertEqual(len(shapes(root, "broken", "rect")), answer["breaks"])

    def test_the_legend_names_only_what_is_shown(self):
        for text, arguments, legend in (
            ("..\n", ["show"], "Open"),
            ("S.D\n", ["shortest"], "Start, Goal, Route, Open"),
            ("S#D\n%%#\n", ["shortest", "--breaks", 1],
             "Start, Goal, Route, Broken wall, Open, Wall, Solid"),
            ("S~D\n", ["shortest", "--cost", "~=7"], "Start, Goal, Route, Open, Cost 7"),
            ("S.#D\n", ["shortest", "--nearest"],
             "Start, Goal, Nearest route, Nearest cell, Within reach, Open, Wall"),
        ):
            self.assertEqual(", ".join(texts(self.draw(text, *arguments), "legend")), legend)

    def test_too_short_shows_the_shortest_route(self):
        root = self.draw(DETOUR, "exact", "--moves", 2)
        self.assertEqual(corners(root, "other-route"), [[0, 0], [2, 0], [2, 2], [0, 2]])
        self.assertIn("Shortest route", texts(root, "legend"))

    def test_tradeoff_has_a_route_for_each_option_and_a_labelled_curve(self):
        root = self.draw(DETOUR, "tradeoff")
        self.assertEqual(len(root.findall(f"{SVG}g[@class='wend-route']")), 2)
        self.assertLessEqual({"Moves", "Walls broken", "A", "B"}, set(texts(root, "curve")))

    def test_lengths_shows_the_gaps(self):
        root = self.draw(RING, "lengths")
        self.assertEqual((texts(root, "has-route"), texts(root, "no-route")), (["2", "6"], ["4"]))

    def test_bars_are_as_high_as_the_counts(self):
        root = self.draw(OPEN, "count", "--by-moves")
        heights = [float(bar.get("height")) for bar in shapes(root, "bar", "rect")]
        self.assertEqual([round(6 * height / heights[0], 1) for height in heights], [6, 4, 2])

    def test_a_file_name_stays_text(self):
        name = b"<script>&\"'\x1b\xff\xef\xbf\xbf]]>" + "미로.txt".encode()
        root = self.draw("", "shortest", "--json", self.saved(OPEN, os.fsdecode(name)))
        self.assertIn("<script>&\"'???]]>미로.txt: 3 rows, 3 columns", root.itertext())

    def test_a_ragged_map_is_an_image_of_its_cells(self):
        rows = noise(300)
        root = self.draw("\n".join(rows), "show")
        self.assertEqual(len(shapes(root, "map", "image")), 1)
        self.assertLess(self.path.stat().st_size, 25_000)
        drawn = ["".join(".#"[colour != OPEN_COLOUR] for colour in row) for row in tiles(root)]
        self.assertEqual(drawn, rows)

    def test_any_shape_of_map_gives_a_picture_of_bounded_size(self):
        lanes = ["." * 1500, "#" * 1499 + ".", "." * 1500, "." + "#" * 1499] * 375
        for rows, route in ((["." * 100000], "Route"), (["."] * 100000, "Route"),
                            (lanes[:-1], "Route, from light to dark")):
            root = self.draw("\n".join(rows), "shortest")
            self.assertIn(route, texts(root, "legend"))
            self.assertLess(max(int(root.get("width")), int(root.get("height"))), 1500)
            self.assertLess(self.path.stat().st_size, 2_500_000)

    def test_png_is_the_same_picture_at_twice_the_pixels(self):
        root = self.draw(DETOUR, "shortest")
        wend("shortest", "--picture", self.folder / "a.png", stdin=DETOUR)
        chunks = png_chunks((self.folder / "a.png").read_bytes())
        width, height = struct.unpack_from(">II", chunks[b"IHDR"])
        self.assertEqual((width, height), (2 * int(root.get("width")), 2 * int(root.get("height"))))
        start = shapes(root, "start", "rect")[-1]
        x, y = (round(2 * (float(start.get(name)) + float(start.get("rx")))) for name in "xy")
        at = y * (3 * width + 1) + 1 + 3 * x
        pixel = zlib.decompress(chunks[b"IDAT"])[at : at + 3]
        self.assertEqual("#" + pixel.hex(), start.get("fill"))


if __name__ == "__main__":
    main()
