"""Writes a square map in each format that wend reads."""

import atexit
import base64
import struct
import zlib
from collections.abc import Callable

from harness import INPUT

Rows = list[bytes]  # of 0 and 1
IMAGE = INPUT.with_suffix(".pgm")

atexit.register(IMAGE.unlink, missing_ok=True)


def spelled(row: bytes, symbols: bytes, between: bytes = b"") -> bytes:
    text = row.translate(symbols.ljust(256))
    return text.replace(b"", between)[1:-1] if between else text


def lines(rows: Rows, symbols: bytes, between: bytes = b"") -> bytes:
    return b"".join(spelled(row, symbols, between) + b"\n" for row in rows)


def listed(rows: Rows) -> bytes:
    return b"[[" + b"],\n[".join(spelled(row, b"01", b",") for row in rows) + b"]]"


def rooms(rows: Rows) -> bytes:
    edges = [b"+" + spelled(row[1::2], b" -", b"+") + b"+\n" for row in rows[2::2]]
    rim = b"+" + b"-+" * (len(rows[0]) // 2) + b"\n"
    return rim + b"|\n".join([b"", *edges, rim])


def npy(rows: Rows) -> bytes:
    header = b"{'descr': '|u1', 'fortran_order': False, 'shape': (%d, %d)}" % (len(rows), len(rows))
    return b"\x93NUMPY\1\0" + struct.pack("<H", len(header)) + header + b"".join(rows)


def png(side: int, depth: int, packed: bytes) -> bytes:
    chunks = [b"IHDR" + struct.pack(">IIB4x", side, side, depth), b"IDAT" + packed, b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)


def tmx(side: int, packed: bytes) -> bytes:
    return (b'<map width="%d" height="%d"><layer name="a"><data encoding="base64" '
            b'compression="zlib">%s</data></layer></map>' % (side, side, base64.b64encode(packed)))


def pgm(rows: Rows) -> bytes:
    return b"P5 %d %d 255\n" % (len(rows), len(rows)) + spelled(b"".join(rows), b"\xff\0")


def ros(rows: Rows) -> bytes:
    IMAGE.write_bytes(pgm(rows))
    return (b"image: %s\nresolution: 1\norigin: [0, 0, 0]\noccupied_thresh: 0.6\n"
            b"free_thresh: 0.2\n" % bytes(IMAGE))


FORMATS: dict[str, Callable[[Rows], bytes]] = {
    "text": lambda rows: lines(rows, b".#"),
    "spaced": lambda rows: lines(rows, b"01", b" "),
    "UTF-16": lambda rows: lines(rows, b".#").decode().encode("utf-16"),
    "maze": lambda rows: lines(rows, b" #"),
    "rooms": rooms,
    "table": lambda rows: lines(rows, b"01", b","),
    "list": listed,
    "strings": lambda rows: b'["' + b'",\n"'.join(spelled(row, b".#") for row in rows) + b'"]',
    "movingai": lambda rows: (b"type octile\nheight %d\nwidth %d\nmap\n" % (len(rows), len(rows))
                              + lines(rows, b".T")),
    "json": lambda rows: b'{"grid":' + listed(rows) + b"}",
    "npy": npy,
    "pgm": pgm,
    "png": lambda rows: png(len(rows), 8, zlib.compress(
        b"".join(b"\0" + spelled(row, b"\xff\0") for row in rows), 1)),
    "ros": ros,
    "tmx": lambda rows: tmx(len(rows), zlib.compress(
        b"".join(rows).replace(b"", b"\0\0\0")[3:], 1)),
    "tmj": lambda rows: (b'{"width":%d,"height":%d,"tilesets":[],"layers":[{"type":"tilelayer",'
                         b'"name":"a","data":[%s]}]}' % (len(rows), len(rows), b",".join(
                             spelled(row, b"01", b",") for row in rows))),
}
