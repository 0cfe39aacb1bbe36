"""ROS occupancy maps."""

import json
import os
from pathlib import Path

from formats.fixtures import GREY_ALPHA, RGB, FormatTest, pgm, png
from support.command import main, wend

PICTURES = Path(__file__).parent / "pictures"
KEYS = {"image": "map.pgm", "resolution": "0.05", "origin": "[-1.0, 2.0, 0]", "negate": "0",
        "occupied_thresh": "0.65", "free_thresh": "0.196"}


class Ros(FormatTest):
    def ros(self, picture=pgm([[0, 205, 254]]), **changes):
        self.saved(picture, "map.pgm")
        keys = {**KEYS, **changes}
        return self.saved("".join(f"{key}: {value}\n" for key, value in keys.items() if value),
                          "map.yaml")

    def test_unknown_cells(self):
        self.assertEqual(self.cells(self.ros()), ["#%."])
        self.assertIn("1 unknown cell is taken as solid", self.notes(self.ros()))
        self.assertEqual(self.cells(self.ros(), "--unknown", "open"), ["#.."])
        self.assertEqual(self.cells(self.ros(), "--unknown", "wall"), ["##."])

    def test_a_threshold_includes_its_own_value(self):
        path = self.ros(pgm([[0, 1, 254, 255]]), occupied_thresh="1.0", free_thresh="0.0")
        self.assertEqual(self.cells(path), ["#%%."])
        self.assertEqual(self.cells(self.ros(pgm([[89, 90, 205, 206]]))), ["#%%."])

    def test_no_free_threshold_opens_the_unknown_grey(self):
        self.assertEqual(self.cells(self.ros(free_thresh="0.25")), ["#%."])

    def test_negate(self):
        for word in ("1", "true", "True"):
            self.assertEqual(self.cells(self.ros(pgm([[0, 128, 255]]), negate=word)), [".%#"])
        self.assertEqual(self.cells(self.ros(negate="false")), ["#%."])

    def test_modes(self):
        image = pgm([[0, 50, 100, 101, 255]])
        self.assertEqual(self.cells(self.ros(image, mode="scale")), ["##%%."])
        self.assertIn("2 partly occupied", self.notes(self.ros(image, mode="Scale")))
        self.assertEqual(self.cells(self.ros(image, mode="raw", negate="1")), [".%#%%"])

    def test_what_is_not_opaque_is_unknown_but_in_raw_mode(self):
        image = png([[(0, 255), (0, 254), (255, 0), (255, 255)]], GREY_ALPHA)
        self.assertEqual(self.cells(self.ros(image)), ["#%%."])
        self.assertEqual(self.cells(self.ros(image, mode="raw")), ["..%%"])

    def test_colours_count_by_their_luma(self):
        image = png([[(0, 0, 255), (0, 255, 0), (255, 255, 0)]], RGB)
        self.assertEqual(self.cells(self.ros(image)), ["#%."])

    def test_a_map_that_was_saved_as_bmp(self):
        done = wend("shortest", PICTURES / "saved_bmp.yaml", "--from", "0,0", "--to", "0,2",
                    "--breaks", "1", "--json")
        answer = json.loads(done.stdout)
        self.assertEqual((answer["moves"], answer["breaks"]), (2, 1))

    def test_the_noise_of_a_jpeg_frees_no_unknown_space(self):
        path = self.ros(image=PICTURES / "two_rooms.jpg", free_thresh="0.25")
        free = {(row, col) for row, line in enumerate(self.cells(path))
                for col, cell in enumerate(line) if cell == "."}
        rooms = {(row, col) for row in range(4, 28) for col in (*range(4, 20), *range(28, 44))}
        self.assertLessEqual(free, rooms)
        self.assertGreater(len(free), len(rooms) * 3 / 4)

    def test_a_legend_overrides_the_thresholds(self):
        path = self.ros(pgm([[0, 205, 254, 100, 50]]))
        self.assertEqual(self.cells(path, "--legend", "205=open", "--legend", "40..100=wall"),
                         ["#..##"])
        self.assertEqual(self.cells(path, "--legend", "#000000=open", "--legend", "*=solid"),
                         [".%%%%"])
        done = wend("shortest", path, "--legend", "205=start", "--legend", "50=goal", "--legend",
                    "100=7", "--json")
        self.assertEqual(json.loads(done.stdout)["cost"], 9)
        self.assert_bad(path, "a grey", flags=("--legend", "kind=rock=wall"))

    def test_metres_follow_the_origin_and_its_yaw(self):
        path = self.ros(pgm([[254] * 4] * 2), resolution="5e-1", origin="[10, 20, 1.5707963]")
        done = wend("shortest", path, "--from", "x=9.9m,y=20.1m", "--to", "x=9.1m,y=21.9m",
                    "--json")
        answer = json.loads(done.stdout)
        self.assertEqual((answer["from"], answer["to"]), ([1, 0], [0, 3]))

    def test_clearance_in_metres(self):
        path = self.ros(pgm([[0] + [254] * 5]))
        self.assertEqual(self.cells(path, "--clearance", "0.15m"), ["#:::.."])
        self.assertEqual(self.cells(path, "--clearance", "0.149m"), ["#::..."])

    def test_other_ways_to_write_the_yaml(self):
        self.ros()
        block = ("%YAML 1.1\n---\n# saved\nfree_thresh: .196\nextra: {image: [x, {a: b}]}\n"
                 "'image': \"./map.pgm\"  # here\noccupied_thresh: +0.65\norigin:\n- -1\n- 2\n- 0\n"
                 "resolution: 0.05\n")
        flow = "{" + ", ".join(f"{key}: {value}" for key, value in KEYS.items()) + "}"
        for text in (block, block.replace("\n", "\r\n"), block.encode("utf-16"), flow,
                     json.dumps({**KEYS, "origin": [-1, 2, 0]})):
            shown = self.shown(self.saved(text, "other"))
            self.assertEqual((shown["solid"], shown["origin"]), (1, [-1, 2, 0]))

    def test_a_yaw_that_was_saved_as_nan(self):
        self.assertIn("taken as 0", self.notes(self.ros(origin="[-1.0, 2.0, -nan]")))
        self.assert_bad(self.ros(origin="[-nan, 2.0, 0]"), "three finite numbers")

    def test_where_the_image_is_sought(self):
        self.assertEqual(self.cells(self.ros(image=self.folder / "map.pgm")), ["#%."])
        for moved in self.folder / "gone/map.pgm", "maps/map.pgm", "package://robot/map.pgm":
            self.assertIn("beside the YAML", self.notes(self.ros(image=moved)))
        done = wend("show", stdin=self.ros().read_text(), cwd=self.folder)
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_bad_images(self):
        self.assert_bad(self.ros(image="gone.pgm"), "map.yaml:1:", "gone.pgm", "No such file")
        self.assert_bad(self.ros(image="map.yaml"), "not a PNG")
        self.assert_bad(self.ros(b"\xff\xd8\xff\xe0"), "JPEG")
        self.assert_bad(self.ros(b""), "empty")
        self.assert_bad(self.ros(b"P5 9 9 255\n"), "map.pgm", "truncated")
        os.mkfifo(self.folder / "pipe")
        for name in ("pipe", ".", os.devnull):
            self.assert_bad(self.ros(image=name), "not a regular file")

    def test_bad_values(self):
        for key in ("image", "resolution", "origin", "occupied_thresh", "free_thresh"):
            self.assert_bad(self.ros(**{key: None}), f'needs the key "{key}"')
        for key, value in (("resolution", "0"), ("resolution", "0,05"), ("resolution", ".nan"),
                           ("origin", "[1, 2]"), ("origin", "[1, 2, 1e999]"), ("origin", "7"),
                           ("free_thresh", "25"), ("negate", "maybe"), ("mode", "binary"),
                           ("image", "[]")):
            self.assert_bad(self.ros(**{key: value}), f"{key} must be")
        self.assert_bad("image: a\nimage: b\n", ":2:", "twice")
        self.assert_bad("image: a\norigin: [1, 2\n", "not valid YAML")

    def test_aliases_and_nesting(self):
        laughs = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n"
                                              for n in range(50))
        self.assert_bad(laughs, ":2:", "aliases")
        self.assert_bad("image: " + "[" * 100000, "nested")


if __name__ == "__main__":
    main()
