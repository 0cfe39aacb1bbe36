"""Input past a limit of docs/limits.md, or without end, is refused and the limit is named."""

import base64
import os
import struct
import subprocess
import unittest
import zlib
from contextlib import suppress

from formats.fixtures import FormatTest, png_of_data
from support.command import SANITIZED, WEND, main, wend

MB = 1 << 20


class Endless(FormatTest):
    def assert_stops(self, words, head, unit, phrase):
        """Feeds `head` and then `unit` for ever."""
        with subprocess.Popen([WEND, *map(str, words)], stdin=subprocess.PIPE, bufsize=0,
                              stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
            piece = unit * (MB // len(unit))
            with suppress(BrokenPipeError):
                process.stdin.write(head)
                for _ in range(200):
                    process.stdin.write(piece)
                process.kill()
            self.assertIn(phrase, process.stderr.read().decode())
            self.assertEqual(process.wait(), 2)

    def test_a_row_without_end(self):
        for head, unit in [(b"", b"."), (b"..\n", b"\n"), (b"0,0\n", b"1"), (b"[[0]] #", b"x"),
                           (b"+", b"-+")]:
            self.assert_stops(["show"], head, unit, "over 128 MB without finishing a row")
        self.assert_stops(["judge", "lc2290"], b"[[", b"0,", "over 128 MB")

    def test_rows_and_marks_without_end(self):
        self.assert_stops(["show"], b"", b". .\n", "160 MB, the limit for a pipe")
        self.assert_stops(["show", "--cost", "~=2"], b"", b"~" * 999 + b"\n", "160 MB")
        self.assert_stops(["show"], b"9 9\n", b" \n", "128 MB without finishing a row")
        self.assert_refused(wend("show", stdin=b"#\n" + b" \n" * 11_000_000),
                            "160 MB, the limit for lines of only blanks")
        self.assert_stops(["show"], b"", b"G", "4194304 marked cells")
        self.assert_stops(["judge", "hdu1010"], b"9000 9000 1\n", b"D", "4194304 marked cells")
        if not SANITIZED:
            self.assert_stops(["show"], b"", b".\n", "160 MB, the limit for a pipe")

    def test_what_is_held_whole(self):
        self.assert_stops(["show"], b"<map>", b" ", "name it as a file")
        self.assert_stops(["show"], b"image: a\nresolution: 1\n", b"#", "over 1 MB")
        self.assert_stops(["show"], b"P5 99999 99999 255\n", b"\0", "too large")
        path = self.saved("S.D")
        self.assert_stops(["batch", path], b"", b"x", "no end within 128 MB")
        self.assert_stops(["check", path], b'{"a":"', b"x", "under 128 MB")
        self.assert_stops(["check", path], b'{"a":', b"[", "nested more than 64")

    def test_each_row_has_its_own_128_mb(self):
        gap = b"\n" * (50 * MB)
        self.assertEqual(self.shown(b".." + gap + b".." + gap + b".." + gap)["rows"], 3)


class Promises(FormatTest):
    def test_too_many_rows(self):
        self.assert_bad("1000000000 1\n.\n", "promises 1000000000 rows")
        self.assert_bad("P4 1 1000000000\n", "truncated")
        self.assert_bad("P1 1 1000000000\n0", "truncated")
        self.assert_refused(wend("judge", "boj2206", stdin="1000000000 1\n0\n"), "after 1 cell")

    @unittest.skipIf(SANITIZED, "large, and no different under a sanitizer")
    def test_a_file_or_a_header_allows_any_shape(self):
        rows, cols = 12_000_001, 129 * MB
        for text, header, shape in [(b".\n" * rows, b"%d 1\n" % rows, (rows, 1)),
                                    (b"0" * cols, b"1 %d\n" % cols, (1, cols))]:
            for done in (wend("show", "--json", self.saved(text)),
                         wend("show", "--json", stdin=header + text)):
                self.assertIn('"rows":%d,"cols":%d,' % shape, done.stdout, done.stderr)
        self.assertEqual(wend("judge", "boj2206", stdin=header + text).stdout, f"{cols}\n")

    @unittest.skipIf(SANITIZED, "large, and no different under a sanitizer")
    def test_so_does_a_file_with_blanks_or_of_pixels(self):
        rows = 3_500_000
        self.assertEqual(self.shown(self.saved(b"0 1\n" * rows))["wall"], rows)
        self.assertEqual(self.shown(self.saved(("0 1\n" * rows).encode("utf-16")))["wall"], rows)
        rows = 12_000_001
        self.assertEqual(self.shown(b"P4 1 %d\n" % rows + b"\x80" * rows, "--pixels")["wall"], rows)

    def test_rows_deep_in_a_huge_map(self):
        """From the 2^20th of these, the open cells are written late, until one is solid."""
        plain, solid = b"#" + b"." * 63 + b"\n", b"%" * 64 + b"\n"
        rows = (1 << 20) + 9
        counts = self.shown(plain * rows + solid + plain)
        self.assertEqual([counts[kind] for kind in ("open", "wall", "solid")],
                         [63 * (rows + 1), rows + 1, 64])

    def test_a_huge_file_is_refused_unread(self):
        for head, size, phrase in [(b"P5 9 9 255\n", 2001, "2000 MB"),
                                   (b"P5 40000 40000 255\n", 1600, "too large"),
                                   (b"P5 32768 32768 255\n", 1024, "truncated")]:
            path = self.saved(head)
            os.truncate(path, size * MB)
            self.assert_bad(path, phrase)


class Bombs(FormatTest):
    """Each is just large enough to be unpacked on trial first."""

    SIDE = 5800

    def test_png(self):
        data = (b"\0" + b"\xff" * (self.SIDE // 8)) * self.SIDE
        whole = png_of_data(self.SIDE, self.SIDE, data[:-1] + b"\xfe", depth=1)
        self.assertEqual(self.shown(whole, "--pixels")["wall"], 1)
        self.assert_bad(png_of_data(self.SIDE, self.SIDE, data[:-1], depth=1), "corrupt")

    def test_tiled(self):
        def two_far_chunks(tiles):
            data = base64.b64encode(zlib.compress(tiles)).decode()
            chunks = "".join(f'<chunk x="{at}" y="{at}" width="299" height="299">{data}</chunk>'
                             for at in (0, self.SIDE))
            return ('<map infinite="1"><layer name="a"><data encoding="base64" compression="zlib">'
                    f"{chunks}</data></layer></map>")

        tiles = struct.pack("<I", 1) * 299 * 299
        self.assertEqual(self.shown(two_far_chunks(tiles))["wall"], 2 * 299 * 299)
        self.assert_bad(two_far_chunks(tiles[:-4]), "holds fewer")
        self.assert_bad(two_far_chunks(tiles[:-1]), "inside a tile")
        self.assert_bad(two_far_chunks(tiles + tiles[:4]), "holds more")


if __name__ == "__main__":
    main()
