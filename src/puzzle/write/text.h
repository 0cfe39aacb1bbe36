#pragma once

#include "base/error.h"
#include "puzzle/level.h"

/* "Level 3", with the moves or bombs that its rule needs. A solution of bombs adds its moves. */
wn_phrase wn_level_heading(const wend_level *level, bool solved);
