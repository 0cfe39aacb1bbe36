/* The general search, which takes every rule. It is Dijkstra's search over states: a cell, with the
 * keys held, the checkpoints passed and the heading. Each task's map already has `size` and
 * `keep-away` worked in. */
#pragma once

#include "query/task.h"

/* Each answers its question, with the reason for a no. The first also adds the route of `nearest`.
 */
void wn_states_shortest(const wn_task *task);
void wn_states_tradeoff(const wn_task *task);
void wn_states_walls(const wn_task *task);

/* Adds the cells of `all` to an answer that has its route. False means that the run has stopped. */
bool wn_states_all(const wn_task *task);

/* Gets each cell of a field once, in no order. `step` is its neighbour on a best route: toward the
 * start, or with `toward` toward the target. It is the cell itself where that route has no move. */
typedef void (*wn_field_visit_fn)(void *context, wend_cell cell, double cost, wend_cell step);

/* Works out the field of `distances`. Its time follows the area that it reaches, and it allocates
 * only to outgrow its earlier uses. False means that the run has stopped. */
bool wn_states_field(const wn_task *task, wn_field_visit_fn visit, void *context);
