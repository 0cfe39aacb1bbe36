/* Reads maps from a stream. libwend reads the formats that are plain text; wend/formats.h opens
 * files of every format through the same reader. */
#ifndef WEND_READER_H
#define WEND_READER_H

#include "wend/solver.h"

WEND_BEGIN_C

typedef struct wend_read_options wend_read_options;
typedef struct wend_reader wend_reader;

/* The table of options, by rising `index`, and NULL past the last. `wend show --help` prints it,
 * and docs/formats.md says more of each. Two are no flags of the command: "locate" names a
 * character that is open, and that a query or wend_reader_locate can then find. "feature" does the
 * same for a key, a door, an arrow, a checkpoint or the end of a link. Such a character is no mark
 * or wall unless an option says so, and its other case is another character. */
WEND_API const wend_setting *wend_read_option(size_t index);

/* What the option "format" takes, by rising `index`, and NULL past the last. libwend alone reads
 * "text", "table", "list", "rooms" and "movingai". */
WEND_API const char *wend_format_name(size_t index);

WEND_API wend_status wend_read_options_create(const wend_allocator *allocator,
                                              wend_read_options **options, wend_error *error);
WEND_API void wend_read_options_destroy(wend_read_options *options);
WEND_API wend_status wend_read_options_set(wend_read_options *options, const char *name,
                                           const char *value, wend_error *error);

/* The options in the order that they were set. Returns false past the last. */
WEND_API bool wend_read_options_get(const wend_read_options *options, size_t index,
                                    const char **name, const char **value);

/* `name` stands for the input in messages. `options` may be NULL, and must outlive the reader. */
WEND_API wend_status wend_reader_create(const wend_allocator *allocator, const char *name,
                                        wend_read_fn read, void *context,
                                        const wend_read_options *options, wend_reader **reader,
                                        wend_error *error);

/* The same for text in memory, which must outlive the reader. */
WEND_API wend_status wend_reader_from_memory(const wend_allocator *allocator, const char *name,
                                             const void *bytes, size_t size,
                                             const wend_read_options *options, wend_reader **reader,
                                             wend_error *error);

WEND_API void wend_reader_destroy(wend_reader *reader);

/* The poll is called about once a millisecond while wend_reader_next works, and with wend/formats.h
 * also while it waits for a pipe. A stop ends that call, and every later one, in
 * WEND_ERROR_TIME_LIMIT or WEND_ERROR_CANCELLED. Default: NULL. */
WEND_API void wend_reader_set_poll(wend_reader *reader, wend_poll_fn poll, void *context);

/* The next map, which is the caller's to destroy, or NULL after the last. An input without any map
 * is an error. */
WEND_API wend_status wend_reader_next(wend_reader *reader, wend_map **map, wend_error *error);

/* About the map that was read last */

/* The format's name, as the option "format" spells it. */
WEND_API const char *wend_reader_format(const wend_reader *reader);

/* Sentences on how the input was understood, by rising `index`, and NULL past the last. */
WEND_API const char *wend_reader_note(const wend_reader *reader, size_t index);

/* Whether more of the input follows it, so that it is one map of several. */
WEND_API bool wend_reader_has_more(const wend_reader *reader);

/* The paths of the other files that it was read from, such as a ROS map's image, by rising `index`,
 * and NULL past the last. */
WEND_API const char *wend_reader_other_file(const wend_reader *reader, size_t index);

/* The line on which it began, from 1, or 0 in a format without lines. */
WEND_API int64_t wend_reader_line(const wend_reader *reader);

/* What the third number of its header stands for, or WEND_NONE. */
WEND_API int64_t wend_reader_default_breaks(const wend_reader *reader);
WEND_API int64_t wend_reader_default_moves(const wend_reader *reader);

/* The cells that hold a character named by the option "locate" or "feature", in reading order. If
 * none does and it is no feature, those that hold its other case. */
WEND_API const wend_cell *wend_reader_locate(const wend_reader *reader, const char *character,
                                             size_t *count);

WEND_END_C
#endif
