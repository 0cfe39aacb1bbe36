"""Turns arrays and nested lists into planes for C. NumPy is imported only for its own arrays."""

from __future__ import annotations

import ctypes
import importlib
from array import array
from collections.abc import Callable, Mapping, Set
from contextlib import suppress
from typing import Any, NamedTuple

from ._types import MAX_COST, real

MAX_CELLS = 2**30
_TO_ZERO_OR_ONE = bytes(1) + b"\1" * 255


class Plane(NamedTuple):
    """`data` can be passed to C, and keeps its memory alive."""

    rows: int
    cols: int
    data: Any
    is_real: bool = False  # a double a cell, and not a byte

    def as_bits(self) -> int:
        """One large number, whose bytes are 1 where a cell is not 0."""
        cells = ctypes.string_at(self.data, self.rows * self.cols)
        return int.from_bytes(cells.translate(_TO_ZERO_OR_ONE), "little")


def numpy() -> Any:
    return importlib.import_module("numpy")


def _check_size(name: str, rows: int, cols: int) -> None:
    if not 0 < rows * cols <= MAX_CELLS:
        raise ValueError(f"{name} must have from 1 to {MAX_CELLS} cells, not {rows} x {cols}")


def _as_array(name: str, source: Any) -> Any:
    np = numpy()
    if isinstance(source, np.ma.MaskedArray) and np.ma.is_masked(source):
        raise ValueError(f"{name} has masked cells; say what they are with .filled()")
    cells = np.asarray(source)
    if cells.ndim != 2:
        raise ValueError(f"{name} must have two dimensions, not {cells.ndim}")
    _check_size(name, *cells.shape)
    if cells.dtype.kind not in "biufO":
        raise TypeError(f"{name} must hold numbers or bools, not {cells.dtype}")
    return cells


def _plane_of_array(cells: Any, dtype: Any) -> Plane:
    cells = numpy().require(cells, dtype, ["C_CONTIGUOUS", "ALIGNED"])
    rows, cols = cells.shape
    return Plane(rows, cols, cells.ctypes.data_as(ctypes.c_void_p), cells.itemsize > 1)


def _bits_of_array(name: str, cells: Any) -> Plane:
    np = numpy()
    if cells.dtype.kind == "f" and not (np.isfinite(cells) & (cells == np.floor(cells))).all():
        raise ValueError(f"{name} must hold whole numbers; compare or round it first")
    return _plane_of_array(cells, np.bool_ if cells.itemsize > 1 else None)


def _costs_of_array(name: str, cells: Any) -> Plane:
    fits_bytes = cells.dtype.kind != "f" and 1 <= cells.min() and cells.max() <= MAX_COST
    return _plane_of_array(cells, "uint8" if fits_bytes else "float64")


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


def _bits_of_row(name: str, row: list[Any]) -> bytes:
    if row and isinstance(row[0], int):
        with suppress(TypeError, ValueError):
            return bytes(row)
    return bytes(bool(_whole(name, value)) for value in row)


def _costs_of_row(name: str, row: list[Any]) -> bytes:
    with suppress(TypeError, OverflowError):
        return array("d", row).tobytes()
    return array("d", (real(f"each of {name}", value) for value in row)).tobytes()


def _plane_of_rows(name: str, source: Any, pack: Callable[[str, list[Any]], bytes]) -> Plane:
    rows = _as_list(name, source)
    cols = len(_as_list(name, rows[0])) if rows else 0
    _check_size(name, len(rows), cols)
    packed: list[bytes] = []
    for row in rows:
        cells = _as_list(name, row)
        if len(cells) != cols:
            raise ValueError(f"row {len(packed)} of {name} has {len(cells)} cells, not {cols}")
        packed.append(pack(name, cells))
    return Plane(len(packed), cols, b"".join(packed), len(packed[0]) > cols)


def plane_of(
    name: str, source: Any, *, are_costs: bool = False, shape: tuple[int, int] | None = None
) -> Plane:
    """Costs keep their values. Otherwise a byte is 0 just where the cell is."""
    cells = _as_array(name, source) if hasattr(source, "__array__") else None
    if cells is not None and cells.dtype.kind != "O":
        plane = (_costs_of_array if are_costs else _bits_of_array)(name, cells)
    else:
        rows = source if cells is None else cells.tolist()
        plane = _plane_of_rows(name, rows, _costs_of_row if are_costs else _bits_of_row)
    if shape and plane[:2] != shape:
        raise ValueError(f"{name} must have the map's shape {shape}, not {plane[:2]}")
    return plane
