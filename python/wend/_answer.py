"""An answer as a whole: its words, JSON and picture, and how it is compared and pickled."""

from __future__ import annotations

import json
import operator
import re
import weakref
from ctypes import byref
from functools import cached_property
from typing import Any

from ._field import FieldView
from ._findings import Findings
from ._library import lib
from ._native import AnswerHandle, Found, Handle, InputError, make, make_request, written
from ._pictures import Drawable
from ._settings import in_python_words
from ._snapshot import Snapshot, restore
from ._types import PICKLE_FORMAT, check_pickle_format

# By the id of a pickled map's state, which each value keeps alive: answers that shared a map when
# they were pickled share one again.
_restored: weakref.WeakValueDictionary[int, Snapshot] = weakref.WeakValueDictionary()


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
    _grid: Snapshot

    def __init__(self) -> None:
        raise TypeError("an Answer comes from a question, such as Map.shortest")

    def _subject(self) -> tuple[Snapshot, Handle | int]:
        """A picture adds the evidence to a no, so it gets a copy that no other thread reads."""
        is_no = self.verdict == "no"
        return self._grid, parse_answer(self._plain_json()) if is_no else self._handle

    @cached_property
    def waypoints_metres(self) -> list[tuple[float, float, float]] | None:
        """The same as (x, y, yaw), on a map with a scale."""
        poses = self.to_dict().get("waypoints_metres") if self.waypoints else None
        return [(float(x), float(y), float(yaw)) for x, y, yaw in poses] if poses else None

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


def answer_of(question: str, found: Found, grid: Snapshot) -> Answer:
    answer = object.__new__(Distances if question == "distances" else Answer)
    answer._found, answer._grid = found, grid
    return answer
