"""The cells of a map with their costs, marks and scale, and the edits of those."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Sequence, Sized
from ctypes import byref, c_double
from typing import Any, Literal, Union

from . import _spelling
from ._arrays import numpy, plane_of
from ._library import lib
from ._native import MapHandle, as_cell, call, cell_array, cell_within, make, make_request
from ._native import text_list
from ._settings import MAP_RULES, RULES, in_python_words, spelled
from ._shared import Shared
from ._signatures import takes
from ._snapshot import Source, map_of_kinds, rules_by_name, scale_of, set_costs
from ._types import INT32_MAX, KINDS, MAX_COST, Cell, Kind, Place, Places, Scale, c_text, choice
from ._types import integer, pair, real, switch

Area = tuple[Union[int, slice], Union[int, slice]]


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


def _sides(name: str, walls: Any, shape: tuple[int, int], inner: tuple[int, int]) -> int:
    """One large number with a byte for each cell of the map, which is 1 where it has the wall."""
    if walls is None:
        return 0
    plane = plane_of(name, walls)
    if plane[:2] not in (shape, inner):
        raise ValueError(f"{name} must have the shape {shape} or {inner}, not {plane[:2]}")
    cells = plane.as_bits().to_bytes(plane.rows * plane.cols, "little")
    rows = (cells[at:at + plane.cols] for at in range(0, len(cells), plane.cols))
    return int.from_bytes(b"".join(row.ljust(shape[1], b"\0") for row in rows), "little")


def _radius_in_cells(radius: float | str, scale: Scale | None) -> float:
    in_metres = isinstance(radius, str) and radius.endswith("m")
    try:
        amount = float(radius.removesuffix("m")) if isinstance(radius, str) else radius
    except ValueError:
        raise ValueError(f"clearance must be such as 2 or '0.3m', not {radius!r:.40}") from None
    amount = real("clearance", amount)
    if in_metres and not scale:
        raise ValueError("a clearance in metres needs a scale; give scale, or call set_scale first")
    if scale and not in_metres and 0 < amount < 1:
        advice = f"for metres, write '{amount:g}m'"
        raise ValueError(f"a clearance under one cell changes nothing; {advice}")
    return amount / scale.resolution if scale and in_metres else amount


class Grid(Shared):
    __iter__ = None  # or Python would iterate by grid[0], grid[1]...

    def __init__(
        self,
        walls: Any,
        *,
        solid: Any = None,
        costs: Any = None,
        scale: Scale | float | None = None,
        clearance: float | str | None = None,
        walls_right: Any = None,
        walls_below: Any = None,
    ) -> None:
        """Copy a NumPy array or nested lists, in which 0 is open and any other number a wall.

        `solid` is non-zero where a cell cannot be broken. `costs` holds what entering each cell
        costs: any finite number from 0. `scale` is a `Scale` or the metres a cell, and `clearance`
        is as for `set_clearance`. `walls_right` and `walls_below` are as for `set_thin_walls`.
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
        if walls_right is not None or walls_below is not None:
            self.set_thin_walls(walls_right, walls_below)
        if scale is not None:
            self.set_scale(*(scale if isinstance(scale, Scale) else Scale(scale)))
        if clearance is not None:
            self.set_clearance(clearance)

    def _fill(self, function: Callable[..., int], area: Area, value: float) -> None:
        if not isinstance(area, (tuple, list)) or len(area) != 2:
            area = pair("the cell", area)
        row, rows = _span(area[0], self.rows, "row")
        col, cols = _span(area[1], self.cols, "column")
        if rows and cols:
            self._edit(function, lib.wend_cell(row, col), rows, cols, value)

    def _ask_cell(self, function: Callable[..., float], cell: Sequence[int]) -> float:
        snapshot = self._snapshot()
        return function(snapshot.handle, cell_within(snapshot.shape, cell))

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
        cost = self._ask_cell(lib.wend_map_real_cost, cell)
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

    def has_thin_wall(self, cell: Sequence[int], other: Sequence[int]) -> bool:
        """Whether a wall lies between two cells."""
        snapshot = self._snapshot()
        cells = (cell_within(snapshot.shape, each) for each in (cell, other))
        return bool(lib.wend_map_has_thin_wall(snapshot.handle, *cells))

    def set_thin_wall(
        self, cell: Sequence[int], other: Sequence[int], present: bool = True
    ) -> None:
        """Build or remove the wall between two cells that share a side. To cross it is a break."""
        cells = [cell_within(self.shape, each) for each in (cell, other)]
        self._edit(lib.wend_map_set_thin_wall, *cells, switch("present", present))

    def set_thin_walls(self, right: Any = None, below: Any = None) -> None:
        """Replace all thin walls by those to the right of each cell and below it.

        Each array is non-zero where there is a wall, and None has none. It has the map's shape, or
        lacks the last column or row, whose walls lie on the rim and are left out.
        """
        rows, cols = self.shape
        sides = _sides("the walls to the right", right, self.shape, (rows, cols - 1))
        sides |= _sides("the walls below", below, self.shape, (rows - 1, cols)) << 1
        self._edit(lib.wend_map_set_thin_walls, sides.to_bytes(rows * cols, "little"), cols, 1)

    def thin_wall_arrays(self) -> tuple[Any, Any]:
        """Two new NumPy arrays of bools with the map's shape, as `set_thin_walls` takes them."""
        sides = numpy().frombuffer(self._snapshot().thin_walls(), "uint8").reshape(self.shape)
        return sides & lib.WEND_THIN_RIGHT > 0, sides & lib.WEND_THIN_BELOW > 0

    @property
    def thin_wall_count(self) -> int:
        snapshot = self._snapshot()
        return int(lib.wend_map_thin_wall_count(snapshot.handle))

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
    def located(self) -> dict[str, list[Cell]]:
        """The cells of each character that can stand for cells in a question."""
        return {character: list(cells) for character, cells in self._source.located.items()}

    def locate(self, character: str, cells: Sequence[int] | Iterable[Sequence[int]]) -> None:
        """Let a character stand for this cell or these, such as "a" for a key or ">" for arrows."""
        listed = [pair("a cell", cell) for cell in _spelling.listed(cells)]
        name = c_text("the character", character).encode()
        with self._editing() as handle:
            call(lib.wend_map_set_located, handle, name, *cell_array(listed))
            self._revise(located={**self._source.located, character: listed})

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
        return as_cell(cell)

    @property
    def clearance(self) -> float:
        """The radius, in cells, by which obstacles are grown."""
        return self._snapshot().clearance

    def set_clearance(self, radius: float | str) -> None:
        """Grow the obstacles by so many cells, or by metres as "0.3m", in place of any radius."""
        with self._editing() as handle:
            call(lib.wend_map_set_clearance, handle, _radius_in_cells(radius, scale_of(handle)))
            kept = [option for option in self._source.options if option[0] != "clearance"]
            self._revise(options=[*kept, ("clearance", _spelling.term("clearance", radius))],
                         notes=text_list(lib.wend_map_note, handle))

    def in_clearance(self, cell: Sequence[int]) -> bool:
        """Whether the cell is no obstacle itself, and is closed only by the clearance of one."""
        return bool(self._ask_cell(lib.wend_map_in_clearance, cell))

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

    @property
    def default_rules(self) -> dict[str, Any]:
        """The keys, links and arrows that hold in each question that does not give its own."""
        return copy.deepcopy(self._source.rules)

    @takes(MAP_RULES)
    def set_default_rules(self, **rules: Any) -> None:
        """Replace all default rules with these."""
        settings = spelled(MAP_RULES, rules)
        make_request(settings)  # to have the library check their syntax now
        with self._editing():
            self._revise(rules=rules_by_name(settings))

    def __eq__(self, other: object) -> bool:
        """Whether the cells, thin walls, costs, marks, scale and default rules are the same."""
        if not isinstance(other, Grid):
            return NotImplemented
        return self._snapshot().substance() == other._snapshot().substance()

    def __repr__(self) -> str:
        counts = ", ".join(f"{count} {kind}" for kind, count in self.cell_counts().items())
        thin = f", {self.thin_wall_count} thin" if self.thin_wall_count else ""
        return f"<wend.Map {self.rows} x {self.cols}: {counts}{thin}>"
