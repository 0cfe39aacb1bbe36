/* What JavaScript cannot do through the public headers alone: be called back, and loop over a map
 * at C's speed. src/functions.ts declares these functions and the public ones for TypeScript. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "wend/wend.h"

#ifdef __wasm__
#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))
#else
#define IMPORT(name)
#endif

/* src/library.ts provides these two. */
IMPORT("write") void host_write(const void *text, size_t size);
IMPORT("poll") wend_poll_result host_poll(const wend_progress *progress);

/* The two as the library's callbacks. */
wend_write_fn glue_writer(void);
wend_poll_fn glue_poller(void);

const char *glue_error_message(const wend_error *error);
double glue_error_line(const wend_error *error);
size_t glue_error_size(void);

/* Writes the members of a row in their order, with a tab between them. */
void glue_write_setting(const wend_setting *setting);

/* Each of these fills an array that has an item for each cell, in reading order. */
void glue_kinds(const wend_map *map, uint8_t *kinds);
void glue_thin_walls(const wend_map *map, uint8_t *sides);
void glue_costs(const wend_map *map, double *costs);
void glue_reach(const wend_map *map, const wend_answer *answer, uint8_t *reach);

/* Replaces all the cells of a query by one start and one goal. */
wend_status glue_set_ends(wend_query *query, int32_t start_row, int32_t start_col, int32_t goal_row,
                          int32_t goal_col, wend_error *error);

/* The route of a yes that has no note and breaks no thin wall; else NULL. */
const wend_route *glue_plain_route(const wend_answer *answer);

static bool write_to_host(void *context, const void *text, size_t size) {
    (void)context;
    host_write(text, size);
    return true;
}

static wend_poll_result poll_host(void *context, const wend_progress *progress) {
    (void)context;
    return host_poll(progress);
}

wend_write_fn glue_writer(void) { return write_to_host; }
wend_poll_fn glue_poller(void) { return poll_host; }

const char *glue_error_message(const wend_error *error) { return error->message; }
double glue_error_line(const wend_error *error) { return (double)error->line; }
size_t glue_error_size(void) { return sizeof(wend_error); }

void glue_write_setting(const wend_setting *setting) {
    char text[1024];
    (void)snprintf(text, sizeof text, "%s\t%s\t%s\t%d\t%d\t%" PRId64 "\t%" PRId64 "\t%s\t%" PRIu32,
                   setting->name, setting->value ? setting->value : "", setting->help,
                   (int)setting->type, setting->repeats, setting->least, setting->most,
                   setting->unlimited ? setting->unlimited : "", setting->questions);
    host_write(text, strlen(text));
}

void glue_kinds(const wend_map *map, uint8_t *kinds) {
    for (int32_t row = 0; row < wend_map_rows(map); row++, kinds += wend_map_cols(map))
        (void)wend_map_copy_row(map, row, kinds, NULL);
}

void glue_thin_walls(const wend_map *map, uint8_t *sides) {
    for (int32_t row = 0; row < wend_map_rows(map); row++, sides += wend_map_cols(map))
        (void)wend_map_copy_thin_row(map, row, sides, NULL);
}

void glue_costs(const wend_map *map, double *costs) {
    for (int32_t row = 0; row < wend_map_rows(map); row++)
        for (int32_t col = 0; col < wend_map_cols(map); col++)
            *costs++ = wend_map_real_cost(map, (wend_cell){row, col});
}

void glue_reach(const wend_map *map, const wend_answer *answer, uint8_t *reach) {
    for (int32_t row = 0; row < wend_map_rows(map); row++)
        for (int32_t col = 0; col < wend_map_cols(map); col++)
            *reach++ = wend_answer_reaches(answer, (wend_cell){row, col});
}

wend_status glue_set_ends(wend_query *query, int32_t start_row, int32_t start_col, int32_t goal_row,
                          int32_t goal_col, wend_error *error) {
    wend_query_clear_ends(query);
    wend_status status = wend_query_set_start(query, (wend_cell){start_row, start_col}, error);
    if (status != WEND_OK) return status;
    return wend_query_add_goal(query, (wend_cell){goal_row, goal_col}, error);
}

const wend_route *glue_plain_route(const wend_answer *answer) {
    const wend_route *route = wend_answer_route(answer);
    size_t thin_walls = 0;
    (void)wend_route_thin_walls(route, &thin_walls);
    bool is_yes = wend_answer_verdict(answer) == WEND_YES;
    return is_yes && !thin_walls && !wend_answer_note(answer, 0) ? route : NULL;
}
