"""A map as it was at one moment. Nothing changes it, so any thread may read it."""

from __future__ import annotations

import re
import zlib
from collections.abc import Callable, Mapping
from ctypes import byref, c_char
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ._native import CCell, Handle, MapHandle, call, cell_at, cell_list, lib, make
from ._types import INT32_MAX, PICKLE_FORMAT, Cell, Scale, c_text, check_pickle_format, integer
from ._types import pair

_KIND_OF_BYTE = bytes([0, 1, 2]).ljust(256, b"\1")
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
_INDICES = re.compile(r" *([-+]?\d+) *, *([-+]?\d+) *")
_AXES = re.compile(rf" *([xy])=({_NUMBER})(m?) *, *(?!\1)[xy]=({_NUMBER})\3 *")


@dataclass(frozen=True)
class Source:
    """What reading a map told, beyond its cells. Pickles hold these fields by name."""

    name: str | None = None
    read_as: str | None = None
    notes: list[str] = field(default_factory=list)
    options: list[tuple[str, str]] = field(default_factory=list)
    located: dict[str, list[Cell]] = field(default_factory=dict)
    default_breaks: int | None = None
    default_moves: int | None = None


def map_of_kinds(rows: int, cols: int, kinds: bytes) -> Handle:
    return make(MapHandle, lib.wend_map_from_bytes, None, rows, cols, kinds, cols, 1, _KIND_OF_BYTE)


class Snapshot:
    def __init__(self, handle: Handle, source: Source) -> None:
        self.handle = handle
        self.source = source

    @property
    def shape(self) -> tuple[int, int]:
        return lib.wend_map_rows(self.handle), lib.wend_map_cols(self.handle)

    @property
    def start(self) -> Cell | None:
        address = lib.wend_map_start(self.handle)
        return cell_at(address) if address else None

    @property
    def goals(self) -> list[Cell]:
        return cell_list(lib.wend_map_goals, self.handle)

    @property
    def scale(self) -> Scale | None:
        resolution, x, y, yaw = (lib.wend_map_scale(self.handle, part) for part in range(4))
        return Scale(resolution, (x, y), yaw) if resolution else None

    def plane(self, fill: Callable[..., None]) -> bytearray:
        rows, cols = self.shape
        cells = bytearray(rows * cols)
        fill(self.handle, byref(c_char.from_buffer(cells)))
        return cells

    def from_metres(self, x: float, y: float) -> Cell:
        cell = CCell()
        call(lib.wend_map_from_metres, self.handle, x, y, byref(cell))
        return cell.row, cell.col

    def find(self, role: str, place: Any) -> list[Cell]:
        """The cells meant by (row, col), or by any spelling that the command's --to takes."""
        if not isinstance(place, str):
            return [pair(role, place)]
        if len(place) == 1:
            if place not in self.source.located:
                raise ValueError(f"to name {role} {place!r}, read the map with locate={place!r}")
            if not self.source.located[place]:
                raise ValueError(f"{role} is {place!r}, which is not on the map")
            return self.source.located[place]
        bare = place[1:-1] if place[:1] + place[-1:] in ("[]", "()") else place
        if match := _INDICES.fullmatch(bare):
            return [pair(role, (int(match[1]), int(match[2])))]
        if match := _AXES.fullmatch(bare.lower()):
            x, y = map(float, match.group(2, 4) if match[1] == "x" else match.group(4, 2))
            if match[3]:
                return [self.from_metres(x, y)]
            if self.scale:
                raise ValueError(f"{role}, {place!r}, has no unit, and this map has a scale; write "
                                 f"'x={x:g}m,y={y:g}m' for metres, or give (row, col)")
            if x.is_integer() and y.is_integer():
                return [pair(role, (int(y), int(x)))]
        raise ValueError(
            f"{role} must be (row, col), '3,5', 'x=5,y=3', 'x=1.5m,y=-2m' or one character, "
            f"not {place!r:.40}"
        )

    def find_one(self, role: str, place: Any) -> Cell:
        cells = self.find(role, place)
        if len(cells) > 1:
            raise ValueError(f"{role} is {place!r}, which is on the map {len(cells)} times")
        return cells[0]

    def find_all(self, role: str, places: Any) -> list[Cell]:
        """One place, or a collection of them."""
        if isinstance(places, str) or not hasattr(places, "__len__"):
            return self.find(role, places)
        if not any(hasattr(item, "__len__") for item in places):
            return self.find(role, places) if len(places) else []
        return [cell for place in places for cell in self.find(role, place)]

    @cached_property
    def state(self) -> dict[str, Any]:
        """Plain data for a pickle. It is one object, so a list of answers stores its map once."""
        has_costs, scale = lib.wend_map_has_costs(self.handle), self.scale
        return {
            "format": PICKLE_FORMAT,
            "shape": self.shape,
            "kinds": zlib.compress(self.plane(lib.glue_map_kinds), 1),
            "costs": zlib.compress(self.plane(lib.glue_map_costs), 1) if has_costs else None,
            "start": self.start,
            "goals": self.goals,
            "scale": (scale.resolution, *scale.origin, scale.yaw) if scale else None,
            "assumed": lib.wend_map_assumed(self.handle),
            "no_corners": lib.wend_map_no_corners(self.handle),
            "source": vars(self.source),
        }


def _unpacked(packed: bytes, size: int) -> bytes:
    cells = zlib.decompress(packed)
    if len(cells) != size:
        raise ValueError("this pickled map is damaged: its cells do not fit its shape")
    return cells


def restore(state: Mapping[str, Any]) -> Snapshot:
    check_pickle_format(state)
    rows, cols = (integer("a side", side, 1, INT32_MAX) for side in state["shape"])
    handle = map_of_kinds(rows, cols, _unpacked(state["kinds"], rows * cols))
    if state["costs"]:
        call(lib.wend_map_set_costs, handle, _unpacked(state["costs"], rows * cols), cols, 1)
    if state["start"]:
        call(lib.wend_map_set_start, handle, CCell(*state["start"]))
    for goal in state["goals"]:
        call(lib.wend_map_add_goal, handle, CCell(*goal))
    if state["scale"]:
        call(lib.wend_map_set_scale, handle, *state["scale"])
    source = Source(**state["source"])
    for note in source.notes:
        call(lib.wend_map_add_note, handle, c_text("a note", note))
    # Pickles of release 1.0 lack these two members.
    call(lib.wend_map_set_assumed, handle, state.get("assumed", 0))
    by_format = b"this map is no plain grid" if source.read_as in ("ros", "tiled") else None
    call(lib.wend_map_set_no_corners, handle, state.get("no_corners", by_format))
    return Snapshot(handle, source)
