"""Compares what wend gives today with what a release gave."""

import math

ANY = "..."


def covers(today, frozen):
    """Whether they are equal, but for members that have been added since."""
    if isinstance(frozen, dict):
        return isinstance(today, dict) and all(
            name in today and covers(today[name], value) for name, value in frozen.items()
        )
    if isinstance(frozen, list):
        same_shape = isinstance(today, list) and len(today) == len(frozen)
        return same_shape and all(map(covers, today, frozen))
    if isinstance(frozen, float):
        return isinstance(today, (int, float)) and math.isclose(today, frozen, rel_tol=1e-12)
    return frozen == ANY or today == frozen
