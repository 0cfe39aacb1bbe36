"""wend check under the rules of games and robots: one made-up answer for each way to be wrong."""

import json

from support.command import ROOT, CommandTest, main, wend

ROOM = "S....\n.....\n....G\n"
BEND = "S....\n.##..\n....G\n"


def cells(text):
    """Digits in pairs: "00 01" is [[0, 0], [0, 1]]."""
    return [[int(row), int(col)] for row, col in text.split()]


class CheckTest(CommandTest):
    def ask(self, words, text):
        self.map = self.saved(text)
        done = wend(*words.split(), self.map, "--json")
        self.assertIn(done.returncode, (0, 1), done.stderr)
        answer = json.loads(done.stdout)
        self.assert_judged(answer, None)
        return answer

    def assert_judged(self, answer, fault, phrase="", **changes):
        changed = {key: value for key, value in {**answer, **changes}.items() if value is not None}
        done = wend("check", self.map, "--json", stdin=json.dumps(changed))
        self.assertEqual(done.returncode, 1 if fault else 0, done.stdout + done.stderr)
        said = json.loads(done.stdout)
        self.assertEqual(said.get("fault"), fault, said)
        self.assertIn(phrase, said["text"])

    def assert_route(self, answer, route, fault, phrase="", **changes):
        blank = {"moves": None, "cost": None, "breaks": None, "broken": None}
        self.assert_judged({**answer, **blank}, fault, phrase, route=cells(route), **changes)


class Routes(CheckTest):
    def test_each_rule_has_its_fault(self):
        for flags, text, route, fault, phrase in [
            ("--key a=A", "aSAG", "01 02 03", "locked", "move 1"),
            ("--key a=A --key b=A", "baSAG", "02 01 02 03 04", "locked", "move 3"),
            ("--key a=A --size 2", "a.S..\n....A\n.G...", "02 03", "locked", "move 1"),
            ("--one-way", "SvG\n...", "00 01 02", "one-way", "move 2"),
            ("--via 0,2 --via 0,1", "S..G", "00 01 02 03", "missed-checkpoint", "checkpoint 2"),
            ("--steps R --steps 0,2:uses=1", "S...G", "00 02 04", "too-many-uses", "uses"),
            ("--steps 0,2", "S.G", "00 01 02", "jump", "no set"),
            ("--link 0,2:0,0", "S.G", "00 02", "jump", "move 1"),
            ("--size 2", "SG.\n..#", "00 01", "no-room", "move 1"),
            ("--diagonal one", "S#\n#G", "00 11", "diagonal", "corner"),
            ("--link 0,1:0,0", "S.G", "00 01 00 01 02", "repeat", "move 2"),
            ("--from 0,0 --from 0,1", "S..G", "02 03", "wrong-start", "a start"),
        ]:
            with self.subTest(flags):
                answer = self.ask(f"shortest {flags}", text)
                self.assert_route(answer, route, fault, phrase, verdict="yes")

    def test_a_route_costs_the_least_that_its_budgets_allow(self):
        answer = self.ask("shortest --steps R --steps R:cost=0:uses=1 --cost ~=9", "S.~G")
        self.assertEqual(answer["cost"], 2)
        self.assert_judged(answer, "misstated", "costs 2, and", cost=10)

    def test_costs_of_any_size_are_told_apart(self):
        for cost in 1e-30, 1e30:
            answer = self.ask(f"shortest --cost .={cost} --from 0,0 --to 0,3", "....")
            self.assert_judged(answer, "misstated", cost=3.001 * cost)
        answer = self.ask("shortest --diagonal always", ROOM)
        self.assert_judged(answer, None, cost=round(answer["cost"], 6))

    def test_rules_that_no_query_has(self):
        answer = self.ask("shortest --steps four", ROOM)
        self.assert_judged(answer, "misstated", "turn-cost", turn_cost=1)
        self.assert_judged(answer, "off-map", "checkpoint", via=[[9, 9]])
        done = wend("check", self.map, stdin=json.dumps({**answer, "link": ["0,0:9,9"]}))
        self.assert_refused(done, "link")


class Best(CheckTest):
    def test_a_legal_route_that_is_not_the_shortest(self):
        text = (ROOT / "examples/walls.txt").read_text()
        for flag in "", "--no-route", "--length-only":
            answer = self.ask(f"shortest --breaks 1 {flag}", text)
            self.assert_judged(answer, "not-best", "costs 47, but one with 2 breaks costs 31",
                               max_breaks=2)

    def test_ties_go_by_breaks_and_then_by_turns(self):
        answer = self.ask("shortest --breaks any --fewest-turns", BEND)
        self.assert_route(answer, "00 10 11 12 13 14 24", "not-best", "same cost breaks 0")
        self.assert_route(answer, "00 01 02 03 13 14 24", "not-best", "270 degrees")
        self.assert_route(answer, "00 01 02 03 13 14 24", None, fewest_turns=None)

    def test_a_tie_that_rounding_hides(self):
        """In doubles, 0.1 + 1.1 is a little more than 1 + 0.2."""
        flags = "--breaks any --break-cost 0.2 --cost a=0.1 --cost b=1.1 --cost c=0 --to 1,2"
        answer = self.ask(f"shortest {flags}", "Sab\n#%c\nccc")
        self.assert_route(answer, "00 10 20 21 22 12", "not-best", "same cost breaks 0")

    def test_numbers_without_cells(self):
        answer = self.ask("shortest --no-route --cost ~=3", "S~G\n...")
        for moves, fault in (2, None), (4, None), (3, "misstated"), (6, "misstated"):
            self.assert_judged(answer, fault, moves=moves)
        self.assert_judged(answer, "misstated", "no best route", cost=3)
        answer = self.ask("shortest --length-only --from 0,0 --from 0,1", "S..G")
        self.assert_judged(answer, "misstated", moves=3)
        self.assert_judged({**answer, "from": [0, 0]}, "misstated", "from 0,0")

    def test_a_cheaper_walk_that_has_spent_its_uses_hides_no_tie(self):
        flags = "--steps 0,1:cost=0:uses=2 --link 0,0:0,2:1 --link 0,0:0,3:1"
        answer = self.ask(f"shortest --no-route {flags}", "S..G")
        for moves, fault in (1, None), (2, None), (3, "misstated"):
            self.assert_judged(answer, fault, moves=moves)

    def test_a_no_is_recomputed_under_all_rules(self):
        answer = self.ask("shortest --key a=A", "a#SAG")
        self.assertEqual(answer["breaks_needed"], 2)
        self.assert_judged(answer, "false-reason", "takes 2 breaks", breaks_needed=1)
        self.assert_judged(answer, "false-reason", "0 breaks", link=["0,2:0,4"])

    def test_loops_of_cost_0_and_huge_budgets_end(self):
        flags = "--cost .=0 --breaks any --steps four:uses=9999999999 --steps knight:cost=0"
        for question in "shortest --all", "tradeoff", "distances":
            self.ask(f"{question} {flags}", "S.#..\n.##..\n#..#G\n")

    def test_what_is_not_verified_is_said(self):
        self.assert_judged(self.ask("longest", ROOM), None, "not verified that none is longer")

    def test_a_limit_gives_unknown(self):
        self.map = self.saved(("." * 3000 + "\n") * 3000)
        answer = wend("shortest", self.map, "--no-route", "--json").stdout
        done = wend("check", self.map, "--memory-limit", "20", "--json", stdin=answer)
        self.assertEqual(done.returncode, 3, done.stdout + done.stderr)
        self.assertEqual(json.loads(done.stdout)["reason"]["code"], "memory-limit")


class Findings(CheckTest):
    def test_cells_of_cost_0_cannot_vouch_for_each_other(self):
        answer = self.ask("distances --cost ~=0", "S.~~#~~")
        for row in [0, 1, 0.5, 0.5, None, None, None], [0, 1, 1, 1, None, 1, 1]:
            self.assert_judged(answer, "wrong-distance", distances=[row], next=None, reached=None)

    def test_a_field_that_stops_short_or_is_of_another_map(self):
        answer = {**self.ask("distances --within 2", "S...."), "next": None, "reached": None}
        self.assert_judged(answer, "wrong-distance", "0,3 costs 3", within=3)
        self.assert_judged(answer, "wrong-distance", "0,2 is out of reach", within=1)
        self.assert_judged(answer, "wrong-distance", "1 x 3", distances=[[0, 1, 2]])

    def test_a_cost_that_overflows_is_an_error(self):
        answer = self.ask("distances --within 1e308 --cost .=1e308", "S..")
        del answer["within"]
        self.assert_refused(wend("check", self.map, stdin=json.dumps(answer)), "largest number")

    def test_a_rounded_field_holds(self):
        answer = self.ask("distances --diagonal always", ROOM)
        rows = [[round(cost, 6) for cost in row] for row in answer["distances"]]
        self.assert_judged(answer, None, distances=rows)

    def test_walls(self):
        answer = self.ask("walls", "S#G\n.#.\n...")
        self.assert_judged(answer, "wrong-list", "not listed", walls=answer["walls"][:1])
        self.assert_judged(answer, "wrong-list", "after a worse", walls=answer["walls"][::-1])
        self.assert_judged(answer, "wrong-list", "none to break",
                           walls=[{"wall": [2, 1], "cost": 2}])
        self.assert_judged(answer, "not-best", "costs 6", route=None, moves=None)

    def test_cells_on_some_and_every_route(self):
        answer = self.ask("shortest --all", BEND)
        self.assert_judged(answer, "wrong-list", "on_some leaves", on_some=answer["route"])
        self.assert_judged(answer, "wrong-list", "not every", on_every=answer["route"])
        self.assert_judged(answer, "wrong-list", "leaves out", on_some=[], on_every=[])
        self.assert_judged(answer, "wrong-list", "reading order", on_some=answer["on_some"][::-1])

    def test_waypoints(self):
        along_the_top = {"route": cells("00 01 02 03 04 14 24")}
        answer = {**self.ask("shortest --waypoints", BEND), **along_the_top}
        for points, fault in [("00 03 24", None), ("00 02 24", "clear line"),
                              ("00 24", "clear line"), ("00 04", "both its ends"),
                              ("", "both its ends"), ("00 13 24", "cells of the route")]:
            self.assert_judged(answer, fault and "wrong-waypoints", fault or "are clear",
                               waypoints=cells(points))
        for flags, text, fault in [("--cost ~=9", "S....\n.~~..\n....G", "the route only 6"),
                                   ("--key a=A", "S....\n..A..\n....G", "clear line"),
                                   ("--one-way", "S....\n..^..\n....G", "clear line"),
                                   ("--via 0,4", ROOM, "checkpoint")]:
            answer = {**self.ask(f"shortest --waypoints {flags}", text), **along_the_top}
            self.assert_judged(answer, "wrong-waypoints", fault, waypoints=cells("00 24"))


if __name__ == "__main__":
    main()
