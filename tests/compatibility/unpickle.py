"""Opens a release's pickle, in which each thing comes with its class's name and its parts."""

import pickle
import sys
from pathlib import Path

import wend
from values import covers


def plain(value):
    """With lists in place of an array, or of a pair of arrays."""
    if isinstance(value, tuple) and value and hasattr(value[0], "tolist"):
        return [each.tolist() for each in value]
    return value.tolist() if hasattr(value, "tolist") else value


things = pickle.loads(Path(sys.argv[1]).read_bytes())
for thing, name, parts in things:
    assert isinstance(thing, getattr(wend, name)), name
    for part, stored in parts.items():
        value = getattr(thing, part)
        value = value() if callable(value) else value
        value = plain(value)
        assert covers(value, stored), f"{name}.{part} was {stored}, and is now {value}"
print(len(things))
