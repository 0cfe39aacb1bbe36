"""Routes one at a time, each found only when it is asked for."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from ctypes import byref
from typing import Any

from ._answer import Answer, answer_of
from ._library import lib
from ._native import AnswerHandle, call, make
from ._settings import ARGUMENTS_OF
from ._snapshot import Snapshot
from ._solving import poll, take_solver

_LIMIT_ERRORS = {"time-limit": TimeoutError, "memory-limit": MemoryError}


def _answers(grid: Snapshot, how: dict[str, Any]) -> Generator[Answer | None, None, None]:
    """Gives None once the question has been accepted, and then each of the library's answers."""
    goes_on, began = poll(how.pop("progress", None)), lib.wend_host_seconds()
    request, solver = grid.request("routes", ARGUMENTS_OF["routes"], how), take_solver([], how)
    call(lib.glue_begin_routes, goes_on, solver, grid.handle, request)
    yield None
    while handle := make(AnswerHandle, lib.glue_next_route, goes_on, solver, request, began):
        yield answer_of("routes", lib.glue_adopt(byref(handle)), grid)


class Routes(Iterator[Answer]):
    """The iterator of `Map.routes`. It sees the map as it was, and may be dropped at any time."""

    reason: str | None = None  # these two, once it has ended: why there is no route, or "cancelled"
    reason_text: str | None = None
    at_least: bool = False  # it has reached `limit`, so there may be more routes

    def __init__(self, grid: Snapshot, how: dict[str, Any]) -> None:
        self._answers = _answers(grid, how)
        next(self._answers)

    def __next__(self) -> Answer:
        answer = next(self._answers)
        assert answer is not None
        if answer:
            self.at_least = answer.at_least
            return answer
        self.close()
        self.reason, self.reason_text = answer.reason, answer.reason_text
        raise _LIMIT_ERRORS.get(self.reason or "", StopIteration)(self.reason_text)

    def close(self) -> None:
        """End it, and free the memory of its search."""
        self._answers.close()
