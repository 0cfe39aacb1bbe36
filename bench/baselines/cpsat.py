"""Routes as a CP-SAT circuit: cpsat.py exact|longest SECONDS [ROW,COL ...] < "N M T" and its rows.

The cells are checkpoints, in order. It prints the answer and the solver's own seconds, so that
Python's start is not held against it.
"""

import sys

from ortools.sat.python import cp_model

Cell = tuple[int, int]


def order(model: cp_model.CpModel, moves: dict[tuple[Cell, Cell], cp_model.IntVar],
          stops: list[Cell]) -> None:
    """Each cell has the number of its leg, which only a stop raises. This proves more than a
    position for each cell does, or a Boolean for each cell and leg."""
    cells = {cell for move in moves for cell in move}
    leg = {cell: model.NewIntVar(0, len(stops) - 2, "") for cell in sorted(cells)}
    leg |= {cell: model.NewConstant(place) for place, cell in enumerate(stops)}
    for (here, there), taken in moves.items():
        model.Add(leg[there] == leg[here] + (there in stops)).OnlyEnforceIf(taken)


def solve(question: str, seconds: float, text: str, via: list[Cell]) -> str:
    _, _, moves, *rows = text.split()
    symbols = {(r, c): s for r, row in enumerate(rows) for c, s in enumerate(row) if s != "X"}
    node = {cell: i for i, cell in enumerate(symbols)}
    start, goal = (next(cell for cell, s in symbols.items() if s == mark) for mark in "SD")
    model = cp_model.CpModel()
    skipped = {cell: model.NewBoolVar("") for cell in node if cell not in (start, goal)}
    arcs = [(node[cell], node[cell], skip) for cell, skip in skipped.items()]
    arcs.append((node[goal], node[start], model.NewConstant(1)))
    taken = {((r, c), other): model.NewBoolVar("") for r, c in node
             for other in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
             if other in node and other != start and (r, c) != goal}
    model.AddCircuit(arcs + [(node[a], node[b], move) for (a, b), move in taken.items()])
    fills = question == "exact" and int(moves) == len(node) - 1
    for cell in skipped if fills else via:
        model.Add(skipped[cell] == 0)
    if via:
        order(model, taken, [start, *via, goal])
    colours = [(sum(start) + odd) % 2 for odd in (0, 1)]
    used = [sum(1 - skip for cell, skip in skipped.items() if sum(cell) % 2 == colour)
            for colour in colours]
    # Colours alternate; saying so helps the solver a great deal.
    model.Add(used[1] - used[0] == (sum(start) + sum(goal) + 1) % 2)
    length = used[0] + used[1] + 1
    if question == "exact":
        model.Add(length == int(moves))
    else:
        model.Maximize(length)
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = seconds
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 0  # the fastest of 0, 1 and 2 on these maps
    status = solver.Solve(model)
    if status == cp_model.INFEASIBLE:
        answer = "NO"
    elif status != cp_model.OPTIMAL:
        answer = "UNKNOWN"
    else:
        answer = "YES" if question == "exact" else str(round(solver.ObjectiveValue()))
    return f"{answer} {solver.WallTime():.4f}"


if __name__ == "__main__":
    checkpoints = [(int(row), int(col)) for row, col in (word.split(",") for word in sys.argv[3:])]
    print(solve(sys.argv[1], float(sys.argv[2]), sys.stdin.read(), checkpoints))
