"""Puzzle levels that have one solution, and sheets of them to print."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Sequence
from ctypes import byref, c_char_p
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, overload

from ._library import lib
from ._native import Handle, PictureHandle, call, make, make_request, owner, written
from ._pictures import is_png, replace_file
from ._settings import LIMITS, PUZZLE_OPTIONS, spelled
from ._solving import Progress, poll, take_solver
from ._types import Cell, integer, switch, whole

PuzzleHandle = owner("puzzle")


@dataclass(frozen=True)
class Level:
    """`wend.loads(level.map).count(**level.rules)` is 1. `str(level)` shows it to play."""

    kind: str
    seed: int
    number: int  # from 1
    difficulty: str
    score: int  # how often the plain solver guesses
    moves: int
    breaks: int
    map: str = field(repr=False)
    flags: list[str] = field(repr=False)  # the rules, as the command takes them
    via: list[Cell] = field(repr=False)
    route: list[Cell] = field(repr=False)
    broken: list[Cell] = field(repr=False)
    text: str = field(repr=False)
    solution_text: str = field(repr=False)

    @property
    def rules(self) -> dict[str, Any]:
        """The flags, as arguments of a map's questions."""
        given = dict(zip(self.flags[::2], self.flags[1::2]))
        moves = given["--moves"]
        rules = {"goal": given.get("--to"), "moves": int(moves) if moves.isdigit() else moves,
                 "breaks": self.breaks, "via": self.via}
        return {name: value for name, value in rules.items() if value}

    def __str__(self) -> str:
        return self.text.rstrip("\n")


def _level_at(address: int) -> Level:
    members = json.loads(written(lib.wend_level_write_json, address))
    for name in "via", "route", "broken":
        members[name] = [tuple(cell) for cell in members[name]]
    for name, solved in ("text", False), ("solution_text", True):
        members[name] = written(lib.wend_level_write_text, address, solved).decode()
    return Level(**{name: members[name] for name in Level.__annotations__})


class Puzzle(Sequence[Level]):
    """The levels that `puzzle` made. `reason` names the limit that cut them short, or is None.

    A pickle or a copy of it is a list of its levels.
    """

    def __init__(self, handle: Handle, reason: str | None) -> None:
        self._handle = handle
        self._levels: list[Level] = []
        self.reason = reason
        while address := lib.wend_puzzle_level(handle, len(self._levels)):
            self._levels.append(_level_at(address))

    @overload
    def __getitem__(self, index: int) -> Level: ...

    @overload
    def __getitem__(self, index: slice) -> list[Level]: ...

    def __getitem__(self, index: int | slice) -> Level | list[Level]:
        return self._levels[index]

    def __len__(self) -> int:
        return len(self._levels)

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (self._levels,)

    def __repr__(self) -> str:
        return f"Puzzle(levels={len(self)}, reason={self.reason!r})"

    @property
    def pages(self) -> int:
        """How many pages its sheet has."""
        return int(lib.wend_puzzle_pages(self._handle))

    def _layout(self, page: int, solved: bool) -> Handle:
        if not self:
            raise ValueError("there are no levels to draw")
        index = integer("page", page, 1, self.pages) - 1
        return make(PictureHandle, lib.wend_puzzle_draw, None, self._handle, index,
                    switch("solved", solved))

    def to_svg(self, page: int = 1, solved: bool = False) -> str:
        """A page of the sheet, or of its solutions, as one <svg> element."""
        return written(lib.wend_picture_write_svg, self._layout(page, solved)).decode()

    def to_png(self, page: int = 1, solved: bool = False) -> bytes:
        """The same page as a PNG file's bytes."""
        return written(lib.wend_picture_write_png, None, self._layout(page, solved))

    def picture(self, path: str | os.PathLike[str]) -> list[Path]:
        """Write the sheet to a .svg or .png file, and return the files that were written.

        For sheet.svg, the solutions are sheet-solutions.svg. Further pages are sheet-2.svg,
        sheet-solutions-2.svg and so on.
        """
        as_png, first, files = is_png(path), Path(path), []
        for page in range(1, max(self.pages, 1) + 1):
            for solved in False, True:
                content = (self.to_png(page, solved) if as_png
                           else self.to_svg(page, solved).encode())
                suffix = "-solutions" * solved + f"-{page}" * (page > 1)
                files.append(first.with_stem(first.stem + suffix))
                replace_file(files[-1], content)
        return files

    def _repr_svg_(self) -> str | None:
        return self.to_svg() if self else None


def _spell_size(size: Any) -> str:
    if isinstance(size, str):
        return size
    sides = size if isinstance(size, Sequence) else [size]
    return "x".join(f"{whole('size', side):d}" for side in sides)


def puzzle(
    kind: Literal["fill", "checkpoints", "exact", "bombs"],
    size: int | tuple[int, int] | str,
    *,
    seed: int | None = None,
    count: int | None = None,
    difficulty: Literal["easy", "medium", "hard"] | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    jobs: int | None = None,
    progress: Callable[[Progress], object] | None = None,
) -> Puzzle:
    """Make `count` levels that have exactly one solution, as the command `wend puzzle` does.

    `size` is (rows, cols), or one number for a square. The time limit is for all the levels
    together. At a limit, the result has those that were made, and its `reason` says why no more.
    """
    options = {"kind": kind, "size": _spell_size(size), "seed": seed, "count": count,
               "difficulty": difficulty}
    limits = {"time_limit": time_limit, "memory_limit": memory_limit, "jobs": jobs}
    handle = make(PuzzleHandle, lib.wend_puzzle_create, None)
    for name, text in spelled(PUZZLE_OPTIONS, options):
        call(lib.wend_puzzle_set, handle, name.encode(), text.encode(errors="replace"))
    reason = c_char_p()
    call(lib.glue_make_levels, poll(progress), take_solver([], limits), handle,
         make_request(spelled(LIMITS, limits)), byref(reason))
    return Puzzle(handle, reason.value.decode() if reason.value else None)
