"""The C library: its declarations, who owns its objects, and its errors as exceptions."""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Iterable
from ctypes import byref, c_bool, c_char_p, c_double, c_int32, c_int64, c_size_t, c_void_p
from pathlib import Path
from typing import Any, ClassVar

from ._types import Cell, c_text


class InputError(ValueError):
    """A file or text is malformed. `line` is where, from 1, or None."""

    line: int | None = None


class CCell(ctypes.Structure):
    _fields_ = [("row", c_int32), ("col", c_int32)]


class CError(ctypes.Structure):
    _fields_ = [("status", ctypes.c_int), ("line", c_int64), ("message", ctypes.c_char * 1024)]


class CBytes(ctypes.Structure):
    _fields_ = [("bytes", c_void_p), ("size", c_size_t), ("capacity", c_size_t)]


class CLimits(ctypes.Structure):
    is_tight = False  # whether the caller named the memory limit

    _fields_ = [
        ("seconds", c_double),
        ("bytes", c_size_t),
        ("jobs", c_int32),
        ("checks_signals", c_bool),
        ("cancelled", ctypes.POINTER(c_bool)),
        ("goes_on", ctypes.py_object),
    ]


_TYPES: dict[str, Any] = {
    "-": None,
    "b": c_bool,
    "c": CCell,
    "d": c_double,
    "i": c_int32,  # also enums
    "l": c_int64,  # also the work done, which stays far below 2**63
    "o": ctypes.py_object,
    "p": c_void_p,
    "s": c_char_p,
    "z": c_size_t,  # also strides, which are never negative here
}

# Each is NAME:RESULT ARGUMENTS, in the letters above. These return at once, or manage the GIL
# themselves, so they are called with it.
_WITH_GIL = """
    wend_version:s wend_cpu_level:s wend_question_name:si wend_reason_name:si
    wend_map_destroy:-p wend_map_rows:ip wend_map_cols:ip wend_map_contains:bpc wend_map_kind:ipc
    wend_map_cost:ipc wend_map_has_costs:bp wend_map_start:pp wend_map_goals:ppp
    wend_map_fill:ipciiip wend_map_set_start:ipcp
    wend_map_add_goal:ipcp wend_map_clear_marks:-p wend_map_set_scale:ipddddp wend_map_scale:dpi
    wend_map_assumed:ip wend_map_set_assumed:ipip wend_map_no_corners:sp
    wend_map_set_no_corners:ipsp wend_map_add_note:ipsp wend_answer_note:spz
    wend_query_assumed:ip wend_query_use_header:-p wend_map_set_header:ipllp wend_assumption_name:si
    wend_map_to_metres:ipcppp wend_map_from_metres:ipddpp
    wend_query_create:ipipp wend_query_destroy:-p wend_query_set_start:ipcp wend_query_add_goal:ipcp
    wend_query_set_max_breaks:iplp wend_query_set_moves:iplp wend_query_set_diagonal:ipip
    wend_query_set_break_cost:iplp wend_query_set_nearest:ipbp wend_query_set_by_moves:ipbp
    wend_query_set:ipssp
    wend_query_question:ip wend_query_start:pp wend_query_goals:ppp wend_query_by_moves:bp
    wend_solver_create:ippp wend_solver_destroy:-p wend_progress_work:lp wend_progress_fraction:dp
    wend_progress_best:lp wend_progress_at_most:lp wend_progress_undecided:lp
    wend_answer_destroy:-p wend_answer_query:pp wend_answer_verdict:ip wend_answer_reason:ip
    wend_answer_reason_text:sp wend_answer_route:pp wend_answer_breaks_needed:lp
    wend_answer_nearest:pp wend_answer_option_count:zp wend_answer_option:ppz
    wend_answer_lengths:ppp wend_answer_undecided:ppp wend_answer_at_most:lp wend_answer_count:sp
    wend_answer_count_by_moves:spzp
    wend_route_moves:lp wend_route_breaks:lp wend_route_cost:dp wend_route_end:cp
    wend_route_metres:dp wend_route_cells:ppp wend_route_broken:ppp
    wend_check_destroy:-p wend_check_verdict:ip wend_check_fault:ip wend_check_text:sp
    wend_check_moves:lp wend_check_breaks:lp wend_check_cost:dp wend_fault_name:si
    wend_read_options_create:ippp wend_read_options_destroy:-p wend_read_options_set:ipssp
    wend_reader_from_memory:ipspzppp wend_reader_destroy:-p wend_reader_format:sp
    wend_reader_note:spz wend_reader_default_breaks:lp wend_reader_default_moves:lp
    wend_reader_locate:ppsp wend_picture_destroy:-p
    glue_solve:ipppppp glue_prepare:ippppp glue_cell_list:opz glue_default_memory:z glue_cores:i
    glue_release:-p glue_tight_allocator:p
"""

# These take time with the size of a map or a file, so other threads run meanwhile.
_WITHOUT_GIL = """
    wend_map_from_bytes:ipiipzzppp wend_map_count:lpi wend_map_fill_cost:ipciiip
    wend_map_set_costs:ippzzp wend_check_route:ippppzpp wend_check_answer:ippppp
    wend_reader_open:ipsppp wend_reader_next:ippp wend_answer_from_json:ippzppp
    wend_write_json:ipppsippp wend_write_sentence:ipppp wend_write_details:ipppp
    wend_write_text_picture:ipppippp wend_picture_create:ipppspp wend_picture_write_svg:ipppp
    wend_picture_write_png:ippppp wend_write_assumptions:ippppp
    wend_map_copy:ipppp glue_map_kinds:-pp glue_map_costs:-pp glue_append:bppz
"""


class Library:
    """Only the declared functions, so that none can be called with guessed types."""

    def __init__(self, path: str) -> None:
        for loaded, table in (ctypes.PyDLL(path), _WITH_GIL), (ctypes.CDLL(path), _WITHOUT_GIL):
            for declaration in table.split():
                name, letters = declaration.split(":")
                function = loaded[name]
                function.restype, *arguments = (_TYPES[letter] for letter in letters)
                function.argtypes = arguments
                setattr(self, name, function)


lib: Any = Library(str(Path(__file__).with_name("libwend-python.so")))

_EXCEPTIONS = {1: ValueError, 2: InputError, 3: ValueError, 4: MemoryError, 5: OSError}


def call(function: Callable[..., int], *arguments: object) -> None:
    """Call a function whose last parameter is the error, and raise that."""
    error = CError()
    status = function(*arguments, byref(error))
    if status:
        failure = _EXCEPTIONS[status](error.message.decode(errors="replace"))
        if isinstance(failure, InputError):
            failure.line = error.line or None
        raise failure


class Handle(c_void_p):
    """Owns one C object, which therefore lives through any call that it is passed to."""

    destroy: ClassVar[Any]

    def __del__(self) -> None:
        self.destroy(self)


def owner(kind: str) -> type[Handle]:
    return type(f"{kind}_handle", (Handle,), {"destroy": getattr(lib, f"wend_{kind}_destroy")})


MapHandle, QueryHandle, SolverHandle = owner("map"), owner("query"), owner("solver")
AnswerHandle, CheckHandle, PictureHandle = owner("answer"), owner("check"), owner("picture")
OptionsHandle, ReaderHandle = owner("read_options"), owner("reader")


def make(kind: type[Handle], function: Callable[..., int], *arguments: object) -> Handle:
    """Call a function whose last parameters are the new object and the error."""
    made = kind()
    call(function, *arguments, byref(made))
    return made


def written(function: Callable[..., int], *arguments: object) -> bytes:
    """Call a function whose last parameters are a wend_write_fn, its context and the error."""
    collected = CBytes()
    try:
        call(function, *arguments, lib.glue_append, byref(collected))
        if not collected.size:
            return b""
        return bytes((ctypes.c_char * collected.size).from_address(collected.bytes))
    except OSError:
        raise MemoryError from None
    finally:
        lib.glue_release(byref(collected))


def cell_list(function: Callable[..., int], *arguments: object) -> list[Cell]:
    """Call a function that returns cells, and their count in its last parameter."""
    count = c_size_t()
    address = function(*arguments, byref(count))
    cells: list[Cell] = lib.glue_cell_list(address, count.value if address else 0)
    return cells


def cell_at(address: int) -> Cell:
    cell = CCell.from_address(address)
    return cell.row, cell.col


def optional(number: int) -> int | None:
    return None if number < 0 else number


def read_options(settings: Iterable[tuple[str, str]]) -> Handle:
    options = make(OptionsHandle, lib.wend_read_options_create, None)
    for name, value in settings:
        call(lib.wend_read_options_set, options, c_text(name, name), c_text(name, value))
    return options


def text_list(function: Callable[[Handle, int], bytes | None], handle: Handle) -> list[str]:
    """The strings that a getter gives by rising index."""
    texts: list[str] = []
    while (text := function(handle, len(texts))) is not None:
        texts.append(text.decode())
    return texts
