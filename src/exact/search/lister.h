#pragma once

#include "exact/shared/lister.h"

/* Starts wn_search_lister afresh along a route of its window. Other routes often differ from that
 * one only near its end, and the search then finds them at once. */
void wn_search_lister_follow(void *state, wn_path guide);
