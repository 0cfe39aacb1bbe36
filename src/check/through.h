/* What the checks of `walls` and of the rule `all` both start from. */
#pragma once

#include "check/cell_costs.h"
#include "check/check.h"

/* Gives each cell the cost of the cheapest route through it, if that is about `most` or less. With
 * `of_walls`, the cells are the walls, and each is its route's one break. False means that the run
 * has stopped. */
bool wn_find_costs_through(wn_checker *checker, double most, bool of_walls, wn_cell_costs *through);
