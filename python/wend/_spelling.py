"""Spells Python's values as the texts that the command's flags take."""

from __future__ import annotations

import numbers
from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any

from ._types import c_text, pair, real


def _is_pair(value: Any) -> bool:
    """Whether it is meant as one (row, col), and not as a list of things."""
    is_filled = hasattr(value, "__len__") and len(value) > 0
    return is_filled and not any(hasattr(part, "__len__") for part in value)


def number(name: str, value: Any) -> str:
    return repr(real(name, value)).removesuffix(".0")


def lengths(name: str, value: str | range) -> str:
    """range(3, 10) is "3..9"."""
    if isinstance(value, str):
        return c_text(name, value)
    if value.step != 1 or value.stop <= value.start:
        raise ValueError(f"a range of {name} must go up by 1 and not be empty, unlike {value}")
    return f"{value.start}..{value.stop - 1}"


def cell(name: str, value: Any) -> str:
    return c_text(name, value) if isinstance(value, str) else "%d,%d" % pair(name, value)


def term(name: str, value: Any) -> str:
    """A text, a number or a cell."""
    return number(name, value) if isinstance(value, numbers.Real) else cell(name, value)


def listed(value: Any) -> list[Any]:
    """The items of a collection, or one cell or text as a list."""
    value = list(value) if isinstance(value, Iterator) else value
    is_several = isinstance(value, Iterable) and not isinstance(value, (str, bytes))
    return list(value) if is_several and not _is_pair(value) else [value]


def cells(name: str, value: Any) -> list[str]:
    return [cell(name, each) for each in listed(value)]


def checkpoints(name: str, value: Any) -> list[str]:
    if isinstance(value, (Set, Mapping)):
        raise TypeError(f"{name} has an order, so it must be a list, not a {type(value).__name__}")
    return cells(name, value)


def texts(name: str, value: Any) -> list[str]:
    """Of one text, or a list of them."""
    return [c_text(name, each) for each in (value if isinstance(value, (list, tuple)) else [value])]


def entries(name: str, value: Mapping[Any, Any]) -> list[str]:
    """{"~": 3} is "~=3", and {(0, 1): (4, 4)} is "0,1=4,4"."""
    return [f"{term(name, key)}={term(name, meaning)}" for key, meaning in value.items()]


def _link(name: str, value: Any) -> str:
    if isinstance(value, str):
        return c_text(name, value)
    if not isinstance(value, (list, tuple)) or len(value) not in (2, 3):
        raise TypeError(f"{name} must be (cell, cell) or (cell, cell, cost), not {value!r:.40}")
    ends, cost = value[:2], value[2:]
    return ":".join([*(cell(name, end) for end in ends), *(number(name, each) for each in cost)])


def links(name: str, value: Any) -> list[str]:
    """((0, 0), "a", 2.5) is "0,0:a:2.5". Of one link, or a list of them."""
    if not isinstance(value, (list, tuple)):
        return [_link(name, value)]
    begins_with_cell = any(
        (len(first) == 1 or ":" not in first) if isinstance(first, str) else _is_pair(first)
        for first in value[:1]
    )
    return [_link(name, each) for each in ([value] if begins_with_cell else value)]


def step_sets(name: str, value: Any) -> list[str]:
    """Each text is a set, and all the pairs are one more: [(2, 0), (-2, 0)] is "2,0/-2,0"."""
    items = listed(value)
    sets = [c_text(name, each) for each in items if isinstance(each, str)]
    offsets = [cell(name, each) for each in items if not isinstance(each, str)]
    return sets + ["/".join(offsets)] * bool(offsets)
