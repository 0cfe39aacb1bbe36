"""Shows in help() and to type checkers the arguments that come from the library's tables."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

from ._library import lib
from ._settings import Setting, Table

Function = TypeVar("Function", bound=Callable[..., Any])


def _annotation(setting: Setting) -> str:
    """The types that Setting.spell takes."""
    words = ", ".join(f'"{word}"' for word in setting.placeholder.split("|"))
    types = {
        lib.WEND_TYPE_SWITCH: "bool",
        lib.WEND_TYPE_INTEGER: "int",
        lib.WEND_TYPE_AMOUNT: "float",
        lib.WEND_TYPE_COST: "float",
        lib.WEND_TYPE_CHOICE: f"Literal[{words}]",
        lib.WEND_TYPE_CELL: "Places" if setting.repeats else "Place",
        lib.WEND_TYPE_TEXT: "str | float" if setting.takes_number else "str",
    }[setting.type]
    others = {
        f'Literal["{setting.unlimited}"]': setting.unlimited,
        "str | range": setting.name == "moves",
        "Sequence[str]": setting.repeats,
        "Mapping[Any, Place | float]": setting.takes_dict,
        "Link | Sequence[Link]": setting.takes_links,
        "Places": setting.takes_offsets,
        "bool": setting.takes_bool,
    }
    return " | ".join([types, *(other for other, applies in others.items() if applies)])


def takes(table: Table, **others: str) -> Callable[[Function], Function]:
    """Lists a table's settings in the signature and docstring of a function with `**arguments`.

    `others` are further keywords, with their types. python/stubs.py copies the signature to a stub.
    """

    def describe(function: Function) -> Function:
        signature = inspect.signature(function)
        *named, _ = signature.parameters.values()
        settings = [each for name, each in table.items() if name not in signature.parameters]
        keywords = {each.name: _annotation(each) for each in settings}
        for name, types in {**keywords, **others}.items():
            kind = inspect.Parameter.KEYWORD_ONLY
            named.append(inspect.Parameter(name, kind, default=None, annotation=f"{types} | None"))
        setattr(function, "__signature__", signature.replace(parameters=named))
        lines = [f"{each.name}={each.placeholder}\n    {each.help}" for each in settings]
        function.__doc__ = "\n".join([inspect.getdoc(function) or "", "", *lines])
        return function

    return describe
