"""A map as it was at one moment. Nothing changes it, so any thread may read it."""

from __future__ import annotations

import json
import math
import sys
import zlib
from array import array
from collections.abc import Mapping
from ctypes import byref, c_char, c_double, sizeof
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ._arrays import Plane
from ._library import lib
from ._native import Handle, MapHandle, as_cell, call, cell_array, cell_list, make, make_request
from ._settings import ARGUMENTS_OF, MAP_RULES, Settings, Table, spelled
from ._types import INT32_MAX, PICKLE_FORMAT, THIN_WALLS_PICKLE_FORMAT, Cell, Scale, c_text
from ._types import check_pickle_format, integer

_KIND_OF_BYTE = bytes([0, 1, 2]).ljust(256, b"\1")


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
    rules: dict[str, Any] = field(default_factory=dict)  # as rules_by_name gives them


def rules_by_name(settings: Settings) -> dict[str, Any]:
    """The MAP_RULES among these settings, as arguments: {"key": ["a=A"], "one_way": True}."""
    rules: dict[str, Any] = {}
    for name, rule in MAP_RULES.items():
        if texts := [text for c_name, text in settings if c_name == rule.c_name]:
            rules[name] = True if rule.type == lib.WEND_TYPE_SWITCH else texts
    return rules


def scale_of(handle: Handle) -> Scale | None:
    resolution, x, y, yaw = (lib.wend_map_scale(handle, part) for part in range(4))
    return Scale(resolution, (x, y), yaw) if resolution else None


def map_of_kinds(rows: int, cols: int, kinds: bytes) -> Handle:
    return make(MapHandle, lib.wend_map_from_bytes, None, rows, cols, kinds, cols, 1, _KIND_OF_BYTE)


def set_costs(handle: Handle, plane: Plane) -> None:
    function = lib.wend_map_set_real_costs if plane.is_real else lib.wend_map_set_costs
    call(function, handle, plane.data, plane.cols, 1)


def _address(cells: bytearray) -> object:
    return byref(c_char.from_buffer(cells))


def _in_pickle_order(doubles: bytes | bytearray) -> bytes:
    """A pickle's doubles are little-endian. This converts either way."""
    values = array("d", doubles)
    if sys.byteorder == "big":
        values.byteswap()
    return values.tobytes()


class Snapshot:
    def __init__(self, handle: Handle, source: Source) -> None:
        self.handle, self.address = handle, handle.value
        self.source = source
        has_start, has_goals = lib.wend_map_start(handle), lib.wend_map_goals(handle, None)
        self._marks_only_goals = has_goals and not has_start
        self.shapes_questions = bool(self._marks_only_goals or source.rules)

    def _snapshot(self) -> Snapshot:
        return self

    @property
    def options(self) -> Settings:
        return self.source.options

    @property
    def shape(self) -> tuple[int, int]:
        return lib.wend_map_rows(self.handle), lib.wend_map_cols(self.handle)

    @property
    def start(self) -> Cell | None:
        address = lib.wend_map_start(self.handle)
        return as_cell(lib.wend_cell.from_address(address)) if address else None

    @property
    def goals(self) -> list[Cell]:
        return cell_list(lib.wend_map_goals, self.handle)

    @property
    def scale(self) -> Scale | None:
        return scale_of(self.handle)

    @property
    def clearance(self) -> float:
        return float(lib.wend_map_clearance(self.handle))

    def kinds(self) -> bytearray:
        cells = bytearray(math.prod(self.shape))
        lib.glue_map_kinds(self.handle, _address(cells))
        return cells

    def costs(self) -> tuple[bytearray, bool]:
        """A byte a cell if every cost fits one, else a double; and whether they are doubles."""
        cells = bytearray(math.prod(self.shape))
        if lib.glue_map_costs(self.handle, _address(cells)):
            return cells, False
        cells = bytearray(len(cells) * sizeof(c_double))
        lib.glue_map_real_costs(self.handle, _address(cells))
        return cells, True

    def thin_walls(self) -> bytearray:
        """A byte a cell: 1 for a thin wall to its right, plus 2 for one below it."""
        sides = bytearray(math.prod(self.shape))
        lib.glue_map_thin_walls(self.handle, _address(sides))
        return sides

    def substance(self) -> tuple[object, ...]:
        """What two maps must share to be equal."""
        costs = lib.wend_map_has_costs(self.handle) and self.costs()
        rules = self.source.rules and (self.source.rules, self.source.located)
        thin = lib.wend_map_thin_wall_count(self.handle) and self.thin_walls()
        return self.shape, self.kinds(), thin, costs, self.start, self.goals, self.scale, rules

    def completed(self, question: str, start: Any, arguments: dict[str, Any]) -> dict[str, Any]:
        """Adds the map's default rules. It changes nothing unless `shapes_questions`."""
        # The library would take the top left corner, which is seldom meant.
        if self._marks_only_goals and start is None and arguments.get("toward") is None:
            raise ValueError("the map marks a goal but no start; name one")
        rules = {name: rule for name, rule in self.source.rules.items()
                 if arguments.get(name) is None}
        if stray := [name for name in rules if name not in ARGUMENTS_OF[question]]:
            raise ValueError(f"{question} does not support {stray[0]}, which is a default rule of "
                             "this map; set_default_rules() takes those away")
        return {**arguments, **rules}

    def request(self, question: str, table: Table, arguments: dict[str, Any]) -> Handle:
        arguments = self.completed(question, arguments.get("start"), arguments)
        return make_request(spelled(table, arguments), question)

    def _obstacles(self) -> bytearray:
        """The kinds of the cells before the clearance."""
        if not self.clearance:
            return self.kinds()
        bare = make(MapHandle, lib.wend_map_copy, None, self.handle)
        call(lib.wend_map_set_clearance, bare, 0)
        return Snapshot(bare, self.source).kinds()

    def _stored_costs(self) -> tuple[bytes, bool]:
        """As `costs`, but the same on every machine, and empty if each cost is 1."""
        costs, are_real = self.costs() if lib.wend_map_has_costs(self.handle) else (b"", False)
        if are_real:
            return _in_pickle_order(costs), True
        return b"" if costs.count(1) == len(costs) else bytes(costs), False

    def _stored_scale(self) -> tuple[float, ...] | None:
        scale = self.scale
        return (scale.resolution, *scale.origin, scale.yaw) if scale else None

    @cached_property
    def digest(self) -> str:
        """Of all that a picture shows. Pickles hold it, so its recipe must never change."""
        from hashlib import sha256  # here, as it is slow to import

        thin = self.thin_walls() if lib.wend_map_thin_wall_count(self.handle) else b""
        planes = self._obstacles(), thin, self._stored_costs()[0]
        rest = [self.shape, [len(plane) for plane in planes], self.clearance, self._stored_scale(),
                self.start, self.goals, self.source.located, self.source.rules]
        summed = sha256(json.dumps(rest, sort_keys=True).encode())
        for plane in planes:
            summed.update(plane)
        return summed.hexdigest()

    @cached_property
    def outline(self) -> dict[str, Any]:
        """What the pickle of a batch's answer holds in place of `state`."""
        return {"digest": self.digest, "shape": self.shape, "scale": self._stored_scale(),
                "options": self.options}

    @cached_property
    def state(self) -> dict[str, Any]:
        """Plain data for a pickle. It is one object, so a list of answers stores its map once."""
        costs, are_real = self._stored_costs()
        has_thin_walls = lib.wend_map_thin_wall_count(self.handle)
        return {
            "format": THIN_WALLS_PICKLE_FORMAT if has_thin_walls else PICKLE_FORMAT,
            "shape": self.shape,
            "kinds": zlib.compress(self._obstacles(), 1),
            "thin_walls": zlib.compress(self.thin_walls(), 1) if has_thin_walls else None,
            "clearance": self.clearance,
            "costs": zlib.compress(costs, 1) if costs else None,
            "costs_are_real": are_real,
            "start": self.start,
            "goals": self.goals,
            "scale": self._stored_scale(),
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
    """Members that are read with a default are those that an earlier release did not write."""
    check_pickle_format(state)
    rows, cols = (integer("a side", side, 1, INT32_MAX) for side in state["shape"])
    handle = map_of_kinds(rows, cols, _unpacked(state["kinds"], rows * cols))
    call(lib.wend_map_set_clearance, handle, state.get("clearance", 0))
    if state.get("thin_walls"):
        sides = _unpacked(state["thin_walls"], rows * cols)
        call(lib.wend_map_set_thin_walls, handle, sides, cols, 1)
    if state.get("costs_are_real"):
        doubles = _in_pickle_order(_unpacked(state["costs"], rows * cols * sizeof(c_double)))
        set_costs(handle, Plane(rows, cols, doubles, is_real=True))
    elif state["costs"]:
        set_costs(handle, Plane(rows, cols, _unpacked(state["costs"], rows * cols)))
    if state["start"]:
        call(lib.wend_map_set_start, handle, lib.wend_cell(*state["start"]))
    for goal in state["goals"]:
        call(lib.wend_map_add_goal, handle, lib.wend_cell(*goal))
    if state["scale"]:
        call(lib.wend_map_set_scale, handle, *state["scale"])
    source = Source(**state["source"])
    for note in source.notes:
        call(lib.wend_map_add_note, handle, c_text("a note", note).encode())
    for character, cells in source.located.items():
        call(lib.wend_map_set_located, handle, character.encode(), *cell_array(cells))
    header = source.default_breaks, source.default_moves
    call(lib.wend_map_set_header, handle, *(-1 if number is None else number for number in header))
    call(lib.wend_map_set_assumed, handle, state.get("assumed", 0))
    by_format = b"this map is no plain grid" if source.read_as in ("ros", "tiled") else None
    call(lib.wend_map_set_no_corners, handle, state.get("no_corners", by_format))
    return Snapshot(handle, source)
