"""The six questions and show, in JSON and in words."""

import json

from support.command import CommandTest, main, wend

DETOUR = "S#D\n.#.\n...\n"
SQUARE = "S..\n...\n..D\n"


class Answers(CommandTest):
    def answer(self, words, text, code=0):
        done = wend(*words.split(), "--json", stdin=text)
        self.assertEqual((done.returncode, done.stderr), (code, ""))
        return json.loads(done.stdout)

    def assert_has(self, answer, **members):
        self.assertEqual({key: answer.get(key) for key in members}, members)


class Defaults(Answers):
    def test_each_default_end_is_named_in_words_and_json(self):
        for flags, text, assumed, words in [
            ("", "..\n..", ["from", "to"], ["top left, 0,0", "bottom right, 1,1"]),
            ("", "S.\n..", ["to"], ["bottom right, 1,1"]),
            ("--to 0,1", "..\n..", ["from"], ["top left, 0,0"]),
            ("", "#.#\n#.#\n#.#", ["from", "to"], ["gap in the wall, 0,1", "gap in the wall, 2,1"]),
            ("", "1 3 1\n010", ["from", "to", "breaks"], ["header allows 1 break"]),
            ("--breaks 0", "S.D", None, []),
        ]:
            self.assert_has(self.answer(f"shortest {flags}", text), assumed=assumed)
            first_line = wend("shortest", *flags.split(), stdin=text).stdout.split("\n")[0]
            self.assertEqual("marked" in first_line, bool(assumed))
            for phrase in words:
                self.assertIn(phrase, first_line)
        self.assert_has(self.answer("exact", "1 3 2\nS.D"), assumed=["moves"])

    def test_naming_one_gap_leaves_the_other(self):
        maze = "#.#\n#.#\n#.#"
        self.assert_has(self.answer("shortest --from 2,1", maze), to=[0, 1], assumed=["to"])
        self.assert_has(self.answer("shortest --to 0,1", maze), moves=2, assumed=["from"])

    def test_a_corner_of_an_outer_wall_is_no_goal(self):
        self.assert_refused(wend("shortest", stdin="#.#.#\n#S..#\n#####"), "2 gaps", "give --to")
        self.assert_refused(wend("shortest", "--from", "1,1", stdin="###\n#.#\n###"), "give --to")

    def test_notes_reach_json_and_batches_and_are_read_back(self):
        path = self.saved('Level "one"\nS.D\n')
        notes = json.loads(wend("show", path, "--json").stdout)["notes"]
        self.assertIn("title", notes[0])
        line = wend("shortest", path, "--json").stdout
        self.assertEqual(json.loads(line)["notes"], notes)
        self.assertEqual(wend("batch", path, stdin="{}").stdout, line)
        self.assertEqual(wend("check", path, stdin=line).returncode, 0)

    def test_a_batch_takes_a_legend(self):
        path = self.saved("1,7,1\n1,1,1\n")
        lines = ['{"costs":true,"to":[0,2]}', '{"costs":true,"to":[0,2],"legend":{"7":2}}',
                 '{"legend":["1=open","7=solid"],"to":[0,2],"breaks":1,"header":"no"}']
        answers = wend("batch", path, stdin="\n".join(lines)).stdout.splitlines()
        self.assertEqual([json.loads(line)["cost"] for line in answers], [4, 3, 4])

    def test_a_checkpoint_that_the_clearance_covers(self):
        for question in "shortest", "distances", "walls":
            self.assert_refused(wend(question, "--clearance", 1, "--via", "0,3", stdin="SG..#"),
                                "the checkpoint, row 0 col 3", "within the --clearance")
        self.assert_has(self.answer("shortest --clearance 1 --via 0,3 --breaks 1", "SG..#"),
                        moves=5)
        self.assert_has(self.answer("shortest --clearance 2 --via 0,2", "#S..G"), moves=3)

    def test_a_goal_that_the_clearance_covers(self):
        self.assert_refused(wend("shortest", "--clearance", 1, stdin="S..G#"),
                            "the goal", "within the --clearance", "--nearest")
        answer = self.answer("shortest --clearance 1 --nearest", "S..G#", code=1)
        self.assert_has(answer["nearest"], to=[0, 2])
        self.assert_has(self.answer("shortest --clearance 1 --to 0,4", "S...#", code=1),
                        verdict="no")


class Json(Answers):
    def test_a_route(self):
        self.assertEqual(
            wend("shortest", "--breaks", 1, "--json", stdin="S#D").stdout,
            '{"format":1,"question":"shortest","from":[0,0],"to":[0,2],"max_breaks":1,'
            '"verdict":"yes","moves":2,"cost":2,"breaks":1,"route":[[0,0],[0,1],[0,2]],'
            '"broken":[[0,1]]}\n')
        self.assert_has(self.answer("shortest --breaks any --no-route", DETOUR),
                        max_breaks="any", moves=2, route=None, broken=None)

    def test_a_no_has_its_reason_and_no_route(self):
        answer = self.answer("shortest --nearest", "S.#D", code=1)
        self.assert_has(answer, verdict="no", breaks_needed=1, moves=None, cost=None, route=None)
        self.assertEqual(answer["reason"]["code"], "needs-more-breaks")
        self.assert_has(answer["nearest"], to=[0, 1], moves=1, cost=1, breaks=0, broken=[])

    def test_lists_are_empty_on_no_and_a_count_of_nothing_is_done(self):
        self.assert_has(self.answer("tradeoff", "S%D", code=1), options=[])
        self.assert_has(self.answer("lengths", "S%D", code=1), lengths=[], undecided=[])
        self.assert_has(self.answer("count --by-moves", "S%D"), verdict="no", count="0",
                        by_moves={})

    def test_each_question(self):
        self.assertEqual(self.answer("tradeoff --no-route", DETOUR)["options"],
                         [{"breaks": 0, "moves": 6, "cost": 6},
                          {"breaks": 1, "moves": 2, "cost": 2}])
        self.assert_has(self.answer("tradeoff", DETOUR)["options"][1], broken=[[0, 1]])
        self.assert_has(self.answer("exact --moves 6", SQUARE), asked_moves=6, moves=6)
        self.assert_has(self.answer(f"exact --moves {10**18}", SQUARE, code=1), asked_moves=10**18)
        self.assert_has(self.answer("lengths", SQUARE), lengths=[4, 6, 8], undecided=[])
        self.assert_has(self.answer("longest", SQUARE), moves=8, at_most=8)
        self.assert_has(self.answer("count --by-moves", SQUARE),
                        count="12", by_moves={"4": "6", "6": "4", "8": "2"})
        self.assert_has(self.answer("count --moves 6", SQUARE), count="4")

    def test_rules_are_repeated(self):
        answer = self.answer("shortest --cost ~=3 --diagonal always --break-cost 2", "S#\n#~")
        self.assert_has(answer, diagonal="always", break_cost=2, read_options=[["cost", "~=3"]])
        self.assertAlmostEqual(answer["cost"], 3 * 2**0.5, places=13)

    def test_show(self):
        self.assert_has(self.answer("show", "S#%\n.#D"), rows=2, cols=3, open=3, wall=2, solid=1)
        self.assert_has(self.answer("show", "##"), open=0, goals=[])
        self.assert_has(self.answer("show --to 0,1", "S.D"), goals=[[0, 1]], **{"from": [0, 0]})


class Cells(Answers):
    def test_forms(self):
        for cell in ["1,2", "x=2,y=1", "y=1,x=2", "k"]:
            self.assert_has(self.answer(f"shortest --open k --to {cell}", "S..\n..k\n..D"),
                            to=[1, 2])

    def test_a_door_with_the_letter_of_a_goal_may_be_the_exit(self):
        words = "shortest", "--key", "k=G"
        self.assert_refused(wend(*words, stdin="kS.G.."), "door 'G'", "--to")
        self.assert_refused(wend(*words, stdin="#####\n#kSG.\n#####\n"), "door 'G'", "--to")
        self.assertIn("takes 4 moves", wend(*words, "--to", "G", stdin="kS.G..").stdout)
        self.assertIn("takes 5 moves", wend(*words, stdin="kS.GE.").stdout)

    def test_a_diagonal_cost_without_diagonals_is_noted(self):
        words = "shortest", "--diagonal-cost", 1
        self.assertIn("--diagonal always", wend(*words, stdin="S.\n.G").stdout)
        self.assertNotIn("Note", wend(*words, "--diagonal", "one", stdin="S.\n.G").stdout)

    def test_several_goals(self):
        for flags in ["--to 0,0 --to 0,4", "--to k"]:
            self.assert_has(self.answer(f"shortest --open k {flags}", "k..Sk"),
                            goals=[[0, 0], [0, 4]], to=[0, 4], moves=1)

    def test_a_rule_may_be_given_its_default(self):
        for question in ["exact --moves 2", "lengths", "longest", "count"]:
            words = [*question.split(), self.saved("00\n00\n"), "--json"]
            done = wend(*words, "--breaks", 0, "--diagonal=never", "--break-cost", 0)
            self.assertEqual((done.returncode, done.stdout), (0, wend(*words).stdout))
            self.assert_refused(wend(*words, "--break-cost", 1), "does not support --break-cost")
        queries = '{"question":"count","breaks":0}\n{"question":"count","diagonal":"one"}\n'
        first, second = wend("batch", self.saved("00\n00\n"), stdin=queries).stdout.splitlines()
        self.assertIn('"count":"2"', first)
        self.assertIn("count does not support `diagonal='one'`", second)

    def test_a_header_whose_breaks_go_unused_is_named(self):
        self.assertIn("takes none", wend("count", stdin="2 2 1\n01\n10\n").stdout.splitlines()[0])

    def test_a_count_that_is_out_of_reach_says_why(self):
        for side in [18, 60]:
            done = wend("count", "--json", "--memory-limit", 50, stdin=("0" * side + "\n") * side)
            self.assertEqual(done.returncode, 3)
            self.assertIn('"code":"memory-limit","text":"the open area is too wide', done.stdout)

    def test_exact_takes_more_breaks_than_the_tuned_searches_do(self):
        rows = ["S#.#.#.%.#.#.#D", *["#.#.#.#%#.#.#.#", ".#.#.#.%.#.#.#."] * 7]
        text = "\n".join([*rows, "." * 15])
        for breaks in ["any", 200]:
            for moves, verdict in [(42, "no"), (44, "yes"), (60, "yes")]:
                done = wend("exact", "--moves", moves, "--breaks", breaks, "--json", stdin=text)
                self.assertIn(f'"verdict":"{verdict}"', done.stdout)

    def test_metres(self):
        self.saved(b"P5 3 2 255\n" + b"\xfe" * 6, "floor.pgm")
        path = self.saved("image: floor.pgm\nresolution: 0.5\norigin: [-1, 2, 0]\nnegate: 0\n"
                          "occupied_thresh: 0.65\nfree_thresh: 0.196\n", "floor.yaml")
        self.assert_has(self.answer(f"shortest {path} --from x=-0.9m,y=2.1m --to x=0.3m,y=2.4m",
                                    ""),
                        to=[1, 2], to_metres=[0.25, 2.25], metres=1,
                        route_metres=[[-0.75, 2.25], [-0.25, 2.25], [0.25, 2.25]])
        ends = "--from", "0,0", "--to", "1,2"
        self.assertIn("3 moves (4 cells, 1.5 m)", wend("shortest", path, *ends).stdout)
        self.assertIn("(3 cells, 1.207 m)",
                      wend("shortest", path, *ends, "--diagonal", "clear").stdout)

    def test_a_cell_may_be_in_brackets(self):
        self.assert_has(self.answer("shortest --from [0,1] --to (1,0)", SQUARE),
                        **{"from": [0, 1], "to": [1, 0]})
        for cell in "[0,1", "0,1]", "(0,1]":
            self.assert_refused(wend("shortest", "--to", cell, stdin=SQUARE), "needs a cell")

    def test_a_start_that_the_clearance_covers(self):
        self.assert_refused(wend("longest", "--clearance", 1, stdin="#S..G"),
                            "the start", "within the --clearance")

    def test_mistakes_name_the_file(self):
        for flags, text, phrase in [
            ("--to 0,3", "S.D", "off the map"),
            ("--from -1,0", "S.D", "off the map"),
            ("--from 0,1", ".#\n..", "swapped"),
            ("--to k", "S.D", "not on the map"),
            ("--via k", "SkkD", "2 times"),
            ("--to x=1m,y=1m", "S.D", "no scale"),
            ("", "..D", "no start"),
            ("--from 1,1", "####\n#..#\n####", "no ends"),
            ("", "#..", "--from"),
        ]:
            path = self.saved(text)
            self.assert_refused(wend("shortest", path, *flags.split()), str(path), phrase)
        self.assert_refused(wend("exact", stdin=SQUARE), "--moves")
        self.assert_refused(wend("longest", stdin="DSD"), "several goals")


class Words(Answers):
    def test_the_whole_of_an_answer(self):
        self.assertEqual(
            wend("shortest", "--breaks", 1, stdin="S.#.%\n###.D").stdout,
            "Yes: the shortest route takes 5 moves (6 cells) and breaks 1 wall.\n"
            "Wall to break (row,col): 0,2\n\n"
            "S > * v %\n"
            "# # # > G\n\n"
            "S start   G goal   >v<^ route   * broken wall   # wall   % solid\n")

    def test_the_first_line_has_moves_and_cells(self):
        for words, phrase in [
            ("tradeoff", "4 moves (5 cells)"),
            ("shortest --diagonal clear", "2 moves (3 cells) and costs 2.828."),
            ("exact --moves 6", "Yes: a route takes exactly 6 moves (7 cells)."),
            ("exact --moves 5", "No: there is no route of exactly 5 moves (6 cells), because "),
            ("lengths", "from 4 moves (5 cells) to 8 moves (9 cells)"),
            ("longest", "8 moves (9 cells)"),
            ("count --moves 8", "2 routes of exactly 8 moves (9 cells)"),
        ]:
            self.assertIn(phrase, wend(*words.split(), stdin=SQUARE).stdout.splitlines()[0])

    def test_long_runs_of_lengths_are_shortened(self):
        self.assertIn(": 8, 10, ..., 24\n", wend("lengths", stdin=".....\n" * 5).stdout)

    def test_defaults_from_a_header_are_named_and_flags_prevail(self):
        digits, doors = "1 3 1\n010\n", "1 3 2\nS.D\n"
        self.assertIn("header allows 1 break",
                      wend("shortest", stdin=digits).stdout.split("\n")[0])
        self.assertIn("header asks for 2 moves", wend("exact", stdin=doors).stdout.split("\n")[0])
        self.assert_has(self.answer("shortest --breaks 0", digits, code=1), max_breaks=0)
        self.assert_has(self.answer("longest", digits, code=1), max_breaks=0)
        self.assert_has(self.answer("count", doors), asked_moves=None)

    def test_a_large_map_is_not_drawn(self):
        lines = wend("shortest", stdin="." * 500).stdout.splitlines()
        self.assertEqual(len(lines), 2)
        self.assertIn("too large to draw", lines[1])


class Cases(Answers):
    def test_each_is_answered_and_the_highest_code_wins(self):
        done = wend("exact", "--json", stdin="1 3 2\nS.D\n1 3 3\nS.D\n1 2 1\nSD\n0 0 0\n")
        verdicts = [json.loads(line)["verdict"] for line in done.stdout.splitlines()]
        self.assertEqual((verdicts, done.returncode), (["yes", "no", "yes"], 1))

    def test_answers_before_a_bad_case_stand(self):
        done = wend("exact", "--json", stdin="1 3 2\nS.D\n1 3 2\nS?D\n")
        self.assert_refused(done, ":4:")
        self.assertEqual(json.loads(done.stdout)["verdict"], "yes")


if __name__ == "__main__":
    main()
