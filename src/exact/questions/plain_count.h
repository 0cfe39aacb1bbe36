#pragma once

#include "query/task.h"

/* For a plain task without breaks or a range of lengths. It gives the answer its no, or else a
 * count and no verdict. */
void wn_count_plain(const wn_task *task);
