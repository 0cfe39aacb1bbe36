"""The plain values of the interface, and the checks on arguments.

ctypes cuts a number to fit its C type and a string at a zero byte, so all pass through here first.
"""

from __future__ import annotations

import numbers
import operator
from collections.abc import Mapping, Sequence, Set
from typing import Any, Literal, NamedTuple, Union, get_args

Cell = tuple[int, int]
ThinWall = tuple[Cell, Cell]  # the two cells that it lies between
Place = Union[Sequence[int], str]  # a cell, or any spelling that the command takes for one
Places = Sequence[Union[int, Place]]  # one place, or several
Link = Union[str, tuple[Place, Place], tuple[Place, Place, float]]
Kind = Literal["open", "wall", "solid"]
Verdict = Literal["unknown", "yes", "no"]
Diagonal = Literal["never", "clear", "always", "one"]

# In the order of the C enums.
KINDS: tuple[Kind, ...] = get_args(Kind)
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)

INT32_MAX = 2**31 - 1
MAX_COST = 255
PICKLE_FORMAT = 1
THIN_WALLS_PICKLE_FORMAT = 2  # which a release without them refuses, where it would drop the walls
REFERENCE_PICKLE_FORMAT = 3  # an answer that holds only the digest of its map


class Scale(NamedTuple):
    """Where a map lies in the world, as ROS describes it."""

    resolution: float  # metres a cell
    origin: tuple[float, float] = (0.0, 0.0)  # x and y of the bottom left cell's outer corner
    yaw: float = 0.0  # radians, anticlockwise about the origin


def whole(name: str, value: Any) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {type(value).__name__}") from None


def integer(name: str, value: Any, least: int, most: int) -> int:
    number = whole(name, value)
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def real(name: str, value: Any) -> float:
    if not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    if value != value:
        raise ValueError(f"{name} must be a number, not NaN")
    try:
        return float(value)
    except OverflowError:
        raise ValueError(f"{name} is too large for a float") from None


def choice(name: str, value: Any, names: Sequence[str]) -> int:
    if isinstance(value, str) and value in names:
        return names.index(value)
    fault = ValueError if isinstance(value, str) else TypeError
    raise fault(f"{name} must be one of {', '.join(map(repr, names))}, not {value!r:.40}")


def switch(name: str, value: Any) -> bool:
    if value not in (False, True):
        raise TypeError(f"{name} must be True or False, not {value!r:.40}")
    return bool(value)


def pair(name: str, value: Any) -> Cell:
    try:
        if type(value) is not tuple and isinstance(value, (Set, Mapping, bytes)):
            raise TypeError
        row, col = value
        row, col = operator.index(row), operator.index(col)
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be (row, col) in whole numbers, not {value!r:.40}") from None
    if abs(row) > INT32_MAX or abs(col) > INT32_MAX:
        raise ValueError(f"{name}, row {row} col {col}, is off the map")
    return row, col


def is_free(end: Any) -> bool:
    return isinstance(end, str) and end == "any"


def c_text(name: str, value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {type(value).__name__}")
    if "\0" in value:
        raise ValueError(f"{name} must not hold a null character")
    return value


def check_pickle_format(state: Mapping[str, Any]) -> None:
    if state["format"] not in (PICKLE_FORMAT, THIN_WALLS_PICKLE_FORMAT, REFERENCE_PICKLE_FORMAT):
        raise ValueError(f"this pickle has format {state['format']}, and needs a later wend")
