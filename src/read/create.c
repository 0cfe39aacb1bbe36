/* Makes a reader of the text formats. They call on reader.c, which so need not know them. */
#include "read/reader.h"

static const wend_read_options no_options;

static wend_status make(const wend_allocator *allocator, wn_stream stream,
                        const wend_read_options *options, wend_reader **reader, wend_error *error) {
    wend_reader *made = NULL;
    WN_TRY(WN_CREATE(wend_reader, allocator, &made, error));
    stream.name = wn_heap_copy_text(&made->heap, stream.name ? stream.name : "input");
    if (!stream.name) {
        wn_heap_destroy(&made->heap);
        return wn_fail_memory(error);
    }
    stream.heap = &made->heap;
    stream.run = &made->run;
    *made = (wend_reader){.heap = made->heap,
                          .options = options ? options : &no_options,
                          .run = wn_run_make(allocator, NULL),
                          .stream = stream,
                          .next = wn_text_next,
                          .has_more = true,
                          .default_breaks = WEND_NONE,
                          .default_moves = WEND_NONE};
    *reader = made;
    return WEND_OK;
}

wend_status wend_reader_create(const wend_allocator *allocator, const char *name, wend_read_fn read,
                               void *context, const wend_read_options *options,
                               wend_reader **reader, wend_error *error) {
    if (reader) *reader = NULL;
    if (!reader || !read) return wn_fail_null(error);
    return make(allocator, wn_stream_make(NULL, name, read, context), options, reader, error);
}

wend_status wend_reader_from_memory(const wend_allocator *allocator, const char *name,
                                    const void *bytes, size_t size,
                                    const wend_read_options *options, wend_reader **reader,
                                    wend_error *error) {
    if (reader) *reader = NULL;
    if (!reader || (!bytes && size)) return wn_fail_null(error);
    return make(allocator, wn_stream_from_memory(NULL, name, bytes, size), options, reader, error);
}
