"""Files as people write them, each with its right answer or the cause for which it is refused.

A line of ordinary/cases.jsonl has the arguments in `run`, and either the members that the answer
must have in `want`, or a pattern for the message in `refusal`.
"""

import json
import shlex
from pathlib import Path

from support.command import CommandTest, main, wend

FOLDER = Path(__file__).parent / "ordinary"


class OrdinaryFiles(CommandTest):
    def test_each_case(self):
        cases = [json.loads(line) for line in (FOLDER / "cases.jsonl").read_text().splitlines()]
        self.assertTrue(cases)
        for case in cases:
            with self.subTest(case["run"]):
                done = wend(*shlex.split(case["run"]), "--json", cwd=FOLDER)
                if "refusal" in case:
                    self.assertEqual(done.returncode, 2, done.stdout)
                    self.assertRegex(done.stderr, case["refusal"])
                else:
                    self.assertEqual(done.stderr, "")
                    answer = json.loads(done.stdout.splitlines()[0])
                    self.assertEqual({key: answer.get(key) for key in case["want"]}, case["want"])


if __name__ == "__main__":
    main()
