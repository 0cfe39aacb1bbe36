/* Opens a map file, and hands it to the reader of its format. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/same_version.h"
#include "read/file/detect.h"
#include "read/file/files.h"
#include "wend/formats.h"

typedef struct source {
    int descriptor;
    bool owned;
    const char *path; /* as in wn_file */
} source;

#define LOADER(id, name, aliases, options, test, loader) [WN_FORMAT_##id] = (loader),
static const wn_load_fn loaders[WN_FORMATS] = {WN_FILE_FORMATS(LOADER)};

static wend_status load_whole(wend_reader *reader, wn_format format, wend_map **map,
                              wend_error *error) {
    const source *input = reader->source;
    wn_file file;
    wn_load load = {.reader = reader,
                    .options = reader->options,
                    .heap = wn_heap_make(&reader->heap.allocator, NULL),
                    .error = error};
    wend_status status = wn_read_whole(&load, &reader->stream, input->path, format, &file);
    if (status == WEND_OK) status = loaders[format](&load, &file);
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
    bool is_bare_array = format == WN_FORMAT_JSON && found != WN_FORMAT_JSON;
    if (loaders[format] && !is_bare_array) return load_whole(reader, format, map, error);
    reader->next = wn_text_next;
    return wn_text_next(reader, map, error);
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
