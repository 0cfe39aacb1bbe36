"""How the rules, fields, walls, real costs and scales are drawn: in SVG, and as text."""

import json
import math
import random

from support.command import main, wend
from support.pictures import (OPEN_COLOUR, PictureTest, corners, in_cells, labels, points, shapes,
                              texts, tiles)

LOCKED = "a.S.A.G\n"
HOOK = "S...\n###.\nG...\n"


def lightness(colour):
    red, green, blue = ((byte / 255) ** 2.2 for byte in bytes.fromhex(colour[1:]))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


class DrawnTest(PictureTest):
    def answer(self):
        return json.loads(self.done.stdout)

    def robot_map(self, yaw):
        self.saved("P2 12 9 255\n" + "254 " * 53 + "0 " + "254 " * 54, "room.pgm")
        return self.saved(f"image: room.pgm\nresolution: 0.25\norigin: [-1.3, 20.1, {yaw}]\n"
                          "negate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.2\n", "room.yaml")

    def test_each_tick_is_at_its_metres_whatever_the_yaw(self):
        for yaw in (0, 0.4, -1, math.pi / 2, 3):
            root = self.draw("", "show", self.robot_map(yaw))

            def metres(row, col):
                right, up = (col + 0.5) * 0.25, (8.5 - row) * 0.25
                return {"x (m)": -1.3 + right * math.cos(yaw) - up * math.sin(yaw),
                        "y (m)": 20.1 + right * math.sin(yaw) + up * math.cos(yaw)}

            for role in ("metres-across", "metres-up"):
                *values, title = texts(root, role)
                self.assertGreater(len(values), 2)
                for value, tick in zip(values, shapes(root, role, "rect"), strict=True):
                    row, col = in_cells(root, *(float(tick.get(name)) + 0.5 for name in "xy"))
                    place = metres(8.5, col) if role == "metres-across" else metres(row, -0.5)
                    self.assertAlmostEqual(place[title], float(value), 3)
            lines = [[metres(*end) for end in points(root, line)]
                     for line in shapes(root, "graticule", "path")]
            self.assertEqual(bool(lines), yaw in (0.4, -1, 3))
            for one, other in lines:
                self.assertLess(min(abs(one[axis] - other[axis]) for axis in one), 0.001)

    def test_the_clearance_differs_from_its_obstacle(self):
        root = self.draw("", "show", self.robot_map(0), "--clearance", "0.25m")
        self.assertEqual(texts(root, "legend"), ["Open", "Clearance", "Wall"])
        self.assertEqual(len(set(tiles(root)[4][3:6])), 3)
        self.assertIn(". . . . : # : . .", self.done.stdout)
        self.assertIn(": clearance", self.done.stdout)

    def test_a_cost_legend_has_the_costs_that_are_drawn(self):
        for costs, legend in (
            ("0,1e-9,1\n0.5,1e300,1", "Cost 0, Cost 1e-9, Cost 0.5, Cost 1, Cost 1e300"),
            ("2,3,4,5,6\n7,8,9,9000,1",
             "Open, Cost 2 to 3, Cost 4 to 5, Cost 6 to 7, Cost 8 to 9, Cost 9000"),
            ("1.0001,1.0002\n-1,1.0002", "Cost 1.0001, Cost 1.0002, Solid"),
        ):
            root = self.draw("", "show", self.saved(costs + "\n", "costs.csv"), "--costs")
            self.assertEqual(", ".join(texts(root, "legend")), legend)

    def test_the_curve_of_a_tradeoff_takes_any_costs(self):
        for cost, tick in (("1e300", "3e300"), ("1e-9", "4e-9"), ("0.5", "1.8")):
            root = self.draw("S#.\n...\n", "tradeoff", "--cost", f".={cost}", "--to", "0,2")
            self.assertIn(tick, texts(root, "curve"))

    def test_keys_doors_and_checkpoints_have_their_names(self):
        root = self.draw("<.S.&.G\n.......\n", "shortest", "--key", "<=&", "--key", "1,0=1,6",
                         "--via", "1,1", "--via", "1,3", "--via", "1,1")
        self.assertEqual(labels(root, "key"), {(0, 0): "<", (1, 0): "a"})
        self.assertEqual(labels(root, "door"), {(0, 4): "&", (1, 6): "A"})
        self.assertEqual(labels(root, "checkpoints"), {(1, 1): "1,3", (1, 3): "2"})

    def test_the_way_back_has_its_own_lane(self):
        root = self.draw(LOCKED, "shortest", "--key", "a=A")
        rows = [row for row, _ in points(root, shapes(root, "route", "path")[0])]
        self.assertTrue(-0.4 < rows[0] < -0.1 and 0.1 < rows[-1] < 0.4, rows)
        root = self.draw("a" + "." * 200 + "SAG\n", "shortest", "--key", "a=A")
        self.assertIn("Passed more than once", texts(root, "legend"))

    def test_no_line_of_the_route_crosses_what_a_jump_passes(self):
        root = self.draw("S.T###T.G\n", "shortest", "--link", "T:T")
        walks = {str(points(root, path)) for path in shapes(root, "route", "path")}
        self.assertEqual(walks, {"[[0.0, 0.0], [0.0, 2.0]]", "[[0.0, 6.0], [0.0, 8.0]]"})
        (arc,) = [path for path in shapes(root, "jumps", "path") if path.get("stroke-dasharray")]
        self.assertEqual(points(root, arc)[0], [0, 2])

    def test_the_caption_names_the_rules_that_the_map_does_not_show(self):
        root = self.draw("S...\n..G.\n....\n", "shortest", "--steps", "knight", "--size", 2)
        self.assertEqual(texts(root, "rules"), ["Rules: steps knight; size 2"])
        self.assertIn("The unit", texts(root, "legend"))

    def test_a_heat_map_darkens_with_the_distance(self):
        rng = random.Random(1)
        for side in (12, 150):
            rows = ["..." + "".join(rng.choices("..#", k=side - 3)) for _ in range(side)]
            root = self.draw("\n".join(rows), "distances", "--from", "0,0", "--json")
            cells = [cell for row in zip(self.answer()["distances"], tiles(root), rows)
                     for cell in zip(*row, strict=True)]
            ramp = [cell[1] for cell in sorted(cell for cell in cells if cell[0] is not None)]
            self.assertEqual(ramp, sorted(ramp, key=lightness, reverse=True))
            self.assertGreater(len(set(ramp)), 15)
            unreached = {colour for cost, colour, kind in cells if cost is None and kind == "."}
            self.assertEqual(unreached, {OPEN_COLOUR})
            self.assertLessEqual({"0", str(self.answer()["farthest"])}, set(texts(root, "ramp")))
            self.assertIn("Out of reach", texts(root, "legend"))

    def test_an_outlier_leaves_the_ramp_to_the_others(self):
        costs = self.saved("1," * 40 + "1e300\n" + "1," * 40 + "1\n", "costs.csv")
        root = self.draw("", "distances", costs, "--costs", "--from", "0,0")
        self.assertGreater(len(set(tiles(root)[1])), 25)
        self.assertEqual(texts(root, "ramp")[1:3] + texts(root, "ramp")[-1:], ["0", "41", "1e300"])

    def test_large_cells_hold_their_distances(self):
        root = self.draw("..#.\n", "distances", "--toward", "0,1")
        self.assertEqual(labels(root, "heat-values"), {(0, 0): "1"})
        self.assertEqual(texts(root, "legend"), ["Target", "Out of reach", "Wall"])

    def test_the_best_wall_is_the_darkest_and_is_labelled(self):
        closed = "S...\n####\nG...\n"
        for text, best, values in ((HOOK, "Saves 6", "642"), (closed, "Costs 2", "246")):
            root = self.draw(text, "walls")
            self.assertEqual(texts(root, "best-wall"), [best])
            written = labels(root, "heat-values")
            self.assertEqual("".join(written[1, col] for col in range(3)), values)
            self.assertLess(lightness(tiles(root)[1][0]), lightness(tiles(root)[1][2]))

    def test_all_colours_the_cells_of_some_and_of_every_route(self):
        root = self.draw("S.#.\n....\n.#.G\n", "shortest", "--all", "--json")
        some, every = self.answer()["on_some"], self.answer()["on_every"]
        colours = {}
        for row, line in enumerate(tiles(root)):
            for col, colour in enumerate(line):
                colours.setdefault(colour, []).append([row, col])
        self.assertIn(every, colours.values())
        self.assertIn([cell for cell in some if cell not in every], colours.values())

    def test_waypoints_are_numbered_and_joined(self):
        root = self.draw(HOOK, "shortest", "--waypoints", "--json")
        waypoints = self.answer()["waypoints"]
        self.assertEqual(corners(root, "straight-lines"), waypoints)
        self.assertEqual(labels(root, "waypoints"),
                         {tuple(cell): str(n) for n, cell in enumerate(waypoints[1:-1], 2)})


class TextTest(PictureTest):
    def check(self, text, command, *lines):
        done = wend(*command.split(), stdin=text)
        self.assertEqual([line for line in done.stdout.split("\n\n", 1)[1].splitlines() if line],
                         list(lines))

    def test_a_cell_that_is_passed_twice(self):
        self.check(LOCKED, "shortest --key a=A", "a = S > A > G",
                   "S start   G goal   >v<^ route   = passed more than once   a key   A its door")

    def test_a_door_does_not_pass_for_the_goal(self):
        self.check("SgG.\n", "shortest --key g=G --to 0,3", "S g A G",
                   "S start   G goal   g key   A its door (G on the map)")

    def test_jumps_are_listed(self):
        self.check("S.T#T.G\n", "shortest --link T:T", "S > J # L > G",
                   "S start   G goal   >v<^ route   J jump from   L landing   # wall",
                   "Jumps (row,col): 0,2 to 0,4")

    def test_the_route_gives_up_its_arrows_to_one_way_cells(self):
        self.check("S.>.\n###G\n", "shortest --one-way", "S - > +", "# # # G",
                   "S start   G goal   -|+ route   >v<^ one way   # wall")

    def test_costs_give_up_their_digits_to_checkpoints(self):
        self.check("S..G\n~...\n", "shortest --cost ~=5 --via 0,1 --via 0,1", "S 1 > G", ", . . .",
                   "S start   G goal   1-2 checkpoint   >v<^ route   , cost 5   . open",
                   "Checkpoints (row,col): 0,1 0,1")

    def test_distances_are_numbers_where_they_fit(self):
        self.check("S.#%.\n", "distances --breaks 1", " S  1 #2 %%  .",
                   "S start   # wall   % solid   . out of reach",
                   "Cost from the start: the numbers, 0 to 2")

    def test_and_shades_where_they_do_not(self):
        self.check("S" + "." * 70 + "\n", "distances",
                   "S" + "1" * 9 + "".join(digit * 10 for digit in "234567") + "7", "S start",
                   "Cost from the start, in shades:   1 = 1 to 9   2 = 10 to 19   3 = 20 to 29"
                   "   4 = 30 to 39", "5 = 40 to 49   6 = 50 to 59   7 = 60 to 70")

    def test_walls_show_what_they_save(self):
        self.check(HOOK, "walls", " S  >  >  v", "*6  4  2  v", " G  <  <  <",
                   "S start   G goal   >v<^ route without a break   * best wall to break",
                   "Saved by breaking the wall: the numbers, 2 to 6")

    def test_all(self):
        self.check("S.#\n..G\n", "shortest --all", "S v #", "o O G",
                   "S start   G goal   >v<^ route   O on every cheapest route"
                   "   o on some cheapest route   # wall")


if __name__ == "__main__":
    main()
