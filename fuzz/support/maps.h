/* Reads an input as a map file, and checks what holds for every format. */
#pragma once

#include "support/fuzz.h"

typedef wend_status (*open_fn)(const fuzz_input *input, const wend_allocator *allocator,
                               const wend_read_options *options, wend_reader **reader,
                               wend_error *error);

/* Opens it by `first`, and then by `second`, which must give the same maps, notes and error. For
 * some inputs one allocation of the second reading fails, which may only give that error. */
void read_twice(const fuzz_input *input, open_fn first, open_fn second);

/* The same through a file in the scratch folder. What follows a line "====" is saved as the file
 * "other", for the input to name. */
void read_as_file(fuzz_input input);
