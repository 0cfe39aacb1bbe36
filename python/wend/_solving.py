"""Runs a search: which solver it gets, and how it reports progress and sees Ctrl-C."""

from __future__ import annotations

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from ._library import lib
from ._native import Handle, SolverHandle, make, optional, owner


@dataclass(frozen=True)
class Progress:
    """How far a search has come. A part that it cannot tell is None."""

    work: int  # steps so far, of a few nanoseconds each
    fraction: float | None
    best: int | None  # the moves of the longest route found
    at_most: int | None
    undecided: int | None  # how many lengths


def _report(listener: Callable[[Progress], object], address: int) -> bool:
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


def heed_signals(address: int) -> bool | None:
    """Only the main thread handles signals, so any other need not be asked again."""
    return threading.get_ident() == threading.main_thread().ident or None


def poll(progress: Callable[[Progress], object] | None = None) -> object:
    """The `goes_on` of glue.h for a long call."""
    if progress is None:
        return heed_signals
    if not callable(progress):
        raise TypeError(f"progress must be a function, not {type(progress).__name__}")
    return partial(_report, progress)


# One that gives freed memory back to the system. malloc is faster for many small queries, but keeps
# freed blocks, and so would take the process well past a limit that the caller has named.
_FrugalSolver = owner("solver")


def take_solver(idle: list[Handle], arguments: Mapping[str, Any]) -> Handle:
    """An idle one if it suits, since a solver keeps its scratch memory for the next query."""
    kind = SolverHandle if arguments.get("memory_limit") is None else _FrugalSolver
    try:
        if isinstance(solver := idle.pop(), kind):
            return solver
    except IndexError:
        pass
    allocator = lib.wend_host_allocator() if kind is _FrugalSolver else None
    return make(kind, lib.wend_solver_create, allocator)
