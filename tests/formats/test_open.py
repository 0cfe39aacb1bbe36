"""Opening files, and telling their formats apart."""

import gzip

from formats.fixtures import FormatTest, pgm
from support.command import main


class Open(FormatTest):
    def test_what_cannot_be_opened(self):
        self.assert_bad(self.folder / "gone.txt", "gone.txt", "No such file")
        self.assert_bad(self.folder, "folder")

    def test_the_content_decides_and_not_the_name(self):
        self.assertEqual(self.shown(self.saved(pgm([[0, 255]]), "map.csv"))["read_as"], "pnm")
        self.assertEqual(self.shown(self.saved("#.\n..\n", "map.png"))["read_as"], "text")

    def test_the_format_can_be_forced(self):
        self.assertEqual(self.cells("P1\n11\n", "--format", "text", "--open", "P"), [".#", "##"])
        for name, cause in (("png", "signature"), ("pgm", "P1 to P6"), ("ros", "needs the key"),
                            ("tiled", "XML"), ("json", "list")):
            self.assert_bad("..\n", cause, flags=("--format", name))

    def test_text_that_starts_like_another_format(self):
        self.assertEqual(self.cells("<.\n.>\n", "--wall", "<>"), ["#.", ".#"])
        self.assertEqual(self.cells("BM..\n....\n....\n", "--wall", "BM")[0], "##..")
        for title in ("P1 floor plan", "image: the floor plan"):
            self.assertEqual(self.cells(f"{title}\n0,1\n1,0\n"), [".#", "#."])

    def test_other_formats_are_refused_by_name(self):
        for content, name, advice in ((b"II*\0\x08\0\0\0", "TIFF", "PNG"),
                                      (b"PK\3\4\x14\0", "XLSX", "CSV"),
                                      (b"return {\n  version", "Lua", "Tiled"),
                                      (b"version 1\n0\ta.map\t4", "scenario", "wend batch"),
                                      (gzip.compress(b"..\n"), "gzip", "gzip -dc")):
            self.assert_bad(content, name, advice)

    def test_an_option_of_another_format_is_refused(self):
        self.assert_bad(pgm([[0]]), "--layer", flags=("--layer", "Walls"))

    def test_clearance_on_each_map_of_a_text(self):
        done = self.run_show("1 4\n#...\n1 4\n...%\n", "--clearance", "1", "--json")
        self.assertEqual(done.stdout.count('"open":2,'), 2, done.stderr)
        self.assertIn("closed 1 open cell.", done.stdout)
        self.assert_bad("#..\n", "no scale", flags=("--clearance", "0.3m"))


if __name__ == "__main__":
    main()
