"""Loads the C library. Its functions, structs and enum values are attributes of `lib`.

The build stores the code of the headers in the library (glue/declarations.cmake), and the ctypes
declarations are made from that, so the two cannot disagree.
"""

from __future__ import annotations

import ctypes
import re
from pathlib import Path
from typing import Any

# These take time with the size of a map or a text, so other threads run meanwhile. All others are
# called with the GIL: they return at once, or release it themselves.
_SLOW = re.compile(r"wend_(write_.*|picture_write_.*|check_route|answer_from_json|reader_open)"
                   r"|wend_map_(from_bytes|copy|count|(fill|set).*_costs?|set_clearance)"
                   r"|wend_map_set_thin_walls|wend_field_create|glue_map_.*")

_C_TYPES = {
    "void": None,
    "ptrdiff_t": ctypes.c_ssize_t,
    "size_t": ctypes.c_size_t,
    "const char *": ctypes.c_char_p,
    "PyObject *": ctypes.py_object,
}


class Library:
    def __init__(self, path: str) -> None:
        self._with_gil, self._without_gil = ctypes.PyDLL(path), ctypes.CDLL(path)
        code = (ctypes.c_char_p.in_dll(self._with_gil, "glue_declarations").value or b"").decode()
        functions = re.findall(r"WEND_API ([^(]*[ *](\w+))\(([^)]*)\)", code)
        self._functions = {name: [result, *rest.split(",")] for result, name, rest in functions}
        self._structs = dict(re.findall(r"typedef struct (\w+) {([^}]*);", code))
        self._enums = re.findall(r"typedef enum (\w+)", code)
        vars(self).update((name, int(n)) for name, n in re.findall(r"(WEND_\w+) = (\d+)", code))

    def _declared(self, declaration: str) -> tuple[str, Any]:
        """The name and the ctypes type in a declaration, such as "int32_t row"."""
        [(c_type, name, length)] = re.findall(r"^ ?(.+?) ?(\w+)(?:\[(\d+)])?$", declaration)
        if c_type in _C_TYPES:
            return name, _C_TYPES[c_type]
        if "*" in c_type or c_type.endswith("_fn"):
            return name, ctypes.c_void_p
        if c_type in self._structs:
            return name, getattr(self, c_type)
        scalar = getattr(ctypes, "c_" + ("int" if c_type in self._enums else c_type).split("_t")[0])
        return name, scalar * int(length) if length else scalar

    def __getattr__(self, name: str) -> Any:
        """Declares a struct or a function at its first use."""
        made: Any
        if name in self._structs:
            fields = [self._declared(field) for field in self._structs[name].split(";")]
            made = type(name, (ctypes.Structure,), {"_fields_": fields})
        elif name in self._functions:
            made = (self._without_gil if _SLOW.fullmatch(name) else self._with_gil)[name]
            types = [self._declared(each)[1] for each in self._functions[name] if each != "void"]
            made.restype, made.argtypes = types[0], types[1:]
        else:
            raise AttributeError(f"no header declares {name}")
        return vars(self).setdefault(name, made)


lib: Any = Library(str(Path(__file__).with_name("libwend-python.so")))
