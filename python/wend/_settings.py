"""The library's tables of rules, limits and read options, as Python's arguments.

The library sets each by name, from the text that the command's flag would take, and checks its
range. This module checks a value's Python type and spells it as that text.
"""

from __future__ import annotations

import itertools
import math
import re
import sys
from collections.abc import Callable, Mapping
from typing import Any

from . import _spelling
from ._library import lib
from ._types import c_text, real, switch, whole

Settings = list[tuple[str, str]]  # the library's names, each with a text

PYTHON_NAMES = {"from": "start", "to": "goal"}


class Setting:
    """A row of a table; wend/setting.h says what its parts mean."""

    def __init__(self, address: int) -> None:
        row = lib.wend_setting.from_address(address)
        self.c_name: str = row.name.decode()
        self.name = PYTHON_NAMES.get(self.c_name, self.c_name.replace("-", "_"))
        self.placeholder: str = (row.value or b"True").decode()
        self.help: str = row.help.decode()
        self.unlimited: str = (row.unlimited or b"").decode()
        self.type, self.repeats, self.questions = row.type, row.repeats, row.questions
        # The placeholder shows what else may stand for a text: a number for a single letter such as
        # "R", a dict for "CHAR=N", a bool for "yes|no", cells for "CELL:CELL", offsets for "SET".
        self.takes_number = len(self.placeholder) == 1
        self.takes_dict = bool(re.fullmatch(r"\w+=\w+", self.placeholder))
        self.takes_bool = self.placeholder == "yes|no"
        self.takes_links = self.placeholder.startswith("CELL:CELL")
        self.takes_offsets = self.placeholder.startswith("SET")

    def spell(self, value: Any) -> list[str]:
        """The texts to set, one for each time that the flag would be given."""
        name = self.name
        if self.type == lib.WEND_TYPE_SWITCH:
            return ["true"] if switch(name, value) else []
        if name == "moves" and isinstance(value, (str, range)):
            return [_spelling.lengths(name, value)]
        if self.type == lib.WEND_TYPE_INTEGER and not (self.unlimited and isinstance(value, str)):
            return [f"{whole(name, value):d}"]
        if self.type == lib.WEND_TYPE_AMOUNT:
            return [repr(min(real(name, value), sys.float_info.max))]  # math.inf is no limit
        if self.type == lib.WEND_TYPE_COST:
            is_no_limit = name == "within" and real(name, value) == math.inf
            return [] if is_no_limit else [_spelling.number(name, value)]
        if self.type == lib.WEND_TYPE_CELL:
            return self._spell_cells(value)
        if self.takes_bool and not isinstance(value, str):
            return ["yes" if switch(name, value) else "no"]
        return self._spell_text(value) if self.type == lib.WEND_TYPE_TEXT else [c_text(name, value)]

    def _at_least_one(self, texts: list[str]) -> list[str]:
        """For a rule whose default is not meant by an empty list."""
        if not texts:
            raise ValueError(f"the list for {self.name} is empty")
        return texts

    def _spell_cells(self, value: Any) -> list[str]:
        if self.name == "via":
            return _spelling.checkpoints(self.name, value)
        if self.repeats:
            return self._at_least_one(_spelling.cells(self.name, value))
        return [_spelling.cell(self.name, value)]

    def _spell_text(self, value: Any) -> list[str]:
        name = self.name
        if self.takes_links:
            return _spelling.links(name, value)
        if self.takes_offsets:
            return self._at_least_one(_spelling.step_sets(name, value))
        if self.takes_dict and isinstance(value, Mapping):
            return _spelling.entries(name, value)
        if isinstance(value, str) and self.repeats and self.placeholder == "CHAR":
            return list(c_text(name, value))
        if self.takes_number and not isinstance(value, (str, list, tuple)):
            return [_spelling.number(name, value)]
        return _spelling.texts(name, value)


Table = Mapping[str, Setting]  # by Python's names


def _listed(function: Callable[[int], Any]) -> list[Any]:
    return list(itertools.takewhile(bool, map(function, itertools.count())))


def _table(function: Callable[[int], int | None]) -> dict[str, Setting]:
    return {setting.name: setting for setting in map(Setting, _listed(function))}


RULES, LIMITS, READ_OPTIONS = map(_table, (lib.wend_rule, lib.wend_limit, lib.wend_read_option))
PUZZLE_OPTIONS = _table(lib.wend_puzzle_option)
QUESTIONS: list[str] = [name.decode() for name in _listed(lib.wend_question_name)]
_BY_C_NAME = {each.c_name: each for table in (PUZZLE_OPTIONS, RULES, LIMITS, READ_OPTIONS)
              for each in table.values()}

# These say what is on a map, so a map can hold them as the defaults of its questions.
MAP_RULES = {name: RULES[name] for name in ("key", "link", "one_way")}


def rules_of(*questions: str) -> dict[str, Setting]:
    """The rules that any of these questions takes."""
    bits = sum(1 << QUESTIONS.index(question) for question in questions)
    return {name: rule for name, rule in RULES.items() if rule.questions & bits}


ARGUMENTS_OF = {question: {**rules_of(question), **LIMITS} for question in QUESTIONS}


def spelled(table: Table, arguments: Mapping[str, Any]) -> Settings:
    """The library's names and texts for these arguments. None leaves one at its default."""
    settings = []
    for name, value in arguments.items():
        if name not in table:
            raise TypeError(f"there is no argument {name!r} here; there are {', '.join(table)}")
        if value is not None:
            for text in table[name].spell(value):
                settings.append((table[name].c_name, text))
    return settings


def _as_argument(quoted: re.Match[str]) -> str:
    setting, value = _BY_C_NAME.get(quoted[1]), quoted[2]
    if setting is None:
        return quoted[0]
    if setting.type == lib.WEND_TYPE_SWITCH:
        return f"{setting.name}={value != 'false'}"
    if value is None:
        return setting.name
    is_number = setting.takes_number and value.isdigit()
    return f"{setting.name}={value if is_number else repr(value)}"


def in_python_words(message: str) -> str:
    """The library names a setting in backquotes: `to` becomes goal, and `pixels` pixels=True."""
    return re.sub(r"`([a-z-]+)(?:='(.*?)')?`", _as_argument, message)
