/* The general search, which takes every rule. It is Dijkstra's search over states: a cell, with the
 * keys held, the checkpoints passed and the heading. Each task's map already has `size` and
 * `keep-away` worked in. */
#pragma once

#include "shortest/shortest.h"

/* Each answers its question, with the reason for a no and the route of `nearest`. */
void wn_general_shortest(const wn_task *task);
void wn_general_tradeoff(const wn_task *task);

/* As wn_mark_reach. With checkpoints, these are the cells in reach after as many as can be passed.
 */
wn_word_range wn_general_reach(const wn_task *task, uint64_t *plane);

/* The first lists the walls, in an answer that has the best route without a break if there is one.
 * The second adds the cells of `all` to an answer that has its route. False means that the run has
 * stopped. */
bool wn_general_walls(const wn_task *task);
bool wn_general_all(const wn_task *task);

/* Adds every cell of `distances` to an empty field. Its time follows the area that it reaches, and
 * it allocates only to outgrow its earlier uses. False means that the run has stopped. */
bool wn_general_field(const wn_task *task, wend_field *field);
