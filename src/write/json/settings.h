/* The settings that an answer repeats in JSON, so that it can be checked. */
#pragma once

#include "wend/reader.h"
#include "write/json/writer.h"

/* A member for each rule that is not at its default, as the table of rules names it. */
void wn_json_rules(wn_json *json, const wend_query *query);

/* The member "read_options", unless there are none. */
void wn_json_read_options(wn_json *json, const wend_read_options *options);
