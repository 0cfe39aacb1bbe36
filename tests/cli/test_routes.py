"""wend routes, and the puzzle rules in words, JSON, batches and wend check."""

import json
import signal
import subprocess

from support.command import WEND, CommandTest, main, wend

SQUARE = "S..\n...\n..G\n"
OPEN_FIELD = ("." * 13 + "\n") * 13  # has over 10^33 routes


def lines_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def ask(words, text=SQUARE):
    return wend(*words.split(), stdin=text)


def answer_to(words, text=SQUARE):
    return json.loads(ask(words + " --json", text).stdout)


class Listing(CommandTest):
    def started(self, *words):
        process = subprocess.Popen([WEND, "routes", self.saved(OPEN_FIELD), *words], text=True,
                                   stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def test_a_1_among_other_named_digits_is_open(self):
        for ends in "--from 1 --via 2 --to 3", "--from 3 --via 2 --to 1":
            answer = answer_to(f"count {ends} --moves all", "1..\n.2.\n..3\n")
            self.assertEqual(answer["count"], "2")

    def test_each_route_is_a_line_in_either_form(self):
        answers = lines_of(ask("routes --json"))
        self.assertEqual(len({str(answer["route"]) for answer in answers}), 12)
        self.assertFalse({"routes", "count", "at_least"} & {key for a in answers for key in a})
        *lines, last = ask("routes").stdout.splitlines()
        self.assertEqual(last, "Yes: those are all 12 routes.")
        letters = {(0, 1): "R", (0, -1): "L", (1, 0): "D", (-1, 0): "U"}
        for line, answer in zip(lines, answers, strict=True):
            steps = zip(answer["route"], answer["route"][1:])
            moves = "".join(letters[b[0] - a[0], b[1] - a[1]] for a, b in steps)
            self.assertEqual(line, f"0,0 to 2,2 in {answer['moves']} moves: {moves}")
        self.assertIn("0,0 to 0,2 in 2 moves: RR, breaking into 0,1\n",
                      ask("routes --breaks 1", "S#G").stdout)

    def test_the_limit_is_success_and_is_told(self):
        done = ask("routes --limit 5")
        self.assertEqual((done.returncode, done.stdout.count("\n")), (0, 6))
        self.assertIn("there may be more", done.stdout)
        done = ask("routes --limit 5 --json")
        self.assertEqual([a.get("at_least") for a in lines_of(done)], [None] * 4 + [True])
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        done = ask("routes --json", OPEN_FIELD)
        self.assertEqual((done.returncode, len(lines_of(done))), (0, 100))
        self.assertIn("--limit all", done.stderr)

    def test_a_sample_follows_its_seed(self):
        first, again, other = (ask(f"routes --sample 20 --seed {n}").stdout for n in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)
        self.assertTrue(first.endswith("\nYes: 20 routes were drawn at random.\n"))

    def test_no_route_is_a_no(self):
        done = ask("routes --moves 5 --json")
        self.assertEqual((done.returncode, json.loads(done.stdout)["reason"]["code"]),
                         (1, "parity"))
        self.assertRegex(ask("routes --sample 2", "S#G").stdout, "^No: .* 1 break")

    def test_a_closed_pipe_ends_it_quietly(self):
        process = self.started("--limit", "all")
        self.assertIn("0,0 to 12,12", process.stdout.readline())
        process.stdout.close()
        self.assertEqual((process.wait(30), process.stderr.read()), (4, ""))

    def test_ctrl_c_leaves_whole_lines(self):
        process = self.started("--limit", "all", "--json")
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        self.assertTrue(all("route" in json.loads(line) for line in process.stdout))
        self.assertEqual((process.wait(30), process.stderr.read()), (3, ""))

    def test_a_limit_keeps_what_was_printed(self):
        done = ask("routes --limit all --time-limit 1e-6 --json", OPEN_FIELD)
        routes = [answer["route"] for answer in lines_of(done)]
        self.assertEqual(done.returncode, 3)
        self.assertRegex(done.stderr, f"stopped after {len(routes)} routes?: the time limit")
        done = ask("routes --sample 1 --memory-limit 1 --json", OPEN_FIELD)
        self.assertEqual((done.returncode, json.loads(done.stdout)["reason"]["code"]),
                         (3, "memory-limit"))

    def test_the_routes_of_several_cases_can_be_checked(self):
        path = self.saved("2 2\n00\n00\n1 3\n010\n1 2\n00\n")
        done = wend("routes", path, "--json")
        self.assertEqual([answer["case"] for answer in lines_of(done)], [1, 1, 2, 3])
        checked = wend("check", path, stdin=done.stdout)
        self.assertEqual((checked.returncode, checked.stdout.count("Holds")), (0, 4))
        backwards = "".join(reversed(done.stdout.splitlines(True)))
        self.assert_refused(wend("check", path, stdin=backwards), "never fall")

    def test_bad_input(self):
        for words, phrase in [
            ("routes --via 1,1", "inside a wall"),
            ("count --via 0,1 --via 0,1", "given twice"),
            ("longest --via 7,7", "off the map"),
            ("routes --limit 0", "1 or more"),
            ("routes --limit 3 --sample 3", "--limit or --sample"),
            ("routes --seed 3", "--seed needs --sample"),
            ("count --moves 9..3", "empty range"),
            ("exact --moves shortest", "does not support --moves shortest"),
            ("exact --moves all --breaks 1", "does not support --breaks"),
            ("count --from any --from 0,0", "not both"),
            ("shortest --to any", "does not support --to any"),
        ]:
            with self.subTest(words):
                self.assert_refused(ask(words, "S..\n.#.\n..G\n"), phrase)


class Words(CommandTest):
    def test_each_rule_is_in_the_sentence(self):
        for words, text, sentence in [
            ("count --at-most 2", SQUARE, "there are at least 2 routes."),
            ("count --moves 4..6", SQUARE, "there are 10 routes of 4 to 6 moves."),
            ("count --moves shortest", SQUARE, "there are 6 routes of the least length."),
            ("count --moves 2", "S.G", "there is exactly 1 route of 2 moves (3 cells)."),
            ("count --moves all --to any", "S..",
             "there is exactly 1 route through every open cell, from 0,0 to 0,2."),
            ("exact --moves all --from any", "..G",
             "a route from 0,0 to 0,2 enters every open cell in 2 moves (3 cells)."),
            ("longest --to any", ".S..", "the longest route, from 0,1 to 0,3, takes 2 moves"),
        ]:
            self.assertIn("Yes: " + sentence, ask(words, text).stdout)
        self.assertIn(": 1, 2, ..., 8\n", ask("lengths --to any").stdout)

    def test_two_routes_are_compared(self):
        for words, text, line in [
            ("count", "S.\n.G", "The two routes part at the start."),
            ("count", "S..\n#.G", "The two routes part after 1 move, at 0,1."),
            ("count --from any --to any", "..", "The second route is the first in reverse."),
            ("count --from any", ".G.", "The first route begins at 0,"),
        ]:
            self.assertIn(line, ask(words, text).stdout.splitlines()[1])


class Json(CommandTest):
    def test_an_answer_repeats_its_rules_and_names_the_ends_it_chose(self):
        answer = answer_to("count --from any --to any --moves 3..9 --at-most 2")
        rules = {key: value for key, value in answer.items() if key.startswith("asked_")}
        self.assertEqual(rules, {"asked_from": "any", "asked_to": "any", "asked_moves": "3..9",
                                 "asked_at_most": 2})
        self.assertEqual((answer["count"], answer["at_least"]), ("2", True))
        self.assertEqual(answer["route"], answer["routes"][0]["route"])
        for each in answer, *answer["routes"]:
            self.assertEqual([each["from"], each["to"]], [each["route"][0], each["route"][-1]])
        self.assertIs(answer_to("count --at-most 13")["at_least"], False)
        self.assertFalse({"route", "routes"} & set(answer_to("count --at-most 2 --no-route")))

    def test_a_batch_has_a_line_for_a_line(self):
        queries = [{"question": "routes"}, {"question": "routes", "sample": 4},
                   {"question": "routes", "limit": "all", "moves": "all", "to": [2, 2]},
                   {"question": "count", "by-moves": True}, {"question": "count"}, {}]
        path = self.saved(SQUARE)
        done = wend("batch", path, *"--to any --limit 3 --seed 5 --at-most 1".split(),
                    stdin="\n".join(map(json.dumps, queries)))
        answers = lines_of(done)
        self.assertEqual([(len(a.get("routes", [])), a.get("count")) for a in answers],
                         [(3, "3"), (4, None), (2, "2"), (0, "78"), (1, "1"), (0, None)])
        self.assertEqual((answers[1]["seed"], answers[5]["to"]), (5, [2, 2]))
        checked = wend("check", path, "--json", stdin=done.stdout)
        self.assertEqual([check["verdict"] for check in lines_of(checked)],
                         ["yes", "yes", "yes", "unknown", "yes", "yes"])


class Check(CommandTest):
    def judged(self, answer, text=SQUARE, **changes):
        changed = {key: value for key, value in {**answer, **changes}.items() if value is not None}
        done = wend("check", self.saved(text), "--json", stdin=json.dumps(changed))
        said = json.loads(done.stdout)
        return said.get("fault", said["verdict"]), said["text"]

    def assert_judged(self, answer, outcome, phrase, **changes):
        said, text = self.judged(answer, **changes)
        self.assertEqual(said, outcome, text)
        self.assertIn(phrase, text)

    def test_a_count_is_held_against_its_routes(self):
        answer = answer_to("count --moves all")
        first, second = answer["routes"]
        for changes, outcome, phrase in [
            ({}, "yes", "distinct and as stated; it was not verified that there is no other"),
            ({"routes": [first, first]}, "misstated", "routes 1 and 2 are the same"),
            ({"routes": [second, first]}, "misstated", "not the first"),
            ({"routes": [first, {**second, "moves": 7}]}, "misstated", "route 2 has 8 moves"),
            ({"routes": [first]}, "misstated", "counts more routes"),
            ({"count": "1"}, "misstated", "lists more routes"),
            ({"at_least": True}, "misstated", "stopped early"),
            ({"asked_at_most": 2}, "misstated", "does not say so"),
            ({"asked_at_most": 1}, "misstated", "more routes than were asked for"),
            ({"asked_moves": "4..7"}, "wrong-length", "not the 4..7"),
            ({"asked_moves": "shortest"}, "not-best", "one has 4"),
            ({"asked_moves": "shortest", "via": [[1, 1]]}, "yes", "not verified that no route is"),
        ]:
            self.assert_judged(answer, outcome, phrase, **changes)

    def test_each_rule_has_its_fault(self):
        answer = {"question": "longest", "asked_from": "any", "asked_to": "any", "verdict": "yes"}
        for route, changes, outcome, phrase in [
            ([[0, 0]], {}, "wrong-length", "no moves"),
            ([[0, 0], [0, 1]], {"asked_moves": "all"}, "wrong-length", "leaves out 7"),
            ([[0, 0], [0, 1], [0, 0]], {"via": [[0, 1]]}, "repeat", "again"),
            ([[0, 0], [0, 1]], {"via": [[0, 1], [0, 0]]}, "missed-checkpoint", "checkpoint 2"),
            ([[0, 0], [0, 1]], {"text": "#.\n..", "max_breaks": 1}, "wrong-start", "not open"),
            ([[0, -1], [0, 0]], {}, "off-map", "start"),
        ]:
            self.assert_judged(answer, outcome, phrase, route=route, **changes)

    def test_a_reason_is_confirmed_only_where_it_is_plain(self):
        self.assert_judged(answer_to("exact --moves all --from 0,1 --to any"), "yes", "chessboard")
        self.assert_judged(answer_to("count --moves 0..3"), "yes", "3 moves or fewer")
        self.assert_judged(answer_to("exact --moves 5"), "unknown", "cannot be", asked_to="any")


if __name__ == "__main__":
    main()
