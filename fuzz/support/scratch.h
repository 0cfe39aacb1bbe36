/* A new folder that lasts as long as the process. Every file that an input names is sought there,
 * by its last component alone. */
#pragma once

#include <stddef.h>

/* Writes a file of that folder, and returns its path, which lasts to the next call. */
const char *save_scratch(const char *name, const void *bytes, size_t size);
