"""How the answers of a batch name their map in a pickle without holding it, and find it again.

A batch that is spread over processes comes back in many pickles, and each would repeat the map. So
they hold its digest, and the little that words and JSON need. Only a picture needs the cells.
"""

from __future__ import annotations

from functools import cached_property
from typing import Any, Protocol
from weakref import WeakValueDictionary

from ._library import lib
from ._native import Handle, MapHandle, call, make
from ._snapshot import Snapshot


class Holder(Protocol):
    def _snapshot(self) -> Snapshot:
        """The map that it holds now."""


class Slot:
    """Where all references with one digest get their map. It keeps that map alive for them."""

    def __init__(self, grid: Snapshot | None = None) -> None:
        self.grid = grid


_holders: WeakValueDictionary[int, Holder] = WeakValueDictionary()  # by id
_digested: WeakValueDictionary[str, Snapshot] = WeakValueDictionary()
_slots: WeakValueDictionary[str, Slot] = WeakValueDictionary()  # by digest
_opened: WeakValueDictionary[str, Reference] = WeakValueDictionary()  # by the text of the outline


def offer(holder: Holder, *, is_unpickled: bool = False) -> None:
    """Lets references find this map while it lives.

    One that came after them in their own pickle is taken at once, as the caller may drop it.
    """
    _holders[id(holder)] = holder
    if is_unpickled and _slots:
        grid = holder._snapshot()
        if (slot := _slots.get(grid.digest)) and not slot.grid:
            slot.grid = grid


def _find(digest: str, shape: tuple[int, int]) -> Snapshot | None:
    if found := _digested.get(digest):
        return found
    for weak in _holders.valuerefs():  # a copy, so other threads may add maps meanwhile
        if (holder := weak()) is not None and (grid := holder._snapshot()).shape == shape:
            _digested[grid.digest] = grid
            if grid.digest == digest:
                return grid
    return None


class Reference:
    """Stands for the map of a batch's answers. Once unpickled, it may be without that map."""

    def __init__(self, slot: Slot, outline: dict[str, Any] | None = None) -> None:
        self._slot, self._outline = slot, outline

    @staticmethod
    def opened(outline: dict[str, Any]) -> Reference:
        """The answers of one pickle share `outline`, so each pickle causes one search."""
        reference = _opened.get(key := repr(outline))
        if reference is None:
            reference = _opened[key] = Reference(_slots.setdefault(outline["digest"], Slot()))
        if reference._outline is not outline:
            reference._outline = outline
            reference.find()
        return reference

    @property
    def state(self) -> dict[str, Any]:
        """Plain data for a pickle."""
        if self._outline:
            return self._outline
        assert self._slot.grid
        _digested[self._slot.grid.digest] = self._slot.grid
        return self._slot.grid.outline

    def find(self) -> Snapshot | None:
        """The map, if it is here already or an equal one is alive in this process."""
        if not self._slot.grid:
            self._slot.grid = _find(self.state["digest"], self.state["shape"])
        return self._slot.grid

    @property
    def digest(self) -> str:
        return str(self.state["digest"])

    @property
    def options(self) -> list[tuple[str, str]]:
        """Those that the map was read with. An equal map may have had others."""
        if self._slot.grid and not self._outline:
            return self._slot.grid.options
        return list(self.state["options"])

    @property
    def handle(self) -> Handle:
        """For words and JSON, which read only a map's shape and scale."""
        return self._slot.grid.handle if self._slot.grid else self._blank

    @cached_property
    def _blank(self) -> Handle:
        """An open map with the shape and scale of the real one."""
        handle = make(MapHandle, lib.wend_map_create, None, *self.state["shape"])
        if self.state["scale"]:
            call(lib.wend_map_set_scale, handle, *self.state["scale"])
        return handle
