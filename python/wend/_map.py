"""The questions that a map answers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, cast, overload

from ._answer import Answer, Distances, answer_of
from ._batch import answer_all
from ._check import CHECK_LIMITS, Check, check_answer, check_route
from ._field import Field
from ._grid import Grid
from ._library import lib
from ._listing import Routes
from ._native import ask, call, make_request
from ._settings import ARGUMENTS_OF, LIMITS, QUESTIONS, RULES, rules_of, spelled
from ._signatures import Function, takes
from ._solving import heed_signals, poll, take_solver
from ._types import Diagonal, Place, Places, is_free

_ROUTE_RULES = rules_of("shortest", "exact")
_NUMBER_AND_ARGUMENTS = {name: (i, ARGUMENTS_OF[name]) for i, name in enumerate(QUESTIONS)}


def _question(name: str) -> Callable[[Function], Function]:
    return takes(ARGUMENTS_OF[name], progress="Callable[[Progress], object]")


class Map(Grid):
    """A grid of open, wall and solid cells. Any thread may ask or edit at any time.

    A cell is (row, col), from 0 at the top left. `start` and `goal` default to the map's marks,
    else on a plain grid to the top left and the bottom right. Each question lists its rules and
    limits; one that is None keeps its default. Where routes enter no cell twice, either end may be
    "any".

    During a long search, `progress` is called now and then with a `Progress`. If it raises
    StopIteration, the search ends in "unknown".
    """

    def _ask(self, question: str, start: Any, goal: Any, how: dict[str, Any]) -> Answer:
        grid = self._current or self._snapshot()
        if grid.shapes_questions:
            how = grid.completed(question, start, how)
        goes_on = poll(how.pop("progress")) if "progress" in how else heed_signals
        solver = take_solver(self._idle_solvers, how)
        number, table = _NUMBER_AND_ARGUMENTS[question]
        found = ask(goes_on, solver.value, grid.address, number, table, start, goal, how)
        self._idle_solvers.append(solver)
        return answer_of(question, found, grid)

    @_question("shortest")
    def shortest(
        self, start: Places | None = None, goal: Places | None = None, **how: Any
    ) -> Answer:
        """The cheapest route that breaks at most `breaks` walls, between the best of the ends."""
        return self._ask("shortest", start, goal, how)

    @_question("tradeoff")
    def tradeoff(
        self, start: Places | None = None, goal: Places | None = None, **how: Any
    ) -> Answer:
        """What each further break saves, in `answer.options`."""
        return self._ask("tradeoff", start, goal, how)

    @_question("walls")
    def walls(self, start: Places | None = None, goal: Places | None = None, **how: Any) -> Answer:
        """What each wall would save if it alone were broken, in `answer.walls`."""
        return self._ask("walls", start, goal, how)

    @_question("distances")
    def distances(self, start: Places | None = None, **how: Any) -> Distances:
        """The cost of reaching every cell from the nearest start, or of getting `toward` a cell."""
        return cast(Distances, self._ask("distances", start, None, how))

    @takes(ARGUMENTS_OF["distances"])
    def distances_into(self, field: Field, start: Places | None = None, **how: Any) -> None:
        """The same into a `Field`. With `within`, it costs only the area that it reaches.

        A limit raises TimeoutError or MemoryError, and leaves every cell out of reach.
        """
        if not isinstance(field, Field):
            raise TypeError(f"field must be a wend.Field, not {type(field).__name__}")
        grid = self._snapshot()
        request = grid.request("distances", ARGUMENTS_OF["distances"], {"start": start, **how})
        solver = take_solver(self._idle_solvers, how)
        field._fill(solver, grid.handle, request)
        self._idle_solvers.append(solver)

    @_question("exact")
    def exact(self, start: Place | None = None, goal: Place | None = None, **how: Any) -> Answer:
        """A route of exactly `moves` moves that enters no cell twice; with "all", every cell."""
        return self._ask("exact", start, goal, how)

    @_question("lengths")
    def lengths(self, start: Place | None = None, goal: Place | None = None, **how: Any) -> Answer:
        """Every number of moves that has a route, in `answer.lengths`."""
        return self._ask("lengths", start, goal, how)

    @_question("longest")
    def longest(self, start: Place | None = None, goal: Place | None = None, **how: Any) -> Answer:
        """The longest route. At a limit, the best so far and the bound `answer.at_most`."""
        return self._ask("longest", start, goal, how)

    @_question("count")
    def count(self, start: Place | None = None, goal: Place | None = None, **how: Any) -> Answer:
        """How many routes there are, in `answer.count`. One or two are in `answer.routes`."""
        return self._ask("count", start, goal, how)

    @_question("routes")
    def routes(self, start: Place | None = None, goal: Place | None = None, **how: Any) -> Routes:
        """An iterator with an answer for each of the first `limit` routes, or of a `sample`.

        `time_limit` counts from this call. A limit raises TimeoutError or MemoryError.
        """
        return Routes(self._snapshot(), {"start": start, "goal": goal, **how})

    @overload
    def batch(
        self,
        queries: Iterable[Mapping[str, Any]],
        *,
        jobs: int | None = None,
        return_exceptions: Literal[False] = False,
        **defaults: Any,
    ) -> list[Answer]:
        ...

    @overload
    def batch(
        self,
        queries: Iterable[Mapping[str, Any]],
        *,
        jobs: int | None = None,
        return_exceptions: Literal[True],
        **defaults: Any,
    ) -> list[Answer | Exception]:
        ...

    def batch(
        self,
        queries: Iterable[Mapping[str, Any]],
        *,
        jobs: int | None = None,
        return_exceptions: bool = False,
        **defaults: Any,
    ) -> list[Any]:
        """Answer queries in order, on up to `jobs` threads.

        A query is a dict like a line of `wend batch`. `defaults` go to each query that takes them.
        A bad query raises, or with `return_exceptions` has its exception in its place.
        The answers pickle without their map; see `Answer.with_map`.
        """
        return answer_all(self._snapshot(), queries, defaults, jobs, bool(return_exceptions))

    @takes(LIMITS)
    def prepare(self, *, diagonal: Diagonal, **limits: Any) -> None:
        """Index the map, so that many `shortest` queries with this `diagonal` run faster.

        It is never needed. An edit may undo it, and a copy or a pickle is not prepared.
        """
        sample = make_request(spelled(RULES, {"diagonal": diagonal}) + spelled(LIMITS, limits))
        with self._lock:
            prepared = self._copied_handle()
            call(lib.glue_prepare, poll(), take_solver([], limits), prepared, sample)
            self._replace(prepared, self._source)

    @takes(CHECK_LIMITS)
    def check(self, answer: Answer | str | bytes | Mapping[str, Any], **limits: Any) -> Check:
        """Whether an answer, or its JSON, holds on this map as it is now.

        It verifies that routes are legal and as stated, and by a plain search that none is better.
        At a limit the verdict is "unknown".
        """
        return check_answer(self._snapshot(), answer, limits)

    @takes(_ROUTE_RULES)
    def check_route(
        self,
        route: Iterable[Sequence[int]],
        start: Places | None = None,
        goal: Places | None = None,
        **rules: Any,
    ) -> Check:
        """Whether these cells are a legal route under these rules."""
        grid, question = self._snapshot(), "shortest" if rules.get("moves") is None else "exact"
        if question == "shortest" and any(is_free(end) for end in (start, goal)):
            question = "longest"  # whose routes enter no cell twice, and have any length
        request = grid.request(question, _ROUTE_RULES, {"start": start, "goal": goal, **rules})
        return check_route(grid, request, route)
