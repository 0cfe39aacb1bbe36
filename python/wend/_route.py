"""The small records that an answer lists."""

from __future__ import annotations

from collections.abc import Sequence
from ctypes import byref, c_double, c_size_t
from dataclasses import dataclass, field
from typing import NamedTuple

from ._library import lib
from ._native import as_cell, cell_list
from ._types import Cell, ThinWall


@dataclass(frozen=True)
class Route:
    """An option of `tradeoff`, the route to the nearest cell, or one that an answer lists."""

    moves: int
    cost: float
    breaks: int
    to: Cell
    route: list[Cell] = field(repr=False)
    broken: list[Cell] = field(repr=False)
    metres: float | None = field(default=None, repr=False)
    start: Cell | None = field(default=None, repr=False, compare=False)  # None in an old pickle
    broken_between: Sequence[ThinWall] = field(default=(), repr=False, compare=False)


class Saving(NamedTuple):
    """A wall that would make the route cheaper if it alone were broken."""

    wall: Cell
    cost: float  # of the route through it
    saves: float | None  # None if there is no route without a break


def thin_walls_of(address: int | None) -> list[ThinWall]:
    count = c_size_t()
    cells = lib.glue_cell_list(lib.wend_route_thin_walls(address, byref(count)), 2 * count.value)
    return list(zip(cells[::2], cells[1::2]))


def metres_of(address: int | None) -> float | None:
    metres: float = lib.wend_route_metres(address)
    return round(metres, 6) if metres >= 0 else None  # as in JSON, and so in a pickle


def route_at(address: int) -> Route:
    return Route(
        lib.wend_route_moves(address),
        lib.wend_route_cost(address),
        lib.wend_route_breaks(address),
        as_cell(lib.wend_route_end(address)),
        cell_list(lib.wend_route_cells, address),
        cell_list(lib.wend_route_broken, address),
        metres_of(address),
        as_cell(lib.wend_route_start(address)),
        thin_walls_of(address),
    )


def savings_of(answer: int) -> list[Saving]:
    wall, cost, saves = lib.wend_cell(), c_double(), c_double()
    found: list[Saving] = []
    while lib.wend_answer_wall(answer, len(found), byref(wall), byref(cost), byref(saves)):
        found.append(Saving(as_cell(wall), cost.value, saves.value if saves.value >= 0 else None))
    return found


def thin_wall_at(answer: int, index: int) -> ThinWall | None:
    cells = (lib.wend_cell * 2)()
    is_thin = lib.wend_answer_thin_wall(answer, index, cells)
    return (as_cell(cells[0]), as_cell(cells[1])) if is_thin else None
