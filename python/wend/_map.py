"""The questions that a map answers."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from ctypes import byref
from typing import Any, Literal, Union, overload

from ._answer import Answer
from ._batch import Batch
from ._check import Check, check_answer, check_route
from ._grid import Grid, Place, Places
from ._native import CLimits, call, lib
from ._query import Listener, borrowed_solver, build_query, make_limits, solve
from ._types import Diagonal

Breaks = Union[int, Literal["any"], None]


class Map(Grid):
    """A grid of open, wall and solid cells. Any thread may ask or edit at any time.

    A cell is (row, col), from 0 at the top left. `start` and `goal` default to the map's marks,
    else on a plain grid to the top left and the bottom right. Past `time_limit` seconds or
    `memory_limit` megabytes, the verdict is "unknown". `jobs` is the most threads, by default all
    cores.
    During a long search, `progress` is called now and then with a `Progress`. If it raises
    StopIteration, the search ends in "unknown".
    """

    def _ask(self, question: str, start: Any, goal: Any, limits: CLimits, **rules: Any) -> Answer:
        grid = self._snapshot()
        query = build_query(grid, question, start, goal, rules)
        with borrowed_solver(self._idle_solvers, limits) as solver:
            return Answer._of(solve(solver, grid, query, limits), grid)

    def shortest(
        self,
        start: Place | None = None,
        goal: Places | None = None,
        *,
        breaks: Breaks = None,
        diagonal: Diagonal = "never",
        break_cost: int = 0,
        nearest: bool = False,
        time_limit: float | None = None,
        memory_limit: float | None = None,
        jobs: int | None = None,
        progress: Listener | None = None,
    ) -> Answer:
        """The cheapest route that breaks at most `breaks` walls, to the nearest of the goals."""
        limits = make_limits(time_limit, memory_limit, jobs, progress)
        rules = {"breaks": breaks, "diagonal": diagonal, "break_cost": break_cost}
        return self._ask("shortest", start, goal, limits, nearest=nearest, **rules)

    def tradeoff(
        self,
        start: Place | None = None,
        goal: Places | None = None,
        *,
        breaks: Breaks = None,
        diagonal: Diagonal = "never",
        break_cost: int = 0,
        no_route: bool = False,
        time_limit: float | None = None,
        memory_limit: float | None = None,
        jobs: int | None = None,
        progress: Listener | None = None,
    ) -> Answer:
        """What each further break saves, in `answer.options`.

        With `no_route`, the options keep their numbers but no cells, which can save much memory.
        """
        limits = make_limits(time_limit, memory_limit, jobs, progress)
        rules = {"breaks": breaks, "diagonal": diagonal, "break_cost": break_cost}
        return self._ask("tradeoff", start, goal, limits, no_route=no_route, **rules)

    def exact(
        self,
        start: Place | None = None,
        goal: Place | None = None,
        *,
        moves: int | None = None,
        breaks: Breaks = None,
        time_limit: float | None = None,
        memory_limit: float | None = None,
        jobs: int | None = None,
        progress: Listener | None = None,
    ) -> Answer:
        """A route of exactly `moves` moves that enters no cell twice."""
        limits = make_limits(time_limit, memory_limit, jobs, progress)
        return self._ask("exact", start, goal, limits, moves=moves, breaks=breaks)

    def lengths(
        self,
        start: Place | None = None,
        goal: Place | None = None,
        *,
        time_limit: float | None = None,
        memory_limit: float | None = None,
        jobs: int | None = None,
        progress: Listener | None = None,
    ) -> Answer:
        """Every number of moves that has a route, in `answer.lengths`."""
        limits = make_limits(time_limit, memory_limit, jobs, progress)
        return self._ask("lengths", start, goal, limits)

    def longest(
        self,
        start: Place | None = None,
        goal: Place | None = None,
        *,
        time_limit: float | None = None,
        memory_limit: float | None = None,
        jobs: int | None = None,
        progress: Listener | None = None,
    ) -> Answer:
        """The longest route. At a limit, the best so far and the bound `answer.at_most`."""
        limits = make_limits(time_limit, memory_limit, jobs, progress)
        return self._ask("longest", start, goal, limits)

    def count(
        self,
        start: Place | None = None,
        goal: Place | None = None,
        *,
        moves: int | None = None,
        by_moves: bool = False,
        time_limit: float | None = None,
        memory_limit: float | None = None,
        jobs: int | None = None,
        progress: Listener | None = None,
    ) -> Answer:
        """How many routes there are, in `answer.count`."""
        limits = make_limits(time_limit, memory_limit, jobs, progress)
        return self._ask("count", start, goal, limits, moves=moves, by_moves=by_moves)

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
        """
        batch = Batch(self._snapshot(), queries, defaults)
        return batch.run(self._idle_solvers, jobs, return_exceptions)

    def prepare(
        self,
        *,
        diagonal: Diagonal,
        time_limit: float | None = None,
        memory_limit: float | None = None,
        jobs: int | None = None,
    ) -> None:
        """Index the map, so that many `shortest` queries with this `diagonal` run faster.

        It is never needed. An edit may undo it, and a copy or a pickle is not prepared.
        """
        rules = {"diagonal": diagonal, "breaks": 0}
        sample = build_query(self._snapshot(), "shortest", (0, 0), None, rules)
        limits = make_limits(time_limit, memory_limit, jobs)
        with self._lock, borrowed_solver(self._idle_solvers, limits) as solver:
            prepared = self._copied_handle()
            call(lib.glue_prepare, solver, byref(limits), prepared, sample)
            self._handle, self._lent = prepared, None

    def check(self, answer: Answer | str | bytes | Mapping[str, Any]) -> Check:
        """Whether an answer, or its JSON, holds on this map as it is now.

        It verifies that routes are legal and as stated, and not that none is better.
        """
        return check_answer(self._snapshot(), answer)

    def check_route(
        self,
        route: Iterable[Sequence[int]],
        start: Place | None = None,
        goal: Places | None = None,
        *,
        moves: int | None = None,
        breaks: Breaks = None,
        diagonal: Diagonal = "never",
        break_cost: int = 0,
    ) -> Check:
        """Whether these cells are a legal route under these rules."""
        grid = self._snapshot()
        rules = {"moves": moves, "breaks": breaks, "diagonal": diagonal, "break_cost": break_cost}
        query = build_query(grid, "shortest" if moves is None else "exact", start, goal, rules)
        return check_route(grid, query, route)
