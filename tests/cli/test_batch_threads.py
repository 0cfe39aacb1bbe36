"""wend batch: JSON Lines and scenarios, on any number of threads."""

import json
import random
import signal
import subprocess

from support.command import DATA, LONG, SANITIZED, WEND, CommandTest, main, needs_data, wend

YARD = "S#D\n.#.\n...\n"
OPEN_FIELD = ("." * 13 + "\n") * 200  # takes minutes to count


def lines_of(queries):
    return "".join((query if isinstance(query, str) else json.dumps(query)) + "\n"
                   for query in queries)


class Batch(CommandTest):
    def answers(self, queries, *flags, text=YARD, code=0):
        done = wend("batch", self.saved(text), "--jobs", 3, *flags, stdin=lines_of(queries))
        self.assertEqual(done.returncode, code, done.stderr)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def started(self, text):
        process = subprocess.Popen([WEND, "batch", self.saved(text), "--jobs", "2"], text=True,
                                   stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=1)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process


class JsonLines(Batch):
    def test_members_mean_what_flags_do(self):
        pairs = [
            ({"breaks": "any", "break-cost": 9}, "shortest --breaks any --break-cost 9"),
            ({"from": [2, 0], "to": [[0, 2], "x=1,y=2"]}, "shortest --from 2,0 --to 0,2 --to 2,1"),
            ({"to": [1, 1], "nearest": True, "breaks": None}, "shortest --to 1,1 --nearest"),
            ({"cost": {".": 3}, "diagonal": "always"}, "shortest --cost .=3 --diagonal always"),
            ({"from": "D", "to": "S", "solid": ["#"]}, "shortest --from D --to S --solid #"),
            ({"steps": [[0, 1], "D"], "via": []}, "shortest --steps 0,1 --steps D"),
            ({"link": [[[0, 0], "D", 0.5]], "facing": "u"}, "shortest --link 0,0:D:0.5 --facing U"),
            ({"question": "tradeoff", "no_route": True}, "tradeoff --no-route"),
            ({"question": "exact", "moves": 4, "breaks": 1}, "exact --moves 4 --breaks 1"),
            ({"question": "lengths", "open": "#"}, "lengths --open #"),
            ({"question": "longest", "time-limit": 60.5}, "longest"),
            ({"question": "count", "by-moves": True}, "count --by-moves"),
        ]
        alone = [json.loads(wend(*words.split(), "--json", stdin=YARD).stdout)
                 for _, words in pairs]
        self.assertEqual(self.answers([query for query, _ in pairs]), alone)

    def test_flags_are_defaults_for_the_questions_that_take_them(self):
        queries = [{}, {"breaks": 0, "no-route": False}, {"question": "longest"}]
        answers = self.answers(queries, "--breaks", 1, "--no-route")
        self.assertEqual([(a["moves"], "route" in a) for a in answers],
                         [(2, False), (6, True), (6, False)])
        answers = self.answers([{"question": "exact"}, {"question": "lengths"}], "--moves", 6)
        self.assertEqual((answers[0]["moves"], answers[1]["lengths"]), (6, [6]))

    def test_queries_may_define_the_characters_of_the_map(self):
        answers = self.answers([{"cost": f"~={n}"} for n in range(1, 30)] * 2, text="S~D")
        self.assertEqual([answer["cost"] for answer in answers], list(range(2, 31)) * 2)
        self.assertEqual(self.answers([{}, {}], text="S~D", code=2), [])

    def test_any_id_is_echoed(self):
        ids = ["a\x1b\x9b\0\"é", 10**30, 0.1, None, [1, {"id": 2}], {"breaks": "}"}]
        lines = [json.dumps({"to": [0, 2], "id": each}, ensure_ascii=False) for each in ids]
        output = wend("batch", self.saved(YARD), stdin=lines_of(lines)).stdout
        self.assertEqual([json.loads(line)["id"] for line in output.splitlines()], ids)
        self.assertTrue(output.replace("\n", "").isprintable())

    def test_a_bad_line_spoils_only_itself(self):
        bad = [
            ("{", "not valid JSON"),
            ("[1]", "object"),
            ('{"id":' + "[" * 10000, "nested"),
            ('{"to":1,"to":2}', "duplicate"),
            ({"picture": "a.svg"}, 'no member "picture"'),
            ({"break": 1}, "mean `breaks`"),
            ({"question": "why"}, "not why"),
            ({"to": [9, 9]}, "off the map"),
            ({"to": []}, "a cell"),
            ({"from": [0, 1]}, "wall"),
            ({"breaks": -1}, "0 or more"),
            ({"breaks": 1.5}, "whole"),
            ({"breaks": True}, "number"),
            ({"nearest": 1}, "true or false"),
            ({"moves": 2}, "support"),
            ({"steps": []}, "empty"),
            ({"link": [[[0, 0], [1], 2]]}, "`link`"),
            ({"cost": {".": -1}}, "from 0"),
            ({"question": "exact"}, "`moves`"),
            ({"break-cost": 1, "break_cost": 2}, "twice"),
            ({"id": "x" * (100_000_000 if LONG else 5_000_000)}, "longer than"),
        ]
        answers = self.answers([line for query, _ in bad for line in (query, {})], code=2)
        self.assertEqual([answer["moves"] for answer in answers[1::2]], [6] * len(bad))
        for number, (answer, (_, phrase)) in enumerate(zip(answers[::2], bad)):
            self.assertIn(phrase, answer["error"])
            self.assertEqual(answer["line"], 2 * number + 1)
        self.assertEqual(self.answers([{"id": 7, "breaks": "x"}], code=2)[0]["id"], 7)

    def test_layout_does_not_matter(self):
        done = wend("batch", self.saved(YARD), stdin='\ufeff{}\r\n\r\n  \n{"breaks":1}')
        self.assertEqual([json.loads(line)["moves"] for line in done.stdout.splitlines()], [6, 2])
        self.assertEqual(self.answers([]), [])
        self.assertEqual(self.answers(["{}\r{}\r\n\rbad"], code=2)[2]["line"], 4)
        done = wend("batch", self.saved(YARD), stdin='{"breaks":1}'.encode("utf-16"))
        self.assertEqual(json.loads(done.stdout)["moves"], 2)

    def test_a_bad_map_ends_the_batch(self):
        self.assert_refused(wend("batch", self.folder / "absent", stdin="{}"), "absent")
        self.assert_refused(wend("batch", self.saved("1 2\nSD\n1 2\nSD\n"), stdin="{}"),
                            "second map")

    def test_limits_are_for_each_query(self):
        queries = [{"question": "count", "time-limit": 0.03},
                   {"question": "count", "memory-limit": 1}, {}]
        answers = self.answers(queries, text=OPEN_FIELD)
        self.assertEqual([answer.get("reason", {}).get("code") for answer in answers],
                         ["time-limit", "memory-limit", None])

    def test_the_output_is_the_same_on_any_number_of_threads(self):
        rng = random.Random(1)
        cells = [[row, col] for row in range(60) for col in range(60)]
        floor = {tuple(cell) for cell in cells if rng.random() > 0.2}
        path = self.saved("".join(".#"[(r, c) not in floor] + "\n" * (c == 59) for r, c in cells))
        rules = [{}, {"breaks": 2}, {"diagonal": "clear"}, {"cost": ".=2"},
                 {"question": "tradeoff"}]
        queries = lines_of({"from": rng.choice(cells), "to": rng.choice(cells), "id": number,
                            **rng.choice(rules)} for number in range(800))
        one, *others = (wend("batch", path, "--jobs", jobs, stdin=queries) for jobs in (1, 2, 7))
        self.assertEqual([json.loads(line)["id"] for line in one.stdout.splitlines()],
                         list(range(800)))
        for other in others:
            self.assertEqual((other.stdout, other.stderr), (one.stdout, one.stderr))


class Conversation(Batch):
    def test_each_query_is_answered_before_the_next_is_written(self):
        process = self.started(YARD)
        for breaks, moves in [(0, 6), (1, 2), (0, 6)]:
            process.stdin.write(json.dumps({"breaks": breaks}) + "\n\n")
            self.assertEqual(json.loads(process.stdout.readline())["moves"], moves)
        process.send_signal(signal.SIGINT)
        if SANITIZED:  # ThreadSanitizer holds a signal back while its thread waits for a mutex
            process.stdin.close()
        self.assertEqual((process.wait(30), process.stdout.read()), (3, ""))

    def test_an_answer_does_not_wait_for_a_slow_query_after_it(self):
        process = self.started(OPEN_FIELD)
        process.stdin.write(lines_of([{}, {"question": "count"}]))
        self.assertEqual(json.loads(process.stdout.readline())["moves"], 211)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(30), 3)
        self.assertEqual(json.loads(process.stdout.read())["reason"]["code"], "cancelled")


class Scenarios(Batch):
    MAP = "type octile\nheight 2\nwidth 3\nmap\n..T\n...\n"

    def test_x_comes_first_and_diagonals_are_clear(self):
        lines = ["version 1", "0\tmy maps/a.map\t3\t2\t0\t0\t2\t1\t2.41421",
                 "0 a.map 3 2 1 0 2 1 2"]
        first, second = self.answers(lines, text=self.MAP)
        self.assertEqual((first["to"], round(first["cost"], 5), second["cost"]),
                         ([1, 2], 2.41421, 2))
        self.assertEqual(self.answers(["\r".join(lines)], text=self.MAP), [first, second])
        self.assertEqual(self.answers(lines, "--diagonal", "never", text=self.MAP)[0]["cost"], 3)

    def test_bad_lines(self):
        lines = ["version 1", "0 a 2 3 0 0 1 1 1", "0 a 3 2 0 0 3 1 1", "0 a 3 2 0 0",
                 "0 a 3 2 0 0 1 0 1"]
        *bad, good = self.answers(lines, text=self.MAP, code=2)
        for answer, phrase in zip(bad, ["another size", "off the map", "needs a bucket"]):
            self.assertIn(phrase, answer["error"])
        self.assertEqual((len(bad), good["moves"]), (3, 1))

    @needs_data
    def test_published_lengths(self):
        paths = sorted((DATA / "maps/movingai").glob("*.map"))
        self.assertTrue(paths)
        for path in paths:
            version, *lines = path.with_suffix(".map.scen").read_text().strip().splitlines()
            lines = lines[:: 1 if LONG else len(lines) // 20]
            output = wend("batch", path, "--no-route", stdin=lines_of([version, *lines])).stdout
            for line, answer in zip(lines, output.splitlines(), strict=True):
                self.assertAlmostEqual(json.loads(answer)["cost"], float(line.split()[-1]),
                                       delta=0.01)


if __name__ == "__main__":
    main()
