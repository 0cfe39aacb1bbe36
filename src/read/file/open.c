/* Opens a map file, and hands it to the reader of its format. */
#include "read/file/files.h"
#include "read/file/source.h"
#include "wend/formats.h"

#define LOADER(id, name, aliases, options, test, loader) [WN_FORMAT_##id] = (loader),
static void (*const loaders[WN_FORMATS])(wn_load *, const wn_file *) = {WN_FILE_FORMATS(LOADER)};

static void load_whole(void *context) {
    wn_load *load = context;
    wend_reader *reader = load->reader;
    const wn_file_source *source = reader->source;
    const char *path = source->is_owned && source->is_regular ? reader->stream.name : "";
    wn_file file;
    wn_must(load, wn_read_whole(load, &reader->stream, path, load->format, &file));
    WN_ASSERT(!file.bytes[file.size]);
    loaders[load->format](load, &file);
}

static wend_status read_first(wend_reader *reader, wend_map **map) {
    const wn_foreign *foreign = NULL;
    wn_format found = wn_detect(&reader->stream, &foreign);
    if (foreign)
        return wn_reader_fail(reader, 0, "this is %s, which wend does not read; %s", foreign->name,
                              foreign->advice);
    wn_format format =
        reader->options->format == WN_FORMAT_DETECT ? found : reader->options->format;
    if (format == WN_FORMAT_TILED && found == WN_FORMAT_JSON) format = found;
    bool is_bare_array = format == WN_FORMAT_JSON && found != WN_FORMAT_JSON;
    if (!loaders[format] || is_bare_array) {
        reader->next = wn_text_next;
        return wn_text_next(reader, map);
    }
    wn_load load = {.reader = reader,
                    .options = reader->options,
                    .heap = wn_heap_make(&reader->heap.allocator, NULL),
                    .error = &reader->failure,
                    .format = format};
    wend_status status = wn_catch(&load, load_whole, &load);
    wn_heap_destroy(&load.heap);
    *map = load.map;
    return status;
}

static void close_source(wend_reader *reader) { wn_source_close(reader->source); }

static wend_status attach(wend_reader *reader, const char *path, wend_error *error) {
    reader->source = wn_heap_take(&reader->heap, 1, sizeof(wn_file_source));
    if (!reader->source) return wn_fail_memory(error);
    reader->next = read_first;
    reader->close = close_source;
    return wn_source_open(reader->source, path, &reader->stream, error);
}

wend_status wend_reader_open(const wend_allocator *allocator, const char *path,
                             const wend_read_options *options, wend_reader **reader,
                             wend_error *error) {
    if (!reader) return wn_fail_null(error);
    *reader = NULL;
    WN_TRY(wend_reader_create(allocator, path ? path : "standard input", wn_source_read, NULL,
                              options, reader, error));
    wend_status status = attach(*reader, path, error);
    if (status != WEND_OK) {
        wend_reader_destroy(*reader);
        *reader = NULL;
    }
    return status;
}
