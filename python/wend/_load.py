"""Reads maps from files and text."""

from __future__ import annotations

import errno
import itertools
import os
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, Union

from ._map import Map
from ._native import Handle, InputError, MapHandle, ReaderHandle, cell_list, lib, make, optional
from ._native import read_options, text_list
from ._snapshot import Source
from ._types import MAX_COST, ReadOptions, integer, real, switch
from ._waiting import interruptibly

if TYPE_CHECKING:
    from typing_extensions import Unpack

FilePath = Union[str, bytes, "os.PathLike[str]"]
Settings = list[tuple[str, str]]

_SHORT_TEXT = 2**16  # bytes, which are read in about the time that a thread takes to start


def _spelled(name: str, value: Any) -> list[Any]:
    """The values that the command's flag of this name would have."""
    if name not in ReadOptions.__annotations__:
        known = ", ".join(ReadOptions.__annotations__)
        raise TypeError(f"there is no option {name!r} for reading; there are {known}")
    if value is None:
        return []
    if name == "cost":
        if not isinstance(value, Mapping):
            raise TypeError("cost must be a dict from characters to costs, such as {'~': 3}")
        return [f"{key}={integer('a cost', cost, 1, MAX_COST)}" for key, cost in value.items()]
    if name == "legend" and isinstance(value, Mapping):
        return [f"{key}={meaning}" for key, meaning in value.items()]
    if name == "header" and not isinstance(value, str):
        return ["yes" if switch(name, value) else "no"]
    if name in ("pixels", "costs", "shapes"):
        return ["true"] if switch(name, value) else []
    if name == "clearance" and not isinstance(value, str):
        return [f"{real(name, value):.15g}"]
    if isinstance(value, (list, tuple)) or (name == "locate" and isinstance(value, str)):
        return list(value)
    return [value]


def _settings(options: Mapping[str, Any]) -> Settings:
    return [(name.replace("_", "-"), text)
            for name, value in options.items() for text in _spelled(name, value)]


def _source(reader: Handle, name: str | None, settings: Settings) -> Source:
    names = (value for option, value in settings if option == "locate")
    return Source(
        name=name,
        read_as=lib.wend_reader_format(reader).decode(),
        notes=text_list(lib.wend_reader_note, reader),
        options=settings,
        located={each: cell_list(lib.wend_reader_locate, reader, each.encode()) for each in names},
        default_breaks=optional(lib.wend_reader_default_breaks(reader)),
        default_moves=optional(lib.wend_reader_default_moves(reader)),
    )


def _maps(name: str | None, settings: Settings, function: Any, *source: object) -> Iterator[Map]:
    """The reader borrows `options` and `source`, which this frame keeps alive."""
    options = read_options(settings)
    reader = make(ReaderHandle, function, None, *source, options)
    try:
        while handle := make(MapHandle, lib.wend_reader_next, reader):
            yield Map._of(handle, _source(reader, name, settings))
    finally:
        del reader


def _maps_in_file(path: FilePath, options: Mapping[str, Any]) -> Iterator[Map]:
    settings, name = _settings(options), os.fsdecode(path)
    os.stat(name)  # opening it twice would disturb a pipe
    fault = errno.EISDIR if os.path.isdir(name) else 0 if os.access(name, os.R_OK) else errno.EACCES
    if fault:
        raise OSError(fault, os.strerror(fault), name)
    return _maps(os.path.basename(name), settings, lib.wend_reader_open, os.fsencode(name))


def _collected(maps: Iterator[Map]) -> list[Map]:
    is_wanted = True
    try:
        return interruptibly(lambda: list(itertools.takewhile(lambda _: is_wanted, maps)))
    finally:
        is_wanted = False  # so that after Ctrl-C, reading ends with the map in hand


def _only(maps: Iterator[Map], name: str, *, is_quick: bool = False) -> Map:
    first_two = itertools.islice(maps, 2)
    first, *more = first_two if is_quick else _collected(first_two)
    if more:
        raise InputError(f"{name} holds several maps; wend.load_all reads a file of them")
    return first


def load(path: FilePath, **options: Unpack[ReadOptions]) -> Map:
    """Read a map in any format that the command reads. Options are named as its flags are."""
    return _only(_maps_in_file(path, options), os.fsdecode(path))


def load_all(path: FilePath, **options: Unpack[ReadOptions]) -> list[Map]:
    """Read every map of a file that may hold several, as the judges' files do."""
    return _collected(_maps_in_file(path, options))


def loads(text: str | bytes, **options: Unpack[ReadOptions]) -> Map:
    """Read a map from a string: a text map, a table, a list of rows or a Moving AI map."""
    if not isinstance(text, (str, bytes)):
        raise TypeError(f"loads takes a string, not {type(text).__name__}")
    data = text.encode() if isinstance(text, str) else text
    source = (b"the text", data, len(data))
    maps = _maps(None, _settings(options), lib.wend_reader_from_memory, *source)
    return _only(maps, "the text", is_quick=len(data) < _SHORT_TEXT)
