"""Routes on grid maps: exact lengths, and breaking walls.

>>> import wend
>>> grid = wend.Map([[0, 1, 0], [0, 0, 0]])
>>> grid.shortest((0, 0), (0, 2), breaks=1).route
[(0, 0), (0, 1), (0, 2)]
>>> grid.exact((0, 0), (0, 2), moves=5).reason
'parity'
"""

from ._answer import Answer, Distances
from ._check import Check
from ._field import Field
from ._library import lib as _lib
from ._listing import Routes
from ._load import load, load_all, loads
from ._map import Map
from ._native import InputError
from ._puzzle import Level, Puzzle, puzzle
from ._route import Route, Saving
from ._solving import Progress
from ._types import Cell, Diagonal, Kind, Scale, Verdict

__all__ = ["Answer", "Cell", "Check", "Diagonal", "Distances", "Field", "InputError", "Kind", "Map"]
__all__ += ["Level", "Progress", "Puzzle", "Route", "Routes", "Saving", "Scale", "Verdict"]
__all__ += ["cpu_level", "load", "load_all", "loads", "puzzle"]

__version__: str = _lib.wend_version().decode()

# Pickles name these by their public place, so that the private modules are free to change.
for _public in (Answer, Check, Distances, Field, InputError, Level, Map, Progress, Puzzle, Route,
                Routes, Saving, Scale):
    _public.__module__ = __name__


def cpu_level() -> str:
    """The vector instructions in use: "portable", "avx2" or "avx512"."""
    return str(_lib.wend_cpu_level().decode())
