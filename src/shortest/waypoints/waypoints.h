/* Waypoints: a few cells of a route, joined by straight lines between their centres.
 *
 * They are in the route's order, and include its first and last cell. So does each stop: a cell of
 * the route that is a checkpoint, key, door, arrow, wall, or either end of any link, and the
 * route's cells on both sides of a thin wall. With `size`, a position is a key or a door if the
 * unit covers one there.
 *
 * Between two waypoints lies one move of the route, of any kind, or else a line. A line replaces
 * several moves, each to one of the eight neighbours, and is clear.
 *
 * Clear: every cell that the line touches, if only at a corner, is open on the derived map
 * (derived/derived.h). None is a door, except its two ends, and none an arrow, except its last. The
 * line touches no thin wall, not even at its end.
 *
 * The lines cost no more in all than the moves that they replace, without their turns. A line costs
 * its length within each cell times that cell's cost, but the stretch within its first cell is
 * charged at the cost of its last. A move too pays for the cell that it enters and not for the one
 * that it leaves, so a line along a row or a diagonal costs just what its moves do:
 *
 *     cells 9 2 3    moves 2 + 3 = 5    line 3/2 + 2 + 3/2 = 5
 *
 * Three rules bear on that.
 * - `diagonal-cost` N: where diagonals are allowed, a line over a rows and b columns with a <= b is
 *   taken to be b + (N - 1) * a long, if that is less than its true length.
 * - `steps`: a line replaces only moves that are all the same, and costs what they do.
 * - Turns: the lines turn by no more degrees in all than the route, as their corners lie on it. */
#pragma once

#include "query/task.h"

/* Gives the answer the waypoints of this route, which has its cells. The task has the derived map.
 * False means that the run has stopped. */
bool wn_add_waypoints(const wn_task *task, const wend_route *route);
