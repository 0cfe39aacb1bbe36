"""The syntax of Tiled maps: encodings, layers and damaged files."""

import base64
import gzip
import json
import struct
import zlib

from formats.fixtures import FormatTest
from support.command import main

FLIPPED = 0xf0000000
GIDS = [0, 1, 0, 2 | FLIPPED, 0, 3]
ROWS = [".#.", "#.#"]


def zstd(data, repeats=0):
    """A frame of one stored block, after `repeats` blocks of 128 KB of zeros."""
    zeros = (1 << 20 | 2).to_bytes(3, "little") + b"\0"
    return (b"\x28\xb5\x2f\xfd\0\x58" + zeros * repeats
            + (len(data) << 3 | 1).to_bytes(3, "little") + data)


COMPRESSORS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd}


def encoded(gids, method=""):
    return base64.b64encode(COMPRESSORS[method](struct.pack(f"<{len(gids)}I", *gids))).decode()


def csv(gids):
    return f'<data encoding="csv">\n{",".join(map(str, gids))}\n</data>'


def packed(data, method):
    text = data if isinstance(data, str) else base64.b64encode(data).decode()
    return f'<data encoding="base64" compression="{method}">\n  {text}\n</data>'


def layer(data=csv(GIDS), name="Walls"):
    return f'<layer name="{name}">{data}</layer>'


def tmx(*parts, **changes):
    keys = {"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 16, "tileheight": 8,
            **changes}
    attributes = " ".join(f'{key}="{value}"' for key, value in keys.items())
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<map {attributes}>{"".join(parts)}</map>'


def tile_layer(**changes):
    return {"type": "tilelayer", "name": "Walls", "data": GIDS, **changes}


def tmj(*layers, **changes):
    return json.dumps({"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 16,
                       "tileheight": 8, "layers": layers, "tilesets": [], **changes}, indent=1)


def only(index):
    return [int(index == i) for i in range(6)]


class Tiles(FormatTest):
    def test_every_encoding(self):
        elements = "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in GIDS)
        files = [tmx(layer()), tmx(layer(f"<data>{elements}</data>")), tmj(tile_layer()),
                 tmj(tile_layer(data=list(map(float, GIDS))))]
        for method in COMPRESSORS:
            text = encoded(GIDS, method)
            files += [tmx(layer(packed(text, method))),
                      tmj(tile_layer(data=text, encoding="base64", compression=method))]
        for content in files:
            self.assertEqual(self.cells(content), ROWS, content)

    def test_layers_larger_than_a_buffer(self):
        gids = [int(i * i % 7 < 2) for i in range(101 * 53)]
        data = struct.pack(f"<{len(gids)}I", *gids)
        split_in_a_tile = zstd(data[:4099]) + zstd(data[4099:])
        rows = ["".join(".#"[gid] for gid in gids[at:at + 101]) for at in range(0, len(gids), 101)]
        for tiles in (csv(gids), packed(zlib.compress(data), "zlib"),
                      packed(split_in_a_tile, "zstd")):
            self.assertEqual(self.cells(tmx(layer(tiles), width=101, height=53)), rows)

    def test_flags_on_an_empty_tile_leave_it_empty(self):
        self.assertEqual(self.cells(tmx(layer(csv([FLIPPED] * 6)))), ["...", "..."])

    def test_text_encodings_and_an_old_doctype(self):
        text = tmx(layer(name="Wände"))
        for content in (text.encode("utf-8-sig"), text.replace("UTF-8", "UTF-16").encode("utf-16"),
                        text.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
                        text.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><map'),
                        text.split("\n", 1)[1]):
            self.assertEqual(self.cells(content, "--layer", "Wände"), ROWS)

    def test_an_infinite_map_spans_the_chunks_of_all_layers(self):
        chunks = {"A": [(-2, -1, [1, 0]), (0, 0, [0, 1])], "B": [(2, 1, [1, 1])], "Empty": []}
        xml = tmx(*(layer('<data encoding="csv">' + "".join(
            f'<chunk x="{x}" y="{y}" width="2" height="1">{a},{b}</chunk>'
            for x, y, (a, b) in each) + "</data>", name) for name, each in chunks.items()),
            infinite=1)
        text = tmj(*({"type": "tilelayer", "name": name, "chunks": [
            {"x": x, "y": y, "width": 2, "height": 1, "data": data} for x, y, data in each]}
            for name, each in chunks.items()), infinite=True)
        for content in (xml, text):
            self.assertEqual(self.cells(content, "--layer", "A"), ["#.....", "...#..", "......"])
            self.assertIn("x=-2, y=-1", self.notes(content, "--layer", "Empty"))

    def test_orientations(self):
        for name in ("isometric", "oblique"):
            self.assertEqual(self.cells(tmx(layer(), orientation=name)), ROWS)
        for name in ("hexagonal", "staggered"):
            self.assert_bad(tmx(layer(), orientation=name), name)
            self.assert_bad(tmj(tile_layer(), orientation=name), name)


class Layers(FormatTest):
    GROUPED = tmx(layer(csv(only(0)), "Floor"), '<group name="Up">', layer(csv(only(1))),
                  '<group name="Deep">', layer(csv(only(2)), "Rocks"), "</group></group>",
                  '<group name="Down">', layer(csv(only(3))), "</group>",
                  '<objectgroup name="Things"/>')

    def test_an_ambiguous_map_lists_its_layers_and_the_flag(self):
        self.assert_bad(self.GROUPED, "--layer", '"Floor", "Up/Walls", "Up/Deep/Rocks"')
        self.assert_bad(self.GROUPED, "several", '"Down/Walls"', flags=("--layer", "Walls"))
        self.assert_bad(self.GROUPED, "no tile layer", '"Floor"', flags=("--layer", "ocks"))
        self.assert_bad(self.GROUPED, "no shapes", flags=("--layer", "Things"))

    def test_by_name_path_or_group(self):
        grouped = self.GROUPED.replace("Walls", "Trees")
        for names, rows in ((["Rocks"], ["..#", "..."]), (["Down/Trees"], ["...", "#.."]),
                            (["Up"], [".##", "..."]), (["Floor", "Deep"], ["#.#", "..."])):
            flags = [word for name in names for word in ("--layer", name)]
            self.assertEqual(self.cells(grouped, *flags), rows)

    def test_groups_in_json(self):
        content = tmj(tile_layer(name="Floor", data=only(0)), {"type": "imagelayer", "name": "Sky"},
                      {"type": "group", "name": "Up", "layers": [tile_layer()]})
        self.assertEqual(self.cells(content, "--layer", "Up/Walls"), ROWS)

    def test_names_stay_text(self):
        content = tmj(tile_layer(name='"\x1b[2J</svg>'))
        self.assertIn('"?[2J</svg>', self.notes(content))
        many = tmj(*(tile_layer(name=f"\x1b{n}" + "x" * 200) for n in range(50)))
        done = self.run_show(many)
        self.assert_refused(done, "--property")
        self.assertNotIn("\x1b", done.stderr)


class BadInput(FormatTest):
    def test_too_many_or_too_few_tiles(self):
        self.assert_bad(tmx(layer(csv(GIDS + [0]))), "Walls", "more tiles than the 3 x 2")
        self.assert_bad(tmj(tile_layer(data=GIDS[1:])), "fewer tiles")
        self.assert_bad(tmj(tile_layer(width=6, height=1)), "larger than its map")
        self.assert_bad(tmx(layer("")), "no data")
        self.assert_bad(tmx(layer(), width=32768, height=32768), "fewer tiles")
        self.assert_bad(tmx(layer(), width=100000, height=100000), "100000 x 100000")
        self.assert_bad(tmx(layer(), width=0), "at least 1")
        self.assert_bad(tmx(layer(), width="wide"), '"width"')
        self.assert_bad(tmx(), "no tile layer")
        self.assert_bad(tmx("<layer/>" * 1000000), "over 65536 layers")
        exits = '<object name="exit"/>' * 65537
        self.assert_bad(tmx(layer(), f"<objectgroup>{exits}</objectgroup>"), "over 65536 starts")
        self.assert_bad(tmx(layer('<data encoding="csv"/>'), infinite=1), "no tiles")

    def test_chunks_that_are_far_apart_or_heaped(self):
        def chunks(*places):
            return tmx(layer('<data encoding="csv">' + "".join(
                f'<chunk x="{at}" y="{at}" width="1" height="1">1</chunk>' for at in places)
                + "</data>"), infinite=1)
        self.assert_bad(chunks(-2000000000, 2000000000), "over the limit")
        self.assert_bad(chunks(0, 0), "larger than its map")

    def test_compressed_layers_larger_than_their_map(self):
        self.assert_bad(tmx(layer(packed(zlib.compress(bytes(1 << 22)), "zlib"))), "too large")
        self.assert_bad(tmx(layer(packed(zstd(b"", 100000), "zstd"))), "too large")

    def test_corrupt_tiles(self):
        data = struct.pack("<6I", *GIDS)
        for method in ("zlib", "gzip", "zstd"):
            whole = COMPRESSORS[method](data)
            self.assert_bad(tmx(layer(packed(whole[:-2], method))), "truncated")
            self.assert_bad(tmx(layer(packed(b"junk" + whole, method))), "corrupt")
        self.assert_bad(tmx(layer(packed(data + b"\0", ""))), "inside a tile")
        self.assert_bad(tmx(layer(packed("AA*A", ""))), "base64")
        self.assert_bad(tmx(layer(packed(data, "lzma"))), "lzma")
        self.assert_bad(tmx(layer(f'<data encoding="hex">{data.hex()}</data>')), "hex")
        for gid in (-1, 2 ** 32, 1.05):
            self.assert_bad(tmx(layer(csv([gid] * 6))), ":2:", "whole number")

    def test_bad_xml(self):
        whole = tmx(layer())
        for size in (30, 60, len(whole) - 3):
            self.assert_bad(whole[:size], "truncated")
        self.assert_bad(whole.replace("</layer>", ""), ":4:", "mismatched tag")
        self.assert_bad(tmx("<group>" * 10000), "nested")
        self.assert_bad("<svg/>", "PNG")

    def test_bad_objects(self):
        for text, cause in (('<object x="?"/>', '"x" must be a number'),
                            ('<object gid="1.5"/>', '"gid" must be a whole number'),
                            ('<object><polygon points="0,0 4"/></object>', "pairs of numbers"),
                            ('<object name="exit" x="1e300"/>', "cells from the map")):
            self.assert_bad(tmx(layer(), f"<objectgroup>{text}</objectgroup>"), ":4:", cause)
        shapes = {"type": "objectgroup", "objects": [{"polygon": [[0, 0], [4, 4]]}]}
        self.assert_bad(tmj(tile_layer(), shapes), "pairs of numbers")
        self.assert_bad(tmx(layer(), '<objectgroup><object name="exit"/></objectgroup>',
                            tilewidth=0), "tilewidth")

    def test_a_tileset_or_template_is_no_map(self):
        for kind in ("tileset", "template"):
            self.assert_bad(f"<{kind}/>", kind, "not a Tiled <map>")
            self.assert_bad(json.dumps({"type": kind, "tiledversion": "1.10"}), "open the map")

    def test_ldtk_is_refused_by_name(self):
        layers = [{"__type": "IntGrid", "intGridCsv": [0, 1], "rows": [[0, 1]]}]
        for content in ({"__header__": {"app": "LDtk"}}, {"layerInstances": layers},
                        {"jsonVersion": "1.5.3", "defs": {}, "levels": []}):
            self.assert_bad(json.dumps(content), "LDtk", "Super Simple Export", "--legend")

    def test_entity_expansion(self):
        entities = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">'
                                                 for n in range(12))
        self.assert_bad(f"<!DOCTYPE map [{entities}]><map>&e12;</map>", "entity expansion")


if __name__ == "__main__":
    main()
