"""What a question found. Its parts become Python objects only when they are asked for."""

from __future__ import annotations

import itertools
import json
import operator
import re
import weakref
from collections.abc import Callable
from ctypes import byref, c_int32, c_int64, c_size_t
from decimal import Decimal
from functools import cached_property
from typing import Any

from ._arrays import numpy
from ._field import FieldView, farthest_of
from ._library import lib
from ._native import AnswerHandle, Found, Handle, InputError, as_cell, cell_list, make
from ._native import make_request, optional, text_list, written
from ._pictures import Drawable
from ._route import Route, Saving, metres_of, route_at, savings_of
from ._settings import in_python_words
from ._snapshot import Snapshot, restore
from ._types import PICKLE_FORMAT, VERDICTS, Cell, Verdict, check_pickle_format

# By the id of a pickled map's state, which each value keeps alive: answers that shared a map when
# they were pickled share one again.
_restored: weakref.WeakValueDictionary[int, Snapshot] = weakref.WeakValueDictionary()


def _large_integer(digits: bytes) -> int:
    """int() refuses a text of more than 4300 digits."""
    return int(Decimal(digits.decode()))


def parse_answer(text: str | bytes) -> Handle:
    data = text.encode() if isinstance(text, str) else text
    handle = make(AnswerHandle, lib.wend_answer_from_json, None, data, len(data), None)
    if not handle:
        raise InputError("this records a question that was never asked, and holds no answer")
    return handle


class Answer(Drawable):
    """True when its verdict is "yes". A part that this answer does not have is None."""

    id: Any = None  # of the query, in a batch
    distances: Any = None  # see Distances
    _found: Found
    _grid: Snapshot

    def __init__(self) -> None:
        raise TypeError("an Answer comes from a question, such as Map.shortest")

    @property
    def _handle(self) -> int:
        """An address, which is good while this answer lives."""
        return self._found[1]

    def _subject(self) -> tuple[Snapshot, Handle | int]:
        """A picture adds the evidence to a no, so it gets a copy that no other thread reads."""
        is_no = self.verdict == "no"
        return self._grid, parse_answer(self._plain_json()) if is_no else self._handle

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
        """The start; of several, the one at which the best route begins."""
        starts = self.starts
        if len(starts) == 1:
            return starts[0]
        return as_cell(lib.wend_route_start(self._best)) if self._best else None

    @property
    def goals(self) -> list[Cell]:
        return cell_list(lib.wend_query_goals, self._query)

    @property
    def to(self) -> Cell | None:
        """The goal; of several, the one that the best route reaches."""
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
    def waypoints_metres(self) -> list[tuple[float, float, float]] | None:
        """The same as (x, y, yaw), on a map with a scale."""
        poses = self.to_dict().get("waypoints_metres") if self.waypoints else None
        return [(float(x), float(y), float(yaw)) for x, y, yaw in poses] if poses else None

    @cached_property
    def walls(self) -> list[Saving] | None:
        """Of `walls`: each wall that is worth breaking, best first."""
        return savings_of(self._handle) if self.question == "walls" else None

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
        return 0 if self.question == "count" and self.verdict == "no" else None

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

    def to_json(self, *, no_route: bool = False) -> str:
        """The line that the command prints with --json, without its newline."""
        reading = make_request(self._grid.source.options)
        options = lib.wend_request_read_options(reading)
        spelled = json.dumps(self.id, default=operator.index)  # which takes NumPy's integers
        members = None if self.id is None else f'"id":{spelled}'.encode()
        flags = lib.WEND_OUTPUT_NO_ROUTE if no_route else 0
        grid = self._grid.handle
        line = written(lib.wend_write_json, self._handle, grid, options, members, flags)
        return line.decode().rstrip("\n")

    def to_dict(self, *, no_route: bool = False) -> dict[str, Any]:
        """The same, parsed."""
        return dict(json.loads(self.to_json(no_route=no_route)))

    def _plain_json(self) -> str:
        """All that the answer holds, and nothing of its map."""
        flags = lib.WEND_OUTPUT_NEXT
        return written(lib.wend_write_json, self._handle, None, None, None, flags).decode()

    def _substance(self) -> str:
        """The JSON without its last members, which tell only where the question came from."""
        return re.split(r',"(?:assumed|notes)":\[|}\n', self._plain_json(), maxsplit=1)[0]

    def __bool__(self) -> bool:
        return self.verdict == "yes"

    def __eq__(self, other: object) -> bool:
        """Whether the question, its rules and all that was found are the same."""
        if not isinstance(other, Answer):
            return NotImplemented
        return self._substance() == other._substance()

    def __getstate__(self) -> dict[str, Any]:
        plain = self._plain_json()
        return {"format": PICKLE_FORMAT, "json": plain, "id": self.id, "map": self._grid.state}

    def __setstate__(self, state: dict[str, Any]) -> None:
        check_pickle_format(state)
        grid = _restored.get(id(state["map"]))
        if grid is None:
            grid = restore(state["map"])
            grid.state = state["map"]
            _restored[id(grid.state)] = grid
        self._found = lib.glue_adopt(byref(parse_answer(state["json"])))
        self._grid, self.id = grid, state["id"]

    def _sentence(self) -> str:
        return written(lib.wend_write_sentence, self._handle).decode()

    def __str__(self) -> str:
        details = written(lib.wend_write_details, self._handle).decode()
        assumed = written(lib.wend_write_assumptions, self._handle, self._grid.handle).decode()
        return in_python_words(f"{self._sentence()}{assumed}\n{details}".strip())

    def __repr__(self) -> str:
        return f"<wend.Answer {self.question}: {self._sentence()}>"


class Distances(FieldView, Answer):
    """The answer of `distances`, which can also be read as an array."""

    def _field(self) -> tuple[int | None, object]:
        return lib.wend_answer_field(self._handle), self._found


def answer_of(question: str, found: Found, grid: Snapshot) -> Answer:
    answer = object.__new__(Distances if question == "distances" else Answer)
    answer._found, answer._grid = found, grid
    return answer
