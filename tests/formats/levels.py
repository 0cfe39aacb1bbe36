"""Describes a Tiled level once, as its JSON, and writes it in both of Tiled's syntaxes."""

import json
from xml.etree import ElementTree

from formats.fixtures import FormatTest
from support.command import wend

TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "group": "group"}
FLIPPED_X, FLIPPED_Y, FLIPPED_DIAGONALLY = 1 << 31, 1 << 30, 1 << 29


def has(**values):
    """The member that holds these custom properties."""
    return {"properties": [{"name": name, "value": value} for name, value in values.items()]}


def tiles(rows, name="Walls", **more):
    """A tile layer. `rows` has a digit for each tile, and spaces between the rows."""
    return {"type": "tilelayer", "name": name, "width": len(rows.split()[0]),
            "height": len(rows.split()), "data": [int(c) for c in rows if c != " "], **more}


def objects(*items, name="Things", **more):
    return {"type": "objectgroup", "name": name, "objects": list(items), **more}


def group(name, *layers, **more):
    return {"type": "group", "name": name, "layers": list(layers), **more}


def box(x, y, width=16, height=16, **more):
    return {"x": x, "y": y, "width": width, "height": height, **more}


def point(name, x, y, **more):
    return {"name": name, "x": x, "y": y, "point": True, **more}


def path(kind, x, y, *points, **more):
    return {"x": x, "y": y, kind: [{"x": a, "y": b} for a, b in points], **more}


def tileset(*described, **more):
    """Each described tile is its global id in a first tileset, and its members."""
    return {"firstgid": 1, "tilewidth": 16, "tileheight": 16, "tilecount": 9,
            "tiles": [{"id": gid - 1, **members} for gid, members in described], **more}


def shaped(*shapes):
    return {"objectgroup": objects(*shapes or [box(0, 0)], name="")}


def level(*layers, tilesets=(), **more):
    first = layers[0]["layers"][0] if "layers" in layers[0] else layers[0]
    return {"type": "map", "orientation": "orthogonal", "width": first.get("width"),
            "height": first.get("height"), "tilewidth": 16, "tileheight": 16,
            "tilesets": list(tilesets) or [tileset()], "layers": list(layers), **more}


def text_of(value):
    return json.dumps(value) if isinstance(value, bool) else str(value)


def add_properties(parent, pairs):
    holder = ElementTree.SubElement(parent, "properties")
    for name, value in pairs:
        element = ElementTree.SubElement(holder, "property", name=name)
        if isinstance(value, dict):
            add_properties(element, value.items())
        elif "\n" in text_of(value):
            element.text = value
        else:
            element.set("value", text_of(value))


def element_of(tag, members):
    element = ElementTree.Element(tag)
    for key, value in members.items():
        if key == "properties":
            add_properties(element, ((each["name"], each["value"]) for each in value))
        elif key == "data":
            ElementTree.SubElement(element, key, encoding="csv").text = ",".join(map(str, value))
        elif key in ("polygon", "polyline"):
            ElementTree.SubElement(element, key,
                                   points=" ".join(f"{p['x']},{p['y']}" for p in value))
        elif key == "imagewidth":
            ElementTree.SubElement(element, "image", width=str(value),
                                   height=str(members["imageheight"]))
        elif isinstance(value, list):
            element.extend(element_of(TAGS[each["type"]] if key == "layers" else key[:-1], each)
                           for each in value)
        elif isinstance(value, dict) or value is True:
            element.append(element_of(key, {} if value is True else value))
        elif key != "imageheight" and (key != "type" or tag in ("object", "tile")):
            element.set(key, text_of(value))
    return element


def xml_of(document):
    return ElementTree.tostring(element_of(document["type"], document), "unicode")


class LevelTest(FormatTest):
    """Each check runs on the XML and on the JSON."""

    def setUp(self):
        super().setUp()
        self.others = {}  # the files that a level names, by their paths

    def files_of(self, document):
        for write in (xml_of, json.dumps):
            for name, other in self.others.items():
                (self.folder / name).parent.mkdir(exist_ok=True)
                self.saved(write(other), name)
            yield self.saved(write(document), "level")

    def assert_cells(self, document, flags, rows):
        for file in self.files_of(document):
            self.assertEqual(" ".join(self.cells(file, *flags.split())), rows, file.read_text())

    def assert_ends(self, document, flags, start, *goals):
        for file in self.files_of(document):
            shown = self.shown(file, *flags.split())
            self.assertEqual((shown.get("from"), shown["goals"]), (start, list(goals)),
                             file.read_text())

    def assert_answer(self, document, flags, **wanted):
        for file in self.files_of(document):
            done = wend("shortest", file, "--json", *flags.split())
            self.assertLess(done.returncode, 2, done.stderr)
            self.assertEqual({key: json.loads(done.stdout).get(key) for key in wanted}, wanted)

    def assert_unread(self, document, flags, *phrases):
        for file in self.files_of(document):
            self.assert_bad(file, *phrases, flags=flags.split())

    def assert_unsolved(self, document, flags, *phrases):
        for file in self.files_of(document):
            self.assert_refused(wend("shortest", file, *flags.split()), *phrases)
