/* libwend-formats: the readers and writers that need files or other libraries. */
#ifndef WEND_FORMATS_H
#define WEND_FORMATS_H

#include "wend/answer.h"
#include "wend/picture.h"
#include "wend/reader.h"

WEND_BEGIN_C

/* Opens a map file of any format, found from its content. A `path` of NULL is standard input, which
 * is left open. `options` may be NULL, and must outlive the reader.
 *
 * A missing or unreadable file is WEND_ERROR_INPUT; faults in its content come from
 * wend_reader_next. That call also opens the files that a map names: a ROS map's image, and a Tiled
 * map's tilesets and templates. They are sought from the map's folder, or for a pipe from the
 * working folder, and may be any regular file that the process can read.
 *
 * The XML, YAML, JSON and zstd libraries take their memory from malloc, not from `allocator`. */
WEND_API wend_status wend_reader_open(const wend_allocator *allocator, const char *path,
                                      const wend_read_options *options, wend_reader **reader,
                                      wend_error *error);

/* Writes a picture as PNG, with two pixels to a point. */
WEND_API wend_status wend_picture_write_png(const wend_allocator *allocator,
                                            const wend_picture *picture, wend_write_fn write,
                                            void *context, wend_error *error);

/* Reads back one object that wend_write_json wrote, and adds the read options that it repeats to
 * `options`, which may be NULL. The answer states what the text does, true or not, so pass one from
 * elsewhere to wend_check_answer. `*answer` is NULL, with WEND_OK, for the record of a question
 * that was never asked: a batch's error line, or an unknown from before the map was read. */
WEND_API wend_status wend_answer_from_json(const wend_allocator *allocator, const char *text,
                                           size_t size, wend_read_options *options,
                                           wend_answer **answer, wend_error *error);

WEND_END_C
#endif
