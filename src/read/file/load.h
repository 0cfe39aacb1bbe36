/* What the readers of this library share while they turn one file into one map.
 *
 * That reading may end early. Nearly every step takes memory and polls, and libpng and libjpeg can
 * only fail by longjmp, so all of it does: bad input, lack of memory and a stop by the poll each
 * escape to the innermost wn_catch. open.c has one round every loader. No step ever goes on with a
 * part of its result, and nothing leaks, as all memory is on the load's heap. */
#pragma once

#include "base/error.h"
#include "read/json/tree.h"
#include "read/reader.h"

/* The most bytes that one compressed byte can stand for. */
enum { WN_DEFLATE_RATIO = 1032, WN_ZSTD_RATIO = 32768 };

/* Whether compressed data should first be unpacked without being used, which finds damage at its
 * end sooner, and before the cells take any memory. That slows a sound file, so it is done only if
 * the map has over 2^25 cells, and the data holds over 100 `cells` in each of its `bytes`. */
WN_INLINE bool wn_deserves_trial(int64_t map_cells, int64_t cells, size_t bytes) {
    return map_cells > 1 << 25 && cells > 100 * (int64_t)bytes;
}

/* A whole file in memory, followed by a 0. */
typedef struct wn_file {
    const char *name; /* in messages */
    const char *path; /* from which the files that it names are found; "" is the working folder */
    const char *bytes;
    size_t size;
    void *block;  /* holds the bytes */
    bool recoded; /* from UTF-16 */
} wn_file;

typedef struct wn_load {
    wend_reader *reader;
    const wend_read_options *options;
    wn_heap heap;
    wend_map *map;
    wend_error *error;
    wn_format format;           /* that the file was found, or asked, to have */
    struct wn_catcher *catcher; /* of the innermost wn_catch */
} wn_load;

/* The functions of each row of WN_FILE_FORMATS. A test gets the first `size` bytes of the input,
 * which a 0 follows. A loader leaves its map in load->map, or escapes. */
#define WN_DECLARE_FILE_FORMAT(id, name, aliases, options, test, loader)                           \
    bool test(const char *head, size_t size);                                                      \
    void loader(wn_load *load, const wn_file *file);
WN_FILE_FORMATS(WN_DECLARE_FILE_FORMAT)

#define wn_bad(load, file, line, ...) wn_fail_input((load)->error, (file)->name, line, __VA_ARGS__)

/* Calls `work`. Returns the status with which it escaped, or else WEND_OK. */
wend_status wn_catch(wn_load *load, void (*work)(void *context), void *context);

/* load->error has been filled in. */
_Noreturn void wn_escape(wn_load *load, wend_status status);

#define wn_refuse(load, file, ...) wn_escape(load, wn_bad(load, file, 0, __VA_ARGS__))
#define wn_refuse_at(load, file, line, ...) wn_escape(load, wn_bad(load, file, line, __VA_ARGS__))
#define wn_lack_memory(load) wn_escape(load, wn_fail_memory((load)->error))

/* Each of these escapes unless it succeeds. */
void wn_must(wn_load *load, wend_status status);
void *wn_must_take(wn_load *load, size_t count, size_t size); /* zeroed */
#define wn_must_note(load, ...) wn_must(load, wn_reader_note((load)->reader, __VA_ARGS__))

WN_INLINE void wn_must_spend(wn_load *load, int64_t work) {
    wn_run *run = &load->reader->run;
    if (!wn_spend(run, (uint64_t)work)) wn_escape(load, wn_run_status(run, load->error));
}

/* Makes load->map, all solid, of a size that is legal. Its memory is not touched until its cells
 * are set. */
void wn_load_begin_map(wn_load *load, int64_t rows, int64_t cols);

/* The unsigned number that `size` bytes hold. */
WN_INLINE uint64_t wn_number_in(const uint8_t *bytes, int size, bool big_endian) {
    uint64_t number = 0;
    for (int i = 0; i < size; i++) number = number << 8 | bytes[big_endian ? i : size - 1 - i];
    return number;
}

int64_t wn_line_of(const wn_file *file, const char *place);

/* Parses a file that is a JSON object into `heap`. Its grids stay as text. */
wend_status wn_load_json_tree(wn_load *load, const wn_file *file, wn_heap *heap,
                              const wn_json_value **root);

/* Reads a Tiled map. `root` is that of its JSON, or NULL if it is XML. */
void wn_load_tiled_map(wn_load *load, const wn_file *file, const wn_json_value *root);

/* Quoted names for a message, cut short when there are many. Start it as {0}. */
typedef struct wn_names {
    char text[400];
    size_t length;
    bool cut;
} wn_names;

/* Leaves out a name that is already there. */
void wn_names_add(wn_names *names, const char *name);
