/* Writes answers for programs and for people. Numbers do not depend on the locale. */
#ifndef WEND_OUTPUT_H
#define WEND_OUTPUT_H

#include "wend/check.h"
#include "wend/reader.h"

WEND_BEGIN_C

/* Combine these with |. Any other bit is an error, so that later versions can give it a meaning. */
typedef enum wend_output_flag {
    WEND_OUTPUT_NO_ROUTE = 1, /* JSON: leave out routes' cells, broken walls and distances */
    WEND_OUTPUT_COLOUR = 2,   /* text picture: use a terminal's colours */
    WEND_OUTPUT_WIDE = 4,     /* text picture: two columns a cell, which looks square */
    WEND_OUTPUT_UNICODE = 8,  /* text picture: lines and blocks in UTF-8, not ASCII */

    /* JSON: add a field's steps, so that they are read back too. They are the member "next": rows
     * with row * cols + col of each cell's next one, or null. */
    WEND_OUTPUT_NEXT = 16
} wend_output_flag;

/* One JSON object and a newline, written as it is made, in constant memory.
 *
 * Each of these may be NULL. `map` adds positions in metres if it has a scale. `options` are those
 * that the map was read with, and are repeated so that the answer can be checked against the same
 * file. `members` is JSON that is added to the object as it stands, such as "\"id\":7". */
WEND_API wend_status wend_write_json(const wend_answer *answer, const wend_map *map,
                                     const wend_read_options *options, const char *members,
                                     uint32_t flags, wend_write_fn write, void *context,
                                     wend_error *error);

/* The object that stands for an answer when a call failed. A failure at a limit has the verdict
 * "unknown" with its reason, and any other has its message as "error". */
WEND_API wend_status wend_write_failure_json(const wend_error *failure, const char *members,
                                             wend_write_fn write, void *context, wend_error *error);

/* The object of `wend show`. `reader` is the one that read the map last, or NULL. */
WEND_API wend_status wend_write_map_json(const wend_map *map, const wend_reader *reader,
                                         wend_write_fn write, void *context, wend_error *error);

/* The object of `wend check`. A `check` of NULL is for a question that was never asked. */
WEND_API wend_status wend_write_check_json(const wend_check *check, wend_write_fn write,
                                           void *context, wend_error *error);

/* The costs of a field as a NumPy file of float64, or as a line of numbers with commas for each
 * row. A cell that is out of reach is inf. */
WEND_API wend_status wend_field_write_npy(const wend_field *field, wend_write_fn write,
                                          void *context, wend_error *error);
WEND_API wend_status wend_field_write_csv(const wend_field *field, wend_write_fn write,
                                          void *context, wend_error *error);

/* The answer in one sentence of ASCII, without a newline. Its wording may change. */
WEND_API wend_status wend_write_sentence(const wend_answer *answer, wend_write_fn write,
                                         void *context, wend_error *error);

/* What the answer assumed, in sentences that each begin with a space so that they can follow that
 * one; or nothing. `map` is the one that was asked. Their wording may change. */
WEND_API wend_status wend_write_assumptions(const wend_answer *answer, const wend_map *map,
                                            wend_write_fn write, void *context, wend_error *error);

/* Whole lines on what the sentence leaves out, if anything: the walls to break, the waypoints, the
 * options, the lengths, the counts by length, the routes of WEND_ROUTES, or where the two routes of
 * a count part. Their layout may change. */
WEND_API wend_status wend_write_details(const wend_answer *answer, wend_write_fn write,
                                        void *context, wend_error *error);

/* Whole lines that give the waypoints in metres, with their yaw; or nothing, if there are none or
 * `map` has no scale. `map` is the one that was asked. Their layout may change. */
WEND_API wend_status wend_write_waypoints_metres(const wend_answer *answer, const wend_map *map,
                                                 wend_write_fn write, void *context,
                                                 wend_error *error);

/* The map as text, a line a row, and a legend. It shows what `answer` holds and what its rules put
 * on the map, or the map's own marks if that is NULL. Its symbols may change. Takes about three
 * bytes of memory a cell, and eight more for WEND_WALLS. Thin walls take lines and columns of their
 * own between the cells, and six more bytes.
 *
 * Of a list of routes it draws the first two, which takes twice the memory.
 *
 * Distances, and what walls save, are written as numbers if a row of them fits into 80 columns, and
 * else as shades. */
WEND_API wend_status wend_write_text_picture(const wend_allocator *allocator, const wend_map *map,
                                             const wend_answer *answer, uint32_t flags,
                                             wend_write_fn write, void *context, wend_error *error);

/* The same, for a terminal of any number of columns. */
WEND_API wend_status wend_write_text_picture_within(const wend_allocator *allocator,
                                                    const wend_map *map, const wend_answer *answer,
                                                    uint32_t flags, int32_t columns,
                                                    wend_write_fn write, void *context,
                                                    wend_error *error);

WEND_END_C
#endif
