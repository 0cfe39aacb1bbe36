/* A case of ruled_routes.h as the engines see it, for testing each alone. */
#pragma once

#include "exact/shared/subtask.h"
#include "support/ruled_routes.h"

/* All the cells that a route may enter, with no reduction made. False if the case is one that is
 * settled before any engine sees it, such as a goal in a solid cell. */
bool region_of_case(wn_run *run, const ruled_case *given, wn_region *region);

/* The truth about just the routes whose ends have the region's colours. */
ruled_truth truth_of_region(const ruled_case *given, const wn_region *region);

/* Gives each free end a random colour, and opens a subtask that wants every length and knows no
 * route. False if there is no such length. */
bool subtask_of_region(wn_run *run, wn_random *random, wn_region *region, wn_subtask *task);

/* Fails the test unless the path keeps every rule of the case. Returns its route_digest. */
uint64_t assert_ruled_path(const ruled_case *given, const wn_region *region, wn_path path);
