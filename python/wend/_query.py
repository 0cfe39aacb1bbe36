"""Builds a C query from Python's arguments, and runs it under its limits."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from ctypes import byref, c_bool, pointer
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from ._native import AnswerHandle, CCell, CLimits, Handle, QueryHandle, SolverHandle
from ._native import call, lib, make, optional, owner
from ._snapshot import Snapshot
from ._types import DIAGONALS, INT64_MAX, amount, choice, integer, switch
from ._waiting import is_main_thread

# In the order of the C enum.
RULES_OF = {
    "shortest": ("breaks", "diagonal", "break_cost", "nearest"),
    "tradeoff": ("breaks", "diagonal", "break_cost"),
    "exact": ("moves", "breaks"),
    "lengths": (),
    "longest": (),
    "count": ("moves", "by_moves"),
}
QUESTIONS = tuple(RULES_OF)
MOST_JOBS = 1024
_ASSUMED_BREAKS, _ASSUMED_MOVES = 4, 8


@dataclass(frozen=True)
class Progress:
    """How far a search has come. A part that it cannot tell is None."""

    work: int  # steps so far, of a few nanoseconds each
    fraction: float | None
    best: int | None  # the moves of the longest route found
    at_most: int | None
    undecided: int | None  # how many lengths


Listener = Callable[[Progress], object]


def _goes_on(listener: Listener, address: int) -> bool:
    fraction = lib.wend_progress_fraction(address)
    progress = Progress(
        lib.wend_progress_work(address),
        fraction if fraction >= 0 else None,
        optional(lib.wend_progress_best(address)),
        optional(lib.wend_progress_at_most(address)),
        optional(lib.wend_progress_undecided(address)),
    )
    try:
        listener(progress)
    except StopIteration:
        return False
    return True


def _set_ends(query: Handle, grid: Snapshot, start: Any, goal: Any) -> None:
    if start is not None:
        call(lib.wend_query_set_start, query, CCell(*grid.find_one("the start", start)))
    elif grid.start is None and grid.goals:
        raise ValueError("the map marks a goal but no start; name one")
    if goal is None:
        return
    goals = grid.find_all("the goal", goal)
    if not goals:
        raise ValueError("the list of goals is empty")
    for cell in goals:
        call(lib.wend_query_add_goal, query, CCell(*cell))


def _set_rule(query: Handle, name: str, value: Any) -> None:
    if name == "breaks":
        if isinstance(value, str) and value != "any":
            raise ValueError(f"breaks must be a whole number or 'any', not {value!r:.40}")
        most = INT64_MAX if isinstance(value, str) else value
        call(lib.wend_query_set_max_breaks, query, integer("breaks", most, 0, INT64_MAX))
    elif name == "diagonal":
        call(lib.wend_query_set_diagonal, query, choice(name, value, DIAGONALS))
    elif name == "no_route":
        call(lib.wend_query_set, query, b"no-route", b"true" if switch(name, value) else b"false")
    elif name in ("nearest", "by_moves"):
        call(getattr(lib, f"wend_query_set_{name}"), query, switch(name, value))
    else:
        call(getattr(lib, f"wend_query_set_{name}"), query, integer(name, value, 0, INT64_MAX))


def build_query(
    grid: Snapshot, question: str, start: Any, goal: Any, rules: Mapping[str, Any]
) -> Handle:
    """A rule of None is left at its default, which the map's header may give."""
    query = make(QueryHandle, lib.wend_query_create, None, QUESTIONS.index(question))
    _set_ends(query, grid, start, goal)
    call(lib.wend_map_set_header, grid.handle, *(-1 if number is None else number for number in (
        grid.source.default_breaks, grid.source.default_moves)))
    lib.wend_query_use_header(query)
    for name, value in rules.items():
        if value is not None:
            _set_rule(query, name, value)
    return query


@lru_cache(maxsize=None)
def _default_memory() -> int:
    return int(lib.glue_default_memory())


def job_count(jobs: int | None) -> int:
    wanted: int = lib.glue_cores() if jobs is None else integer("jobs", jobs, 1, INT64_MAX)
    return min(wanted, MOST_JOBS)


def make_limits(
    time_limit: float | None,
    memory_limit: float | None,
    jobs: int | None,
    progress: Listener | None = None,
    *,
    sharers: int = 1,
    cancelled: c_bool | None = None,
) -> CLimits:
    """For the calling thread. `sharers` queries at once divide the memory."""
    seconds = math.inf if time_limit is None else amount("time_limit", time_limit)
    size = _default_memory()
    if memory_limit is not None:
        size = math.ceil(min(amount("memory_limit", memory_limit) * 2**20, sys.maxsize))
    flag = None if cancelled is None else pointer(cancelled)
    limits = CLimits(seconds, max(1, size // sharers), job_count(jobs), is_main_thread(), flag)
    limits.is_tight = memory_limit is not None
    if progress is not None:
        if not callable(progress):
            raise TypeError(f"progress must be a function, not {type(progress).__name__}")
        limits.goes_on = partial(_goes_on, progress)
    return limits


_TightSolver = owner("solver")  # one that was made with glue_tight_allocator


@contextmanager
def borrowed_solver(idle: list[Handle], limits: CLimits) -> Iterator[Handle]:
    """A solver keeps its scratch memory for the next query, and serves one thread at a time."""
    kind = _TightSolver if limits.is_tight else SolverHandle
    try:
        solver = idle.pop()
    except IndexError:
        solver = None
    if solver is None or not isinstance(solver, kind):
        allocator = lib.glue_tight_allocator() if limits.is_tight else None
        solver = make(kind, lib.wend_solver_create, allocator)
    yield solver
    idle.append(solver)


def solve(solver: Handle, grid: Snapshot, query: Handle, limits: CLimits) -> Handle:
    return make(AnswerHandle, lib.glue_solve, solver, byref(limits), grid.handle, query)
