"""Many queries on one map. The library runs the threads, and shares the memory among them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from ctypes import byref
from typing import Any

from ._answer import answer_of
from ._library import lib
from ._native import AnswerHandle, Handle, RequestHandle, call, make, make_request
from ._reference import Reference, Slot
from ._settings import ARGUMENTS_OF, LIMITS, PYTHON_NAMES, QUESTIONS, READ_OPTIONS, RULES, spelled
from ._snapshot import Snapshot
from ._solving import poll, take_solver
from ._types import choice, is_free

_SETTINGS = {**RULES, **LIMITS}
_MEMBERS = {*_SETTINGS, "question", "id"} - {"jobs"}

# In a line of `wend batch` these shape the output. Here Answer.to_json does that.
_PASSED_OVER = {"json", "no_route"}

# Rules that a query cannot have together, so that its own hides the default of the other.
_RIVALS = {"limit": "sample", "sample": "limit", "at_most": "by_moves", "by_moves": "at_most"}


def _members(query: Any) -> dict[str, Any]:
    if not isinstance(query, Mapping):
        raise TypeError(f"a query must be a dict, not {type(query).__name__}")
    members = {}
    for key, value in query.items():
        name = PYTHON_NAMES.get(key) or str(key).replace("-", "_")
        if name in READ_OPTIONS:
            raise ValueError(f"{key!r} shapes the map, so give it to wend.load, not to a query")
        if name not in _MEMBERS and name not in _PASSED_OVER:
            raise ValueError(f"a query has no member {key!r}; it has {', '.join(sorted(_MEMBERS))}")
        if name in members:
            raise ValueError(f"{name!r} is given twice")
        if value is not None and name not in _PASSED_OVER:
            members[name] = value
    return members


def _takes(question: str, name: str, value: Any) -> bool:
    """It may take only some values of a rule: `longest` takes moves="all", but no number."""
    if name not in ARGUMENTS_OF[question]:
        return False
    if name != "moves" and not (name in ("start", "goal") and is_free(value)):
        return True
    alone = make_request(spelled(RULES, {name: value}), question)
    return not lib.wend_query_validate(lib.wend_request_query(alone), None)


def _request(grid: Snapshot, own: dict[str, Any], defaults: Mapping[str, Any]) -> Handle:
    """A default applies if the question takes it. The library refuses a query's own stray rule."""
    question = own.pop("question", defaults.get("question", "shortest"))
    choice("question", question, QUESTIONS)
    taken = {name: value for name, value in defaults.items()
             if _takes(question, name, value) and not own.get(_RIVALS.get(name, ""))}
    if "sample" not in own and "sample" not in taken:
        taken.pop("seed", None)
    if "start" in own:  # a field has starts or targets, and the query's own come first
        taken.pop("toward", None)
    elif "toward" in own or "toward" in taken:
        taken.pop("start", None)
    return grid.request(question, _SETTINGS, {**taken, **own})


def answer_all(
    grid: Snapshot, queries: Iterable[Any], defaults: Any, jobs: int | None, skips_bad: bool
) -> list[Any]:
    if isinstance(queries, (Mapping, str, bytes)):
        raise TypeError(f"queries must be a list of dicts, not {type(queries).__name__}")
    defaults = _members(defaults)
    limits = {"jobs": jobs, "memory_limit": defaults.get("memory_limit")}
    whole = make_request(spelled(LIMITS, limits))
    results: list[Any] = list(queries)  # each query is replaced by its answer or its exception

    def fail(index: int, error: Exception) -> None:
        error.args = (f"query {index}: {error}",)
        if not skips_bad:
            raise error
        results[index] = error

    requests, ids = {}, {}
    for index, query in enumerate(results):
        try:
            own = _members(query)
            ids[index] = own.pop("id", defaults.get("id"))
            requests[index] = _request(grid, own, defaults)
        except (TypeError, ValueError) as error:
            fail(index, error)

    count = len(requests)
    asked, slots = (RequestHandle * count)(*requests.values()), (AnswerHandle * count)()
    answers = list(slots)  # these handles own whatever is put in the slots, also after Ctrl-C
    call(lib.glue_solve_all, poll(), grid.handle, whole, asked, count, skips_bad, slots)
    reference = Reference(Slot(grid))
    for (index, request), answer in zip(requests.items(), answers):
        try:
            if not answer:  # it failed, and asking it again raises the exception that says why
                solver = take_solver([], limits)
                answer = make(AnswerHandle, lib.glue_solve, poll(), solver, grid.handle, request)
            question = QUESTIONS[lib.wend_query_question(lib.wend_request_query(request))]
            results[index] = answer_of(question, lib.glue_adopt(byref(answer)), reference)
            results[index].id = ids[index]
        except ValueError as error:
            fail(index, error)
    return results
