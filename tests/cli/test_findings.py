"""Fields, walls, the cells of all best routes and waypoints: in words, in JSON and in files."""

import ast
import json
import math
import random
import re
import signal
import struct
import subprocess

from support.command import WEND, CommandTest, main, wend

HOOK = "S#G\n.#.\n...\n"
INF = math.inf
HOOK_COSTS = [[0, INF, 6], [1, INF, 5], [2, 3, 4]]


def answer(*words, stdin=HOOK):
    return json.loads(wend(*words, "--json", stdin=stdin).stdout)


def read_npy(path):
    data = path.read_bytes()
    start = 10 + int.from_bytes(data[8:10], "little")
    header = ast.literal_eval(data[10:start].decode())
    assert data[:8] == b"\x93NUMPY\1\0" and start % 64 == 0
    assert (header["descr"], header["fortran_order"]) == ("<f8", False)
    rows, cols = header["shape"]
    values = struct.unpack(f"<{rows * cols}d", data[start:])
    return [list(values[row * cols:][:cols]) for row in range(rows)]


def read_csv(path):
    return [[float(word) for word in line.split(",")] for line in path.read_text().splitlines()]


class Distances(CommandTest):
    def test_json(self):
        found = answer("distances")
        self.assertEqual(found["distances"], [[0, None, 6], [1, None, 5], [2, 3, 4]])
        self.assertEqual((found["verdict"], found["reached"], found["farthest"]), ("yes", 7, 6))
        del found["distances"]
        self.assertEqual(answer("distances", "--no-route"), found)

    def test_toward_and_within(self):
        found = answer("distances", "--toward", "G", "--toward", "2,0", "--within", 1)
        self.assertEqual(found["distances"], [[None, None, 0], [1, None, 1], [0, 1, None]])
        self.assertNotIn("from", found)

    def test_within_takes_a_cost_that_is_equal_but_for_rounding(self):
        for cost, within in [(0.1, 0.3), (1, 3), (1, 2.99999999999999)]:
            found = answer("distances", "--cost", f"~={cost}", "--within", within, stdin="S~~~~")
            self.assertEqual(found["reached"], 4)

    def test_a_target_in_a_wall_needs_a_break(self):
        done = wend("distances", "--toward", "0,1", stdin=HOOK)
        self.assertEqual(done.returncode, 1)
        self.assertIn("No: no cell is in reach, because no route enters a target.", done.stdout)
        found = answer("distances", "--toward", "0,1")
        self.assertEqual((found["reached"], found.get("farthest")), (0, None))
        found = answer("distances", "--toward", "0,1", "--breaks", 1)
        self.assertEqual(found["distances"], [[1, None, 1], [2, None, 2], [3, 4, 3]])

    def test_words(self):
        for flags, words in [([], "7 cells can be reached from the start; the farthest costs 6."),
                             (["--toward", "G", "--within", 0.5],
                              "1 cell can reach the target for at most 0.5;")]:
            self.assertIn(f"Yes: {words}", wend("distances", *flags, stdin=HOOK).stdout)
        self.assert_refused(wend("distances", stdin="#.\n.."), "give --from or --toward")

    def test_out_saves_every_digit(self):
        costs = answer("distances", "--diagonal", "always")["distances"]
        costs = [[INF if cost is None else cost for cost in row] for row in costs]
        for name, read in [("field.npy", read_npy), ("FIELD.CSV", read_csv)]:
            path = self.folder / name
            found = answer("distances", "--diagonal", "always", "--no-route", "--out", path)
            self.assertNotIn("distances", found)
            self.assertEqual(read(path), costs)

    def test_out_numbers_the_cases(self):
        done = wend("distances", "--out", self.folder / "f.csv", stdin=f"1 2\nS.\n3 3\n{HOOK}")
        self.assertIn(f"Field: {self.folder / 'f-2.csv'}", done.stdout)
        self.assertEqual([read_csv(path) for path in sorted(self.folder.iterdir())],
                         [[[0, 1]], HOOK_COSTS])

    def test_out_harms_nothing(self):
        path = self.saved("0,0\n0,1\n", "map.csv")
        self.assert_refused(wend("distances", path, "--out", path), "overwrite the input")
        self.assert_refused(wend("distances", path, "--out", "f.txt"), "end in .npy or .csv")
        self.assert_refused(wend("shortest", path, "--out", "f.csv"), "a flag of distances")
        self.assertEqual(wend("distances", path, "--out", self.folder / "no/f.csv").returncode, 4)
        done = wend("distances", "--memory-limit", 8, "--out", path, stdin=("." * 999 + "\n") * 999)
        self.assertEqual(done.returncode, 3)
        self.assertEqual(list(self.folder.iterdir()), [path])
        self.assertEqual(path.read_text(), "0,0\n0,1\n")

    def test_ctrl_c_cuts_a_long_answer_short(self):
        path = self.saved(("." * 999 + "\n") * 999)
        with subprocess.Popen([WEND, "distances", path, "--json"], stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE) as process:
            process.stdout.read(1)  # the rest does not fit in the pipe
            process.send_signal(signal.SIGINT)
            printed, said = process.communicate()
        self.assertLess(len(printed), 1 << 20)
        self.assertEqual(process.returncode, 3)
        self.assertIn(b"cut short", said)

    def test_a_line_of_a_batch_has_starts_or_targets(self):
        lines = [{}, {"from": [2, 1]}, {"toward": [2, 0]}, {"question": "walls"}]
        text = "".join(json.dumps({"question": "distances", **line}) + "\n" for line in lines)
        for flags, farthest in [(["--from", "1,0"], 5), (["--toward", "G"], 6),
                                (["--from", "1,0", "--toward", "G"], 6)]:
            done = wend("batch", self.saved(HOOK), *flags, stdin=text)
            found = [json.loads(line) for line in done.stdout.splitlines()]
            self.assertEqual([each.get("farthest") for each in found], [farthest, 3, 4, None])
            self.assertEqual(found[3]["walls"][0]["cost"], 3 if "--from" in flags else 2)


class Walls(CommandTest):
    def test_json(self):
        found = answer("walls", "--no-route")
        self.assertEqual((found["verdict"], found["cost"]), ("yes", 6))
        self.assertEqual(found["walls"], [{"wall": [0, 1], "cost": 2, "saves": 4},
                                          {"wall": [1, 1], "cost": 4, "saves": 2}])
        for rows, verdict, walls in [("S#G", "yes", [{"wall": [0, 1], "cost": 2}]),
                                     ("SG#", "yes", []), ("S##G", "no", [])]:
            found = answer("walls", stdin=rows)
            self.assertEqual((found["verdict"], found["walls"]), (verdict, walls))

    def test_words(self):
        for rows, words in [(HOOK, "breaking the wall at 0,1, the best of 2, saves 4."),
                            (HOOK, "\n  0,1: costs 2, saves 4\n  1,1: costs 4, saves 2\n"),
                            ("S#G", "without a break; breaking the wall at 0,1 gives one that"),
                            ("SG#", "no single break saves anything"),
                            ("S##G", "No: there is no route with at most one break"),
                            ("S#G\n" + ".#.\n" * 14 + "...", "\n  and 3 more\n")]:
            self.assertIn(words, wend("walls", "--no-route", stdin=rows).stdout)


class BesideTheRoute(CommandTest):
    def test_all(self):
        found = answer("shortest", "--all", "--no-route", stdin="S.#\n..G")
        self.assertEqual(found["on_some"], [[0, 0], [0, 1], [1, 0], [1, 1], [1, 2]])
        self.assertEqual(found["on_every"], [[0, 0], [1, 1], [1, 2]])
        self.assertIn("5 cells lie on some cheapest route, and 3 on every one.",
                      wend("shortest", "--all", "--no-route", stdin="S.#\n..G").stdout)
        self.assertEqual(answer("shortest", "--all", stdin="S#G")["on_some"], [])

    def test_a_cost_has_few_digits_if_those_read_back(self):
        chance = random.Random(1)
        brief = ["0.1", "0.0001", "1e-07", "123456.789", "99999999999999.9", "1e+300"]
        costs = [float(text) for text in brief] + [0.1 + 0.2, 1e15 - 0.125, 5e-324]
        costs += [float(f"{10 ** chance.uniform(-8, 18):.{chance.randint(1, 17)}g}")
                  for _ in range(300)]
        links = [f"--link=0,0:0,{col}:{cost!r}" for col, cost in enumerate(costs, 1)]
        text = wend("distances", "--json", "--steps", "U", *links,
                    stdin="S" + "." * len(costs)).stdout
        self.assertIn(f"[[0,{','.join(brief)},0.30000000000000004,", text)
        self.assertEqual([float(cost) for cost in json.loads(text)["distances"][0][1:]], costs)

    def test_the_start_that_was_taken_is_named(self):
        starts = ["--from", "0,0", "--from", "2,1"]
        self.assertIn("route, from the start at 2,1, takes 3 moves",
                      wend("shortest", *starts, stdin=HOOK).stdout)
        self.assertIn("1 break from the start at 0,0: 2 moves",
                      wend("tradeoff", *starts, stdin=HOOK).stdout)

    def test_several_starts_may_be_marked_if_they_are_named(self):
        lane = "S..G.S"
        self.assertEqual(answer("shortest", "--from", "S", stdin=lane)["from"], [0, 5])
        field = wend("distances", "--from", "S", "--json", stdin=lane).stdout
        self.assertEqual(json.loads(field)["distances"], [[0, 1, 2, 2, 1, 0]])
        self.assertEqual(wend("check", self.saved(lane, "lane.txt"), stdin=field).returncode, 0)
        self.assert_refused(wend("shortest", stdin=lane), "a second start", "--from")
        self.assert_refused(wend("shortest", "--to", "S", stdin=lane), "several starts", "--from")

    def test_a_picture_hides_no_finding_from_the_words(self):
        flags = ["--breaks", 1, "--no-route", "--picture", self.saved("", "route.svg")]
        for flag, words in ("--waypoints", "Waypoints"), ("--all", "on some cheapest route"):
            self.assertIn(words, wend("shortest", flag, *flags, stdin=HOOK).stdout)

    def test_waypoints_face_along_their_lines_in_the_frame_of_the_map(self):
        self.assertIn("Waypoints (row,col): 0,0 2,0 2,2 0,2\n",
                      wend("shortest", "--waypoints", "--no-route", stdin=HOOK).stdout)
        self.saved(b"P5 3 3 255\n" + b"\xfe\0\xfe" * 2 + b"\xfe" * 3, "hook.pgm")
        for yaw in (0, 2):
            path = self.saved(f"image: hook.pgm\nresolution: 0.5\norigin: [1, 2, {yaw}]\n"
                              "negate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n", "hook.yaml")
            ends = ["--from", "0,0", "--to", "0,2"]
            points = answer("shortest", path, *ends, "--waypoints")["waypoints_metres"]
            self.assertEqual((len(points), points[3][2]), (4, points[2][2]))
            for (x, y, facing), (next_x, next_y, _) in zip(points, points[1:]):
                self.assertAlmostEqual(facing, math.atan2(next_y - y, next_x - x), 5)
            words = wend("shortest", path, *ends, "--waypoints").stdout
            said = re.findall(r"  x=(.*)m,y=(.*)m yaw (.*)", words)
            self.assertEqual(len(said), len(points))
            for texts, point in zip(said, points):
                self.assertLess(math.dist(map(float, texts), point), 1e-3)
            self.assert_refused(wend("shortest", path, *ends, "--keep-away", 0.75), "write 0.75m")


if __name__ == "__main__":
    main()
