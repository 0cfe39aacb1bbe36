"""Verifies answers and routes, with the C checker that shares no code with the engines."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from ctypes import byref
from dataclasses import dataclass
from typing import Any

from ._answer import Answer, parse_answer
from ._library import lib
from ._native import CheckHandle, Handle, call, cell_array, make, make_request, optional
from ._settings import LIMITS, in_python_words, spelled
from ._snapshot import Snapshot
from ._solving import poll
from ._types import VERDICTS, Verdict

CHECK_LIMITS = {name: LIMITS[name] for name in ("time_limit", "memory_limit")}


@dataclass(frozen=True)
class Check:
    """True when what was checked holds. The verdict is "unknown" if nothing could be verified."""

    verdict: Verdict
    fault: str | None
    text: str
    moves: int | None  # these three as measured, for the last route that was found legal
    cost: float | None
    breaks: int | None

    def __bool__(self) -> bool:
        return self.verdict == "yes"


def _result(check: Handle) -> Check:
    fault, cost = lib.wend_check_fault(check), lib.wend_check_cost(check)
    return Check(
        VERDICTS[lib.wend_check_verdict(check)],
        lib.wend_fault_name(fault).decode() if fault else None,
        in_python_words(lib.wend_check_text(check).decode()),
        optional(lib.wend_check_moves(check)),
        cost if cost >= 0 else None,
        optional(lib.wend_check_breaks(check)),
    )


def check_answer(grid: Snapshot, answer: object, limits: Mapping[str, Any]) -> Check:
    handle: Handle | int
    if isinstance(answer, Answer):
        handle = answer._handle
    elif isinstance(answer, (str, bytes)):
        handle = parse_answer(answer)
    elif isinstance(answer, Mapping):
        handle = parse_answer(json.dumps(dict(answer)))
    else:
        raise TypeError(f"check takes an Answer or its JSON, not {type(answer).__name__}")
    request, check = make_request(spelled(CHECK_LIMITS, limits)), CheckHandle()
    setattr(check, "cap", cap := lib.wend_memory_cap())
    try:
        call(lib.glue_check, poll(), grid.handle, handle, request, byref(cap), byref(check))
    except (TimeoutError, MemoryError) as limit:
        return Check("unknown", None, str(limit), None, None, None)
    return _result(check)


def check_route(grid: Snapshot, request: Handle, route: Iterable[Any]) -> Check:
    query, cells = lib.wend_request_query(request), cell_array(route)
    return _result(make(CheckHandle, lib.wend_check_route, None, grid.handle, query, *cells))
