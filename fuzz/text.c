/* Text maps, tables, lists, mazes and Moving AI maps, with read options: from memory, and again a
 * few bytes at a time. */
#include "support/maps.h"
#include "support/reading.h"

static wend_status open_whole(const fuzz_input *input, const wend_allocator *allocator,
                              const wend_read_options *options, wend_reader **reader,
                              wend_error *error) {
    return wend_reader_from_memory(allocator, "in", input->bytes, input->size, options, reader,
                                   error);
}

static wend_status open_trickle(const fuzz_input *input, const wend_allocator *allocator,
                                const wend_read_options *options, wend_reader **reader,
                                wend_error *error) {
    static trickle source;
    source = (trickle){input->bytes, input->size, .most = 40, .random = {input->hash}};
    return wend_reader_create(allocator, "in", read_trickle, &source, options, reader, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_input input = split_input(data, size);
    read_twice(&input, open_whole, open_trickle);
    return 0;
}
