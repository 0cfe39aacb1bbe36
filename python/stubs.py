"""Writes a stub beside each module of the built package whose signatures come from the library's
tables, since type checkers and editors run no code. The wheel's build runs a copy of this folder.
"""

import ast
import inspect
from pathlib import Path

import wend

IMPORTS = """from collections.abc import Callable, Mapping, Sequence
from typing import Literal
from ._solving import Progress
from ._types import Link, Place, Places
"""

for module, holder in ("_map", wend.Map), ("_grid", wend.Map), ("_load", wend):
    path = Path(wend.__file__).with_name(f"{module}.py")
    tree = ast.parse(path.read_text("utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            function = getattr(holder, node.name, None)
            text = function.__doc__ if function else None
            node.body = ast.parse(f"{text!r}; ..." if text else "...").body
            if function and hasattr(function, "__signature__"):
                [declared] = ast.parse(f"def f{inspect.signature(function)}: ...").body
                node.args, node.decorator_list = getattr(declared, "args"), []
    tree.body[2:2] = ast.parse(IMPORTS).body  # after the docstring and the __future__ import
    path.with_suffix(".pyi").write_text(ast.unparse(tree), "utf-8")
