/* Turns flags into the library's read options and queries. A line of a batch comes this way too. */
#ifndef CLI_REQUEST_H
#define CLI_REQUEST_H

#include "arguments.h"
#include "wend/query.h"
#include "wend/reader.h"

/* `*options` is NULL if no flag bears on reading. Destroy it whatever comes back. */
wend_status make_read_options(const arguments *given, wend_read_options **options,
                              wend_error *error);

/* The query with the rules that the flags give. Destroy it whatever comes back. */
wend_status make_query(const arguments *given, wend_question question, wend_query **query,
                       wend_error *error);

/* So that a mistake in the flags need not wait for a map. */
wend_status check_query_flags(const arguments *given, wend_error *error);

/* Sets the ends that --from and --to name on the map that `reader` read last. */
wend_status set_query_ends(const arguments *given, const wend_map *map, const wend_reader *reader,
                           wend_query *query, wend_error *error);

/* Adds what depends on the map that `reader` read last: the ends, and its header's defaults. */
wend_status fit_query(const arguments *given, const wend_map *map, const wend_reader *reader,
                      wend_query *query, wend_error *error);

bool takes_breaks(wend_question question);

/* The command that asks this question. */
const command *command_of(wend_question question);

#endif
