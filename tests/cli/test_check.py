"""wend check: true answers hold, and each kind of false one does not."""

import json

from support.command import CommandTest, main, wend

YARD = "S#D\n.#.\n...\n"


class Check(CommandTest):
    def ask(self, words, text=YARD):
        self.map = self.saved(text)
        return json.loads(wend(*words.split(), self.map, "--json").stdout)

    def assert_checked(self, answer, code, phrase=""):
        done = wend("check", self.map, "-", stdin=json.dumps(answer, indent=1))
        self.assertEqual(done.returncode, code, done.stdout + done.stderr)
        self.assertIn(phrase, done.stdout + done.stderr)

    def test_true_answers_hold(self):
        for words in ["shortest --breaks 1", "tradeoff", "exact --moves 4 --breaks 1", "longest",
                      "shortest --diagonal always --cost .=4 --break-cost 3 --breaks any"]:
            self.assert_checked(self.ask(words), 0, "legal")
        for words, text in [("shortest", "S%D"), ("shortest --nearest", "S.#D"),
                            ("exact --moves 4", YARD), ("exact --moves 7", YARD)]:
            self.assert_checked(self.ask(words, text), 0)

    def test_a_route_of_ones_own_needs_only_its_ends(self):
        self.map = self.saved("S.D")
        self.assert_checked({"question": "shortest", "from": [0, 0], "to": [0.0, 2.0],
                             "verdict": "yes",
                             "route": [[0, 0], [0.0, 1.0], [0, 2]]}, 0, "2 moves")

    def test_an_answer_carries_how_its_map_was_read(self):
        answer = self.ask("shortest --from a --to b --wall T --cost ~=9 --breaks 1", "a~Tb")
        self.assert_checked(answer, 0)
        del answer["read_options"]
        self.assert_checked(answer, 2, "map.txt:1")
        flags = "--open ab --wall T --cost ~=9".split()
        self.assertEqual(wend("check", self.map, *flags, stdin=json.dumps(answer)).returncode, 0)

    def test_json_names_the_fault(self):
        answer = self.ask("shortest --breaks 1")
        for change, fault in [({}, None), ({"route": []}, "empty"), ({"moves": 3}, "misstated"),
                              ({"max_breaks": 0}, "too-many-breaks")]:
            done = wend("check", self.map, "--json", stdin=json.dumps({**answer, **change}))
            self.assertEqual(json.loads(done.stdout).get("fault"), fault)

    def test_false_statements_fail(self):
        answer = self.ask("shortest --breaks 1")
        for change, phrase in [
            ({"moves": 3}, "says 3"), ({"breaks": 0}, "says 0"), ({"cost": 2.01}, "costs 2,"),
            ({"broken": []}, "0,1"), ({"broken": [[1, 1]]}, "0,1"),
            ({"broken": [[0, 1], [1, 1]]}, "says 2"), ({"max_breaks": 0}, "may break 0"),
            ({"route": []}, "no cells"), ({"route": [[0, 0], [0, 2]]}, "jump"),
            ({"route": [[0, 0], [-10**30, 0]]}, "leaves the map"), ({"to": [2, 2]}, "not the goal"),
            ({"from": [9, 9]}, "off the map"),
            ({"goals": [[0, 2], [2, 2]], "to": [2, 2]}, "says 2,2"),
            ({"verdict": "no"}, "has a route"), ({"at_most": 1}, "at most 1"),
        ]:
            with self.subTest(change):
                self.assert_checked({**answer, **change}, 1, phrase)

    def test_false_options_reasons_and_nearest_routes_fail(self):
        answer = self.ask("tradeoff")
        self.assert_checked({**answer, "options": answer["options"][::-1]}, 1, "option 2")
        answer["options"][1]["cost"] = 1
        self.assert_checked(answer, 1, "option 2")
        answer = self.ask("shortest --nearest", "S.#D")
        self.assert_checked({**answer, "breaks_needed": 2}, 1, "not 2")
        self.assert_checked({**answer, "max_breaks": 1}, 1, "can be reached")
        self.assert_checked({**answer, "nearest": {**answer["nearest"], "to": [0, 2]}}, 1,
                            "nearest")

    def test_nothing_to_verify(self):
        for words in ["longest --no-route", "count --no-route", "lengths", "exact --moves 100"]:
            self.assert_checked(self.ask(words), 3, "Nothing to verify")
        self.assert_checked({"format": 1, "verdict": "unknown"}, 3)

    def test_malformed_answers_are_refused(self):
        answer = self.ask("shortest")
        for change in [{"format": 2}, {"question": "why"}, {"from": None}, {"route": [[0]]},
                       {"route": 5}, {"moves": "6"}, {"read_options": [["colour", "red"]]},
                       {"route": [], "moves": None}, {"nearest": {"route": []}},
                       {"options": [{"moves": 6}]}, {"lengths": [6]}, {"undecided": [6]},
                       {"count": "1"}, {"by_moves": {}}]:
            self.assert_checked({**answer, **change}, 2, "standard input:1: ")
        counted = self.ask("count --by-moves")
        for moves in "06", "9" * 20:
            self.assert_checked({**counted, "by_moves": {moves: "1"}}, 2, "keyed by moves")
        for text in ["", "Yes: a route", '{"route":[[0,0]',
                     '{"a":' + "[" * 9999 + "]" * 9999 + "}"]:
            self.assert_refused(wend("check", self.map, stdin=text), "standard input")

    def test_answers_pair_with_cases(self):
        path = self.saved("1 2 1\nSD\n2 1 1\nS\nD\n")
        lines = wend("exact", path, "--json").stdout.splitlines(keepends=True)
        done = wend("check", path, "--json", stdin="".join(lines))
        self.assertEqual([json.loads(line)["verdict"] for line in done.stdout.splitlines()],
                         ["yes"] * 2)
        self.assertEqual(wend("check", path, stdin="".join(lines[::-1])).returncode, 1)
        self.assert_refused(wend("check", path, stdin="".join(lines * 2)), "more answers")
        self.assert_refused(wend("check", path, stdin=lines[0]), "map.txt:3: case 2 has no answer")

    def test_the_answers_of_a_batch(self):
        path = self.saved(YARD)
        queries = '{"breaks":1,"id":{"route":["]"]}}\n{"cost":{".":7}}\n{"id":%d}\n' % 10**30
        done = wend("check", path, stdin=wend("batch", path, stdin=queries).stdout)
        self.assertEqual((done.returncode, done.stdout.count("Holds")), (0, 3))


if __name__ == "__main__":
    main()
