"""Where --picture writes, and what it refuses to touch."""

import os
import resource
import stat
import subprocess
import unittest

from support.command import WEND, CommandTest, main, wend

MAP = "S.#\n..D\n"
CASES = "1 2 1\nSD\n1 3 2\nS.D\n0 0 0\n"


class PictureFilesTest(CommandTest):
    def names(self):
        return sorted(path.name for path in self.folder.iterdir())

    def test_the_extension_picks_the_format(self):
        for name, opening in (("a.svg", b"<svg "), ("b.PNG", b"\x89PNG")):
            done = wend("shortest", "--picture", self.folder / name, stdin=MAP)
            self.assertEqual(done.returncode, 0, done.stderr)
            self.assertTrue((self.folder / name).read_bytes().startswith(opening))
        self.assertEqual(self.names(), ["a.svg", "b.PNG"])

    def test_json_and_the_exit_code_do_not_change(self):
        plain = wend("shortest", "--json", stdin="S#D\n")
        drawn = wend("shortest", "--json", "--picture", self.folder / "a.svg", stdin="S#D\n")
        self.assertEqual((drawn.returncode, drawn.stdout), (1, plain.stdout))

    def test_a_bad_target_is_refused_before_the_map_is_read(self):
        (self.folder / "folder.svg").mkdir()
        for name, code, phrase in (
            ("a.jpg", 2, ".svg or .png"),
            ("folder.svg", 2, "not a regular file"),
            ("missing/a.svg", 4, "No such file"),
            ("a" * 5000 + ".svg", 4, "cannot write"),
        ):
            done = wend("shortest", "--picture", self.folder / name, stdin="not a map")
            self.assertEqual((done.returncode, done.stdout), (code, ""))
            self.assertIn(phrase, done.stderr)

    @unittest.skipUnless(os.path.isdir("/proc/self"), "needs a folder that root cannot write")
    def test_an_unwritable_folder_is_refused(self):
        done = wend("shortest", "--picture", "/proc/a.svg", stdin=MAP)
        self.assertEqual((done.returncode, done.stdout), (4, ""))

    def test_the_input_is_never_overwritten(self):
        source = self.saved(MAP, "map.svg")
        (self.folder / "soft.svg").symlink_to(source)
        os.link(source, self.folder / "hard.svg")
        for name in ("map.svg", "soft.svg", "hard.svg"):
            self.assert_refused(wend("show", source, "--picture", self.folder / name), "overwrite")
        with source.open() as stream:
            command = [WEND, "shortest", "--picture", source]
            done = subprocess.run(command, stdin=stream, capture_output=True, text=True)
        self.assert_refused(done, "overwrite")
        self.assertEqual(source.read_text(), MAP)

    def test_a_numbered_picture_never_overwrites_the_input(self):
        source = self.saved(CASES, "a-2.svg")
        self.assert_refused(wend("exact", source, "--picture", self.folder / "a.svg"), "overwrite")
        self.assertEqual(source.read_text(), CASES)

    def test_the_image_of_a_ros_map_is_never_overwritten(self):
        content = b"P5 2 1 255\n\xfe\xfe"
        image = self.saved(content, "floor.png")
        source = self.saved(
            "image: floor.png\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\n"
            "occupied_thresh: 0.65\nfree_thresh: 0.2\n", "floor.yaml")
        self.assert_refused(wend("shortest", source, "--picture", image), "overwrite")
        self.assertEqual(image.read_bytes(), content)

    def test_several_cases_are_numbered_and_one_is_not(self):
        wend("exact", "--picture", self.folder / "a.svg", stdin=CASES)
        wend("exact", "--picture", self.folder / "b.svg", stdin="1 2 1\nSD\n0 0 0\n")
        self.assertEqual(self.names(), ["a-1.svg", "a-2.svg", "b.svg"])
        self.assertIn("exactly 2 moves", (self.folder / "a-2.svg").read_text())

    def test_a_failed_write_keeps_the_old_picture(self):
        old = self.saved("old", "a.svg")
        done = wend("shortest", "--picture", old, stdin=MAP,
                    preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))
        self.assertEqual(done.returncode, 4, done.stderr)
        self.assertEqual((old.read_text(), self.names()), ("old", ["a.svg"]))

    def test_a_link_and_its_permissions_are_kept(self):
        real, link = self.saved("old", "real.svg"), self.folder / "link.svg"
        real.chmod(0o640)
        link.symlink_to(real)
        wend("shortest", "--picture", link, stdin=MAP)
        self.assertTrue(link.is_symlink())
        self.assertIn("<svg", real.read_text())
        self.assertEqual(stat.S_IMODE(real.stat().st_mode), 0o640)


if __name__ == "__main__":
    main()
