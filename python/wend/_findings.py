"""What a question found. Its parts become Python objects only when they are asked for."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from ctypes import byref, c_int32, c_int64, c_size_t
from decimal import Decimal
from functools import cached_property
from typing import Any

from ._arrays import numpy
from ._field import farthest_of
from ._library import lib
from ._native import Found, as_cell, cell_list, optional, text_list
from ._route import Route, Saving, metres_of, route_at, savings_of, thin_wall_at, thin_walls_of
from ._settings import in_python_words
from ._types import VERDICTS, Cell, ThinWall, Verdict


def _large_integer(digits: bytes) -> int:
    """int() refuses a text of more than 4300 digits."""
    return int(Decimal(digits.decode()))


class Findings:
    _found: Found

    @property
    def _handle(self) -> int:
        """An address, which is good while this answer lives."""
        return self._found[1]

    @property
    def _query(self) -> int:
        return int(lib.wend_answer_query(self._handle))

    @property
    def _route(self) -> int | None:
        address: int | None = lib.wend_answer_route(self._handle)
        return address

    @property
    def question(self) -> str:
        return str(lib.wend_question_name(lib.wend_query_question(self._query)).decode())

    @property
    def _best(self) -> int | None:
        options = lib.wend_answer_option_count(self._handle)
        return int(lib.wend_answer_option(self._handle, options - 1)) if options else self._route

    @property
    def starts(self) -> list[Cell]:
        return cell_list(lib.wend_query_starts, self._query)

    @property
    def start(self) -> Cell | None:
        """The start; if it is free or one of several, the one at which the best route begins."""
        starts = self.starts
        if len(starts) == 1:
            return starts[0]
        return as_cell(lib.wend_route_start(self._best)) if self._best else None

    @property
    def goals(self) -> list[Cell]:
        return cell_list(lib.wend_query_goals, self._query)

    @property
    def to(self) -> Cell | None:
        """The goal; if it is free or one of several, the one that the best route reaches."""
        if self._best:
            return as_cell(lib.wend_route_end(self._best))
        return self.goals[0] if len(self.goals) == 1 else None

    @property
    def assumed(self) -> list[str]:
        """Which of "from", "to", "breaks" and "moves" were neither given nor marked."""
        assumed = lib.wend_query_assumed(self._query)
        bits = (1 << place for place in range(assumed.bit_length()))
        return [lib.wend_assumption_name(bit).decode() for bit in bits if assumed & bit]

    @property
    def notes(self) -> list[str]:
        """Sentences on how the map's file was understood."""
        return [in_python_words(note) for note in text_list(lib.wend_answer_note, self._handle)]

    @property
    def verdict(self) -> Verdict:
        """A "no" is proved, and "unknown" means that a limit came first."""
        return VERDICTS[self._found[2]]

    @property
    def reason(self) -> str | None:
        """Why the verdict is not "yes", as a code such as "parity" or "time-limit"."""
        code = lib.wend_answer_reason(self._handle)
        return str(lib.wend_reason_name(code).decode()) if code else None

    @property
    def reason_text(self) -> str | None:
        """The same for people. Its wording may change."""
        return in_python_words(lib.wend_answer_reason_text(self._handle).decode()) or None

    @property
    def moves(self) -> int | None:
        return optional(self._found[3])

    @property
    def breaks(self) -> int | None:
        return optional(lib.wend_route_breaks(self._route))

    @property
    def cost(self) -> float | None:
        return float(lib.wend_route_cost(self._route)) if self._route else None

    @property
    def metres(self) -> float | None:
        """The distance that the route travels, on a map with a scale."""
        return metres_of(self._route)

    @cached_property
    def route(self) -> list[Cell] | None:
        """From the start to the goal, both included."""
        return cell_list(lib.wend_route_cells, self._route) or None

    @cached_property
    def broken(self) -> list[Cell] | None:
        """The walls to break, in the order that the route meets them."""
        has_cells = lib.wend_route_cells(self._route, None)
        return cell_list(lib.wend_route_broken, self._route) if has_cells else None

    @cached_property
    def broken_between(self) -> list[ThinWall] | None:
        """Those that are thin, each as the cell before it and the cell after it."""
        return None if self.broken is None else thin_walls_of(self._route)

    def route_array(self) -> Any:
        """The route as a new NumPy array with a row for each cell, or no rows if there is none."""
        count = c_size_t()
        address = lib.wend_route_cells(self._route, byref(count))
        cells = (c_int32 * (2 * count.value)).from_address(address) if address else b""
        return numpy().frombuffer(cells, "int32").reshape(-1, 2).copy()

    @cached_property
    def on_some(self) -> list[Cell] | None:
        """With all=True: the cells that lie on some cheapest route, in reading order."""
        return cell_list(lib.wend_answer_on_some, self._handle) or None

    @cached_property
    def on_every(self) -> list[Cell] | None:
        """With all=True: those that lie on every one."""
        return cell_list(lib.wend_answer_on_every, self._handle) if self.on_some else None

    @cached_property
    def waypoints(self) -> list[Cell] | None:
        """With waypoints=True: a few cells from the start to the goal, joined by clear lines."""
        return cell_list(lib.wend_answer_waypoints, self._handle) or None

    @cached_property
    def walls(self) -> list[Saving] | None:
        """Of `walls`: each wall that is worth breaking, best first."""
        return savings_of(self._handle) if self.question == "walls" else None

    @cached_property
    def walls_between(self) -> list[ThinWall | None] | None:
        """For each of those, the cells before and after it if it is thin, and else None."""
        if self.walls is None:
            return None
        return [thin_wall_at(self._handle, index) for index in range(len(self.walls))]

    @property
    def reached(self) -> int | None:
        """Of `distances`: how many cells are in reach."""
        return optional(lib.wend_answer_reached(self._handle))

    @property
    def farthest(self) -> float | None:
        """Of `distances`: the largest of their costs."""
        return farthest_of(lib.wend_answer_farthest(self._handle))

    @property
    def breaks_needed(self) -> int | None:
        """On "needs-more-breaks", the fewest that reach a goal."""
        return optional(lib.wend_answer_breaks_needed(self._handle))

    @cached_property
    def nearest(self) -> Route | None:
        address = lib.wend_answer_nearest(self._handle)
        return route_at(address) if address else None

    @cached_property
    def options(self) -> list[Route] | None:
        """Of `tradeoff`: routes by rising breaks, each cheaper than the one before."""
        if self.question != "tradeoff":
            return None
        indices = range(lib.wend_answer_option_count(self._handle))
        return [route_at(lib.wend_answer_option(self._handle, index)) for index in indices]

    def _moves_list(self, function: Callable[..., int]) -> list[int] | None:
        if self.question != "lengths":
            return None
        count = c_size_t()
        address = function(self._handle, byref(count))
        return list((c_int64 * count.value).from_address(address)) if count.value else []

    @cached_property
    def lengths(self) -> list[int] | None:
        """Of `lengths`: the moves that have a route."""
        return self._moves_list(lib.wend_answer_lengths)

    @cached_property
    def undecided(self) -> list[int] | None:
        """Of `lengths`: the moves that a limit left open."""
        return self._moves_list(lib.wend_answer_undecided)

    @property
    def at_most(self) -> int | None:
        """Of `longest`: no route has more moves."""
        return optional(lib.wend_answer_at_most(self._handle))

    @cached_property
    def count(self) -> int | None:
        digits = lib.wend_answer_count(self._handle)
        if digits:
            return _large_integer(digits)
        return 0 if self.question in ("count", "routes") and self.verdict == "no" else None

    @property
    def at_least(self) -> bool:
        """Whether it stopped at the rule `at_most` or `limit`, so that there may be more routes."""
        return bool(lib.wend_answer_at_least(self._handle))

    @cached_property
    def routes(self) -> list[Route] | None:
        """Of `count`: its routes if they are one or two. Of "routes" in a batch: its list."""
        if self.question not in ("count", "routes"):
            return None
        indices = range(lib.wend_answer_route_count(self._handle))
        return [route_at(lib.wend_answer_route_at(self._handle, index)) for index in indices]

    @cached_property
    def by_moves(self) -> dict[int, int] | None:
        """Of `count` with by_moves=True: how many routes each length has."""
        if not lib.wend_query_by_moves(self._query):
            return None
        counts, moves = {}, c_int64()
        for index in itertools.count():
            digits = lib.wend_answer_count_by_moves(self._handle, index, byref(moves))
            if not digits:
                break
            counts[moves.value] = _large_integer(digits)
        return counts
