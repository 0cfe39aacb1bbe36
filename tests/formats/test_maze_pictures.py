"""Pictures of mazes are reduced to their grid, and other pictures are not."""

import json
import math
import random

from formats.drawing import maze
from formats.fixtures import FormatTest, painted, pgm
from support.command import LONG, main, wend


def shares(count, wall, passage, margin, outer, smooth):
    """For each pixel along an axis, the bands that cover it, and how much."""
    edges = [margin]
    for band in range(count):
        width = passage if band % 2 else wall
        edges.append(edges[-1] + (outer if outer and band in (0, count - 1) else width))
    edges = edges if smooth else [math.floor(edge + 0.5) for edge in edges]
    return [[(band, min(pixel + 1, edges[band + 1]) - max(pixel, edges[band]))
             for band in range(count) if edges[band] < pixel + 1 and edges[band + 1] > pixel]
            for pixel in range(math.ceil(edges[-1] + margin))]


def drawn(rows, wall, passage, margin=0, outer=None, smooth=False):
    across, down = (shares(count, wall, passage, margin, outer, smooth)
                    for count in (len(rows[0]), len(rows)))
    lines = {}
    for ys in map(tuple, down):
        if ys not in lines:
            lines[ys] = [round(255 - 255 * sum(h * w for r, h in ys for c, w in xs
                                               if rows[r][c] == "#")) for xs in across]
    return [list(lines[tuple(ys)]) for ys in down]


class Reduction(FormatTest):
    def setUp(self):
        super().setUp()
        self.rng = random.Random(5)
        self.maze = maze(self.rng, 5, 6)

    def assert_kept(self, greys):
        shown = self.shown(pgm(greys))
        self.assertEqual((shown["rows"], shown["cols"]), (len(greys), len(greys[0])))

    def test_common_styles(self):
        for style in ((2, 2), (3, 3, 1), (10, 10, 25), (2, 14), (1, 9, 4), (9, 3, 5), (4, 2),
                      (2, 12, 3, 7), (20.67, 20.67, 10), (3.4, 3.4), (1.6, 11.3, 2.5, None, True),
                      (21, 9, 4, 11)):
            with self.subTest(style=style):
                self.assertEqual(self.cells(pgm(drawn(self.maze, *style))), self.maze)

    def test_random_styles(self):
        for _ in range(2000 if LONG else 40):
            rows = maze(self.rng, self.rng.randint(3, 9), self.rng.randint(3, 9))
            passage = self.rng.uniform(5, 16)
            wall = self.rng.choice([passage, self.rng.uniform(1.6, passage)])
            style = (wall, passage, self.rng.uniform(0, 12), None, self.rng.random() < 0.6)
            self.assertEqual(self.cells(pgm(drawn(rows, *style))), rows, style)

    def test_lines_that_stop_short_of_their_end_posts(self):
        greys = drawn(self.maze, 2, 10)
        for row, col in ((0, 0), (0, 1), (1, 0), (1, 1), (0, 12), (0, 13), (1, 12)):
            greys[row][col] = 255
        self.assertEqual(self.cells(pgm(greys)), self.maze)

    def test_stretched_rooms(self):
        wide = [[grey for grey in row for _ in range(2)] for row in drawn(self.maze, 2, 12, 3)]
        thin = [row[:1] + [max(pair) for pair in zip(row, row[2:])] for row in wide]
        self.assertEqual(self.cells(pgm(thin)), self.maze)

    def test_long_straight_corridors(self):
        corridor, right, left = "#" + "." * 51 + "#", "#" * 51 + ".#", "#." + "#" * 51
        rows = [left, corridor, right, corridor, left, corridor, right]
        for style in ((2, 10, 3), (8, 8)):
            self.assertEqual(self.cells(pgm(drawn(rows, *style))), rows)

    def test_blocks_that_are_no_maze(self):
        rows = ["".join(self.rng.choice("#..") for _ in range(12)) for _ in range(8)]
        rows[0] = "." * 12
        framed = ["#" * 14] + [f"#{row}#" for row in rows] + ["#" * 14]
        for size in (2, 7, 6.4):
            self.assertEqual(self.cells(pgm(drawn(rows, size, size))), rows)
            self.assertEqual(self.cells(pgm(drawn(framed, size, size, 9))), framed)

    def test_it_says_so_and_a_flag_stops_it(self):
        image = pgm(drawn(self.maze, 2, 8, 5))
        self.assertRegex(self.notes(image), "reduced to its grid of 11 rows.*x 5 to 66.*`pixels`")
        shown = self.shown(image, "--pixels")
        self.assertEqual((shown["rows"], shown["cols"]), (62, 72))

    def test_other_pictures_are_kept(self):
        self.assert_kept(painted(self.maze, 0, 255))
        self.assert_kept([[255] * 30] * 30)
        self.assert_kept([[0] * 30] * 30)
        self.assert_kept([[0] * 15 + [255] * 15] * 30)
        self.assert_kept([[0 if math.hypot(r - 30, c - 30) < 20 else 255 for c in range(60)]
                          for r in range(60)])
        room = ["#" * 12] + ["#" + "." * 10 + "#"] * 10 + ["#" * 12]
        self.assert_kept(drawn(room, 4, 4))
        self.assert_kept(drawn(room[:5] + ["#....##....#"] + room[6:], 4, 4))
        self.assert_kept(drawn(self.maze, 1, 2))

    def test_a_thin_barrier_is_never_lost(self):
        for offset in range(3, 11):
            greys = drawn(self.maze, 10, 10)
            greys[offset][10:20] = [0] * 10
            self.assertNotEqual(wend("shortest", stdin=pgm(greys)).returncode, 0, offset)

    def test_a_crack_in_a_wall_is_never_lost(self):
        greys = drawn(self.maze, 2, 14)
        greys[8][0:2] = [255, 255]
        self.assert_kept(greys)


class Gaps(FormatTest):
    ROWS = ["#.#####", "#.....#", "#####.#", "#.....#", "#.#####", "#.....#", "#.#####"]

    def route(self, greys, *flags):
        return json.loads(wend("shortest", "--json", *flags, stdin=pgm(greys)).stdout)

    def test_a_reduced_maze_runs_between_its_gaps(self):
        answer = self.route(drawn(self.ROWS, 6, 6, 8))
        self.assertEqual((answer["from"], answer["to"], answer["moves"]), ([0, 1], [6, 1], 14))

    def test_no_route_runs_round_the_outside(self):
        answer = self.route(drawn(self.ROWS, 1, 1, 2))
        self.assertEqual((answer["from"], answer["to"], answer["moves"]), ([2, 3], [8, 3], 14))
        route = self.route(drawn(self.ROWS, 3, 3, 4), "--pixels")["route"]
        self.assertTrue(all(4 <= place < 25 for cell in route for place in cell))

    def test_notched_corners_are_no_gaps(self):
        greys = drawn(self.ROWS, 3, 12, 4)
        for row in 4, 51:
            for col in 4, 51:
                greys[row][col] = 255
        answer = self.route(greys, "--pixels")
        self.assertEqual((answer["from"], answer["to"]), ([4, 12], [51, 12]))

    def test_three_gaps_mark_nothing(self):
        shown = self.shown(pgm(drawn(["#.#.###"] + self.ROWS[1:], 1, 1, 2)))
        self.assertEqual((shown.get("from"), shown["solid"]), (None, 72))


if __name__ == "__main__":
    main()
