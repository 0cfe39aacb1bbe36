"""Distance fields: that of an answer, and one that a game refills."""

from __future__ import annotations

import threading
from abc import ABC, abstractmethod
from collections.abc import Sequence
from ctypes import c_double
from functools import cached_property
from typing import Any

from ._arrays import numpy
from ._library import lib
from ._native import FieldHandle, Handle, as_cell, call, cell_within, make, optional
from ._solving import poll
from ._types import Cell, pair


class FieldView(ABC):
    """Reads a wend_field in place."""

    __iter__ = None  # or Python would iterate by field[0], field[1]...

    @abstractmethod
    def _field(self) -> tuple[Handle | int | None, object]:
        """The field, if there is one, and what keeps its memory alive."""

    @cached_property
    def _needed(self) -> tuple[Handle | int, tuple[int, int]]:
        """The field and its shape."""
        field, _ = self._field()
        if not field:
            raise ValueError("this answer has no distances: it is unknown, or no_route was given")
        return field, (lib.wend_field_rows(field), lib.wend_field_cols(field))

    @cached_property
    def distances(self) -> Any:
        """A read-only NumPy array of float64 that copies nothing, with inf where out of reach."""
        field, owner = self._field()
        if not field:
            return None
        rows, cols = self._needed[1]
        cells = (c_double * (rows * cols)).from_address(lib.wend_field_costs(field))
        setattr(cells, "owner", owner)
        return numpy().frombuffer(memoryview(cells).toreadonly(), "float64").reshape(rows, cols)

    def _array(self) -> Any:
        return self._needed and self.distances

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return (numpy().array if copy else numpy().asarray)(self._array(), dtype)

    def __getitem__(self, index: Any) -> Any:
        """The cost of a cell. Slices and masks go to NumPy."""
        if not (type(index) is tuple and len(index) == 2 and all(map(_is_number, index))):
            return self._array()[index]
        field, shape = self._needed
        return lib.wend_field_cost(field, cell_within(shape, index))

    def next_step(self, cell: Sequence[int]) -> Cell:
        """The next cell on the best route toward the target, or else back toward the start.

        It is the cell itself at the end of that route, and out of reach.
        """
        field, shape = self._needed
        return as_cell(lib.wend_field_next(field, cell_within(shape, cell)))


def _is_number(index: Any) -> bool:
    return hasattr(index, "__index__") and not hasattr(index, "__len__")


def farthest_of(cost: float) -> float | None:
    return cost if cost >= 0 else None


class Field(FieldView):
    """Distances that `Map.distances_into` refills in place, as a game does each frame."""

    def __init__(self, shape: Sequence[int]) -> None:
        """For maps of this shape, with every cell out of reach."""
        self._handle = make(FieldHandle, lib.wend_field_create, None, *pair("shape", shape), None)
        self._filling = threading.Lock()

    def _field(self) -> tuple[Handle, Handle]:
        return self._handle, self._handle

    def _fill(self, solver: Handle, grid: Handle, request: Handle) -> None:
        if not self._filling.acquire(blocking=False):
            raise RuntimeError("this field is being filled; give each thread its own")
        try:
            call(lib.glue_solve_field, poll(), solver, grid, request, self._handle)
        finally:
            self._filling.release()

    @property
    def shape(self) -> tuple[int, int]:
        return self._needed[1]

    @property
    def reached(self) -> int | None:
        """How many cells are in reach. None before the first fill, and after one that failed."""
        return optional(lib.wend_field_reached(self._handle))

    @property
    def farthest(self) -> float | None:
        """The largest of their costs."""
        return farthest_of(lib.wend_field_farthest(self._handle))

    def __reduce__(self) -> str:
        raise TypeError("a Field cannot be copied or pickled; the answer of Map.distances can")

    def __repr__(self) -> str:
        return "<wend.Field %d x %d: %d in reach>" % (*self.shape, self.reached or 0)
