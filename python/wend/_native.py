"""Calls the C library: who owns its objects, and its errors as exceptions."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterable, Sequence
from ctypes import byref, c_size_t, c_void_p
from typing import Any, ClassVar, NoReturn

from ._library import lib
from ._settings import QUESTIONS, Settings, in_python_words, spelled
from ._types import Cell, pair


class InputError(ValueError):
    """A file or text is malformed. `line` is where, from 1, or None."""

    line: int | None = None


_EXCEPTIONS = {
    lib.WEND_ERROR_INPUT: InputError,
    lib.WEND_ERROR_MEMORY: MemoryError,
    lib.WEND_ERROR_IO: OSError,
    lib.WEND_ERROR_TIME_LIMIT: TimeoutError,
}


def _fail(error: Any) -> NoReturn:
    message = in_python_words(error.message.decode(errors="replace"))
    failure = _EXCEPTIONS.get(error.status, ValueError)(message)
    if isinstance(failure, InputError):
        failure.line = error.line or None
    raise failure


def call(function: Callable[..., int], *arguments: object) -> None:
    """Call a function whose last parameter is the error, and raise that."""
    error = lib.wend_error()
    if function(*arguments, byref(error)):
        _fail(error)


class Handle(c_void_p):
    """Owns one C object, which therefore lives through any call that it is passed to."""

    destroy: ClassVar[Any]

    def __del__(self) -> None:
        self.destroy(self)


def owner(kind: str) -> type[Handle]:
    return type(f"{kind}_handle", (Handle,), {"destroy": getattr(lib, f"wend_{kind}_destroy")})


MapHandle, RequestHandle, SolverHandle = owner("map"), owner("request"), owner("solver")
AnswerHandle, CheckHandle, PictureHandle = owner("answer"), owner("check"), owner("picture")
ReaderHandle, FieldHandle = owner("reader"), owner("field")

# glue.h describes these two.
Found = tuple[object, int, int, int]
ask: Callable[..., Found] = lib.glue_asker(
    (spelled, lambda address: _fail(lib.wend_error.from_address(address)))
)


def make(kind: type[Handle], function: Callable[..., int], *arguments: object) -> Handle:
    """Call a function whose last parameters are the new object and the error."""
    made = kind()
    call(function, *arguments, byref(made))
    return made


def make_request(settings: Settings, question: str = "shortest") -> Handle:
    """From the names and texts of any rules, limits and read options."""
    request = make(RequestHandle, lib.wend_request_create, None, QUESTIONS.index(question))
    call(lib.glue_set_all, request, settings)
    return request


def written(function: Callable[..., int], *arguments: object) -> bytes:
    """Call a function whose last parameters are a wend_write_fn, its context and the error."""
    output = lib.glue_output()
    try:
        call(function, *arguments, lib.glue_write, byref(output))
    except OSError:
        raise MemoryError from None
    finally:
        content: bytes = lib.glue_close(byref(output))
    return content


def cell_list(function: Callable[..., int], *arguments: object) -> list[Cell]:
    """Call a function that returns cells, and their count in its last parameter."""
    count = c_size_t()
    address = function(*arguments, byref(count))
    cells: list[Cell] = lib.glue_cell_list(address, count.value if address else 0)
    return cells


def cell_array(cells: Iterable[Any]) -> tuple[bytes, int]:
    """An array of wend_cell, and its count."""
    flat = array("i", (part for cell in cells for part in pair("a cell", cell)))
    return flat.tobytes(), len(flat) // 2


def as_cell(cell: Any) -> Cell:
    """From a wend_cell."""
    return cell.row, cell.col


def cell_within(shape: tuple[int, int], cell: Sequence[int]) -> Any:
    """A wend_cell, which must be on a map of this shape."""
    row, col = pair("the cell", cell)
    if not (0 <= row < shape[0] and 0 <= col < shape[1]):
        raise IndexError(f"row {row} col {col} is off a map of {shape[0]} x {shape[1]}")
    return lib.wend_cell(row, col)


def optional(number: int) -> int | None:
    return None if number < 0 else number


def text_list(function: Callable[..., bytes | None], handle: Handle | int) -> list[str]:
    """The strings that a getter gives by rising index."""
    texts: list[str] = []
    while (text := function(handle, len(texts))) is not None:
        texts.append(text.decode())
    return texts
