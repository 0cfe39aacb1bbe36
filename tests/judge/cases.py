"""Inputs and answers for each judge, named after the mistake that they catch."""

CASES = {
    "boj1261": {
        "long free route beats short wall": ("3 5\n000\n110\n000\n011\n000\n", "0"),
        "needs upward move": ("5 2\n01000\n00010\n", "0"),
        "single cell": ("1 1\n0\n", "0"),
        "width comes first": ("3 2\n000\n110\n", "0"),
    },
    "boj14442": {
        "budget exactly enough": ("1 12 10\n011111111110\n", "12"),
        "budget one short": ("3 3 2\n011\n111\n110\n", "-1"),
        "longer route keeps budget": ("3 8 2\n01000110\n00011110\n11111110\n", "12"),
        "memoised dfs": ("2 6 1\n000000\n000110\n", "7"),
        "single cell": ("1 1 10\n0\n", "1"),
    },
    "boj14923": {
        "goal on wall": ("2 3\n1 1\n2 3\n0 0 0\n0 0 1\n", "3"),
        "goal on wall break spent": ("2 3\n1 1\n1 3\n0 1 1\n0 1 0\n", "-1"),
        "moves not cells": ("2 2\n2 2\n2 1\n0 0\n0 0\n", "1"),
        "start on wall is free": ("2 3\n1 1\n1 3\n1 1 0\n1 1 0\n", "2"),
        "x is the row": ("3 4\n1 4\n3 1\n0 1 0 0\n0 0 1 0\n0 0 0 0\n", "5"),
    },
    "boj2178": {
        "digits are not separated": ("3 4\n1110\n1010\n1011", "6"),
        "one is open and cells count": ("2 2\n11\n01\n", "3"),
        "walls cannot be broken": ("3 5\n10111\n10101\n11101\n", "11"),
    },
    "boj2206": {
        "break not needed": ("2 2\n00\n00\n", "3"),
        "break saved for last wall": ("5 6\n010000\n010110\n010110\n000111\n111110\n", "16"),
        "leading zero rows crlf": ("3 4\r\n0001\r\n0011\r\n0010\r\n", "6"),
        "shared visited layers": ("2 4\n0011\n1010\n", "5"),
        "single cell": ("1 1\n0\n", "1"),
        "two walls no route": ("1 5\n01010\n", "-1"),
    },
    "boj2665": {
        "single room": ("1\n1\n", "0"),
        "winding free route": ("5\n10111\n10101\n11101\n00001\n00001\n", "0"),
        "zero is the wall": ("3\n100\n000\n001\n", "3"),
    },
    "hdu1010": {
        "crlf and no terminator": (
            "2 3 3\r\nS..\r\n..D\r\n2 3 4\r\nS..\r\n..D\r\n3 2 5\r\nS.\r\n..\r\n.D",
            "YES NO YES",
        ),
        "door crossed early": (
            "2 3 3\nSD.\nX..\n2 3 3\nSD.\n...\n3 3 5\nSD.\nX..\nX..\n0 0 0\n",
            "NO YES NO",
        ),
        "early arrival is not exact": (
            "2 5 6\nS...D\n.XXX.\n2 5 6\nS...D\n..XXX\n2 5 6\nS...D\nX..XX\n3 3 8\nS..\n...\n"
            "..D\n0 0 0\n",
            "NO YES YES YES",
        ),
        "parity needed for speed": (
            "6 6 35\nS.....\n......\n......\n......\n......\n.....D\n6 6 34\nS.....\n......\n"
            "......\n......\n......\nD.....\n6 6 10\nS.....\n......\n......\n......\n......\n"
            ".....D\n0 0 0\n",
            "NO NO YES",
        ),
        "stale rows from previous maze": (
            "3 3 1\nSD.\n...\n...\n2 3 4\nSX.\n.D.\n4 4 6\nS...\n....\n....\n...D\n2 4 5\n"
            "S.XD\n..X.\n0 0 0\n",
            "YES NO YES NO",
        ),
        "trailing spaces and blank lines": (
            "3 3 4 \nS.. \n.X.  \n..D \n\n\n2 4 5\nS...\n\n..D. \n2 2 2\nSX \nXD \n\n0 0 0 \n\n",
            "YES YES NO",
        ),
    },
    "lc1293": {
        "budget equals cell count": ("[[0,1,1],[1,1,1],[1,1,0]]\n9\n", "4"),
        "memoised dfs": ("[[0,0,0,0,0,1,0,1],[0,0,0,1,1,0,0,0]]\n1\n", "8"),
        "single cell is zero moves": ("[[0]]\n1\n", "0"),
        "slower route keeps budget": (
            "[[0,1,0,0,0,1,1,0],[0,0,0,1,1,1,1,0],[1,1,1,1,1,1,1,0]]\n2\n",
            "11",
        ),
        "statement style no route": ("grid = [[0, 1, 1, 0]], k = 1\n", "-1"),
    },
    "lc2290": {
        "free detour": ("[[0,1,0,0,0,1],[0,1,0,1,0,0],[0,0,0,1,1,0]]\n", "0"),
        "single row": ("[[0,1,1,0,1,1,0]]\n", "4"),
        "two cells": ("[[0],[0]]\n", "0"),
    },
    "lc980": {
        "adjacent ends no empty cells": ("[[1,2]]\n", "1"),
        "largest open grid": ("[[1,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,2]]\n", "20"),
        "parity gives zero": ("[[1,0,0,0,0],[0,0,0,0,0],[0,0,0,0,2],[0,0,0,0,0]]\n", "0"),
        "sealed empty cell": ("[[1,0,-1,0],[2,0,-1,-1]]\n", "0"),
    },
}
