"""wend puzzle and its line of a batch. test_making.c looks into the levels themselves."""

import json
import re
import signal
import subprocess
import xml.etree.ElementTree as tree

from support.command import LONG, WEND, CommandTest, main, wend

KINDS = "fill", "checkpoints", "exact", "bombs"
QUICK = "--size", 6, "--difficulty", "easy"
ENDLESS = "--size", 9, "--difficulty", "easy", "--count", 1000000


def levels_in(text):
    return [json.loads(line) for line in text.splitlines()]


def made(*words):
    done = wend("puzzle", *words, "--json")
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    return levels_in(done.stdout)


def words_of(path, role=""):
    groups = [each for each in tree.parse(path).getroot() if each.get("class", "").endswith(role)]
    return [text.text for group in groups for text in group if text.tag.endswith("text")]


class Levels(CommandTest):
    def assert_counts_one(self, level):
        answer = json.loads(wend("count", *level["flags"], "--json", stdin=level["map"]).stdout)
        self.assertEqual(answer["count"], "1")
        for member in "route", "moves", "breaks", "broken":
            self.assertEqual(answer[member], level[member])
        self.assertFalse({"assumed", "notes"} & set(answer))

    def test_the_flags_count_one_route_on_the_map(self):
        for kind in KINDS:
            for rows, cols in [(5, 7), *[(4, 4), (3, 32), (32, 3), (10, 10)] * LONG]:
                [level] = made(kind, "--size", f"{rows}x{cols}", "--seed", 7)
                self.assertEqual([level[name] for name in ("kind", "seed", "number", "difficulty")],
                                 [kind, 7, 1, "easy" if min(rows, cols) < 6 else "medium"])
                self.assertEqual([len(row) for row in level["map"].split()], [cols] * rows)
                self.assert_counts_one(level)

    def test_more_than_nine_checkpoints(self):
        words = "checkpoints", "--size", "12x13", "--difficulty", "easy"
        [level] = made(*words)
        self.assertGreater(len(level["via"]), 9)
        self.assert_counts_one(level)
        board = [line.split() for line in wend("puzzle", *words).stdout.splitlines()[3:]]
        self.assertEqual([board[row][col] for row, col in level["via"]],
                         [str(number + 1) for number in range(len(level["via"]))])

    def test_a_level_follows_from_its_seed_and_number(self):
        first = made("fill", *QUICK, "--count", 3, "--jobs", 1)
        self.assertEqual(made("fill", *QUICK, "--count", 2, "--jobs", 2), first[:2])
        others = made("fill", *QUICK, "--count", 3, "--seed", 2)
        self.assertEqual(len({level["map"] for level in first + others}), 6)

    def test_text_shows_a_solution_only_when_asked(self):
        [level] = made("bombs", *QUICK)
        text = wend("puzzle", "bombs", *QUICK).stdout
        self.assertTrue(text.replace(" ", "").endswith(level["map"]))
        self.assertIn("Level 1: 1 bomb, 10 moves (easy", text)
        solved = wend("puzzle", "bombs", *QUICK, "--solutions").stdout.removeprefix(text)
        self.assertIn(f"Solution 1: 1 bomb, {level['moves']} moves", solved)
        self.assertEqual((len(re.findall(r"[<>^]|v\b", solved)), solved.count("*")),
                         (level["moves"], 1))

    def test_bad_options(self):
        for words, phrase in [("fill", "--size 8x8"), ("fil --size 6", "fill|checkpoints"),
                              ("fill --size 3", "too small"), ("bombs --size 2x30", "too small"),
                              ("exact --size 21", "too large"), ("fill --size 3x33", "too large"),
                              ("fill --size " + "9" * 30, "too large"), ("fill --size 6x", "6x8"),
                              ("fill --size 6 --count 0", "--count must be from 1"),
                              ("fill --size 6 --difficulty evil", "easy|medium|hard"),
                              ("fill --size 6 --picture a.pdf", ".svg or .png")]:
            done = wend("puzzle", *words.split())
            self.assert_refused(done, phrase)
            self.assertEqual(done.stdout, "")

    def test_a_small_board_runs_out_of_levels(self):
        done = wend("puzzle", "bombs", "--size", 4, "--count", 1000, "--json")
        maps = [level["map"] for level in levels_in(done.stdout)]
        self.assert_refused(done, f"no more easy bombs levels of 4 x 4 than these {len(set(maps))}")
        self.assertEqual(len(maps), len(set(maps)))
        if LONG:
            self.assert_refused(wend("puzzle", "fill", "--size", 4, "--difficulty", "hard"),
                                "found no hard fill levels")


class Sheets(CommandTest):
    def test_every_level_is_on_one_page_and_its_solution_apart(self):
        done = wend("puzzle", "exact", *QUICK, "--count", 13, "--picture", self.folder / "a.svg")
        headings = re.findall(r"Level \d+: \d+ moves", done.stdout)
        names = "a.svg", "a-solutions.svg", "a-2.svg", "a-solutions-2.svg"
        files = [self.folder / name for name in names]
        self.assertCountEqual(self.folder.iterdir(), files)
        self.assertEqual(re.findall(r"^(?:Sheet|Solutions): (.*)", done.stdout, re.M),
                         list(map(str, files)))
        self.assertEqual(len(headings), 13)
        self.assertEqual(words_of(files[0], "heading") + words_of(files[2], "heading"), headings)
        self.assertIn("Go from S to G", " ".join(words_of(files[2], "caption")))
        routes = [file.read_text().count("wend-route") for file in files]
        self.assertEqual((routes[0], routes[2], routes[1] + routes[3]), (0, 0, 13))
        for colour in re.findall(r'"#(\w{6})"', files[1].read_text()):
            self.assertEqual(colour, colour[:2] * 3)

    def test_a_file_in_the_way_is_found_first(self):
        (self.folder / "a-solutions.png").mkdir()
        done = wend("puzzle", "fill", *QUICK, "--picture", self.folder / "a.png")
        self.assert_refused(done, "a-solutions.png is not a regular file")
        self.assertEqual((done.stdout, len(list(self.folder.iterdir()))), ("", 1))


class Stops(CommandTest):
    def started(self, *words):
        process = subprocess.Popen([WEND, "puzzle", "fill", *map(str, ENDLESS + words), "--json"],
                                   text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def test_ctrl_c_keeps_and_draws_the_levels_so_far(self):
        process = self.started("--picture", self.folder / "a.svg")
        first = process.stdout.readline()
        process.send_signal(signal.SIGINT)
        count = len(levels_in(first + process.stdout.read()))
        self.assertEqual(process.wait(30), 3)
        self.assertIn(f"stopped after {count} level", process.stderr.read())
        drawn = [word for file in self.folder.iterdir() for word in words_of(file, "heading")]
        self.assertEqual(len(set(drawn)), 2 * count)

    def test_limits(self):
        for flag, amount in ("time", 0.05), ("memory", 0.01):
            done = wend("puzzle", "fill", *ENDLESS, "--json", f"--{flag}-limit", amount)
            self.assertEqual(done.returncode, 3)
            self.assertRegex(done.stderr, f"after {len(levels_in(done.stdout))} level.*{flag}")

    def test_a_closed_pipe(self):
        process = self.started()
        process.stdout.readline()
        process.stdout.close()
        self.assertEqual((process.wait(30), process.stderr.read()), (4, ""))


class Batch(CommandTest):
    def test_a_line_asks_for_levels(self):
        easy = {"question": "puzzle", "kind": "exact", "difficulty": "easy"}
        lines = [{**easy, "size": [6, 6], "count": 2, "id": "a"}, {"question": "shortest"},
                 {**easy, "size": 9, "count": 1000000, "time_limit": 0.02},
                 {**easy, "size": "2x2"}, {**easy, "sise": 6}, {**easy, "size": True}, easy]
        expected = made("exact", *QUICK, "--count", 2)
        for jobs in 1, 2:
            done = wend("batch", self.saved("S.\n.G\n"), "--jobs", jobs,
                        stdin="\n".join(map(json.dumps, lines)))
            whole, other, cut, *bad = levels_in(done.stdout)
            self.assertEqual((whole["id"], whole["verdict"], other["moves"]), ("a", "yes", 2))
            self.assertEqual([{"format": 1, **level} for level in whole["levels"]], expected)
            self.assertEqual((cut["reason"]["code"], type(cut["levels"])), ("time-limit", list))
            phrases = "too small", "did you mean `size`", "a number or a string", "needs a size"
            for reply, phrase in zip(bad, phrases, strict=True):
                self.assertIn(phrase, reply["error"])
            self.assertEqual(done.returncode, 2)


if __name__ == "__main__":
    main()
