/* The most joins that fit when no node has more than two. A route is such a set of joins, so their
 * number bounds its moves. As every link joins a light cell to a dark one, this is a flow. */
#ifndef WN_EXACT_COVER_MATCHING_H
#define WN_EXACT_COVER_MATCHING_H

#include "exact/cover/cover.h"

/* Adds and moves joins until no more fit, among the nodes that `usable` marks (NULL for all). The
 * result may have loose ends. False means that the run has stopped. */
bool wn_cover_match(wn_cover *cover, const bool *usable);

#endif
