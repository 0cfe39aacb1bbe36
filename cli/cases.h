/* Goes through the maps of the file that a command names, each within the limits. */
#ifndef CLI_CASES_H
#define CLI_CASES_H

#include "stop.h"
#include "wend/reader.h"

typedef struct map_case {
    const arguments *given;
    const wend_read_options *options;
    const wend_reader *reader;
    wend_map *map;
    int64_t number;     /* from 1 */
    double began;       /* when its reading did */
    limits limits;      /* as given */
    size_t memory_left; /* beside the map */
    last_words words;
} map_case;

typedef exit_code (*case_fn)(void *context, const map_case *current);

/* Stops early on Ctrl-C, a bad map or failed output. Returns the highest exit code. */
exit_code for_each_case(const arguments *given, const char *question, case_fn visit, void *context);

/* Reports an error as one about this case, with its file and line. */
exit_code report_case_error(const map_case *current, const wend_error *error);

/* How the reader understood the input, a sentence a line. */
void print_reader_notes(const wend_reader *reader);

#endif
