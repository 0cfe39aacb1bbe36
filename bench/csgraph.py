"""The shortest route with one break, as a SciPy user finds it: search a graph of two layers.

Breadth-first search is the fastest of csgraph's routines for this. The matrix is laid out directly
in its compressed form, which takes a fraction of the time of sorting a list of edges.
"""

from typing import Any

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import breadth_first_order


def two_layers(walls: Any) -> Any:
    """Node `cell` has broken no wall yet, and node `size + cell` one."""
    size = walls.size
    cells = np.arange(size, dtype=np.int32).reshape(walls.shape)
    entered = np.stack([np.where(walls, cells + size, cells), np.where(walls, -1, cells + size)])
    edged = np.pad(entered, ((0, 0), (1, 1), (1, 1)), constant_values=-1)
    sides = edged[:, :-2, 1:-1], edged[:, 1:-1, :-2], edged[:, 1:-1, 2:], edged[:, 2:, 1:-1]
    targets = np.stack(sides, axis=-1)
    degrees = sum((side >= 0).view(np.int8) for side in sides)
    starts = np.zeros(2 * size + 1, dtype=np.int32)
    np.cumsum(degrees, dtype=np.int32, out=starts[1:])
    edges = targets[targets >= 0]
    return csr_matrix((np.ones(len(edges)), edges, starts), shape=(2 * size, 2 * size))


def route_array(array: Any) -> Any:
    """From the top left to the bottom right, with a row for each cell; no rows if there is none."""
    size, cols = array.size, array.shape[1]
    order, before = breadth_first_order(two_layers(array != 0), 0)
    reached = order[(order == size - 1) | (order == 2 * size - 1)]
    nodes, node = [], reached.item(0) if len(reached) else -1
    while node >= 0:
        nodes.append(node)
        node = before.item(node)
    return np.stack(np.divmod(np.array(nodes, dtype=np.int32)[::-1] % size, cols), axis=1)


def route_list(array: Any) -> list[tuple[int, int]]:
    rows, cols = route_array(array).T.tolist()
    return list(zip(rows, cols))
