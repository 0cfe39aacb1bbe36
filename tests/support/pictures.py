"""Draws a picture with the command, and reads its SVG back."""

import base64
import re
import struct
import zlib
from xml.etree import ElementTree

from support.command import CommandTest, wend

SVG = "{http://www.w3.org/2000/svg}"
OPEN_COLOUR = "#edf0f4"


def shapes(root, role, tag):
    groups = root.findall(f"{SVG}g[@class='wend-{role}']")
    return [shape for group in groups for shape in group.iter(SVG + tag)]


def texts(root, role):
    return [text.text for text in shapes(root, role, "text")]


def in_cells(root, x, y):
    """A point as [row, col], where the centres of cells are whole numbers."""
    place = shapes(root, "map", "g")[1].get("transform")
    left, top, width, height = map(int, re.findall(r"\d+", place))
    return [(y - top) / height - 0.5, (x - left) / width - 0.5]


def points(root, path):
    x, y, cells = 0, 0, []
    for command, numbers in re.findall(r"([Mhvl])([^hvl]+)", path.get("d")):
        steps = [float(number) for number in numbers.split()]
        x += steps[0] * (command != "v")
        y += steps[-1] * (command != "h")
        cells.append(in_cells(root, x, y))
    return cells


def corners(root, role):
    """The cells at which a route's line starts, turns and ends."""
    return points(root, shapes(root, role, "path")[-1])


def labels(root, role):
    """The text on each cell, by (row, col)."""
    return {tuple(map(round, in_cells(root, float(text.get("x")), float(text.get("y"))))): text.text
            for text in shapes(root, role, "text")}


def png_chunks(data):
    chunks, at = {}, 8
    while at < len(data):
        (size,) = struct.unpack_from(">I", data, at)
        body = data[at + 4 : at + 8 + size]
        if struct.unpack_from(">I", data, at + 8 + size)[0] != zlib.crc32(body):
            raise ValueError("bad checksum")
        chunks[body[:4]] = chunks.get(body[:4], b"") + body[4:]
        at += size + 12
    return chunks


def pixels(image):
    """The rows of an embedded PNG, which has a palette and no filters."""
    address = image.get("{http://www.w3.org/1999/xlink}href")
    chunks = png_chunks(base64.b64decode(address.split(",")[1], validate=True))
    width, _, depth = struct.unpack_from(">IIB", chunks[b"IHDR"])
    data, size = zlib.decompress(chunks[b"IDAT"]), (width * depth + 7) // 8 + 1
    rows = ["".join(f"{byte:08b}" for byte in data[at + 1 : at + size])
            for at in range(0, len(data), size)]
    inks = [[int(row[at : at + depth], 2) for at in range(0, width * depth, depth)] for row in rows]
    return [["#" + chunks[b"PLTE"][3 * ink : 3 * ink + 3].hex() for ink in row] for row in inks]


def tiles(root):
    """The colour of each tile of the map, row by row."""
    for image in shapes(root, "map", "image"):
        return pixels(image)
    ground, *paths = shapes(root, "map", "g")[1]
    rows = [[ground.get("fill")] * int(ground.get("width"))
            for _ in range(int(ground.get("height")))]
    for path in paths:
        for patch in re.findall(r"M(\d+) (\d+)H(\d+)V(\d+)", path.get("d")):
            left, top, right, bottom = map(int, patch)
            for row in rows[top:bottom]:
                row[left:right] = [path.get("fill")] * (right - left)
    return rows


class PictureTest(CommandTest):
    def draw(self, text, *arguments):
        self.path = self.folder / "picture.svg"
        self.done = wend(*arguments, "--picture", self.path, stdin=text)
        self.assertIn(self.done.returncode, (0, 1, 3), self.done.stderr)
        return ElementTree.parse(self.path).getroot()
