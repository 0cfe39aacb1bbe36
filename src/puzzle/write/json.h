#pragma once

#include "wend/puzzle.h"
#include "write/json/writer.h"

/* The members of wend_level_write_json. */
void wn_json_level(wn_json *json, const wend_level *level);
