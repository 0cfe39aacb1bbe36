"""An answer as a whole: its words, JSON and picture, and how it is compared and pickled."""

from __future__ import annotations

import json
import operator
import re
import weakref
from ctypes import byref
from functools import cached_property
from typing import Any, TypeVar

from ._field import FieldView
from ._findings import Findings
from ._library import lib
from ._native import AnswerHandle, Found, Handle, InputError, make, make_request, written
from ._pictures import Drawable
from ._reference import Reference, offer
from ._settings import in_python_words
from ._shared import Shared
from ._snapshot import Snapshot, restore
from ._types import PICKLE_FORMAT, REFERENCE_PICKLE_FORMAT, check_pickle_format

Self = TypeVar("Self", bound="Answer")

# By the id of a pickled map's state, which each value keeps alive: answers that shared a map when
# they were pickled share one again.
_restored: weakref.WeakValueDictionary[int, Snapshot] = weakref.WeakValueDictionary()


def _restored_map(state: dict[str, Any]) -> Snapshot:
    grid = _restored.get(id(state))
    if grid is None:
        grid = _restored[id(state)] = restore(state)
        grid.state = state
        offer(grid, is_unpickled=True)
    return grid


def parse_answer(text: str | bytes) -> Handle:
    data = text.encode() if isinstance(text, str) else text
    handle = make(AnswerHandle, lib.wend_answer_from_json, None, data, len(data), None)
    if not handle:
        raise InputError("this records a question that was never asked, and holds no answer")
    return handle


class Answer(Findings, Drawable):
    """True when its verdict is "yes". A part that this answer does not have is None."""

    id: Any = None  # of the query, in a batch
    distances: Any = None  # see Distances
    _grid: Snapshot | Reference

    def __init__(self) -> None:
        raise TypeError("an Answer comes from a question, such as Map.shortest")

    def _map(self) -> Snapshot | None:
        return self._grid.find() if isinstance(self._grid, Reference) else self._grid

    def _subject(self) -> tuple[Snapshot, Handle | int]:
        """A picture adds the evidence to a no, so it gets a copy that no other thread reads."""
        if not (grid := self._map()):
            raise ValueError("a picture needs the map, which the answers of a batch leave out of "
                             "their pickles; load that map and draw answer.with_map(grid)")
        return grid, parse_answer(self._plain_json()) if self.verdict == "no" else self._handle

    def _repr_svg_(self) -> str | None:
        return self.to_svg() if self._map() else None

    def with_map(self: Self, grid: Shared) -> Self:
        """A copy of a batch's answer that holds its map, in pickles too, as other answers do.

        `grid` must be as the map was when it was asked.
        """
        if not isinstance(grid, Shared):
            raise TypeError(f"with_map takes a wend.Map, not {type(grid).__name__}")
        snapshot = grid._snapshot()
        if snapshot.digest != self._grid.digest:
            raise ValueError("this is not the map that was asked, or it has been edited since")
        answer = object.__new__(type(self))
        answer._found, answer._grid, answer.id = self._found, snapshot, self.id
        return answer

    @cached_property
    def waypoints_metres(self) -> list[tuple[float, float, float]] | None:
        """The same as (x, y, yaw), on a map with a scale."""
        poses = self.to_dict().get("waypoints_metres") if self.waypoints else None
        return [(float(x), float(y), float(yaw)) for x, y, yaw in poses] if poses else None

    def to_json(self, *, no_route: bool = False) -> str:
        """The line that the command prints with --json, without its newline."""
        reading = make_request(self._grid.options)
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
        version = REFERENCE_PICKLE_FORMAT if isinstance(self._grid, Reference) else PICKLE_FORMAT
        plain = self._plain_json()
        return {"format": version, "json": plain, "id": self.id, "map": self._grid.state}

    def __setstate__(self, state: dict[str, Any]) -> None:
        check_pickle_format(state)
        is_whole = state["format"] != REFERENCE_PICKLE_FORMAT
        self._grid = _restored_map(state["map"]) if is_whole else Reference.opened(state["map"])
        self._found = lib.glue_adopt(byref(parse_answer(state["json"])))
        self.id = state["id"]

    def _sentence(self) -> str:
        return written(lib.wend_write_sentence, self._handle).decode()

    def __str__(self) -> str:
        details = written(lib.wend_write_details, self._handle).decode()
        on_map = self._handle, self._grid.handle
        details += written(lib.wend_write_waypoints_metres, *on_map).decode()
        assumed = written(lib.wend_write_assumptions, *on_map).decode()
        return in_python_words(f"{self._sentence()}{assumed}\n{details}".strip())

    def __repr__(self) -> str:
        return f"<wend.Answer {self.question}: {self._sentence()}>"


class Distances(FieldView, Answer):
    """The answer of `distances`, which can also be read as an array."""

    def _field(self) -> tuple[int | None, object]:
        return lib.wend_answer_field(self._handle), self._found


def answer_of(question: str, found: Found, grid: Snapshot | Reference) -> Answer:
    answer = object.__new__(Distances if question == "distances" else Answer)
    answer._found, answer._grid = found, grid
    return answer
