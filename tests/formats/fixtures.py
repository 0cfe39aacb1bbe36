"""Writes small files in each format, and reads back the cells that wend made of them."""

import json
import resource
import struct
import zlib

from support.command import SANITIZED, CommandTest, wend

GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2),
         (0, 1, 1, 2)]


def png_chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def packed(samples, depth):
    if depth == 8:
        return bytes(samples)
    bits = "".join(format(sample, f"0{depth}b") for sample in samples)
    size = (len(bits) + 7) // 8
    return int(bits.ljust(8 * size, "0"), 2).to_bytes(size, "big")


def png_of_data(width, height, data, colour=GREY, depth=8, interlaced=False, extra=b""):
    header = struct.pack(">IIBBBBB", width, height, depth, colour, 0, 0, interlaced)
    return (b"\x89PNG\r\n\x1a\n" + png_chunk(b"IHDR", header) + extra
            + png_chunk(b"IDAT", zlib.compress(data)) + png_chunk(b"IEND", b""))


def png(pixels, colour=GREY, depth=8, interlaced=False, extra=b""):
    """Each pixel is a tuple of samples."""
    data = b""
    for left, top, across, down in ADAM7 if interlaced else [(0, 0, 1, 1)]:
        for row in pixels[top::down]:
            samples = [sample for pixel in row[left::across] for sample in pixel]
            data += b"\0" + packed(samples, depth) if samples else b""
    return png_of_data(len(pixels[0]), len(pixels), data, colour, depth, interlaced, extra)


def pgm(greys):
    return b"P5 %d %d 255\n" % (len(greys[0]), len(greys)) + b"".join(map(bytes, greys))


def painted(rows, wall, floor):
    return [[wall if cell == "#" else floor for cell in row] for row in rows]


def limit_resources():
    resource.setrlimit(resource.RLIMIT_CPU, (2, 2))
    resource.setrlimit(resource.RLIMIT_AS, (256 << 20, 256 << 20))


class FormatTest(CommandTest):
    def run_show(self, source, *flags, **options):
        """`source` is a path, or the content to pipe in."""
        if isinstance(source, (str, bytes)):
            return wend("show", *flags, stdin=source, **options)
        return wend("show", source, *flags, **options)

    def shown(self, source, *flags):
        done = self.run_show(source, "--json", *flags)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def notes(self, source, *flags):
        return " ".join(self.shown(source, *flags)["notes"])

    def cells(self, source, *flags):
        """The rows of the picture that `wend show` draws, with marks as floor."""
        done = self.run_show(source, *flags)
        self.assertEqual(done.returncode, 0, done.stderr)
        picture = done.stdout.split("\n\n")[1]
        return picture.translate(str.maketrans("SGD", "...", " ")).split("\n")

    def assert_bad(self, source, *phrases, flags=()):
        """It is refused for the named cause, without much time or memory."""
        done = self.run_show(source, *flags, timeout=30,
                             preexec_fn=None if SANITIZED else limit_resources)
        self.assert_refused(done, *phrases)
