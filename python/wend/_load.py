"""Reads maps from files and text."""

from __future__ import annotations

import errno
import itertools
import os
from collections.abc import Iterator, Mapping
from typing import Any, Union

from ._library import lib
from ._map import Map
from ._native import Handle, InputError, MapHandle, ReaderHandle, cell_list, make, make_request
from ._native import optional, text_list
from ._settings import MAP_RULES, READ_OPTIONS, Settings, spelled
from ._signatures import takes
from ._snapshot import Source, rules_by_name
from ._solving import poll

FilePath = Union[str, bytes, "os.PathLike[str]"]
_OPTIONS = {**READ_OPTIONS, **MAP_RULES}


def _source(reader: Handle, handle: Handle, name: str | None, settings: Settings) -> Source:
    # A located character is an arrow, or stands in the setting that asked for it.
    candidates = sorted({*"^>v<", *(character for _, text in settings for character in text)})
    located = [each for each in candidates if lib.wend_map_located(handle, each.encode(), None)]
    return Source(
        name=name,
        read_as=lib.wend_reader_format(reader).decode(),
        notes=text_list(lib.wend_reader_note, reader),
        options=settings,
        located={each: cell_list(lib.wend_map_located, handle, each.encode()) for each in located},
        rules=rules_by_name(settings),
        default_breaks=optional(lib.wend_reader_default_breaks(reader)),
        default_moves=optional(lib.wend_reader_default_moves(reader)),
    )


def _maps(name: str | None, settings: Settings, function: Any, *source: object) -> Iterator[Map]:
    """The reader borrows `request` and `source`, which this frame keeps alive."""
    request = make_request(settings)
    reader = make(ReaderHandle, function, None, *source, lib.wend_request_read_options(request))
    try:
        while handle := make(MapHandle, lib.glue_read, poll(), reader):
            yield Map._of(handle, _source(reader, handle, name, settings))
    finally:
        del reader


def _maps_in_file(path: FilePath, options: Mapping[str, Any]) -> Iterator[Map]:
    settings, name = spelled(_OPTIONS, options), os.fsdecode(path)
    os.stat(name)  # opening it twice would disturb a pipe
    fault = errno.EISDIR if os.path.isdir(name) else 0 if os.access(name, os.R_OK) else errno.EACCES
    if fault:
        raise OSError(fault, os.strerror(fault), name)
    return _maps(os.path.basename(name), settings, lib.wend_reader_open, os.fsencode(name))


def _only(maps: Iterator[Map], name: str) -> Map:
    first, *more = itertools.islice(maps, 2)
    if more:
        raise InputError(f"{name} holds several maps; wend.load_all reads a file of them")
    return first


@takes(_OPTIONS)
def load(path: FilePath, **options: Any) -> Map:
    """Read a map in any format that the command reads.

    `key`, `link` and `one_way` become its default rules.
    """
    return _only(_maps_in_file(path, options), os.fsdecode(path))


@takes(_OPTIONS)
def load_all(path: FilePath, **options: Any) -> list[Map]:
    """Read every map of a file that may hold several, as the judges' files do."""
    return list(_maps_in_file(path, options))


@takes(_OPTIONS)
def loads(text: str | bytes, **options: Any) -> Map:
    """Read a map from a string: a text map, a table, a list of rows or a Moving AI map."""
    if not isinstance(text, (str, bytes)):
        raise TypeError(f"loads takes a string, not {type(text).__name__}")
    data = text.encode() if isinstance(text, str) else text
    source = (b"the text", data, len(data))
    maps = _maps(None, spelled(_OPTIONS, options), lib.wend_reader_from_memory, *source)
    return _only(maps, "the text")
