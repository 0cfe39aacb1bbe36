"""Verifies answers and routes, with the C checker that shares no code with the engines."""

from __future__ import annotations

import json
import math
from array import array
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from ._answer import Answer, parse_answer
from ._native import CheckHandle, Handle, lib, make, optional
from ._snapshot import Snapshot
from ._types import VERDICTS, Verdict, pair
from ._waiting import interruptibly

_SMALL_MAP = 2**16  # cells, which are searched too soon to be worth a thread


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
        lib.wend_check_text(check).decode(),
        optional(lib.wend_check_moves(check)),
        cost if cost >= 0 else None,
        optional(lib.wend_check_breaks(check)),
    )


def check_answer(grid: Snapshot, answer: object) -> Check:
    if isinstance(answer, Answer):
        handle = answer._handle
    elif isinstance(answer, (str, bytes)):
        handle = parse_answer(answer)
    elif isinstance(answer, Mapping):
        handle = parse_answer(json.dumps(dict(answer)))
    else:
        raise TypeError(f"check takes an Answer or its JSON, not {type(answer).__name__}")
    check = partial(make, CheckHandle, lib.wend_check_answer, None, grid.handle, handle)
    is_no = VERDICTS[lib.wend_answer_verdict(handle)] == "no"  # which takes a search of the map
    is_slow = is_no and math.prod(grid.shape) > _SMALL_MAP
    return _result(interruptibly(check) if is_slow else check())


def check_route(grid: Snapshot, query: Handle, route: Iterable[Any]) -> Check:
    flat = array("i", (part for cell in route for part in pair("a cell of the route", cell)))
    cells, count = flat.tobytes(), len(flat) // 2
    return _result(make(CheckHandle, lib.wend_check_route, None, grid.handle, query, cells, count))
