"""JPEG, GIF and BMP."""

import random
import struct
from pathlib import Path

from formats.fixtures import FormatTest, packed, painted
from support.command import LONG, main

PICTURES = Path(__file__).parent / "pictures"
ROWS = ["..#.#..##..", ".##...#...#", "#...#.#.#..", "..#....##.#", ".#.##......",
        "...#..#.###", "##...#...#.", ".#.#...#...", "....##..#.#"]


def gif_frame(rows, interlaced=False, size=None):
    """Codes of 8 bits. One that clears the table before each pixel keeps them so."""
    if interlaced:
        rows = rows[::8] + rows[4::8] + rows[2::4] + rows[1::2]
    data = b"".join(bytes([128, cell == "#"]) for row in rows for cell in row) + b"\x81"
    parts = (data[at:at + 255] for at in range(0, len(data), 255))
    return (b"," + struct.pack("<4H", 0, 0, *(size or (len(rows[0]), len(rows))))
            + bytes([64 * interlaced, 7]) + b"".join(bytes([len(p)]) + p for p in parts) + b"\0")


def gif(*blocks, palette=b"\xff\xff\xff\0\0\0"):
    return b"GIF89a\x0b\0\x09\0\x80\0\0" + palette + b"".join(blocks) + b";"


def bmp(rows, depth, top_down=False, size=None, compression=0):
    palette = b"\xff\xff\xff\0\0\0\0\0" if depth <= 8 else b""
    data = b""
    for row in painted(rows if top_down else rows[::-1], 1, 0):
        line = packed(row if palette else [(1 - bit) * (2 ** depth - 1) for bit in row], depth)
        data += line + bytes(-len(line) % 4)
    width, height = size or (len(rows[0]), -len(rows) if top_down else len(rows))
    start = 54 + len(palette)
    return (b"BM" + struct.pack("<I4xIIiiHHI20x", start + len(data), start, 40, width, height, 1,
                                depth, compression) + palette + data)


def with_orientation(jpeg, orientation, order):
    tiff = (b"MM" if order == ">" else b"II") + struct.pack(order + "HIHHHIH6x", 42, 8, 1, 0x112, 3,
                                                            1, orientation)
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(tiff) + 8) + b"Exif\0\0" + tiff + jpeg[2:]


class Gif(FormatTest):
    def test_plain_and_interlaced(self):
        for interlaced in False, True:
            self.assertEqual(self.cells(gif(gif_frame(ROWS, interlaced))), ROWS)

    def test_transparent_is_open(self):
        control = b"!\xf9\4\1\0\0\0\0"
        self.assertEqual(self.cells(gif(control, gif_frame(ROWS), palette=bytes(6))), ROWS)

    def test_refusals(self):
        self.assert_bad(gif(gif_frame(ROWS), gif_frame(ROWS)), "animation")
        self.assert_bad(gif(), "no frame")
        self.assert_bad(gif(gif_frame(ROWS, size=(65535, 65535))), "too large")
        self.assert_bad(gif(gif_frame(ROWS, size=(30000, 30000))), "too short")
        self.assert_bad(gif(gif_frame(ROWS).replace(b"\x80\1", b"\x80\5")), "palette")


class Bmp(FormatTest):
    def test_every_depth_either_way_up(self):
        for depth in 1, 4, 8, 16, 24:
            for top_down in False, True:
                self.assertEqual(self.cells(bmp(ROWS, depth, top_down)), ROWS, depth)

    def test_refusals(self):
        self.assert_bad(bmp(ROWS, 8, compression=1), "BMP", "save it as PNG")
        self.assert_bad(bmp(ROWS, 8, size=(100000, 100000)), "too large")
        self.assert_bad(bmp(ROWS, 8, size=(30000, -30000)), "truncated")
        self.assert_bad(bmp(ROWS, 8)[:-12] + b"\7" * 12, "palette")
        self.assert_bad(bmp(ROWS, 8, size=(4, -2 ** 31)), "too large")


class Jpeg(FormatTest):
    CORNER = (PICTURES / "corner.jpg").read_bytes()  # 16 x 24, and black at its top left

    def test_each_orientation(self):
        dark_corners = [(0, 0), (0, -1), (-1, -1), (-1, 0)] * 2
        for orientation, (row, col) in enumerate(dark_corners, 1):
            rows = self.cells(with_orientation(self.CORNER, orientation, "<>"[orientation % 2]))
            self.assertEqual((len(rows), rows[row][col], "".join(rows).count("#")),
                             (24 if orientation < 5 else 16, "#", 64))

    def test_refusals(self):
        self.assert_bad(PICTURES / "cmyk.jpg", "CMYK")
        at = self.CORNER.index(b"\xff\xc0") + 5
        for side, cause in (65000, "too large"), (30000, "too short"), (200, "corrupt"):
            size = struct.pack(">HH", side, side)
            self.assert_bad(self.CORNER[:at] + size + self.CORNER[at + 4:], cause)

    def test_endless_scans(self):
        image = (PICTURES / "two_dots.jpg").read_bytes()
        last = image.rindex(b"\xff\xc4")
        self.assert_bad(image[:-2] + image[last:-2] * 200 + image[-2:], "JPEG")


class Damage(FormatTest):
    IMAGES = [(PICTURES / name).read_bytes()
              for name in ("maze.jpg", "two_dots.jpg", "maze.gif", "maze.bmp")]

    def test_a_truncated_file(self):
        for image in self.IMAGES:
            for size in 20, 200, len(image) // 2, len(image) - 4:
                self.assert_bad(image[:size], "truncated")

    def test_changed_bytes_never_crash(self):
        rng = random.Random(3)
        for image in self.IMAGES * (200 if LONG else 8):
            changed = bytearray(image)
            for _ in range(3):
                changed[rng.randrange(min(len(image), 800))] = rng.randrange(256)
            self.assertIn(self.run_show(bytes(changed), "--json").returncode, (0, 2))


if __name__ == "__main__":
    main()
