"""Turns arrays and nested lists into a byte a cell. NumPy is imported only for its own arrays."""

from __future__ import annotations

import ctypes
import importlib
from collections.abc import Mapping, Set
from contextlib import suppress
from typing import Any, NamedTuple

from ._types import MAX_COST

MAX_CELLS = 2**30
_TO_ZERO_OR_ONE = bytes(1) + b"\1" * 255


class Plane(NamedTuple):
    """`data` can be passed to C, and keeps its memory alive."""

    rows: int
    cols: int
    data: Any

    def as_bits(self) -> int:
        """One large number, whose bytes are 1 where a cell is not 0."""
        cells = ctypes.string_at(self.data, self.rows * self.cols)
        return int.from_bytes(cells.translate(_TO_ZERO_OR_ONE), "little")


def numpy() -> Any:
    return importlib.import_module("numpy")


def _check_size(name: str, rows: int, cols: int) -> None:
    if not 0 < rows * cols <= MAX_CELLS:
        raise ValueError(f"{name} must have from 1 to {MAX_CELLS} cells, not {rows} x {cols}")


def _from_numpy(name: str, source: Any, are_costs: bool) -> Plane:
    np = numpy()
    if isinstance(source, np.ma.MaskedArray) and np.ma.is_masked(source):
        raise ValueError(f"{name} has masked cells; say what they are with .filled()")
    array = np.asarray(source)
    if array.ndim != 2:
        raise ValueError(f"{name} must have two dimensions, not {array.ndim}")
    _check_size(name, *array.shape)
    if array.dtype.kind == "O":
        return _from_rows(name, array.tolist(), are_costs)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must hold whole numbers or bools, not {array.dtype}")
    if array.dtype.kind == "f" and not (np.isfinite(array) & (array == np.floor(array))).all():
        raise ValueError(f"{name} must hold whole numbers; compare or round it first")
    if are_costs and not (1 <= array.min() and array.max() <= MAX_COST):
        raise ValueError(f"{name} must be from 1 to {MAX_COST}")
    if array.itemsize > 1:
        array = array.astype(np.uint8 if are_costs else np.bool_)
    array = np.ascontiguousarray(array)
    return Plane(array.shape[0], array.shape[1], array.ctypes.data_as(ctypes.c_void_p))


def _whole(name: str, value: Any) -> int:
    if isinstance(value, (str, bytes)) or hasattr(value, "__len__"):
        raise TypeError(f"{name} must hold whole numbers or bools, not {type(value).__name__}")
    try:
        number = int(value)
    except (ValueError, OverflowError):
        number = 0
    except TypeError:
        raise TypeError(f"{name} must hold whole numbers or bools, not {value!r:.40}") from None
    if number != value:
        raise ValueError(f"{name} must hold whole numbers, not {value!r:.40}")
    return number


def _as_list(name: str, items: Any) -> list[Any]:
    if isinstance(items, (str, bytes)):
        raise TypeError(f"{name} must hold numbers; wend.loads reads text, and wend.load a file")
    if isinstance(items, (Set, Mapping)) or not hasattr(items, "__len__"):
        raise TypeError(f"{name} must be rows of numbers, but has {items!r:.40} in place of a list")
    if isinstance(items, memoryview):
        return items.tolist()
    return items if type(items) is list else list(items)


def _row_bytes(name: str, row: list[Any], are_costs: bool) -> bytes:
    if row and isinstance(row[0], int):
        with suppress(TypeError, ValueError):
            return bytes(row)
    numbers = [_whole(name, value) for value in row]
    return bytes(map(_cost_byte, numbers) if are_costs else map(bool, numbers))


def _cost_byte(cost: int) -> int:
    if not 1 <= cost <= MAX_COST:
        raise ValueError(f"a cost must be from 1 to {MAX_COST}, not {cost}")
    return cost


def _from_rows(name: str, source: Any, are_costs: bool) -> Plane:
    rows = _as_list(name, source)
    cols = len(_as_list(name, rows[0])) if rows else 0
    _check_size(name, len(rows), cols)
    packed: list[bytes] = []
    for row in rows:
        cells = _row_bytes(name, _as_list(name, row), are_costs)
        if len(cells) != cols:
            raise ValueError(f"row {len(packed)} of {name} has {len(cells)} cells, not {cols}")
        packed.append(cells)
    return Plane(len(packed), cols, b"".join(packed))


def plane_of(
    name: str, source: Any, *, are_costs: bool = False, shape: tuple[int, int] | None = None
) -> Plane:
    """Costs keep their values. Otherwise a byte is 0 just where the cell is."""
    convert = _from_numpy if hasattr(source, "__array__") else _from_rows
    plane = convert(name, source, are_costs)
    if shape and plane[:2] != shape:
        raise ValueError(f"{name} must have the map's shape {shape}, not {plane[:2]}")
    return plane
