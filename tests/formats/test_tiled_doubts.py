"""Tiled levels that must not be read silently, and the flags that settle each."""

import shlex

from formats.levels import (LevelTest, box, group, has, level, objects, path, point, shaped, tiles,
                            tileset)
from support.command import main

COLLIDES = has(collides=True)
BRICKS = [tileset((2, COLLIDES))]
EMPTY = tiles("000")


class LayersThatAreLeftOut(LevelTest):
    def test_a_tile_that_looks_like_an_obstacle(self):
        for name, more, tilesets, word in (
                ("Collision", {}, [], "Collision"), ("Props", COLLIDES, [], "collides"),
                ("Props", {}, BRICKS, "collides"), ("Background", COLLIDES, [], "collides"),
                ("Props", {}, [tileset(**has(solid=True))], "solid"),
                ("Props", {}, [tileset((2, {"type": "Wall"}))], "Wall"),
                ("Props", {}, [tileset((2, shaped()))], "collision shape")):
            other = tiles("020", name, **more)
            two = level(tiles("100"), other, tilesets=tilesets)
            self.assert_unread(two, "--layer Walls", "tile 2", f'("{word}")',
                               f"--layer {shlex.quote(name)}",
                               f"layer={name}=open")
            self.assert_cells(two, f"--layer Walls --layer {name}", "##.")
            self.assert_cells(two, f"--layer Walls --legend layer={name}=open", "#..")
            self.assert_cells(level(tiles("010"), other, tilesets=tilesets), "--layer Walls", ".#.")

    def test_a_tile_that_the_flags_pick_out(self):
        for flag, members in (("--property=hard", has(hard=True)), ("--shapes", shaped())):
            two = level(tiles("200"), tiles("020", "Props"), tilesets=[tileset((2, members))])
            self.assert_unread(two, f"--layer Walls {flag}", "tile 2", "--layer Props")
            self.assert_cells(two, f"--layer Walls {flag} --legend layer=Props=open", "#..")

    def test_a_layer_without_a_name(self):
        two = level(EMPTY, tiles("020", ""), tilesets=BRICKS)
        self.assert_unread(two, "--layer Walls", "--legend 2=open")
        self.assert_cells(two, "--layer Walls --legend 2=open", "...")

    def test_floor_background_and_other_storeys_pass(self):
        for other in (tiles("111", "Floor"), tiles("222", "Background"),
                      group("Down", tiles("222"))):
            self.assert_cells(level(group("Up", tiles("100")), other, tilesets=BRICKS),
                              "--layer Up/Walls", "#..")

    def test_a_tileset_is_read_if_it_is_at_hand(self):
        self.others = {"bricks": {**BRICKS[0], "type": "tileset"}}
        used = [{"firstgid": 1, "source": "bricks"}, {"firstgid": 5, "source": "gone"}]
        self.assert_unread(level(EMPTY, tiles("020", "Props"), tilesets=used), "--layer Walls",
                           '("collides")')
        for file in self.files_of(level(EMPTY, tiles("050", "Props"), tilesets=used)):
            self.assertIn('"gone" is missing', self.notes(file, "--layer=Walls"))

    def test_objects_outside_the_named_group(self):
        house = level(group("Up", EMPTY, objects(box(0, 0))), objects(box(16, 0), name="Collision"))
        self.assert_unread(house, "--layer Up", "--layer Collision")
        self.assert_cells(house, "--layer Up --layer Collision", "##.")
        self.assert_cells(house, "--layer Up --legend layer=Collision=open", "#..")


class TilesThatAreToldApart(LevelTest):
    def test_another_sign_of_collision(self):
        for flag, members, word in (
                ("--shapes", COLLIDES, "collides"),
                ("--property collides", has(solid=True), "solid"),
                ("--property collides", has(Collides=True), "Collides"),
                ("--property collides", has(walkable=False), "walkable"),
                ("--property collides", {"type": "Wall"}, "Wall"),
                ("--property collides=true", has(collides=1), "collides")):
            kinds = [tileset((2, members), (3, {**COLLIDES, **shaped()}))]
            row = level(tiles("123"), tilesets=kinds)
            self.assert_unread(row, flag, "tile 2", f'("{word}")', "--legend 2=wall", "2=open")
            self.assert_cells(row, f"{flag} --legend 2=wall", ".##")
            self.assert_cells(row, f"{flag} --legend 2=open", "..#")
            self.assert_cells(level(tiles("123"), tiles("030", "Top"), tilesets=kinds), flag, ".##")

    def test_a_property_of_the_layer(self):
        two = level(tiles("200"), tiles("010", "Props", **has(solid=True)), tilesets=BRICKS)
        self.assert_unread(two, "--property collides", "tile 1", '("solid")')
        self.assert_cells(two, "--property collides --property solid", "##.")

    def test_a_layer_of_walls_in_which_no_tile_has_a_shape(self):
        two = level(tiles("210"), tiles("001", "Collision"), tilesets=[tileset((2, shaped()))])
        self.assert_unread(two, "--shapes", '("Collision")', "--legend 1=wall")
        self.assert_cells(two, "--shapes --legend layer=Collision=wall", "#.#")

    def test_the_other_values_of_a_tested_property_pass(self):
        kinds = [tileset((1, has(collision="none")), (2, has(collision="full")))]
        self.assert_cells(level(tiles("123"), tilesets=kinds), "--property collision=full", ".#.")


class MarksOfOthers(LevelTest):
    EXIT = objects(point("exit", 40, 8), name="Ends")

    def test_a_start_that_may_be_an_enemy(self):
        spawn = point("spawn", 8, 8)
        for layer, word in ((objects({**spawn, "type": "Enemy"}), "Enemy"),
                            (objects({**spawn, "type": "Goblin"}), "Goblin"),
                            (objects({**spawn, **has(team="enemy")}), "enemy"),
                            (objects(point("Boss", 8, 8, type="spawn")), "Boss"),
                            (objects(spawn, name="Enemies"), "Enemies"),
                            (group("NPCs", objects(spawn)), "NPCs")):
            doubtful = level(EMPTY, layer, self.EXIT)
            self.assert_unsolved(doubtful, "", "not be the player's", f'"{word}"', "--from")
            self.assert_answer(doubtful, "--from 0,1", moves=1)
        self.assert_answer(doubtful, "--legend name=spawn=start", moves=2)

    def test_a_goal_of_the_enemies(self):
        doubtful = level(EMPTY, {**self.EXIT, "name": "Enemy paths"})
        self.assert_unsolved(doubtful, "--from 0,0", "not be the player's", "--to")

    def test_the_start_of_the_player(self):
        for layer in (objects(point("spawn", 8, 8, type="Player"), name="Enemies"),
                      objects(point("Player", 8, 8, type="Knight")),
                      objects(point("north", 8, 8, type="Spawn")),
                      objects(point("start", 8, 8, type="Marker", **has(enemy=False)))):
            self.assert_ends(level(EMPTY, layer), "", [0, 0])


class WideExits(LevelTest):
    def test_a_wall_under_the_centre(self):
        for shape in (box(0, 0, 48, 16), box(0, 0, 48, 16, ellipse=True), box(0, 1, 48, 3),
                      box(0, 16, 48, 16, gid=1), path("polyline", 4, 4, (0, 0), (40, 0))):
            wide = level(tiles("010 010"), objects({"name": "exit", **shape}))
            self.assert_ends(wide, "", None, [0, 0], [0, 2])
            self.assert_answer(wide, "--from 1,2", moves=1)

    def test_a_wall_that_cuts_off_the_centre(self):
        wide = level(tiles("01000"), objects(box(0, 0, 80, 16, name="exit")))
        self.assert_answer(wide, "--from 0,0", moves=0)

    def test_an_exit_that_is_all_wall(self):
        buried = level(tiles("0111"), objects(box(16, 0, 48, 16, name="exit")))
        self.assert_answer(buried, "--from 0,0", verdict="no", to=[0, 2])

    def test_too_many_cells(self):
        huge = objects(box(0, 0, 4800, 4800, name="exit"), box(0, 0))
        self.assert_unread(level(huge, width=300, height=300), "--layer Things", "over 65536")


class TheOnlyLayer(LevelTest):
    def test_a_name_that_says_floor(self):
        for name in ("Floor", "Ground", "paths", "Floor_Tiles", "Walkable", "Background"):
            lone = level(tiles("101", name))
            self.assert_unread(lone, "", "--legend '*=open' --legend 0=wall",
                               f"--layer {shlex.quote(name)}")
            self.assert_cells(lone, "--legend *=open --legend 0=wall", ".#.")
            self.assert_cells(lone, f"--layer {name}", "#.#")

    def test_ground_that_is_shown_to_be_solid(self):
        start = objects(point("start", 24, 8))
        for solid in (level(tiles("202", "Ground"), start),
                      level(tiles("202", "Floor"), tilesets=BRICKS),
                      level(tiles("202", "Floor", **COLLIDES))):
            self.assert_cells(solid, "", "#.#")
        self.assert_unread(level(tiles("202", "Floor"), start), "", "may hold floor")


if __name__ == "__main__":
    main()
