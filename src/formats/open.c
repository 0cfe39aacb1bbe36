/* Opens a map file, and hands it to the reader of its format. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/clearance.h"
#include "formats/detect.h"
#include "formats/files.h"
#include "formats/same_version.h"
#include "wend/formats.h"

typedef struct source {
    int descriptor;
    bool owned;
    const char *path; /* as in wn_file */
} source;

/* NULL for what libwend reads, which includes a bare JSON array. */
static wn_load_fn loader_of(wn_format format, wn_format found) {
    switch (format) {
    case WN_FORMAT_JSON: return found == WN_FORMAT_JSON ? wn_load_json_object : NULL;
    case WN_FORMAT_TILED: return found == WN_FORMAT_JSON ? wn_load_json_object : wn_load_tmx;
    case WN_FORMAT_PNG: return wn_load_png;
    case WN_FORMAT_PNM: return wn_load_netpbm;
    case WN_FORMAT_ROS: return wn_load_ros;
    default: return NULL;
    }
}

static wend_status load_whole(wend_reader *reader, wn_format format, wn_load_fn loader,
                              wend_map **map, wend_error *error) {
    const source *input = reader->source;
    wn_file file;
    wn_load load = {.reader = reader,
                    .options = reader->options,
                    .heap = wn_heap_make(&reader->heap.allocator, NULL),
                    .error = error};
    wend_status status = wn_read_whole(&load, &reader->stream, input->path, format, &file);
    if (status == WEND_OK) status = loader(&load, &file);
    wn_heap_destroy(&load.heap);
    *map = load.map;
    return status;
}

static wend_status read_first(wend_reader *reader, wend_map **map, wend_error *error) {
    const wn_foreign *foreign = NULL;
    wn_format found = wn_detect(&reader->stream, &foreign);
    if (foreign)
        return wn_fail_input(error, reader->stream.name, 0,
                             "this is %s, which wend does not read; %s", foreign->name,
                             foreign->advice);
    wn_format format =
        reader->options->format == WN_FORMAT_DETECT ? found : reader->options->format;
    wn_load_fn loader = loader_of(format, found);
    if (loader) return load_whole(reader, format, loader, map, error);
    reader->next = wn_text_next;
    return wn_text_next(reader, map, error);
}

static wend_status add_clearance(wend_reader *reader, wend_map **map, wend_error *error) {
    const wend_read_options *options = reader->options;
    double radius = options->clearance;
    if (radius <= 0) return WEND_OK;
    if (options->clearance_in_metres) {
        double resolution = wend_map_scale(*map, WEND_SCALE_RESOLUTION);
        if (resolution <= 0)
            return wn_fail_input(error, reader->stream.name, 0,
                                 "this map has no scale, so give --clearance in cells, not metres");
        radius /= resolution;
    }
    long long before = wend_map_count(*map, WEND_OPEN);
    WN_TRY(wn_grow_obstacles(*map, radius, error));
    long long closed = before - wend_map_count(*map, WEND_OPEN);
    return wn_reader_note(
        reader, error,
        "Obstacles were grown by a clearance of %g cell%s, which closed %lld open "
        "cell%s.",
        radius, radius == 1 ? "" : "s", closed, wn_plural(closed));
}

static void close_source(wend_reader *reader) {
    const source *input = reader->source;
    if (input->owned) close(input->descriptor);
}

static wend_status attach(wend_reader *reader, const char *path, wend_error *error) {
    const char *name = reader->stream.name;
    source *input = wn_heap_take(&reader->heap, 1, sizeof *input);
    if (!input) return wn_fail_memory(error);
    int descriptor = path ? open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY) : STDIN_FILENO;
    if (descriptor < 0) return wn_fail_input(error, name, 0, "cannot open it: %s", strerror(errno));
    *input = (source){.descriptor = descriptor, .owned = path != NULL, .path = ""};
    reader->stream.context = &input->descriptor;
    reader->source = input;
    reader->next = read_first;
    reader->finish = add_clearance;
    reader->close = close_source;

    struct stat facts;
    if (fstat(descriptor, &facts) != 0)
        return wn_fail_input(error, name, 0, "cannot read it: %s", strerror(errno));
    if (S_ISDIR(facts.st_mode))
        return wn_fail_input(error, name, 0, "this is a folder, not a file");
    if (!S_ISREG(facts.st_mode)) return WEND_OK;
    reader->stream.unread = facts.st_size;
    if (path) input->path = name;
    return WEND_OK;
}

wend_status wend_reader_open(const wend_allocator *allocator, const char *path,
                             const wend_read_options *options, wend_reader **reader,
                             wend_error *error) {
    if (!reader) return wn_fail_null(error);
    *reader = NULL;
    WN_TRY(wn_require_same_version(error));
    WN_TRY(wend_reader_create(allocator, path ? path : "standard input", wn_read_descriptor, NULL,
                              options, reader, error));
    wend_status status = attach(*reader, path, error);
    if (status != WEND_OK) {
        wend_reader_destroy(*reader);
        *reader = NULL;
    }
    return status;
}
