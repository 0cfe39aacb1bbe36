"""The memory limit bounds the whole process, and running out of memory in any way is 'unknown'."""

import json
import random
import resource
import shutil
import subprocess
import unittest

from support.command import SANITIZED, WEND, CommandTest, main, wend

MB = 1 << 20
TIME = shutil.which("time")
ROUGH = ["--breaks", 10, "--cost", "~=5", "--diagonal", "always"]


def noise(side, walls=90, rough=51):
    """Of every 256 cells, so many are walls and rough ground. The first column is open."""
    draw, symbols = random.Random(1), (b"#" * walls + b"~" * rough).ljust(256, b".")
    rows = [b"." + draw.randbytes(side - 1).translate(symbols) for _ in range(side)]
    return b"S" + b"\n".join(rows)[1:-1] + b"G\n"


def serpentine(side):
    """One long corridor. Each break cuts off a bend, so a tradeoff has many long routes."""
    bends = ["." * side, "#" * (side - 1) + ".", "." * side, "." + "#" * (side - 1)]
    return "\n".join(bends * (side // 4) + ["." * side])


def lines(queries):
    return "".join(json.dumps(query) + "\n" for query in queries)


def outcomes(done):
    """The reason of each answer, or 'yes'."""
    answers = map(json.loads, done.stdout.splitlines())
    return [answer.get("reason", {}).get("code") or answer["verdict"] for answer in answers]


@unittest.skipIf(SANITIZED or not TIME, "needs GNU time, and a sanitizer has memory of its own")
class Peak(CommandTest):
    def within(self, limit, *words, stdin=""):
        """GNU time starts the command, since a child of Python would inherit Python's peak."""
        record = self.folder / "peak"
        words = [TIME, "-f", "%M", "-o", record, WEND, *words, "--memory-limit", limit]
        done = subprocess.run(list(map(str, words)), input=stdin, capture_output=True, text=True,
                              timeout=120)
        self.assertLess(int(record.read_text().split()[-1]) / 1024, 1.1 * max(limit, 8), words)
        return done

    def assert_runs_out(self, limit, *words):
        done = self.within(limit, *words, "--json")
        self.assertEqual((done.returncode, outcomes(done)), (3, ["memory-limit"]), done.stderr)

    def test_a_search_of_many_blocks(self):
        path = self.saved(noise(3000))
        for limit in 1, 12, 40, 64:
            self.assert_runs_out(limit, "shortest", path, *ROUGH)

    def test_rounding_to_huge_pages_leaves_the_memory_to_the_search(self):
        path = self.saved(noise(1000))
        self.assertEqual(self.within(60, "shortest", path, *ROUGH).returncode, 0)

    def test_the_questions_about_lengths_on_many_threads(self):
        path = self.saved(noise(700, walls=50, rough=0))
        for question in ["lengths"], ["longest"], ["exact", "--moves", 300000], ["count"]:
            self.assert_runs_out(16, *question, path, "--jobs", 32)

    def test_what_another_library_holds(self):
        document = {"grid": [[0, 0]], "more": [{"a": 1}] * 200000}
        self.assert_runs_out(16, "show", self.saved(json.dumps(document), "map.json"))

    def test_check(self):
        path = self.saved(serpentine(1200))
        answer = self.saved(wend("shortest", path, "--json").stdout, "answer.json")
        self.assert_runs_out(12, "check", path, answer)
        self.assertEqual(self.within(40, "check", path, answer).returncode, 0)

    def test_the_letters_of_a_caption(self):
        name = "".join(chr(0x4E00 + 260 * i) for i in range(78))
        path = self.saved("S..\n..G\n").rename(self.folder / name)
        done = self.within(10, "shortest", path, "--picture", self.folder / "map.png")
        self.assertEqual(done.returncode, 0)

    def test_a_picture(self):
        path, picture = self.saved(noise(1500, rough=0)), self.folder / "map.png"
        done = self.within(10, "show", path, "--picture", picture)
        self.assertEqual((done.returncode, picture.exists()), (3, False))
        self.assertIn("the picture was not drawn: the memory limit", done.stderr)
        self.assertEqual(self.within(40, "show", path, "--picture", picture).returncode, 0)

    def test_a_tradeoff_without_routes(self):
        path = self.saved(serpentine(300))
        self.assert_runs_out(12, "tradeoff", path)
        for form in ["--json"], []:
            self.assertEqual(self.within(12, "tradeoff", path, "--no-route", *form).returncode, 0)
        query = lines([{"question": "tradeoff", "no-route": True}])
        self.assertEqual(outcomes(self.within(12, "batch", path, stdin=query)), ["yes"])

    def test_a_batch_answers_alike_on_any_number_of_jobs(self):
        """The long answers outgrow their share, and the short ones wait for their turn."""
        path = self.saved(serpentine(2200))
        queries = lines({"to": [row, 0]} for row in [2200, 400, 2, 400, 400, 2200, 400])
        expected = wend("batch", path, "--jobs", 1, stdin=queries).stdout
        for jobs in 1, 2, 64:
            done = self.within(32, "batch", path, "--jobs", jobs, stdin=queries)
            self.assertTrue(done.stdout == expected, f"on {jobs} jobs")

    def test_a_batch_drops_the_readings_that_it_keeps(self):
        path = self.saved(noise(2000))
        queries = lines({"to": [1, 0], "cost": {"~": cost}} for cost in range(3, 9))
        for jobs in 1, 2:
            done = self.within(20, "batch", path, "--cost", "~=2", "--jobs", jobs, stdin=queries)
            self.assertEqual(outcomes(done), ["yes"] * 6)

    def test_a_batch_goes_on_after_a_line_that_does_not_fit(self):
        queries = lines([{}, {"id": [[]] * 300000}, {}])
        done = self.within(16, "batch", self.saved("S.G"), "--jobs", 2, stdin=queries)
        self.assertEqual((done.returncode, outcomes(done)), (0, ["yes", "memory-limit", "yes"]))


class Lines(CommandTest):
    def test_a_line_may_raise_the_limit_for_itself(self):
        done = wend("batch", self.saved(serpentine(1800)), "--memory-limit", 9,
                    stdin=lines([{"memory-limit": 99}, {}]))
        self.assertEqual(outcomes(done), ["yes", "memory-limit"])

    def test_a_length_alone_is_drawn_with_its_route(self):
        path, picture = self.saved(serpentine(8)), self.folder / "map.svg"
        wend("shortest", path, "--picture", picture)
        expected = picture.read_text()
        wend("shortest", path, "--picture", picture, "--length-only")
        self.assertEqual(picture.read_text(), expected)

    def test_a_picture_keeps_its_route(self):
        path, picture = self.saved(serpentine(8)), self.folder / "map.svg"
        wend("tradeoff", path, "--picture", picture)
        expected = picture.read_text()
        self.assertIn("wend-route", expected)
        self.assertEqual(wend("tradeoff", path, "--picture", picture, "--no-route").returncode, 0)
        self.assertEqual(picture.read_text(), expected)


@unittest.skipIf(SANITIZED, "a sanitizer cannot start under these limits")
class Ulimit(CommandTest):
    def each_run(self, *words, stdin=""):
        """The limits reach from too little to read the map to too little to search it."""
        for which in resource.RLIMIT_AS, resource.RLIMIT_DATA:
            for limit in 12 * MB, 28 * MB:
                for flags in [], ["--memory-limit", 1000]:
                    yield wend(*words, *flags, stdin=stdin,
                               preexec_fn=lambda: resource.setrlimit(which, (limit, limit)))

    def test_reading_and_solving(self):
        answers = []
        for done in self.each_run("shortest", self.saved(noise(3200)), *ROUGH, "--json"):
            self.assertEqual((done.returncode, outcomes(done)), (3, ["memory-limit"]), done.stderr)
            answers.append(json.loads(done.stdout))
        self.assertEqual({"from" in answer for answer in answers}, {False, True})

    def test_what_was_proved_is_kept(self):
        for done in self.each_run("longest", self.saved(noise(1000, 50, 0)), "--json"):
            self.assertEqual((done.returncode, outcomes(done)), (3, ["memory-limit"]), done.stderr)
            self.assertGreaterEqual(json.loads(done.stdout)["moves"], 1998)

    def test_a_batch(self):
        queries = lines([{"to": [0, 1]}, {}, {"to": [0, 1]}])
        path = self.saved(serpentine(3000))
        for done in self.each_run("batch", path, "--jobs", 2, stdin=queries):
            self.assertEqual((done.returncode, outcomes(done)), (0, ["yes", "memory-limit", "yes"]))

    def test_a_judge(self):
        path = self.saved(b"3000000 1\n" + b"0\n" * 3_000_000)
        for done in self.each_run("judge", "boj2206", path):
            self.assertEqual((done.returncode, done.stdout), (3, ""), done.stderr)
            self.assertIn("the memory limit was reached", done.stderr)


if __name__ == "__main__":
    main()
