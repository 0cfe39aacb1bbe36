"""The suite that passes each limit of docs/limits.md, and damages the largest maps at their end.

Every input is given as a file and through a pipe. Times are the processor's, without the writer's.
"""

import subprocess
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from harness import INPUT, SCRATCH, Options
from limits import NO_WEND
from map_files import png, tmx
from report import Report

MB = 1 << 20
SIDE = 32768
MANY = (1 << 22) + 1
MOST_SECONDS = 1
MOST_MEGABYTES = 256


@dataclass(frozen=True)
class Case:
    """The input is `head`, `count` times `unit`, and `tail`."""

    name: str
    cause: str  # a part of the message
    head: bytes = b""
    unit: bytes = b" "
    count: int = 0
    tail: bytes = b""
    words: str = "show"  # MAP stands for a small map
    ways: tuple[str, ...] = ("file", "pipe")

    def pieces(self) -> Iterator[bytes]:
        yield self.head
        each = max(MB // len(self.unit), 1)
        piece = self.unit * each
        for _ in range(self.count // each):
            yield piece
        yield self.unit * (self.count % each) + self.tail


def zeros(size: int) -> bytes:
    """A zlib stream of nearly so many, which never comes to its end."""
    packer = zlib.compressobj()
    first, more = (packer.compress(bytes(MB)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "12")
    return first + more * (size // MB - 2)


def too_many_cells() -> Iterator[Case]:
    cause = "over the limit of 1073741824 cells"
    yield Case("cells in a header", cause, b"32769 32768\n", b"0", MB)
    yield Case("cells in a PGM header", "too large", b"P5 32768 32769 255\n", b"0", MB)
    yield Case("cells in a PNG header", "too large", png(100000, 8, zeros(4 * MB)))
    yield Case("cells in a Tiled header", cause, tmx(SIDE + 1, zeros(4 * MB)))
    cause = "limit"  # of cells, or of memory in a pipe
    for name, head, row in [("text", b"", b".#" * (SIDE // 2)),
                            ("text with solid cells", b"", b".#%." * (SIDE // 4)),
                            ("a maze with spaces", b"", b"# ##" * (SIDE // 4)),
                            ("a table", b"", b"0,1," * (SIDE // 2 - 1) + b"0,1"),
                            ("a list", b"[", b"[" + b"0,1," * (SIDE // 2) + b"],")]:
        yield Case(f"cells of {name}", cause, head, row + b"\n", SIDE + 1)
    yield Case("cells of narrow text", cause, b"", b".#" * 160 + b"\n", SIDE * SIDE // 320 + 1)
    yield Case("cells of one row", cause, b"", b".", SIDE * SIDE + 1, ways=("file",))


def too_long() -> Iterator[Case]:
    cause = "over 128 MB"
    for name, head, unit in [("text", b"", b"."), ("a string", b'["', b"."),
                             ("a list", b"[[", b"0,")]:
        yield Case(f"a row of {name}", cause, head, unit, 129 * MB // len(unit), ways=("pipe",))
    for name, head, unit in [("blank lines", b"..\n", b"\n"), ("CRLF lines", b"..\n", b"\r\n"),
                             ("a row with spaces", b"", b"0 "), ("a row of a table", b"", b"0,"),
                             ("a row of rooms", b"+", b"-+"), ("a comment", b"[[0]] #", b"x"),
                             ("a row of words", b"[[", b"True, "),
                             ("a row of blocks", b"", "█".encode())]:
        yield Case(name, cause, head, unit, 129 * MB // len(unit))
    yield Case("a row of UTF-16", cause, b"\xff\xfe", b".\0", 129 * MB, ways=("pipe",))
    for name, unit in ("text", b".\n"), ("spaced text", b"0 0 0 0\n"), ("a table", b"0,0,0,0\n"):
        yield Case(f"rows of {name}", "160 MB", b"", unit, 11 * MB, ways=("pipe",))
    yield Case("rows of spaces", "160 MB", b"#\n", b" \n", 11 * MB)
    yield Case("marks", "marked cells", b"", b"G", MANY)
    yield Case("a title", "unknown symbol", b"", b"title\n", 3000, b"0,0\n")
    yield Case("XML", "128 MB", b"<map>", b" ", 129 * MB, ways=("pipe",))
    yield Case("YAML", "over 1 MB", b"image: a\nresolution: 1\n", b"#", MB)
    yield Case("a strict judge's input", "64 MB", b"1 1\n", b"\n", 65 * MB,
               words="judge boj2206 --strict")
    yield Case("LeetCode's input", "128 MB", b"[[", b"0,", 65 * MB, words="judge lc2290",
               ways=("pipe",))
    yield Case("a line of a batch", "128 MB", b"", b"x", 129 * MB, words="batch MAP")
    yield Case("an answer", "128 MB", b'{"a":"', b"x", 129 * MB, words="check MAP", ways=("pipe",))


def too_intricate() -> Iterator[Case]:
    yield Case("a PNG's side", "too large", png(MANY, 1, b""))
    yield Case("XML nesting", "nested", b"<map>", b"<a>", 10000)
    yield Case("JSON nesting", "nested", b'{"a":', b"[", 10000)
    yield Case("list nesting", "nested", b"", b"[", 10000)
    yield Case("YAML nesting", "nested", b"image: a\nresolution: 1\na: ", b"[", 10000)
    yield Case("JSON values", "800000 values", b'{"a":[', b"{},", 800001)
    yield Case("layers", "65536 layers", b"<map>", b"<group/>", 65537)
    yield Case("objects", "65536 starts",
               b'<map width="2" height="1" tilewidth="1" tileheight="1"><layer name="a">'
               b'<data encoding="csv">0,0</data></layer><objectgroup>',
               b'<object name="exit"/>', 65537, b"</objectgroup></map>")
    yield Case("tilesets", "4096 tilesets", b"<map>", b"<tileset/>", 4097)


def damaged() -> Iterator[Case]:
    for side in 10000, SIDE:
        cells = side * side
        image = png(side, 8, zeros(cells))
        yield Case(f"{side}² PNG, cut", "truncated", image[:-20])
        yield Case(f"{side}² PNG, changed", "CRC", image[:-20] + b"?" + image[-19:])
        yield Case(f"{side}² PNG, short with right CRCs", "corrupt", image)
        layer = tmx(side, zeros(4 * cells))
        yield Case(f"{side}² Tiled, cut", "truncated", layer[:-30])
        yield Case(f"{side}² Tiled, short layer", "truncated", layer)
        yield Case(f"{side}² PGM, cut", "truncated", b"P5 %d %d 255\n" % (side, side), b"\0",
                   cells - 1, ways=("file",))
        yield Case(f"{side}² text, cut", "promises", b"%d %d\n" % (side, side),
                   b"01" * (side // 2) + b"\n", side - 1)


def refuse(options: Options, case: Case, way: str) -> tuple[float, float, str]:
    """The seconds, the megabytes, and the message if the exit code was 2."""
    if way == "file":
        with INPUT.open("wb") as file:
            file.writelines(case.pieces())
    with tempfile.TemporaryDirectory() as folder, INPUT.open("rb") as saved:
        usage, small_map = Path(folder, "usage"), Path(folder, "map")
        small_map.write_text("S.G")
        command = ["/usr/bin/time", "-f", "%U %S %M", "-o", usage, options.wend,
                   *(small_map if word == "MAP" else word for word in case.words.split())]
        with subprocess.Popen([str(word) for word in command], bufsize=0,
                              stdin=saved if way == "file" else subprocess.PIPE,
                              stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
            with suppress(BrokenPipeError):
                if process.stdin:
                    process.stdin.writelines(case.pieces())
            message = process.communicate()[1].decode()
        user, system, kilobytes = map(float, usage.read_text().split()[-3:])
    return user + system, kilobytes / 1024, message if process.returncode == 2 else ""


def refusals(options: Options) -> Report:
    if not options.wend:
        return Report(skipped=NO_WEND)
    SCRATCH.mkdir(parents=True, exist_ok=True)
    INPUT.touch()
    report = Report()
    times, memories = {}, {}
    for case in *too_many_cells(), *too_long(), *too_intricate(), *damaged():
        runs = {way: refuse(options, case, way) for way in case.ways}
        for way, (_, _, message) in runs.items():
            report.require(case.cause in message, f"{case.name}, {way}: {message or 'not refused'}")
        times[case.name] = max(seconds for seconds, _, _ in runs.values())
        memories[case.name] = max(megabytes for _, megabytes, _ in runs.values())
        print(f"{case.name:36}", *(f"{way}{seconds:6.2f} s{megabytes:5.0f} MB  "
                                   for way, (seconds, megabytes, _) in runs.items()), flush=True)
    report.worst("time", times, MOST_SECONDS, " s")
    report.worst("memory", memories, MOST_MEGABYTES, " MB")
    return report
