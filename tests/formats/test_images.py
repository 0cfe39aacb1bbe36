"""PNG and Netpbm images, at one cell a pixel."""

import struct
import zlib

from formats.fixtures import (GREY, GREY_ALPHA, PALETTE, RGB, RGBA, FormatTest, packed, painted,
                              pgm, png, png_chunk, png_of_data)
from support.command import main

ROWS = ["..#.#..##..", ".##...#...#", "#...#.#.#..", "..#....##.#", ".#.##......",
        "...#..#.###", "##...#...#.", ".#.#...#...", "....##..#.#"]


class Png(FormatTest):
    def test_every_colour_type_depth_and_interlace(self):
        kinds = [(GREY, depth) for depth in (1, 2, 4, 8, 16)]
        kinds += [(colour, depth) for colour in (RGB, GREY_ALPHA, RGBA) for depth in (8, 16)]
        for colour, depth in kinds:
            most = 2 ** depth - 1
            channels = 3 if colour in (RGB, RGBA) else 1
            alpha = (most,) if colour in (GREY_ALPHA, RGBA) else ()
            pixels = painted(ROWS, (most // 3,) * channels + alpha,
                             (most - most // 3,) * channels + alpha)
            for interlaced in (False, True):
                with self.subTest(colour=colour, depth=depth, interlaced=interlaced):
                    self.assertEqual(self.cells(png(pixels, colour, depth, interlaced)), ROWS)

    def test_palettes(self):
        palette = png_chunk(b"PLTE", bytes([250, 250, 200, 0, 0, 90]))
        for depth in (1, 2, 4, 8):
            image = png(painted(ROWS, (1,), (0,)), PALETTE, depth, depth == 2, palette)
            self.assertEqual(self.cells(image), ROWS)

    def test_interlaced_images_with_empty_passes(self):
        for rows in (["#"], ["#.#"], ["#", ".", "#"], [".#", "#."]):
            self.assertEqual(self.cells(png(painted(rows, (0,), (255,)), interlaced=True)), rows)

    def test_transparent_is_open(self):
        clear_entry = png_chunk(b"PLTE", bytes(6)) + png_chunk(b"tRNS", b"\0")
        clear_grey = png_chunk(b"tRNS", struct.pack(">H", 7))
        for image in (png(painted(ROWS, (0, 0, 0, 200), (0, 0, 0, 0)), RGBA),
                      png(painted(ROWS, (0, 128), (0, 127)), GREY_ALPHA),
                      png(painted(ROWS, (1,), (0,)), PALETTE, extra=clear_entry),
                      png(painted(ROWS, (8,), (7,)), extra=clear_grey)):
            self.assertEqual(self.cells(image), ROWS)

    def test_gamma_is_ignored(self):
        gamma = png_chunk(b"gAMA", struct.pack(">I", 100000))
        image = png([[(100,), (255,)]], extra=gamma)
        self.assertEqual(self.cells(image, "--legend", "100=solid"), ["%."])

    def test_a_truncated_file(self):
        image = png(painted(ROWS, (0,), (255,)))
        for size in (5, 8, 20, 33, 50, len(image) - 12, len(image) - 1):
            self.assert_bad(image[:size], "truncated")

    def test_corrupt_files(self):
        image = png(painted(ROWS, (0,), (255,)))
        self.assert_bad(image[:50] + bytes([image[50] ^ 1]) + image[51:], "corrupt", "CRC")
        self.assert_bad(png_of_data(4, 4, bytes(7)), "corrupt", "Not enough image data")
        self.assert_bad(png_of_data(1, 1, b"\x09\0"), "corrupt", "filter")
        self.assert_bad(png_of_data(1, 1, b"\0\0", depth=3), "corrupt")

    def test_sizes_that_are_only_declared(self):
        self.assert_bad(png_of_data(100000, 100000, bytes(99)), "100000 x 100000", "too large")
        self.assert_bad(png_of_data(2 ** 30, 1, bytes(99), RGBA, 16), "too large")
        self.assert_bad(png_of_data(32768, 32768, bytes(99)), "corrupt")

    def test_compressed_text_is_never_inflated(self):
        bomb = png_chunk(b"zTXt", b"note\0\0" + zlib.compress(bytes(4 << 20))) * 500
        self.assert_bad(png_of_data(4, 4, bytes(7), extra=bomb), "Not enough image data")


class Netpbm(FormatTest):
    def test_bitmaps(self):
        bits = painted(ROWS, 1, 0)
        for separator in ("", " "):
            text = "\n".join(separator.join(map(str, row)) for row in bits)
            self.assertEqual(self.cells(f"P1\n# a map\n11 9\n{text}\n"), ROWS)
        self.assertEqual(self.cells(b"P4 11 9\n" + b"".join(packed(row, 1) for row in bits)), ROWS)

    def test_greys_and_colours_of_any_maxval(self):
        for maxval in (1, 15, 255, 256, 65535):
            for plain, raw, channels in ((2, 5, 1), (3, 6, 3)):
                samples = [sample for row in painted(ROWS, (maxval - 1) // 2, maxval // 2 + 1)
                           for sample in row for _ in range(channels)]
                header = f"#c\n11#width\n9\n{maxval}\n"
                with self.subTest(maxval=maxval, channels=channels):
                    text = f"P{plain} {header}" + " ".join(map(str, samples))
                    self.assertEqual(self.cells(text), ROWS)
                    data = packed(samples, 16 if maxval > 255 else 8)
                    self.assertEqual(self.cells(f"P{raw} {header}".encode() + data), ROWS)

    def test_raw_pixels_that_look_like_white_space_or_a_comment(self):
        self.assertEqual(self.cells(pgm([[10, 32, 35, 255]])), ["###."])

    def test_a_header_with_windows_line_ends(self):
        self.assertEqual(self.cells(b"P5\r\n3 1\r\n255\r\n\xff\0\xff"), [".#."])

    def test_rows_longer_than_a_batch(self):
        shown = self.shown(b"P4 2049 2\n" + (b"\x80" * 257) * 2, "--pixels")
        self.assertEqual((shown["cols"], shown["wall"]), (2049, 2 * 257))

    def test_the_image_of_a_ros_map_keeps_its_unknown_space(self):
        self.assertEqual(self.cells(pgm([[0, 205, 254]])), ["#%."])
        self.assertEqual(self.cells(pgm([[205, 254]])), ["%."])
        self.assertEqual(self.cells(pgm([[0, 205, 254]]), "--legend", "205=open"), ["#.."])
        self.assertIn("YAML", self.notes(pgm([[0, 205, 254]])))

    def test_bad_files(self):
        self.assert_bad(b"P5 4 4 255\n123", "truncated", "16 bytes")
        self.assert_bad("P2 2 2 255\n1 2 3", "truncated")
        self.assert_bad("P2 2", "truncated", "height")
        self.assert_bad("P2 2 1 255\n1 2 3", "more pixels")
        self.assert_bad("P2 2 1 9\n1\n10", ":3:", "maxval of 9")
        self.assert_bad("P2 2 1 9\n1 x", ":2:", "corrupt")
        self.assert_bad("P2 1 1 0\n0", "maxval")
        self.assert_bad("P5 0 3 255\n", "empty")
        self.assert_bad("P5 100000 100000 255\n", "100000 x 100000", "too large")
        self.assert_bad("P5 32768 32768 255\n", "truncated")
        self.assert_bad("P2 32768 32768 255\n0", "truncated")
        self.assert_bad("P5 99999999999999999999 1 255\n", "too large")


if __name__ == "__main__":
    main()
