"""The answers that other solvers gave for the cluttered maps of bench/."""

import json
import re

from support.command import ROOT, CommandTest, main, wend


def known(file):
    for text in re.findall(r"\d+ \d+ \d+\D+", (ROOT / "bench" / file).read_text()):
        _, _, answer, *rows = text.split()
        if answer != "0":
            yield "\n".join(rows), int(answer)


class KnownAnswers(CommandTest):
    def assert_agrees(self, file, question, member, maps):
        cases = list(known(file))
        self.assertEqual(len(cases), maps)
        for text, expected in cases:
            answer = json.loads(wend(question, "--json", stdin=text).stdout)
            self.assertEqual((answer["verdict"], int(answer[member])), ("yes", expected))

    def test_the_longest_routes_of_kalp(self):
        self.assert_agrees("cluttered_longest.txt", "longest", "moves", 15)

    def test_the_counts_of_tldc(self):
        self.assert_agrees("cluttered_counts.txt", "count", "count", 17)


if __name__ == "__main__":
    main()
