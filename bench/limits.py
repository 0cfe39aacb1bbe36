"""Measures what docs/limits.md promises: limits.py WEND [growth|shapes|damage]...

growth: time and memory on ten times the cells.  shapes: very thin maps, and how soon they stop.
damage: the largest compressed maps, cut short at their end.  Times are the processor's.
"""

import base64
import os
import random
import signal
import struct
import subprocess
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from harness import INPUT, SCRATCH, Command, peak_megabytes

Rows = list[bytes]  # of 0 and 1
SIDES = (1265, 4000)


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
    (SCRATCH / "image.pgm").write_bytes(pgm(rows))
    return (b"image: %s\nresolution: 1\norigin: [0, 0, 0]\noccupied_thresh: 0.6\n"
            b"free_thresh: 0.2\n" % bytes(SCRATCH / "image.pgm"))


FORMATS: dict[str, Callable[[Rows], bytes]] = {
    "text": lambda rows: lines(rows, b".#"),
    "spaced": lambda rows: lines(rows, b"01", b" "),
    "maze": lambda rows: lines(rows, b" #"),
    "rooms": rooms,
    "table": lambda rows: lines(rows, b"01", b","),
    "list": listed,
    "movingai": lambda rows: (b"type octile\nheight %d\nwidth %d\nmap\n" % (len(rows), len(rows))
                              + lines(rows, b".T")),
    "json": lambda rows: b'{"grid":' + listed(rows) + b"}",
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

SEARCHES = ["shortest --breaks 0", "shortest --breaks 3", "tradeoff --breaks 3",
            "shortest --breaks 3 --diagonal clear", "shortest --breaks 3 --break-cost 5"]


def scattered(rows: int, cols: int) -> Rows:
    """Three cells in ten are walls, but none of those in the corners."""
    walls = bytes(byte < 77 for byte in range(256))
    generator = random.Random(1)
    made = [generator.randbytes(cols).translate(walls) for _ in range(rows)]
    made[0] = bytes(30) + made[0][30:]
    made[-1] = made[-1][:-30] + bytes(30)
    return made


def interrupt(process: int, after: float) -> float:
    """Send Ctrl-C once it has had so many seconds, or has ended. Returns how many it has had."""
    while True:
        fields = Path(f"/proc/{process}/stat").read_text().split()
        seconds = (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")
        if seconds >= after or fields[2] == "Z":
            os.kill(process, signal.SIGINT)
            return seconds
        time.sleep(0.005)


def timed(command: Command, interrupt_after: float = 0) -> tuple[float, int]:
    """Its seconds, from any interruption on, and its exit code."""
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL,
                               stderr=subprocess.DEVNULL)
    before = interrupt(process.pid, interrupt_after) if interrupt_after else 0
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return usage.ru_utime + usage.ru_stime - before, process.returncode


def measured(wend: str, words: str, codes: tuple[int, ...] = (0, 1)) -> tuple[float, float]:
    """The least seconds of a few runs on INPUT, and the megabytes."""
    command = [wend, *words.split(), INPUT, "--json"]
    runs = [timed(command)]
    runs += [timed(command) for _ in range(2 if runs[0][0] < 0.3 else 0)]
    if runs[0][1] not in codes:
        sys.exit(f"wend {words} exits {runs[0][1]}")
    return min(runs)[0], peak_megabytes(command, INPUT)


def growth(wend: str) -> Iterator[str]:
    maps = [scattered(side, side) for side in SIDES]
    cases = [(name, write, "show") for name, write in FORMATS.items()]
    cases += [(words, FORMATS["text"], f"{words} --no-route --jobs 1") for words in SEARCHES]
    for name, write, words in cases:
        figures = []
        for rows in maps:
            INPUT.write_bytes(write(rows))
            figures.append(measured(wend, words))
        (short, small), (long, large) = figures
        yield f"{name:38}{long:7.3f} s x{long / short:<5.1f}{large:6.0f} MB x{large / small:.1f}"


def shapes(wend: str) -> Iterator[str]:
    questions = ["shortest --breaks 3", "tradeoff", "shortest --breaks 3 --diagonal always",
                 "longest", "count"]
    for rows, cols in (10**7, 1), (1, 10**8):
        third = b"." * (rows * cols // 3)
        for kind, cells in ("open", third * 3), ("walls", b"#".join([third] * 3)):
            INPUT.write_bytes(cells if rows == 1 else cells.replace(b"", b"\n"))
            for question in questions:
                words = f"{question} --no-route --jobs 1 --memory-limit 4000"
                seconds, megabytes = measured(wend, words + " --time-limit 3", (0, 1, 3))
                late = max(timed([wend, *words.split(), INPUT, "--json"], seconds * part)[0]
                           for part in (0.3, 0.7))
                yield (f"{rows} x {cols} {kind:6}{question:38}{seconds:6.2f} s{megabytes:6.0f} MB,"
                       f" stops in {late:.2f} s")


def zeros(size: int) -> bytes:
    """A zlib stream of nearly so many, which never comes to its end."""
    packer = zlib.compressobj()
    first, more = (packer.compress(bytes(1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "12")
    return first + more * ((size >> 20) - 2)


def damage(wend: str) -> Iterator[str]:
    for side in 10000, 32768:
        cells = side * side
        for name, content in [("1-bit PNG", png(side, 1, zeros(cells // 8))),
                              ("8-bit PNG", png(side, 8, zeros(cells))),
                              ("Tiled", tmx(side, zeros(4 * cells)))]:
            INPUT.write_bytes(content)
            seconds, megabytes = measured(wend, "show", (2,))
            yield f"{side} x {side} {name:10}{seconds:6.2f} s{megabytes:6.0f} MB"


def main() -> None:
    parts = {"growth": growth, "shapes": shapes, "damage": damage}
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(parts):
        sys.exit(__doc__)
    SCRATCH.mkdir(parents=True, exist_ok=True)
    for name in sys.argv[2:] or parts:
        for line in parts[name](sys.argv[1]):
            print(line, flush=True)


if __name__ == "__main__":
    main()
