/* The YAML of ROS maps, with the image that it names. */
#include <stdio.h>

#include "support/maps.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_input input = split_input(data, size);
    /* Most inputs would otherwise go to the text reader, which has its own target. */
    if (input.flag_count < MOST_FLAGS && input.hash % 4)
        (void)snprintf(input.flags[input.flag_count++], LONGEST_FLAG, "--format=ros");
    read_as_file(input);
    return 0;
}
