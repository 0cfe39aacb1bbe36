"""What `wend judge` reads leniently, what it refuses, and what --strict refuses too."""

from support.command import CommandTest, main, wend

CLEAN = {
    "hdu1010": ("2 3 3\nS.X\n..D\n2 2 3\nS.\n.D\n0 0 0\n", "YES\nNO\n"),
    "boj14442": ("3 4 2\n0110\n1110\n0010\n", "6\n"),
    "boj14923": ("2 3\n1 1\n2 3\n0 1 0\n1 1 0\n", "3\n"),
    "lc1293": ("[[0,1],[1,0]]\n1\n", "2\n"),
}

UNTIDY = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "trailing spaces": lambda text: text.replace("\n", " \t\n"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "one line": lambda text: text.replace("\n", " "),
    "no last newline": str.rstrip,
    "byte order mark": lambda text: "\ufeff" + text,
    "UTF-16": lambda text: text.encode("utf-16"),
}

BAD = [
    ("boj2206", "", 1, "empty"),
    ("boj2206", "2", 1, "ends before the number of columns"),
    ("boj2206", "-2 2\n00\n00\n", 1, "negative"),
    ("boj2206", "2 99999999999999999999\n", 1, "too large"),
    ("boj2206", "12000000 1\n0\n", 3, "ends after 1 cell"),
    ("boj2206", "0 0\n", 1, "too small"),
    ("boj2206", "2 2\n00\n02\n", 3, "'2'"),
    ("boj2206", "2 2\n00\n00\n00\n", 4, "goes on after the last cell"),
    ("boj2206", "2 2\n10\n00\n", 2, "start, at the top left, is a wall"),
    ("boj2206", "\0\1\2", 1, "binary"),
    ("boj14923", "2 2\n1 1\n3 1\n0 0\n0 0\n", 3, "the goal's row"),
    ("hdu1010", "2 2 2\nS.\n.D\n2 2 2\n..\n.D\n", 4, "no start"),
    ("hdu1010", "2 2 2\nS.\nSD\n", 3, "second start"),
    ("hdu1010", "2 2 2\nS.\n..\n", 1, "no goal"),
    ("hdu1010", "2 2 2\nSD\n.D\n", 1, "more than one goal"),
    ("hdu1010", "2 2 2\nS.\n.D\n..\n", 4, "goes on after the last cell"),
    ("hdu1010", "0 2 2\n", 1, "too small"),
    ("lc2290", "2 2\n00\n00\n", 1, "needs a grid here"),
    ("lc2290", "[[0,1],\n[1,0]", 2, "all its brackets"),
    ("lc2290", "[[0,01]]", 1, "grid[0][1] is not 0 or 1"),
    ("lc2290", "[[0,1.5]]", 1, "grid[0][1] is not 0 or 1"),
    ("lc2290", "[[[0,1]]]", 1, "nested too deep"),
    ("lc2290", "[[0,True]]", 1, "grid[0][1] is not 0 or 1"),
    ("lc2290", "[[0,0,2,0]]", 1, "grid[0][2] is not 0 or 1"),
    ("lc2290", "[[0,1],[1,0,0]]", 1, "grid[1] has 3 cells"),
    ("lc2290", "[[0,1],[]]", 1, "an empty row"),
    ("lc2290", "[[0,1],[1,", 1, "cut short"),
    ("lc980", "[[1,-,2]]", 1, "grid[0][1] is not 0, -1, 1 or 2"),
    ("lc980", "[[-1,0,-1],[-1,0,-1],[-1,0,-1]]", 1, "no start"),
    ("lc2290", "[]", 1, "array of rows"),
    ("lc2290", "[[0,1],\n[1,0],\n[0]]", 3, "grid[2] has 1 cell"),
    ("lc2290", '[\n[0,1],\n["1",0]]', 3, "grid[1][0] is not 0 or 1"),
    ("lc2290", "[[0,1]]\n1\n", 2, "goes on"),
    ("lc1293", "[[0,1],[1,0]]\n", 2, "ends before k"),
    ("lc980", "[[1,1,2]]", 1, "second start"),
]

ILLEGAL = [
    ("boj2206", "2 2\n000\n0\n", 2, "this row has 3 cells"),
    ("boj2206", "2 2\n0 0\n0 0\n", 2, "a space at character 2"),
    ("boj2206", "02 2\n00\n00\n", 1, "'0' at character 1"),
    ("boj2206", "2 2\n00\n00\n\n", 4, "a newline"),
    ("boj2206", "2 2\n00\n01\n", 3, "last cell is a wall"),
    ("boj2206", "1 1001\n" + "0" * 1001 + "\n", 1, "1 to 1000"),
    ("boj14442", "1 1 11\n0\n", 1, "K is 11"),
    ("boj2178", "2 2\n10\n01\n", 1, "no route"),
    ("boj14923", "2 2\n1 1\n1 1\n0 0\n0 0\n", 3, "the goal is the start"),
    ("hdu1010", "2 2 2\nS.\n.D\n", 4, "0 0 0"),
    ("hdu1010", "2 2 2\nS.\n.D\n0 0 0\nmore", 5, "'m'"),
    ("hdu1010", "2 2 2\ns.\n.D\n0 0 0\n", 2, "'s'"),
    ("hdu1010", "2 2 50\nS.\n.D\n0 0 0\n", 1, "T is 50"),
    ("lc1293", "[[0,0]]\n3\n", 2, "1 to 2"),
    ("lc2290", "[[0]]\n", 1, "number of cells"),
]


class Reading(CommandTest):
    def test_untidy_files_give_the_same_answer_unless_strict(self):
        for judge, (text, answer) in CLEAN.items():
            self.assertEqual(wend("judge", judge, "--strict", stdin=text).stdout, answer)
            for name, spoil in UNTIDY.items():
                with self.subTest(judge=judge, form=name):
                    self.assertEqual(wend("judge", judge, stdin=spoil(text)).stdout, answer)
                    self.assert_refused(wend("judge", judge, "--strict", stdin=spoil(text)))

    def test_leetcode_as_its_pages_show_it(self):
        for text in ("Input: grid = [[0,1],[1,0]], k = 1", "grid =\n[[0,1],\n [1,0]]\nk =\n1"):
            self.assertEqual(wend("judge", "lc1293", stdin=text).stdout, "2\n")

    def test_bad_input_names_file_line_and_cause(self):
        for judge, text, line, cause in BAD:
            with self.subTest(text=text):
                path = self.saved(text)
                self.assert_refused(wend("judge", judge, path), f"{path}:{line}: ", cause)
                self.assert_refused(wend("judge", judge, path, "--strict"), f"{path}:")

    def test_only_strict_refuses_what_the_statement_rules_out(self):
        for judge, text, line, cause in ILLEGAL:
            with self.subTest(text=text[:40]):
                self.assertEqual(wend("judge", judge, stdin=text).returncode, 0)
                done = wend("judge", judge, "--strict", stdin=text)
                self.assert_refused(done, f"standard input:{line}: ", cause)

    def test_bad_usage(self):
        self.assert_refused(wend("judge"), "--list")
        self.assert_refused(wend("judge", "boj2260"), "no problem 'boj2260'")
        self.assert_refused(wend("judge", "boj2206", self.folder / "absent"), "absent")
        self.assert_refused(wend("judge", "boj2206", self.folder), "a folder")


if __name__ == "__main__":
    main()
