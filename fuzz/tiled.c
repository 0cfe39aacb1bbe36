/* Tiled maps in XML and JSON, with the tileset or template that they name, grids in JSON
 * objects, and NumPy arrays. */
#include <string.h>

#include "support/maps.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_input input = split_input(data, size);
    if (!input.size || !strchr("<{\x93", *input.bytes)) return 0;
    read_as_file(input);
    return 0;
}
