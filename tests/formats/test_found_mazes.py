"""The maze is found among all else in a picture, and so are its ends."""

import json
import math
import random
from pathlib import Path

from formats.drawing import (BLACK, BLUE, GREEN, RED, WHITE, MazeSheet, Sheet, blocks, closed, maze,
                             route)
from formats.fixtures import GREY_ALPHA, FormatTest, painted, png
from support.command import LONG, main, wend

PICTURES = Path(__file__).parent / "pictures"
YELLOW, PURPLE, NAVY = (253, 231, 36), (68, 1, 84), (20, 40, 140)


class MazeTest(FormatTest):
    def setUp(self):
        super().setUp()
        self.rng = random.Random(12)
        self.rows = maze(self.rng, 6, 7)
        self.moves = len(route(self.rows, (0, 1), (12, 13))) - 1

    def ask(self, sheet, *flags):
        return wend("shortest", "--json", *flags, stdin=sheet.ppm())

    def answer(self, sheet, *flags):
        done = self.ask(sheet, *flags)
        self.assertLess(done.returncode, 2, done.stderr)
        return json.loads(done.stdout)

    def assert_route(self, sheet, rows, start, goal, *flags):
        answer = self.answer(sheet, *flags)
        self.assertEqual((tuple(answer["from"]), tuple(answer["to"]), answer.get("moves")),
                         (start, goal, len(route(rows, start, goal)) - 1))


class StoredPictures(MazeTest):
    def test_one_maze_in_many_guises(self):
        for name in ("caption.png", "frame.png", "speck.png", "coloured_walls.png", "two_dots.png",
                     "two_dots.jpg", "marked_gaps.png", "maze.jpg", "maze.bmp", "maze.gif",
                     "askew.png", "plot_axes.png", "plot_viridis.png"):
            with self.subTest(name=name):
                done = wend("shortest", PICTURES / name, "--json")
                self.assertEqual(done.returncode, 0, done.stderr)
                self.assertEqual(json.loads(done.stdout)["moves"], 94)

    def test_blocks_with_no_outer_wall_run_between_the_corners(self):
        answer = json.loads(wend("shortest", PICTURES / "blocks.png", "--json").stdout)
        self.assertEqual((answer["from"], answer["to"], answer["moves"]), ([0, 0], [7, 9], 16))


class RandomPictures(MazeTest):
    def decorate(self, sheet, ink):
        rng = self.rng
        if rng.random() < 0.5:
            sheet.lettering(rng, 8, 20, 8, rng.choice((ink, (200, 0, 200))))
            sheet.lettering(rng, sheet.height - 20, 12, 10, ink)
        if rng.random() < 0.4:
            sheet.frame((1, 1, sheet.height - 1, sheet.width - 1), rng.randint(1, 4), ink)
        if rng.random() < 0.4:
            col = sheet.centre((0, 1))[1]
            sheet.fill((sheet.margin - 12, col, sheet.margin + 1, col + 1), ink)
            sheet.fill((sheet.margin - 2, col - 1, sheet.margin, col + 2), ink)
        for _ in range(rng.choice((0, 6))):
            sheet.dot(rng.randrange(sheet.height), rng.randint(8, sheet.margin - 8), 1, ink)

    def test_decorations_colours_and_marks(self):
        rng = self.rng
        for number in range(1500 if LONG else 40):
            rows = maze(rng, rng.randint(6, 9), rng.randint(6, 9))
            ends = [(0, 1), (len(rows) - 1, len(rows[0]) - 2)]
            marks = rng.choice(("none", "dots", "cells", "gaps", "outside", "line"))
            if marks in ("dots", "cells"):
                rows, ends = closed(rows), [(1, 1), (len(rows) - 2, len(rows[0]) - 2)]
            ink, paper = rng.choice(((BLACK, WHITE), (BLACK, WHITE), ((100, 149, 237), WHITE),
                                     ((150, 150, 150), (255, 250, 220)), (WHITE, BLACK)))
            wall, passage = rng.choice(((1, 9), (2, 10), (3, 8), (6, 6)))
            sheet = MazeSheet(rows, wall, passage, rng.randint(28, 40), ink, paper)
            self.decorate(sheet, ink)
            if marks == "line":
                sheet.trace(route(rows, *ends), RED)
            elif marks != "none":
                rng.shuffle(ends)
            for end, colour in zip(ends, (GREEN, rng.choice((RED, (255, 128, 0))))):
                row, col = sheet.centre(end)
                if marks in ("cells", "gaps"):
                    sheet.fill(sheet.box(end), colour)
                elif marks in ("dots", "outside"):
                    away = 0 if marks == "dots" else (wall + 4) * (1 if end[0] else -1)
                    sheet.dot(row + away, col, 2.5, colour)
            with self.subTest(number=number, marks=marks, ink=ink, wall=wall):
                self.assert_route(sheet, rows, *ends)

    def test_scans_that_are_askew_shaded_and_noisy(self):
        for _ in range(60 if LONG else 3):
            rows = maze(self.rng, 6, 7)
            sheet = MazeSheet(rows, 4, 12, 25)
            sheet.turn(self.rng.uniform(-9, 9))
            sheet.photograph(self.rng)
            answer = self.answer(sheet)
            moves = len(route(rows, (0, 1), (12, 13))) - 1
            if answer["from"] == [0, 1]:
                self.assertEqual(answer["moves"], moves)
            else:  # it stayed in pixels, of which a cell has 8, and the route cuts corners
                self.assertTrue(5 * moves < answer["moves"] < 9 * moves, (answer["moves"], moves))


class Outside(MazeTest):
    def rings(self):
        """Three round walls. The outer one has two gaps, which a spoke parts."""
        sheet = Sheet(150, 150)
        for radius, doors in (60, (-25, 25)), (45, (180,)), (30, (90,)):
            for tenth in range(-1800, 1800, 5):
                if all(abs((tenth / 10 - door + 180) % 360 - 180) > 400 / radius for door in doors):
                    angle = math.radians(tenth / 10)
                    sheet.dot(round(75 + radius * math.sin(angle)),
                              round(75 + radius * math.cos(angle)), 1, BLACK)
        sheet.fill((74, 120, 77, 136), BLACK)
        sheet.lettering(self.rng, 2, 2, 5, BLACK)
        return sheet

    def test_a_round_maze(self):
        route_taken = self.answer(self.rings())["route"]
        self.assertTrue(all(math.dist(cell, (75, 75)) < 63 for cell in route_taken))
        self.assertLess(min(col for _, col in route_taken), 50)

    def test_no_flag_opens_the_way_round(self):
        sheet = MazeSheet(self.rows, 1, 9, 30)
        sheet.lettering(self.rng, 8, 20, 8, BLACK)
        for flags in (("--pixels",), ("--pixels", "--breaks", "2"),
                      ("--pixels", "--breaks", "2", "--from", "35,35", "--to", "85,95")):
            cells = self.answer(sheet, *flags)["route"]
            self.assertTrue(all(30 <= row <= 90 and 30 <= col <= 100 for row, col in cells), flags)

    def test_a_maze_with_no_way_through_is_not_solved_round_its_margin(self):
        rows = self.rows[:6] + ["#" * 15] + self.rows[7:]
        for flags in (), ("--pixels",):
            self.assertEqual(self.answer(MazeSheet(rows, 2, 8, 9), *flags)["verdict"], "no")

    def test_a_corridor_round_the_rest_is_no_margin(self):
        rows = ["#" * 19, f"#{'.' * 17}#", *(f"#.{row}.#" for row in self.rows), f"#{'.' * 17}#",
                "#" * 19]
        for size in 1, 6:
            self.assertEqual(self.cells(MazeSheet(rows, size, size).ppm()), rows)

    def test_a_title_bar_is_no_wall(self):
        sheet = MazeSheet(self.rows, 2, 10, 30)
        sheet.fill((0, 0, 14, sheet.width), (60, 60, 60))
        sheet.dot(7, 100, 4, RED)
        self.assertEqual(self.answer(sheet)["moves"], self.moves)

    def test_strewn_blocks_have_no_outside(self):
        for _ in range(60):
            share = self.rng.uniform(0.3, 0.6)
            rows = ["".join(".#"[self.rng.random() < share] for _ in range(13)) for _ in range(12)]
            self.assertEqual(self.cells(blocks(rows, 1, {"#": BLACK}).ppm()), rows)

    def test_a_trap_in_an_open_field_is_no_maze(self):
        sheet = Sheet(100, 100)
        sheet.frame((30, 30, 71, 73), 3, BLACK)
        sheet.fill((45, 30, 55, 33), WHITE)
        self.assertEqual(self.answer(sheet, "--from", "50,50", "--to", "50,90")["verdict"], "yes")


class Ends(MazeTest):
    def test_it_asks_where_the_picture_shows_none(self):
        three_gaps = ["#.#.###########"] + self.rows[1:]
        margin = ["." * 7, ".#.#.#.", "..#.#..", ".#...#.", "..#.#..", "." * 7]
        for sheet, cause in ((MazeSheet(closed(self.rows), 2, 8, 5), "no gap"),
                             (MazeSheet(three_gaps, 2, 8, 5), "more than two gaps"),
                             (blocks(margin, 5, {"#": BLACK}), "margin"),
                             (blocks(["..#", "#.."], 1, {"#": BLACK}), "marks no ends")):
            self.assert_refused(self.ask(sheet), cause, "--from")

    def test_single_pixels_and_which_one_starts(self):
        rows = closed(self.rows)
        for first, second in (GREEN, RED), (RED, GREEN), (BLUE, RED), (RED, RED):
            sheet = MazeSheet(rows, 1, 1)
            sheet.pixels[1][1], sheet.pixels[11][13] = first, second
            self.assert_route(sheet, rows, *[(1, 1), (11, 13)][::-1 if second == GREEN else 1])

    def test_one_mark_and_one_gap(self):
        rows = self.rows[:-1] + ["#" * 15]
        sheet = MazeSheet(rows, 2, 10, 4)
        sheet.dot(*sheet.centre((7, 7)), 3, RED)
        self.assert_route(sheet, rows, (0, 1), (7, 7))
        self.assertEqual(self.answer(sheet)["assumed"], ["from"])

    def test_one_mark_and_two_gaps_are_too_many(self):
        sheet = MazeSheet(self.rows, 2, 10, 4)
        sheet.dot(*sheet.centre((7, 7)), 3, RED)
        self.assert_refused(self.ask(sheet), "marks", "--from")

    def test_a_dot_that_overlaps_a_wall_does_not_open_it(self):
        rows = closed(self.rows)
        sheet = MazeSheet(rows, 1, 15, 4)
        for cell, colour in ((5, 5), GREEN), ((9, 11), RED):
            sheet.dot(*sheet.centre(cell), 9.5, colour)
        self.assertEqual(self.cells(sheet.ppm()), rows)

    def test_marks_with_a_dark_outline(self):
        rows = closed(self.rows)
        sheet = MazeSheet(rows, 2, 20, 4)
        for cell, colour in ((5, 5), GREEN), ((9, 11), RED):
            sheet.dot(*sheet.centre(cell), 6.5, BLACK)
            sheet.dot(*sheet.centre(cell), 4.5, colour)
        self.assert_route(sheet, rows, (5, 5), (9, 11))

    def test_marks_in_an_open_field(self):
        sheet = Sheet(60, 90)
        sheet.fill((0, 40, 47, 43), BLACK)
        sheet.dot(10, 70, 4, GREEN)
        sheet.dot(10, 20, 4, RED)
        answer = self.answer(sheet)
        self.assertEqual((answer["from"], answer["moves"]), ([10, 70], 50 + 2 * 37))


class Colours(MazeTest):
    def test_light_walls(self):
        for ink, paper, margin in (WHITE, BLACK, 0), (WHITE, NAVY, 7), (YELLOW, PURPLE, 0):
            for wall, passage in (2, 10), (5, 5), (1, 1):
                with self.subTest(ink=ink, wall=wall):
                    sheet = MazeSheet(self.rows, wall, passage, margin, ink, paper)
                    self.assertEqual(self.answer(sheet)["moves"], self.moves)

    def test_white_walls_on_a_transparent_ground(self):
        image = png(painted(self.rows, (255, 255), (0, 0)), GREY_ALPHA)
        self.assertEqual(self.cells(image), self.rows)

    def test_the_lines_of_a_grid(self):
        for colour in BLACK, (200, 200, 200), WHITE:
            sheet = blocks(self.rows, 12, {"#": BLACK})
            for place in range(0, sheet.width, 12):
                sheet.fill((place, 0, place + 1, sheet.width), colour)
                sheet.fill((0, place, sheet.height, place + 1), colour)
            self.assertEqual(self.cells(sheet.ppm()), self.rows, colour)

    def test_two_strong_colours_with_no_maze_are_refused(self):
        sheet = blocks(["..#..", "#....", "..#.#", ".#...", "...#."], 6, {"#": YELLOW, ".": PURPLE})
        self.assert_refused(self.ask(sheet), "#440154, #fde724", "--legend")
        self.assertEqual(self.answer(sheet, "--legend", "#fde724=wall")["moves"], 8)

    def test_a_third_colour_that_is_no_mark_is_refused(self):
        for colour, box in (BLUE, (20, 10, 24, 70)), ((190, 190, 190), (26, 26, 36, 36)):
            sheet = MazeSheet(self.rows, 2, 10)
            sheet.fill(box, colour)
            self.assert_refused(self.ask(sheet), "#%02x%02x%02x" % colour, "--legend")

    def test_three_marks_are_refused(self):
        sheet = MazeSheet(self.rows, 2, 10)
        for cell in (1, 1), (5, 5), (9, 9):
            sheet.dot(*sheet.centre(cell), 3, RED)
        self.assert_refused(self.ask(sheet), "#ff0000", "more marks", "--legend")

    def test_faint_walls_in_a_dark_border_are_never_dropped(self):
        sheet = MazeSheet(closed(self.rows), 1, 9, ink=(200, 200, 200))
        sheet.frame((0, 0, sheet.height, sheet.width), 3, BLACK)
        self.assert_refused(self.ask(sheet, "--from", "5,5", "--to", "55,65"), "#c8c8c8")


class Legend(MazeTest):
    ROWS = ["S.~~~.G", ".#%%%#.", ".r...#.", ".#.#.#.", "......."]
    COLOURS = {"#": BLACK, "~": BLUE, "%": (128, 128, 128), "r": RED, "S": (255, 0, 255),
               "G": YELLOW}
    RULES = ("#0000ff=9", "120..135=solid", "#f40808=wall", "#ff00ff=start", "#fde724=goal")

    def test_every_meaning(self):
        flags = [word for rule in self.RULES for word in ("--legend", rule)]
        for size in 1, 8:
            sheet = blocks(self.ROWS, size, self.COLOURS)
            answer = self.answer(sheet, *flags)
            self.assertEqual((answer["from"], answer["to"], answer["cost"]), ([0, 0], [0, 6], 14))
            shown = self.shown(sheet.ppm(), *flags)
            self.assertEqual((shown["wall"], shown["solid"]), (7, 3))

    def test_all_others(self):
        sheet = blocks(self.ROWS, 1, self.COLOURS)
        shown = self.shown(sheet.ppm(), "--legend", "255=open", "--legend", "*=wall")
        self.assertEqual(shown["open"], "".join(self.ROWS).count("."))

    def test_it_can_reverse_the_colours(self):
        sheet = blocks([".#.", "..#"], 1, {"#": BLACK})
        for rule in "#ffffff=wall", "0=open":
            self.assertEqual(self.cells(sheet.ppm(), "--legend", rule), ["#.#", "##."])

    def test_solid_walls_still_make_a_maze(self):
        sheet = MazeSheet(self.rows, 1, 1, 3)
        self.assertEqual(self.answer(sheet, "--legend", "0=solid")["moves"], self.moves)

    def test_a_colour_is_matched_through_noise(self):
        done = wend("shortest", PICTURES / "two_dots.jpg", "--json", "--legend", "#ff0000=start")
        answer = json.loads(done.stdout)
        self.assertEqual((answer["to"], answer["moves"]), ([1, 1], 94))

    def test_rules_that_mean_nothing_here(self):
        image = blocks(self.ROWS, 1, self.COLOURS).ppm()
        self.assert_bad(image, '"x"', "a colour", flags=("--legend", "x=wall"))
        self.assert_bad(image, "#00ff00", "no such colour", "#ffffff",
                        flags=("--legend", "#00ff00=wall"))
        self.assert_bad(image, "more than one", flags=("--legend", "0=start", "--legend", "*=open"))


if __name__ == "__main__":
    main()
