"""Lines of a batch that edit the map, and wend check on their replies."""

import json
import random
import subprocess
import unittest

from support.command import SANITIZED, WEND, CommandTest, main, wend

YARD = "S#D\n.#.\n...\n"
WALL = {"at": [2, 1], "kind": "wall"}
GAP = {"at": [0, 1], "kind": "open"}


def lines_of(objects):
    return "".join(json.dumps(each) + "\n" for each in objects)


def table_of(kinds, costs):
    """The map as --costs reads it. A wall is -2, and loses its cost."""
    return "".join(",".join({"open": str(cost), "wall": "-2", "solid": "-1"}[kind]
                            for kind, cost in zip(*row)) + "\n" for row in zip(kinds, costs))


class Edits(CommandTest):
    def replies(self, lines, *flags, text=YARD, code=0):
        done = wend("batch", self.saved(text), "--jobs", 3, *flags, stdin=lines_of(lines))
        self.assertEqual(done.returncode, code, done.stderr)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def check(self, replies, text=YARD):
        return wend("check", self.saved(text), stdin=lines_of(replies))

    def test_an_edit_holds_from_its_own_line_on(self):
        replies = self.replies([{}, {"id": 7, "edit": WALL}, {}, {"edit": [GAP], "breaks": 0}])
        self.assertEqual([each.get("moves") for each in replies], [6, None, None, 2])
        self.assertEqual([each.get("revision") for each in replies], [None, 1, 1, 2])
        self.assertEqual(replies[1], {"format": 1, "id": 7, "edit": [WALL], "map_size": [3, 3],
                                      "revision": 1})

    def test_random_edits_match_a_map_that_was_written_so(self):
        rng, height, width = random.Random(1), 16, 70
        for flags in [], ["--clearance", 1.5]:
            flags = ["--costs", "--legend=-2=wall", "--legend=0=0", "--no-route", *flags]
            kinds = [["open"] * width for _ in range(height)]
            costs = [[1] * width for _ in range(height)]
            first, lines, expected = table_of(kinds, costs), [], []
            for turn in range(30):
                rows = [rng.randrange(height) for _ in "ab"]
                cols = [rng.randrange(3, width - 3) for _ in "ab"]
                if turn % 2:
                    edit = {"kind": rng.choice(["open", "wall", "solid"])}
                    if edit["kind"] != "open":
                        rows[1], cols[1] = max(rows[0] - 3, 0), cols[0] + 1
                else:
                    edit = {"cost": rng.choice([0, 0.25, 1, 7, 1000])}
                edit.update(at=[rows[0], cols[0]], to=[rows[1], cols[1]])
                for row in range(min(rows), max(rows) + 1):
                    for col in range(min(cols), max(cols) + 1):
                        kinds[row][col] = edit.get("kind", kinds[row][col])
                        costs[row][col] = edit.get("cost", costs[row][col])
                # Twelve readings take turns, so that each is dropped and read again.
                lines += [{"edit": edit}, {}, {"open": "abcdefghijkl"[turn % 12]}]
                done = wend("shortest", "--json", *flags, stdin=table_of(kinds, costs))
                expected += [None] + [json.loads(done.stdout).get("cost")] * 2
            replies = self.replies(lines, *flags, text=first)
            self.assertEqual([each.get("cost") for each in replies], expected)
            self.assertGreater(len(set(expected)), 5)

    def test_a_prepared_map_sees_its_edits(self):
        across = [{"diagonal": "clear", "to": [0, 39]}] * 30
        wall = {"edit": {"at": [0, 20], "to": [39, 20], "kind": "wall"}}
        replies = self.replies([*across, wall, *across, {"edit": {**GAP, "at": [0, 20]}}, *across],
                               text=("." * 40 + "\n") * 40)
        moves = [each.get("moves") for each in replies]
        self.assertEqual(moves, [39] * 30 + [None] * 32 + [39] * 30)

    def test_cells_have_every_form(self):
        edits = [{"at": "x=2,y=1", "to": "0,1", "cost": 2}, {"at": "#", "kind": "open"}]
        reply, = self.replies([{"edit": edits, "question": "shortest"}])
        self.assertEqual(reply["edit"], [{"at": [0, 1], "to": [1, 2], "cost": 2}, GAP,
                                         {**GAP, "at": [1, 1]}])
        self.assertEqual(reply["cost"], 4)
        self.saved("P2 3 2 255 254 254 254 254 254 254\n", "floor.pgm")
        yaml = ("image: floor.pgm\nresolution: 0.5\norigin: [0, 0, 0]\noccupied_thresh: 0.65\n"
                "free_thresh: 0.2\n")
        reply, = self.replies([{"edit": {**WALL, "at": "x=1.2m,y=0.1m"}}], text=yaml)
        self.assertEqual(reply["edit"][0]["at"], [1, 2])

    def test_a_bad_line_changes_nothing(self):
        bad = [({"at": [3, 0], "cost": 2}, "off the map"), ({"at": [0, 0]}, "kind"), (5, "object"),
               ({"kind": "wall"}, '"at"'), ({**GAP, "cost": -1}, "from 0"),
               ({**GAP, "cost": "2"}, "from 0"), ({**GAP, "kind": "lava"}, "solid"),
               ({**GAP, "to": [0.5, 1]}, '"to"'), ({**GAP, "size": 2}, "size"),
               ({**GAP, "at": "q"}, "not on the map"), ({**GAP, "to": "#"}, "several"),
               ({**GAP, "at": [2 ** 32, 1]}, '"at"')]
        lines = [{"id": 1, "edit": [WALL, edit]} for edit, _ in bad]
        lines += [{"edit": WALL, "breaks": -5}, {"edits": []}, {}]
        *replies, last = self.replies(lines, code=2)
        for reply, phrase in zip(replies, [phrase for _, phrase in bad] + ["breaks", '"edit"']):
            self.assertIn(phrase, reply["error"])
            self.assertNotIn("edit", reply)
        self.assertEqual((last["moves"], last.get("revision")), (6, None))

    def test_a_reading_of_another_size_is_refused(self):
        as_text = {"format": "text"}
        lines = [as_text, {"edit": GAP}, as_text, {**as_text, "open": "a"}]
        replies = self.replies(lines, text="+--+--+\n|S  G |\n+--+--+\n", code=2)
        self.assertEqual(["3 x 7" in each.get("error", "") for each in replies], [0, 0, 1, 1])

    def test_a_program_may_wait_for_each_reply(self):
        command = [WEND, "batch", self.saved(YARD), "--jobs", "2"]
        with subprocess.Popen(command, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              bufsize=1) as process:
            for line, moves in ({}, 6), ({"edit": GAP}, None), ({}, 2):
                process.stdin.write(lines_of([line]))
                self.assertEqual(json.loads(process.stdout.readline()).get("moves"), moves)

    def test_a_map_from_a_pipe(self):
        queries = self.saved(lines_of([{"edit": GAP}, {}]), "queries")
        done = wend("batch", "-", queries, stdin=YARD)
        self.assertEqual(json.loads(done.stdout.splitlines()[1])["moves"], 2)
        self.assertEqual(wend("check", "-", self.saved(done.stdout), stdin=YARD).returncode, 0)

    @unittest.skipIf(SANITIZED, "a sanitizer takes memory of its own")
    def test_many_edits_take_no_more_memory(self):
        """The 600,000 edits would not fit into the limit."""
        lines = lines_of({"edit": {"at": ".", "cost": turn / 7}} for turn in range(600))
        done = wend("batch", self.saved("." * 1000), "--memory-limit", 16, "--jobs", 1, stdin=lines)
        self.assertTrue(done.stdout.endswith('"revision":600}\n'), done.stdout[-200:])

    def test_check_follows_the_edits(self):
        cost = {"at": [0, 0], "to": [2, 2], "cost": 0.1}
        replies = self.replies([{}, {"edit": WALL}, {}, {"edit": [GAP, cost], "to": [0, 2]},
                                {"wall": "T"}])
        done = self.check(replies)
        self.assertEqual((done.returncode, done.stdout.count("\n")), (0, 4), done.stdout)
        self.assert_refused(self.check(replies[2:]), "revision 1")
        self.assert_refused(self.check([replies[1], replies[0]]), "revision 0")
        self.assertEqual(self.check([replies[1], {**replies[0], "revision": 1}]).returncode, 1)
        self.assert_refused(self.check([{**replies[1], "map_size": [2, 2]}]), "off the map")
        self.assert_refused(self.check(replies[1:3], YARD + "...\n"), "4 x 3")

    def test_check_follows_an_edit_whose_question_failed(self):
        replies = self.replies([{"edit": GAP, "from": [9, 9]}, {}], code=2)
        self.assertTrue(self.check(replies).stdout.splitlines()[1].startswith("Holds"))


if __name__ == "__main__":
    main()
