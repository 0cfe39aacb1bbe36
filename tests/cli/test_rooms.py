"""--rooms and thin walls from end to end: files, answers, checks, edits and pictures."""

import json
import random

from formats.drawing import maze, route
from formats.fixtures import pgm
from formats.test_maze_pictures import drawn
from support.command import main, wend
from support.pictures import PictureTest, in_cells, shapes, tiles

HOOK = "+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+\n"
WALL = [[0, 0], [1, 0]]


def answer(*words, text=HOOK):
    return json.loads(wend(*words, "--rooms", "--json", stdin=text).stdout)


def walls_of(rows):
    """Each thin wall of a maze of blocks, as its two rooms."""
    return {(((row - 1) // 2, (col - 1) // 2), (row // 2, col // 2))
            for row in range(1, len(rows) - 1) for col in range(1 + row % 2, len(rows[0]) - 1, 2)
            if rows[row][col] == "#"}


def text_of(rows):
    return "\n".join(rows) + "\n"


class Rooms(PictureTest):
    def check(self, stored):
        return wend("check", self.saved(HOOK), self.saved(json.dumps(stored), "answer.json"))

    def test_text_and_pictures_give_the_route_in_rooms(self):
        rng = random.Random(1)
        for height, width, wall, passage in (5, 6, 2, 14), (4, 70, 1, 1), (6, 33, 3, 3):
            rows = maze(rng, height, width)
            cells = route(rows, (1, 1), (2 * height - 1, 2 * width - 1))
            for content in text_of(rows), pgm(drawn(rows, wall, passage, margin=wall // 2)):
                found = answer("shortest", text=content)
                self.assertEqual(found["route"], [[row // 2, col // 2] for row, col in cells[::2]])
                self.assertEqual(found["assumed"], ["from", "to"])
                self.assertEqual(answer("show", text=content)["thin_walls"], len(walls_of(rows)))

    def test_an_answer_names_both_cells_of_a_wall(self):
        found = answer("shortest", "--breaks", 1)
        self.assertEqual((found["broken"], found["broken_between"]), ([[1, 0]], [WALL]))
        self.assertNotIn("broken_between", answer("shortest"))
        self.assertEqual(answer("walls")["walls"],
                         [{"wall": [1, 0], "between": WALL, "cost": 1, "saves": 2}])
        said = wend("shortest", "--rooms", "--breaks", 2, "--to", "1,0",
                    stdin=HOOK.replace("G", "#")).stdout
        self.assertIn("Walls to break (row,col): between 0,0 and 1,0; 1,0\n", said)

    def test_a_stored_answer_is_held_to_the_walls(self):
        broke, listed = answer("shortest", "--breaks", 1), answer("walls")
        entry = listed["walls"][0]
        for right in broke, listed, {**broke, "broken_between": None}:
            self.assertEqual(self.check(right).returncode, 0, right)
        for wrong, phrase in [
            ({**broke, "max_breaks": 0}, "may break 0"),
            ({**broke, "broken": [], "broken_between": []}, "between 0,0 and 1,0"),
            ({**broke, "broken_between": [[[1, 1], [1, 0]]]}, "between 0,0 and 1,0"),
            ({**broke, "broken_between": [WALL, WALL]}, "1 thin wall, and the answer says 2"),
            ({**broke, "keep_away": "2"}, "keep-away"),
            ({**listed, "walls": []}, "between 0,0 and 1,0 gives a route that costs 1"),
            ({**listed, "walls": [{**entry, "between": [[1, 1], [1, 0]]}]}, "none to break"),
            ({**listed, "walls": [{"wall": [1, 0], "cost": 1}]}, "none to break"),
        ]:
            done = self.check(wrong)
            self.assertEqual(done.returncode, 1, wrong)
            self.assertIn(phrase, done.stdout)
        for malformed in ({**broke, "broken_between": [[0, 0]]},
                          {**listed, "walls": [{**entry, "between": WALL[::-1]}]},
                          {**listed, "walls": [{**entry, "between": WALL + WALL}]}):
            self.assert_refused(self.check(malformed), "between")

    def test_a_link_is_a_door_in_a_wall(self):
        options = answer("tradeoff", "--link", "0,0:1,0:2")["options"]
        self.assertEqual([(each["cost"], each["broken"]) for each in options],
                         [(2, []), (1, [[1, 0]])])
        self.assertIn("Jumps", wend("shortest", "--rooms", "--link", "S:G", stdin=HOOK).stdout)

    def test_rules_that_need_whole_obstacles_are_refused(self):
        for flag in "--keep-away", "--clearance":
            self.assert_refused(wend("shortest", "--rooms", flag, 2, stdin=HOOK), flag, "thin")
        self.assert_refused(wend("shortest", "--rooms", "--size", 2, stdin=HOOK), "a thin wall")

    def test_edits_hold_on_each_new_reading(self):
        other = [[0, 1], [1, 1]]
        lines = [{"edit": {"between": ["G", "S"], "kind": "open"}}, {}, {"open": "q"},
                 {"edit": [{"between": WALL, "kind": "wall"}, {"between": other, "kind": "wall"}]},
                 {}, {"open": "z"},
                 {"edit": [{"between": WALL, "kind": "open"},
                           {"between": [[0, 0], [1, 1]], "kind": "wall"}]},
                 {"edit": {"between": WALL, "kind": "solid"}}, {}]
        done = wend("batch", self.saved(HOOK), "--rooms",
                    stdin="".join(json.dumps(line) + "\n" for line in lines))
        replies = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual(replies[0]["edit"], [{"between": WALL, "kind": "open"}])
        self.assertEqual([each.get("moves") for each in replies[1:3]], [1, 1])
        self.assertEqual([replies[at]["breaks_needed"] for at in (4, 5, 8)], [1, 1, 1])
        self.assertIn("share a side", str(replies[6]["error"]))
        self.assertIn("thin wall", str(replies[7]["error"]))
        good = "".join(line + "\n" for line in done.stdout.splitlines()[:6])
        self.assertEqual(wend("check", self.saved(HOOK), stdin=good).returncode, 0)

    def test_the_terminal_draws_walls_that_read_back(self):
        shown = wend("shortest", "--rooms", "--breaks", 1, stdin=HOOK).stdout
        self.assertIn("+---+---+\n| S   . |\n+-*-+   +\n| G   . |\n+---+---+\n", shown)
        for width in 7, 50:
            rows = maze(random.Random(width), 5, width)
            picture = wend("show", "--rooms", stdin=text_of(rows)).stdout.split("\n\n")[1]
            self.assertEqual(*(answer("tradeoff", text=text)["options"]
                               for text in (picture, text_of(rows))))

    def test_a_picture_has_each_wall_and_no_other(self):
        rows = maze(random.Random(2), 6, 9)
        root = self.draw(text_of(rows), "shortest", "--rooms", "--breaks", 1, "--json")
        bars = set()
        for bar in shapes(root, "thin-walls", "rect"):
            x, y, width, height = (float(bar.get(part)) for part in ("x", "y", "width", "height"))
            (top, left), (bottom, right) = (
                [round(place + 0.5) for place in in_cells(root, *corner)]
                for corner in ((x, y), (x + width, y + height)))
            bars |= {((top - 1, col), (top, col)) for col in range(left, right) if 0 < top < 6}
            bars |= {((row, left - 1), (row, left)) for row in range(top, bottom) if 0 < left < 9}
        self.assertEqual(bars, walls_of(rows))
        [mark] = shapes(root, "broken", "rect")
        half = float(mark.get("width")) / 2
        [cells] = json.loads(self.done.stdout)["broken_between"]
        self.assertEqual(in_cells(root, float(mark.get("x")) + half, float(mark.get("y")) + half),
                         [sum(pair) / 2 for pair in zip(*cells)])

    def test_so_does_one_with_small_cells(self):
        rows = maze(random.Random(3), 9, 200)
        points = tiles(self.draw(text_of(rows), "show", "--rooms"))
        self.assertEqual(len(points[0]), 4 * 200)
        dark = {((row, col), (row + down, col + 1 - down))
                for row in range(9) for col in range(200) for down in (0, 1)
                if points[4 * row + 3 * down][4 * col + 3 - 3 * down] != points[0][0]}
        self.assertEqual(dark, walls_of(rows))

    def test_a_lone_wall_shows_on_a_large_map(self):
        rows = ["#" * 1403, "#" + "." * 1401 + "#", "#" * 1403]
        rows[1] = rows[1][:600] + "#" + rows[1][601:]
        line = tiles(self.draw(text_of(rows), "show", "--rooms"))[0]
        self.assertEqual([col for col, colour in enumerate(line) if colour != line[0]], [299])


if __name__ == "__main__":
    main()
