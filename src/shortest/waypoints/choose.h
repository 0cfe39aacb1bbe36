/* Chooses few waypoints among the cells of a route. */
#pragma once

#include "shortest/waypoints/line.h"

typedef struct wn_waypoint {
    int64_t index; /* in the route */
    double cost;   /* of getting here from the waypoint before */
    bool is_stop;  /* it must stay */
} wn_waypoint;

typedef WN_LIST(wn_waypoint) wn_waypoints;

/* What the moves between two places of a route cost, without turns and breaks. */
double wn_cost_of_moves(const wn_line_rules *rules, const wend_cell *cells, int64_t first,
                        int64_t last);

/* Replaces a list of waypoints that is right by a better one. The first and the last are stops.
 * A waypoint is worth having if it saves more than `price`. False means that the run has stopped.
 */
bool wn_choose_waypoints(const wn_line_rules *rules, const wend_cell *cells, double price,
                         wn_waypoints *waypoints);
