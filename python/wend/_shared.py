"""How threads and answers share a map.

Every reader takes a snapshot, which shares the C map. An edit first copies the C map if a snapshot
of it is still alive. So a solve never sees an edit, an edit never waits for a solve, and an answer
always draws the map that it was found on.
"""

from __future__ import annotations

import threading
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from ._library import lib
from ._native import Handle, MapHandle, call, make
from ._pictures import Drawable
from ._reference import offer
from ._snapshot import Snapshot, Source, restore

Self = TypeVar("Self", bound="Shared")


class Shared(Drawable):
    def _adopt(self, handle: Handle, source: Source) -> None:
        self._lock = threading.RLock()
        self._idle_solvers: list[Handle] = []
        self._replace(handle, source)
        offer(self)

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

    def _revise(self, **parts: Any) -> None:
        """Changes parts of the source. Only within _editing, where no snapshot holds the map."""
        self._replace(self._handle, replace(self._source, **parts))

    def _subject(self) -> tuple[Snapshot, None]:
        return self._snapshot(), None

    def copy(self: Self) -> Self:
        """A map that is edited apart from this one."""
        return self._of(self._copied_handle(), self._source)

    def __getstate__(self) -> dict[str, Any]:
        return self._snapshot().state

    def __setstate__(self, state: dict[str, Any]) -> None:
        restored = restore(state)
        self._adopt(restored.handle, restored.source)
        offer(self, is_unpickled=True)
