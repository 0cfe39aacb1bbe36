"""Which tiles and objects of a Tiled level are walls, and when wend has to ask."""

import json
import os
import shlex

from formats.levels import (FLIPPED_DIAGONALLY, FLIPPED_X, FLIPPED_Y, LevelTest, box, group, has,
                            level, objects, path, point, shaped, tiles, tileset)
from support.command import main

COLLIDES = has(collides=True)
BRICKS = [tileset((2, COLLIDES))]
SHAPED = [tileset((2, shaped()))]
ENDS = objects(point("start", 8, 8), point("exit", 40, 8), name="Ends")


class WithoutFlags(LevelTest):
    def test_nothing_speaks_against_the_only_layer(self):
        harmless = objects(point("Enemy", 8, 8), box(0, 0, text={}), box(16, 0), box(-40, 0),
                           box(32, 0, **has(collides=False)), box(32, 0, name="Exit"))
        for tilesets in ([], BRICKS, SHAPED):
            self.assert_cells(level(tiles("020"), harmless, tilesets=tilesets), "", ".#.")

    def test_shapes_and_tile_objects(self):
        for thing in (box(16, 0, 16, 48), box(16, 16, gid=1),
                      path("polyline", 20, 0, (0, 0), (0, 48))):
            for name in ("Collisions", "Rocks"):
                drawn = level(tiles("0000 0000 0001", "Decor"), objects(thing, name=name), ENDS)
                self.assert_unread(drawn, "", f"--layer {shlex.quote(name)}")

    def test_tiles_that_are_told_apart(self):
        for tilesets, words in ((BRICKS, ("collides", "--property")), (SHAPED, ("--shapes",)),
                                ([tileset((1, has(isWalkable=True)))], ("isWalkable",)),
                                ([tileset((1, {"type": "Exit"}))], ("1=goal",))):
            mixed = level(tiles("120"), tilesets=tilesets)
            self.assert_unread(mixed, "", "tile 1", "--layer Walls", *words)
            self.assert_cells(mixed, "--layer Walls", "##.")

    def test_a_layer_of_floor(self):
        self.assert_unread(level(tiles("121")), "", "every cell", "--property", "--legend")
        self.assert_unread(level(tiles("1211 1210"), ENDS), "", "the start", "wall", "--legend")
        self.assert_unread(level(tiles("10", **has(collides=False))), "", "collides")


class Properties(LevelTest):
    def test_values(self):
        kinds = [tileset((1, has(solid=False, text="a\nb")), (2, has(solid=1, height=2)),
                         (3, {"type": "rock", **has(solid="TRUE", height=2.5)}),
                         (4, {"class": "rock", **has(solid="no\n", body={"static": True})}),
                         (5, has(solid="yes\nindeed")), (6, has(solid=True)))]
        row = level(tiles("1234560"), tilesets=kinds)
        for test, cells in (("solid", ".##.##."), ("solid=True", "..#..#."), ("text", "#......"),
                            ("solid=FALSE", "#......"), ("height=2.0", ".#....."),
                            ("class=rock", "..##..."), ("type=rock", "..##..."),
                            ("body.static", "...#...")):
            self.assert_cells(row, f"--property {test} --legend *=open", cells)
        for file in self.files_of(row):
            self.assertEqual(self.cells(file, "--property", "text=a\nb", "--legend=*=open"),
                             ["#......"])
        self.assert_unread(row, "--property height=3", "no tile", '"height=2.5"')
        self.assert_unread(row, "--property Solid", '"solid"', '"height"')
        self.assert_unread(level(tiles("1"), tilesets=[tileset((1, has(solid=False)))]),
                           "--property solid", '"solid=false"')

    def test_json_before_version_1_2(self):
        old = {"firstgid": 1, "tiles": {"0": {"type": "rock"}, "2": shaped()},
               "tileproperties": {"0": {"solid": "0"}, "1": {"solid": True}}}
        content = json.dumps(level(tiles("123"), tilesets=[old]))
        for flag, cells in (("--property=solid", ".#."), ("--property=class=rock", "#.."),
                            ("--shapes", "..#")):
            self.assertEqual(self.cells(content, flag, "--legend=*=open"), [cells])

    def test_all_tile_layers_unless_some_are_named(self):
        stack = level(tiles("111", "Floor"), tiles("200"), tiles("120", "More"), tilesets=BRICKS)
        self.assert_cells(stack, "--property collides", "##.")
        self.assert_cells(stack, "--property collides --layer More --legend layer=Walls=open",
                          ".#.")
        self.assert_unread(stack, "--property collides --layer Floor", 'layer "Walls"')

    def test_layers_groups_and_tilesets_pass_theirs_on(self):
        floor = tiles("111", "Floor")
        for rocks in (tiles("030", **COLLIDES), group("Rocks", tiles("030"), **COLLIDES),
                      objects(box(16, 0), box(32, 0, **has(collides=False)), **COLLIDES)):
            self.assert_cells(level(floor, rocks), "--property collides", ".#.")
        two = [tileset(), tileset(firstgid=3, **COLLIDES)]
        self.assert_cells(level(tiles("131"), tilesets=two), "--property collides", ".#.")

    def test_a_tile_that_contradicts_its_layer(self):
        torn = level(tiles("120", **COLLIDES), tilesets=[tileset((1, has(collides=False)))])
        self.assert_unread(torn, "--property collides", "tile 1", "--legend")
        self.assert_cells(torn, "--property collides --legend 1=open", ".#.")

    def test_objects(self):
        things = objects(box(16, 16, gid=2), box(32, 0, **COLLIDES), box(48, 0),
                         box(64, 16, gid=2, **has(collides=False)), box(0, 16, gid=2, name="Spawn"))
        crates = level(tiles("11111"), things, tilesets=BRICKS)
        for flags in ("", "--layer Walls", "--layer Things"):
            self.assert_cells(crates, f"--property collides {flags}", ".##..")

    def test_a_tileset_does_not_reach_into_the_next(self):
        self.assert_cells(level(tiles("12"), tilesets=[*BRICKS, tileset(firstgid=2)]),
                          "--property collides", "..")


class OtherFiles(LevelTest):
    def test_a_template_has_its_own_first_gid(self):
        self.others = {
            "sets/bricks": {**BRICKS[0], "type": "tileset"},
            "kinds/crate": {"type": "template", "object": box(0, 0, gid=2),
                            "tileset": {"firstgid": 1, "source": "../sets/bricks"}},
            "kinds/pit": {"type": "template", "object": box(0, 0, 32, 16, **COLLIDES)}}
        things = objects({"template": "kinds/crate", "x": 0, "y": 16},
                         {"template": "kinds/crate", "x": 16, "y": 16, **has(collides=False)},
                         {"template": "./kinds/pit", "x": 32, "y": 0},
                         {"template": "kinds/crate", "x": 64, "y": 16, "gid": 2})
        both = level(tiles("111116"), things,
                     tilesets=[tileset(), {"firstgid": 5, "source": "sets/bricks"}])
        self.assert_cells(both, "--property collides", "#.##.#")
        self.assert_cells(both, "--property collides --legend 6=solid", "%%##.%")
        self.assert_cells(level(tiles("11111"), things), "--property collides", "#.##.")

    def test_a_tileset_is_not_needed_for_a_named_tile_layer(self):
        os.mkfifo(self.folder / "pipe")
        self.saved("<tileset><tile", "cut")
        for source, cause in (("gone", "No such file"), ("pipe", "not a regular file"),
                              ("cut", "truncated"), ("level", "not a Tiled")):
            lost = level(tiles("01"), tilesets=[{"firstgid": 1, "source": source}])
            self.assert_cells(lost, "--layer Walls", ".#")
            self.assert_unread(lost, "--property solid", source, cause)
            self.assert_unread(lost, "", source, cause, "--layer Walls")

    def test_bad_templates(self):
        self.others = {"loop": {"type": "template", "object": {"template": "loop"}},
                       "empty": {"type": "template"},
                       "bare": {"type": "template", "object": {"gid": 1}}}
        for source, cause in (("loop", "no template of its own"), ("empty", "one object"),
                              ("bare", "no tileset"), ("gone", "No such"),
                              ("level", "not a Tiled")):
            self.assert_unread(level(tiles("0"), objects({"template": source})), "", cause)


class Shapes(LevelTest):
    def test_tiles_with_a_collision_shape(self):
        kinds = [tileset((1, {"objectgroup": objects()}), (2, shaped(box(0, 0, 4, 4))),
                         (3, shaped(point("hand", 4, 4))))]
        self.assert_cells(level(tiles("1231"), objects(box(48, 16, gid=2)), tilesets=kinds),
                          "--shapes", ".#.#")
        self.assert_unread(level(tiles("12")), "--shapes", "no tile has a collision shape")

    def test_a_large_tile_blocks_where_its_shapes_are(self):
        trees = [tileset((2, {"imagewidth": 48, "imageheight": 32, **shaped(box(32, 16))}))]
        floor = tiles("000 000 000")
        for flags, cells in ((0, "... ... ..#"), (FLIPPED_X, "... ... #.."),
                             (FLIPPED_Y, "... ..# ...")):
            tree = objects(box(0, 48, 48, 32, gid=2 | flags))
            self.assert_cells(level(floor, tree, tilesets=trees), "--shapes", cells)
        for flags, cells in ((0, "... ... #.#"), (FLIPPED_DIAGONALLY, "... ... ##.")):
            floor["data"][6] = 2 | flags
            self.assert_cells(level(floor, tilesets=trees), "--shapes", cells)


class ObjectLayers(LevelTest):
    def test_alone_and_with_other_flags(self):
        drawn = level(tiles("1112", "Decor"), objects(box(16, 0), name="Rocks"), ENDS)
        self.assert_answer(drawn, "--layer Rocks", verdict="no")
        self.assert_cells(drawn, "--layer Rocks", ".#..")
        self.assert_unread(drawn, "--layer Ends", "no shapes")
        self.assert_cells({**drawn, "tilesets": BRICKS}, "--layer Rocks --property collides",
                          ".#.#")
        self.assert_cells({**drawn, "tilesets": SHAPED}, "--layer Rocks --shapes", ".#.#")
        self.assert_cells(level(objects(box(16, 0)), width=3, height=1), "--layer Things", ".#.")

    def test_a_group_is_one_floor(self):
        def floor(name, x):
            return group(name, tiles("0001"),
                         objects(box(x, 0, **COLLIDES), point("start", 40 - x, 8)))
        house = level(floor("Up", 0), floor("Down", 32))
        self.assert_cells(house, "--layer Up", "#..#")
        self.assert_ends(house, "--layer Down", [0, 0])

    def test_an_obstacle_that_the_flags_overlook(self):
        for things, tilesets, word in (
                (objects(box(16, 0), name="Collision Layer"), [], "Collision Layer"),
                (objects(box(16, 0, type="Wall")), [], "Wall"),
                (objects(box(16, 0, **has(passable=False))), [], "passable"),
                (objects(box(16, 16, gid=2)), BRICKS, "collides"),
                (objects(box(16, 16, gid=2)), SHAPED, "collision shape")):
            self.assert_unread(level(tiles("001"), things, tilesets=tilesets), "--layer Walls",
                               f'("{word}")', "layer=")
            self.assert_cells(level(tiles("011"), things, tilesets=tilesets), "--layer Walls",
                              ".##")
        self.assert_cells(level(tiles("001"), things, tilesets=tilesets),
                          "--layer Walls --legend layer=Things=open", "..#")
        self.assert_cells(level(tiles("001"), objects(box(16, 0))), "--layer Walls", "..#")

    def test_tiles_that_an_object_layer_overlooks(self):
        rocks = objects(box(16, 0))
        for name, tilesets in (("Walls", []), ("Ground", BRICKS), ("Ground", SHAPED)):
            self.assert_cells(level(tiles("020", name), rocks, tilesets=tilesets), "--layer Things",
                              ".#.")
            more = level(tiles("022", name), rocks, tilesets=tilesets)
            self.assert_unread(more, "--layer Things", "tile 2", f"--layer {shlex.quote(name)}")
            self.assert_cells(more, "--layer Things --legend *=open", ".#.")


class Legend(LevelTest):
    KINDS = [tileset((2, has(kind="rock")), (3, has(kind="water")))]

    def test_every_meaning(self):
        row = level(tiles("6123457"), tilesets=self.KINDS)
        flags = ("--legend *=open --legend 2..5=wall --legend kind=rock=solid "
                 "--legend kind=water=7 --legend 6=start --legend 7=goal")
        self.assert_cells(row, flags, "..%7##.")
        self.assert_ends(row, flags, [0, 0], [0, 6])
        self.assert_answer(level(tiles("121")), "--legend 2=solid --legend 1=open --from 0,0 "
                           "--to 0,2 --breaks 1", verdict="no")

    def test_it_comes_before_the_other_flags(self):
        row = level(tiles("0123"), tilesets=self.KINDS)
        self.assert_cells(row, "--layer Walls --legend 2=solid", ".#%#")
        self.assert_cells(row, "--property kind --legend 3=4", "..#4")
        self.assert_cells(row, "--legend 1=start", "..##")

    def test_the_hardest_of_a_stack_wins(self):
        layers = [tiles("12345", "A"), tiles("54321", "B"), objects(box(32, 0, type="mud"))]
        flags = ("--legend 1=open --legend 2=3 --legend 3=2 --legend 4=wall --legend 5=solid "
                 "--legend class=mud=9")
        for order in (layers, layers[::-1]):
            self.assert_cells(level(*order, width=5, height=1), flags, "%#9#%")
        self.assert_cells(level(*layers), "--legend layer=B=wall --legend 5=solid --legend *=open",
                          "%###%")

    def test_empty_cells(self):
        island = level(tiles("0110", "Floor"), tiles("0021"))
        self.assert_cells(island, "--legend 1=open --legend 2=wall", "..#.")
        self.assert_cells(island, "--legend *=wall", ".###")
        self.assert_unread(island, "--legend 1=open --legend *=wall", "0,0 is empty", "0=solid")
        for meaning, cells in (("solid", "%.#."), ("open", "..#."), ("4", "4.#.")):
            self.assert_cells(island, f"--legend 1=open --legend *=wall --legend 0={meaning}",
                              cells)

    def test_what_is_refused(self):
        row = level(tiles("0123"), objects(box(0, 16, gid=5)), tilesets=self.KINDS)
        self.assert_unread(row, "--legend 2=wall", '"1", "3", "5"', "'*=open'")
        self.assert_unread(row, "--legend kind=lava=solid", '"kind=rock"', '"kind=water"')
        self.assert_cells(row, "--legend 9=wall --legend *=open", "....")
        for value in ("10", "-1", "1.5"):
            self.assert_unread(row, f"--legend={value}=wall --legend *=open", '"1..9"')
        for value in ("x", "#ff0000"):
            self.assert_unread(row, f"--legend {value}=wall", "global tile id")


if __name__ == "__main__":
    main()
