"""Many queries on one map, on several threads."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from ctypes import c_bool
from typing import Any

from ._answer import Answer
from ._native import Handle
from ._query import QUESTIONS, RULES_OF, borrowed_solver, build_query, job_count, make_limits, solve
from ._snapshot import Snapshot
from ._types import ReadOptions, choice

_RULES = {rule for rules in RULES_OF.values() for rule in rules}
_MEMBERS = _RULES | {"question", "id", "start", "goal", "time_limit", "memory_limit"}
_NEUTRAL = {"breaks": 0, "diagonal": "never", "break_cost": 0}  # any question accepts these
_ALIASES = {"from": "start", "to": "goal"}
_FOR_READING = ReadOptions.__annotations__

# These shape the command's output, and mean nothing to an Answer.
_PASSED_OVER = {"json", "no_route"}


def _members(query: Any) -> dict[str, Any]:
    if not isinstance(query, Mapping):
        raise TypeError(f"a query must be a dict, not {type(query).__name__}")
    members = {}
    for key, value in query.items():
        name = _ALIASES.get(key) or str(key).replace("-", "_")
        if name in _FOR_READING:
            raise ValueError(f"{key!r} shapes the map, so give it to wend.load, not to a query")
        if name not in _MEMBERS and name not in _PASSED_OVER:
            raise ValueError(f"a query has no member {key!r}; it has {', '.join(sorted(_MEMBERS))}")
        if name in members:
            raise ValueError(f"{name!r} is given twice")
        if value is not None:
            members[name] = value
    return members


class Batch:
    def __init__(self, grid: Snapshot, queries: Iterable[Any], defaults: Mapping[str, Any]) -> None:
        if isinstance(queries, (Mapping, str, bytes)):
            raise TypeError(f"queries must be a list of dicts, not {type(queries).__name__}")
        self.grid = grid
        self.defaults = _members(defaults)
        self.queries = list(queries)
        self.results: list[Any] = [None] * len(self.queries)
        self.unclaimed: Iterator[int] = iter(())
        self.claiming = threading.Lock()
        self.cancelled = c_bool()
        self.workers = 1

    def answer(self, idle: list[Handle], query: Any, jobs: int) -> Answer:
        own = _members(query)
        given = {**self.defaults, **own}
        question = QUESTIONS[choice("question", given.get("question", "shortest"), QUESTIONS)]
        for rule in _RULES.intersection(own).difference(RULES_OF[question]):
            if own[rule] is not False and own[rule] != _NEUTRAL.get(rule):
                raise ValueError(f"{question} does not support {rule!r}")
        rules = {rule: given.get(rule) for rule in RULES_OF[question]}
        built = build_query(self.grid, question, given.get("start"), given.get("goal"), rules)
        seconds, megabytes = given.get("time_limit"), given.get("memory_limit")
        sharers = 1 if "memory_limit" in own else self.workers
        limits = make_limits(seconds, megabytes, jobs, sharers=sharers, cancelled=self.cancelled)
        with borrowed_solver(idle, limits) as solver:
            answer = Answer._of(solve(solver, self.grid, built, limits), self.grid)
        answer.id = given.get("id")
        return answer

    def claim(self) -> int | None:
        with self.claiming:
            return None if self.cancelled else next(self.unclaimed, None)

    def work(self, idle: list[Handle], jobs: int, go_on: bool) -> None:
        while (index := self.claim()) is not None:
            try:
                self.results[index] = self.answer(idle, self.queries[index], jobs)
            except (TypeError, ValueError) as error:
                error.args = (f"query {index}: {error}",)
                self.results[index] = error
                if not go_on:
                    self.cancelled.value = True

    def share(self, indices: Sequence[int], idle: list[Handle], jobs: int, go_on: bool) -> None:
        """The calling thread only waits, so that it is free to take Ctrl-C."""
        self.unclaimed = iter(indices)
        arguments = (idle, jobs // self.workers, go_on)
        with ThreadPoolExecutor(self.workers) as pool:
            try:
                for task in [pool.submit(self.work, *arguments) for _ in range(self.workers)]:
                    task.result()
            except BaseException:
                self.cancelled.value = True
                raise

    def outgrew_its_share(self, index: int) -> bool:
        result = self.results[index]
        if not isinstance(result, Answer) or result.reason != "memory-limit":
            return False
        return "memory_limit" not in _members(self.queries[index])

    def run(self, idle: list[Handle], jobs: int | None, return_exceptions: bool) -> list[Any]:
        """A query that outgrows its share of the memory tries again alone, as on one job."""
        most, everyone = job_count(jobs), range(len(self.queries))
        self.workers = max(1, min(most, len(everyone)))
        self.share(everyone, idle, most, return_exceptions)
        if self.workers > 1 and (large := list(filter(self.outgrew_its_share, everyone))):
            idle.clear()  # solvers keep memory
            self.workers = 1
            self.share(large, idle, most, return_exceptions)
        for result in () if return_exceptions else self.results:
            if isinstance(result, Exception):
                raise result
        return self.results
