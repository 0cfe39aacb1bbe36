"""The cells of a map, and their edits.

Every reader takes a snapshot, which shares the C map. An edit first copies the C map if a snapshot
of it is still alive. So a solve never sees an edit, an edit never waits for a solve, and an answer
always draws the map that it was found on.
"""

from __future__ import annotations

import threading
import weakref
from collections.abc import Callable, Iterator, Sequence, Sized
from contextlib import contextmanager
from ctypes import byref, c_double
from typing import Any, Literal, TypeVar, Union

from ._arrays import numpy, plane_of
from ._library import lib
from ._native import Handle, MapHandle, call, make, make_request
from ._pictures import Drawable
from ._settings import RULES, in_python_words, spelled
from ._snapshot import Snapshot, Source, map_of_kinds, restore, set_costs
from ._types import INT32_MAX, KINDS, MAX_COST, Cell, Kind, Place, Places, Scale, choice, integer
from ._types import pair, real

Area = tuple[Union[int, slice], Union[int, slice]]
Value = TypeVar("Value")
Self = TypeVar("Self", bound="Grid")


def _span(index: int | slice, size: int, name: str) -> tuple[int, int]:
    """The first row or column of an area, and how many."""
    if isinstance(index, slice):
        first, end, step = index.indices(size)
        if step != 1:
            raise ValueError("a slice of a map cannot have a step")
        return first, max(0, end - first)
    first = integer(name, index, -INT32_MAX, INT32_MAX)
    if not 0 <= first < size:
        raise IndexError(f"{name} {first} is off the map, which has 0 to {size - 1}")
    return first, 1


class Grid(Drawable):
    __iter__ = None  # or Python would iterate by grid[0], grid[1]...

    def __init__(self, walls: Any, *, solid: Any = None, costs: Any = None) -> None:
        """Copy a NumPy array or nested lists, in which 0 is open and any other number a wall.

        `solid` is non-zero where a cell cannot be broken. `costs` holds what entering each cell
        costs: any finite number from 0.
        """
        plane = plane_of("the map", walls)
        rows, cols, cells, _ = plane
        if solid is None:
            handle = make(
                MapHandle, lib.wend_map_from_bytes, None, rows, cols, cells, cols, 1, None
            )
        else:
            solids = plane_of("solid", solid, shape=(rows, cols)).as_bits()
            kinds = plane.as_bits() & ~solids | solids << 1
            handle = map_of_kinds(rows, cols, kinds.to_bytes(rows * cols, "little"))
        self._adopt(handle, Source())
        if costs is not None:
            self.set_costs(costs)

    def _adopt(self, handle: Handle, source: Source) -> None:
        self._lock = threading.RLock()
        self._idle_solvers: list[Handle] = []
        self._replace(handle, source)

    def _replace(self, handle: Handle, source: Source) -> None:
        self._handle, self._source = handle, source
        self._lent: weakref.ref[Snapshot] | None = None
        self._current: Snapshot | None = None  # the same, kept until an edit for the next reader

    @classmethod
    def _of(cls: type[Self], handle: Handle, source: Source) -> Self:
        grid = cls.__new__(cls)
        grid._adopt(handle, source)
        return grid

    def _snapshot(self) -> Snapshot:
        if snapshot := self._current:
            return snapshot
        with self._lock:
            snapshot = self._lent() if self._lent else None
            if snapshot is None:
                snapshot = Snapshot(self._handle, self._source)
                self._lent = weakref.ref(snapshot)
            self._current = snapshot
            return snapshot

    def _copied_handle(self) -> Handle:
        with self._lock:
            return make(MapHandle, lib.wend_map_copy, None, self._handle)

    @contextmanager
    def _editing(self) -> Iterator[Handle]:
        """Gives a C map that no snapshot shares."""
        with self._lock:
            self._current = None
            if self._lent and self._lent():
                self._replace(self._copied_handle(), self._source)
            try:
                yield self._handle
            finally:  # a signal's handler may have read the map meanwhile
                self._current = None

    def _edit(self, function: Callable[..., int], *arguments: object) -> None:
        with self._editing() as handle:
            call(function, handle, *arguments)

    def _subject(self) -> tuple[Snapshot, None]:
        return self._snapshot(), None

    def _fill(self, function: Callable[..., int], area: Area, value: float) -> None:
        if not isinstance(area, (tuple, list)) or len(area) != 2:
            area = pair("the cell", area)
        row, rows = _span(area[0], self.rows, "row")
        col, cols = _span(area[1], self.cols, "column")
        if rows and cols:
            self._edit(function, lib.wend_cell(row, col), rows, cols, value)

    def _ask_cell(self, function: Callable[..., Value], cell: Sequence[int]) -> Value:
        row, col = pair("the cell", cell)
        snapshot = self._snapshot()
        if not lib.wend_map_contains(snapshot.handle, lib.wend_cell(row, col)):
            raise IndexError(f"row {row} col {col} is off a map of {self.rows} x {self.cols}")
        return function(snapshot.handle, lib.wend_cell(row, col))

    @property
    def shape(self) -> tuple[int, int]:
        return self._snapshot().shape

    @property
    def rows(self) -> int:
        return self.shape[0]

    @property
    def cols(self) -> int:
        return self.shape[1]

    def __getitem__(self, cell: Sequence[int]) -> Kind:
        return KINDS[int(self._ask_cell(lib.wend_map_kind, cell))]

    def __setitem__(self, area: Area, kind: Kind | Literal[0, 1] | bool) -> None:
        """Set a cell, or with slices a rectangle. 0 and 1 stand for "open" and "wall"."""
        is_bit = not isinstance(kind, str) and kind in (0, 1)
        self._fill(lib.wend_map_fill, area, int(kind) if is_bit else choice("a kind", kind, KINDS))

    def cost(self, cell: Sequence[int]) -> float:
        """What entering the cell costs, if it is open or broken; an int if it fits a byte."""
        cost: float = self._ask_cell(lib.wend_map_real_cost, cell)
        return int(cost) if cost.is_integer() and 1 <= cost <= MAX_COST else cost

    def set_cost(self, area: Area, cost: float) -> None:
        """Set the cost of a cell, or of a rectangle given as two slices."""
        self._fill(lib.wend_map_fill_real_cost, area, real("a cost", cost))

    def set_costs(self, costs: Any) -> None:
        """Set every cost from an array of the map's shape."""
        plane = plane_of("costs", costs, are_costs=True, shape=self.shape)
        with self._editing() as handle:
            set_costs(handle, plane)

    def cell_counts(self) -> dict[Kind, int]:
        """How many cells are open, walls and solid."""
        snapshot = self._snapshot()
        return {kind: lib.wend_map_count(snapshot.handle, i) for i, kind in enumerate(KINDS)}

    def to_array(self) -> Any:
        """A new NumPy array: 0 where a cell is open, 1 for a wall, 2 where it is solid."""
        return numpy().frombuffer(self._snapshot().kinds(), "uint8").reshape(self.shape)

    def cost_array(self) -> Any:
        """A new NumPy array of the costs: uint8 if all are whole and from 1 to 255, else floats."""
        costs, are_real = self._snapshot().costs()
        return numpy().frombuffer(costs, "float64" if are_real else "uint8").reshape(self.shape)

    @property
    def start(self) -> Cell | None:
        """The marked start, which a question takes when it names none."""
        return self._snapshot().start

    @property
    def goals(self) -> list[Cell]:
        """The marked goals, which a question takes when it names none."""
        return self._snapshot().goals

    def mark(self, start: Place | None = None, goal: Places | None = None) -> None:
        """Replace all marks with these."""
        if isinstance(goal, Sized) and not isinstance(goal, str) and not len(goal):
            goal = None  # so that mark(grid.start, grid.goals) works on a map without marks
        ends = make_request(spelled(RULES, {"start": start, "goal": goal}))
        with self._lock:
            marked = self._copied_handle()
            lib.wend_map_clear_marks(marked)
            call(lib.wend_query_mark, lib.wend_request_query(ends), marked)
            self._replace(marked, self._source)

    @property
    def scale(self) -> Scale | None:
        return self._snapshot().scale

    def set_scale(
        self, resolution: float, origin: tuple[float, float] = (0.0, 0.0), yaw: float = 0.0
    ) -> None:
        """Place the map in the world; see `Scale`."""
        x, y = (real("the origin", part) for part in origin)
        self._edit(lib.wend_map_set_scale, real("resolution", resolution), x, y, real("yaw", yaw))

    def to_metres(self, cell: Sequence[int]) -> tuple[float, float]:
        """The centre of a cell, as x and y."""
        snapshot, x, y = self._snapshot(), c_double(), c_double()
        where = lib.wend_cell(*pair("the cell", cell))
        call(lib.wend_map_to_metres, snapshot.handle, where, byref(x), byref(y))
        return x.value, y.value

    def from_metres(self, x: float, y: float) -> Cell:
        """The cell that holds a point."""
        snapshot, cell = self._snapshot(), lib.wend_cell()
        call(lib.wend_map_from_metres, snapshot.handle, real("x", x), real("y", y), byref(cell))
        return cell.row, cell.col

    @property
    def read_as(self) -> str | None:
        """The format of the file, or None for an array."""
        return self._source.read_as

    @property
    def notes(self) -> list[str]:
        """Sentences on how the file was understood."""
        return [in_python_words(note) for note in self._source.notes]

    @property
    def default_breaks(self) -> int | None:
        """From the file's header."""
        return self._source.default_breaks

    @property
    def default_moves(self) -> int | None:
        """From the file's header."""
        return self._source.default_moves

    def copy(self: Self) -> Self:
        """A map that is edited apart from this one."""
        return self._of(self._copied_handle(), self._source)

    def __eq__(self, other: object) -> bool:
        """Whether the cells, costs, marks and scale are the same."""
        if not isinstance(other, Grid):
            return NotImplemented
        mine, theirs = self._snapshot().state, other._snapshot().state
        parts = "shape", "kinds", "costs", "start", "goals", "scale"
        return all(mine[part] == theirs[part] for part in parts)

    def __getstate__(self) -> dict[str, Any]:
        return self._snapshot().state

    def __setstate__(self, state: dict[str, Any]) -> None:
        restored = restore(state)
        self._adopt(restored.handle, restored.source)

    def __repr__(self) -> str:
        counts = ", ".join(f"{count} {kind}" for kind, count in self.cell_counts().items())
        return f"<wend.Map {self.rows} x {self.cols}: {counts}>"
