"""Where the objects and layers of a Tiled level lie: its ends, and the cells under its shapes."""

import itertools
import json
import math
import os
import random

from formats.levels import (LevelTest, box, group, has, level, objects, path, point, tiles, tileset,
                            xml_of)
from support.command import LONG, main

OPEN = tiles("0000 0000 0000 0000")
ISOMETRIC = {"orientation": "isometric", "tilewidth": 32}


class Ends(LevelTest):
    def assert_goal(self, thing, goal, **more):
        self.assert_ends(level(OPEN, objects({"name": "exit", **thing}), **more), "", None, goal)

    def test_names_and_classes(self):
        things = objects(point("Spawn Point", 32, 0), point("", 16, 16, type="exit"),
                         point("Goal 2", 0, 0), point("door", 48, 48, **{"class": "Finish"}),
                         point("enemy spawn", 0, 16), point("player_start", 40, 8))
        self.assert_ends(level(OPEN, things), "", [0, 2], [1, 1], [0, 0], [3, 3])

    def test_a_class_comes_from_the_tile(self):
        kinds = [tileset((3, {"type": "Spawn"}), (4, {"class": "Exit"}))]
        things = objects(box(0, 16, gid=3), box(32, 16, gid=4))
        self.assert_answer(level(tiles("020 022 000"), things, tilesets=kinds), "", verdict="no",
                           to=[0, 2])

    def test_what_comes_from_a_template(self):
        self.others = {
            "set": {**tileset((3, {"type": "Spawn"})), "type": "tileset"},
            "actor": {"type": "template", "tileset": {"firstgid": 1, "source": "set"},
                      "object": box(0, 0, gid=3)},
            "door": {"type": "template", "object": box(0, 0, 48, 16, name="Exit", rotation=90)},
            "gate": {"type": "template",
                     "object": path("polygon", 0, 0, (0, 0), (40, 0), (40, 8), type="goal")}}
        things = objects({"template": "actor", "x": 0, "y": 16},
                         {"template": "actor", "name": "Exit", "x": 32, "y": 16},
                         {"template": "door", "x": 16, "y": 16},
                         {"template": "door", "x": 16, "y": 16, "rotation": 0},
                         {"template": "gate", "x": 0, "y": 52})
        self.assert_ends(level(OPEN, things), "", [0, 0], [0, 2], [2, 0], [1, 2], [3, 1])

    def test_centres(self):
        self.assert_goal(box(0, 16, 48, 16, ellipse=True), [1, 1])
        self.assert_goal(box(32, 32, rotation=180), [1, 1])
        self.assert_goal(path("polygon", 64, 64, (0, 0), (-48, 0), (-48, -48), (0, -48)), [2, 2])
        self.assert_goal(path("polygon", 0, 0, (0, 0), (32, 0), (32, 32), (0, 32)), [1, 1])
        self.assert_goal(path("polyline", 8, 8, (0, 0), (0, 36), rotation=-90), [0, 1])
        bent = path("polygon", 0, 0, (0, 0), (64, 0), (64, 16), (16, 16), (16, 48), (0, 48))
        self.assert_goal(bent, [0, 1])

    def test_alignment_and_tile_offset(self):
        for members, goal in (({}, [1, 2]), ({"objectalignment": "topleft"}, [2, 2]),
                              ({"objectalignment": "topright"}, [2, 1]),
                              ({"objectalignment": "bottomright"}, [1, 1]),
                              ({"objectalignment": "center"}, [2, 2]),
                              ({"tileoffset": {"x": 16, "y": -16}}, [0, 3])):
            self.others = {"set": {**tileset(**members), "type": "tileset"}}
            for used in (tileset(firstgid=5, **members), {"firstgid": 5, "source": "set"}):
                self.assert_goal({"gid": 6 | 1 << 31, "x": 32, "y": 32}, goal,
                                 tilesets=[tileset(), used, tileset(firstgid=9)])

    def test_isometric_and_oblique_maps(self):
        self.assert_goal(point("exit", 40, 8), [0, 2], **ISOMETRIC)
        for members, height, goal in (({}, 16, [1, 1]), ({}, 64, [1, 1]),
                                      ({"objectalignment": "top"}, 16, [2, 2]),
                                      ({"objectalignment": "bottomleft"}, 16, [0, 1]),
                                      ({"tileoffset": {"x": 16, "y": 8}}, 16, [1, 2])):
            self.assert_goal(box(32, 32, 32, height, gid=1), goal, **ISOMETRIC,
                             tilesets=[tileset(tilewidth=32, **members)])
        moved = objects(point("exit", 8, 8), offsetx=16, offsety=8)
        self.assert_ends(level(OPEN, moved, **ISOMETRIC), "", None, [0, 1])
        self.assert_ends(level(OPEN, {**moved, "offsety": 16}, orientation="oblique", skewx=16), "",
                         None, [1, 0])
        self.assert_cells(level(OPEN, objects(box(32, 32, 32, 64, gid=1)), **ISOMETRIC),
                          "--layer Things", ".... .#.. .... ....")

    def test_offsets(self):
        ends = objects(point("Spawn", 8, 8), point("Exit", 40, 8))
        self.assert_answer(level(group("Level", tiles("020 000"), ends, offsety=16)), "", moves=4)
        self.assert_ends(level(OPEN, group("Far", {**ends, "offsetx": 16}, offsety=32)), "",
                         [2, 1], [2, 3])
        self.assert_ends(level({**OPEN, "offsetx": -16}, ends), "", [0, 1], [0, 3])
        for offset, cells in ((3, "##."), (16, "#.#")):
            self.assert_cells(level(tiles("100"), tiles("010", offsetx=offset)), "--layer Walls",
                              cells)
        self.assert_unread(level(tiles("100"), tiles("001", offsetx=16)), "--layer Walls", "offset")

    def test_no_corners(self):
        self.assert_unsolved(level(OPEN), "", "no start and no goal", "--from and --to")
        self.assert_unsolved(level(OPEN, objects(point("start", 0, 0))), "", "no goal", "--to")
        self.assert_answer(level(OPEN), "--from 0,0 --to 3,3", moves=6)

    def test_uncertain_ends_are_left_to_the_user(self):
        for extra, words, flag in (
                (point("spawn", 24, 8), ("several starts", '"spawn" at 0,1'), "--from=0,0"),
                (point("End", 24, 8), ("kinds of goal", '"End" at 0,1'), "--to=0,2"),
                (point("goal", -1, 8), ("off the map", '"goal"'), "--to=0,2")):
            doubled = level(OPEN, objects(point("start", 8, 8), point("exit", 40, 8), extra))
            self.assert_unsolved(doubled, "", *words, flag.split("=")[0])
            self.assert_answer(doubled, flag, moves=2)
            self.assert_answer(doubled, "--legend name=start=start --legend name=exit=goal",
                               moves=2)

    def test_a_start_on_a_wall(self):
        buried = level(tiles("100"), objects(point("start", 8, 8), point("exit", 40, 8)))
        self.assert_unsolved(buried, "--layer Walls", "the start", "wall")
        self.assert_answer(buried, "--layer Walls --from 0,1", moves=1)


class Shapes(LevelTest):
    def test_shapes_that_are_snapped_to_the_grid(self):
        for thing, cells in (
                (box(16, 16), "... .#. ..."), (box(16, 16, ellipse=True), "... .#. ..."),
                (box(0, 16, 32, 16, capsule=True), "... ##. ..."),
                (box(32, 16, 16, 32, rotation=90), "... ##. ..."),
                (box(0, 0, 48, 48, ellipse=True), "### ### ###"), (box(8, 8), "##. ##. ..."),
                (path("polygon", 16, 8, (0, 0), (16, 24), (-16, 24)), "... ##. ..."),
                (path("polygon", 24, 8, (0, 0), (16, 16), (0, 32), (-16, 16)), ".#. ### .#."),
                (path("polyline", 8, 8, (0, 0), (32, 0), (32, 16)), "### ..# ...")):
            self.assert_cells(level(objects(thing), width=3, height=3), "--layer Things", cells)

    def test_no_thin_shape_vanishes(self):
        for thing, cells in ((box(17, 0, 3, 32), ".#. .#."), (box(16, 2, 16, 3), ".#. ..."),
                             (box(16, 0, 0, 32), ".#. .#."), (box(17, 17, 2, 2), "... .#."),
                             (path("polyline", 30, 0, (0, 0), (0, 32)), ".#. .#."),
                             (point("", 47, 1), "..# ...")):
            fenced = level(tiles("111 111", "Floor"), objects(thing))
            self.assert_cells(fenced, "--layer Things", cells)
            self.assertIn("thinner than a cell", self.notes(json.dumps(fenced), "--layer=Things"))

    def test_a_frame_round_the_map_blocks_nothing(self):
        frame = objects(path("polyline", 0, 0, (0, 0), (48, 0), (48, 32), (0, 32), (0, 0)),
                        box(-16, -16, 80, 18), box(48, 0, 1, 32))
        self.assert_cells(level(tiles("111 111", "Floor"), frame), "--layer Things", "... ...")


def distance_to_segment(p, a, b):
    along = 0 if a == b else ((p - a) / (b - a)).real
    return abs(p - a - (b - a) * min(1, max(0, along)))


def edges_of(shape):
    points = [complex(q["x"], q["y"]) for q in shape.get("polygon", shape.get("polyline", []))]
    return list(zip(points, points[1:] + (points[:1] if "polygon" in shape else [])))


def depth_in(shape, p):
    """Positive inside a shape and negative outside, and never more than the distance to its edge.
    Points are complex numbers, in pixels from the shape's position."""
    if edges := edges_of(shape):
        turns = sum(math.atan2(z.imag, z.real) for z in ((b - p) / (a - p) for a, b in edges))
        inside = "polygon" in shape and round(turns / math.tau) % 2
        return min(distance_to_segment(p, a, b) for a, b in edges) * (1 if inside else -1)
    a, b = shape["width"] / 2, shape["height"] / 2
    x, y = abs(p.real - a), abs(p.imag - b)
    if "ellipse" in shape:
        return (1 - math.hypot(x / a, y / b)) * min(a, b)
    if "capsule" in shape:
        radius = min(a, b)
        return radius - distance_to_segment(complex(x, y), 0, complex(a - radius, b - radius))
    return min(a - x, b - y)


class RandomShapes(LevelTest):
    """The oracle takes each cell back to the shape, where wend takes the shape to the cells."""

    SIDE = 8

    def random_shape(self, rng):
        kind = rng.choice(["rectangle", "ellipse", "capsule", "polygon", "polyline"])
        x, y = rng.uniform(0, 128), rng.uniform(0, 128)
        turn = {"rotation": rng.choice([0, 90, rng.uniform(-400, 400)])}
        if kind.startswith("poly"):
            corners = [(rng.uniform(-70, 70), rng.uniform(-70, 70))
                       for _ in range(rng.randint(3, 6))]
            return path(kind, x, y, *corners, **turn)
        return box(x, y, rng.uniform(20, 90), rng.choice([3, rng.uniform(8, 90)]), **turn,
                   **({} if kind == "rectangle" else {kind: True}))

    def check(self, rows, depth):
        for row, col in itertools.product(range(self.SIDE), repeat=2):
            centre = complex(col + 0.5, row + 0.5)
            if rows[row][col] == "#":
                cross = (centre + step * n / 40 for step in (1, 1j)
                         for n in sorted(range(-20, 21), key=abs))
                self.assertTrue(any(depth(p) > -0.5 for p in cross), "a wall off the shape")
                continue
            self.assertLess(depth(centre), 0.05, "an open cell in the shape")
            for r, c in ((row, col + 1), (row + 1, col)):
                if max(r, c) < self.SIDE and rows[r][c] == ".":
                    self.assertFalse(depth.stops(centre, complex(c + 0.5, r + 0.5)), "a leak")

    def test_against_an_oracle(self):
        rng = random.Random(int(os.environ.get("WEND_TEST_SEED", 1)))
        for number in range(2000 if LONG else 100):
            shape, isometric = self.random_shape(rng), rng.random() < 0.5
            offset = complex(rng.uniform(-20, 20), rng.uniform(-20, 20))
            drawn = level(objects(shape, offsetx=offset.real, offsety=offset.imag), width=self.SIDE,
                          height=self.SIDE, **(ISOMETRIC if isometric else {}))
            content = xml_of(drawn) if number % 2 else json.dumps(drawn)
            with self.subTest(content):
                self.check(self.cells(content, "--layer=Things"), Depth(shape, offset, isometric))


class Depth:
    """Looks at a placed shape from a point of the grid."""

    def __init__(self, shape, offset, isometric):
        self.shape, self.offset, self.isometric = shape, offset, isometric

    def screen(self, p):
        return complex(p.real - p.imag, (p.real + p.imag) / 2) if self.isometric else p

    def local(self, cell):
        p = self.screen(16 * cell - complex(self.shape["x"], self.shape["y"])) - self.offset
        p /= 1j ** (self.shape["rotation"] / 90)
        return complex(p.imag + p.real / 2, p.imag - p.real / 2) if self.isometric else p

    def __call__(self, cell):
        return depth_in(self.shape, self.local(cell))

    def stops(self, first, second):
        """Whether a step between two points outside the shape passes through it."""
        def parts(a, b, p, q):
            return ((p - a) / (b - a)).imag * ((q - a) / (b - a)).imag < 0
        step = self.local(first), self.local(second)
        if edges := edges_of(self.shape):
            return any(parts(*edge, *step) and parts(*step, *edge) for edge in edges)
        return self(first) > -16 and any(
            depth_in(self.shape, step[0] + (step[1] - step[0]) * n / 20) > 0.05 for n in range(20))


class HostileSizes(LevelTest):
    def test_a_huge_shape_is_clipped(self):
        for kind in ({}, {"ellipse": True}):
            huge = level(tiles("00"), objects(box(-1e9, -1e9, 2e9, 2e9, **kind)))
            self.assert_cells(huge, "--layer Things", "##")

    def test_too_much_work(self):
        zigzag = path("polygon", 0, 0, *((n / 100, n % 2 * 64000) for n in range(20000)))
        for things in ([zigzag], [box(0, 0, 64000, 64000)] * 5000):
            self.assert_unread(level(objects(*things), width=4000, height=4000), "--layer Things",
                               "steps of work")

    def test_a_template_with_many_properties(self):
        self.others = {"big": {"type": "template",
                               "object": box(0, 0, **has(**{f"p{n}": n for n in range(20000)}))}}
        self.assert_unread(level(tiles("0"), objects(*[{"template": "big"}] * 20000)),
                           "--property p1", "steps of work")

    def test_too_many_objects(self):
        self.assert_bad("<map><objectgroup>" + "<object/>" * 1000000, "160 MB")


if __name__ == "__main__":
    main()
