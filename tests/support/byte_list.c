#include "support/byte_list.h"

#include <stdlib.h>
#include <string.h>

bool append_bytes(void *list, const void *bytes, size_t size) {
    byte_list *to = list;
    if (!to->failed && size >= to->capacity - to->size) {
        size_t capacity = 2 * to->size + size + 256;
        char *grown = realloc(to->bytes, capacity);
        if (grown) *to = (byte_list){grown, to->size, capacity, false};
        else to->failed = true;
    }
    if (to->failed) return false;
    memcpy(to->bytes + to->size, bytes, size);
    to->size += size;
    to->bytes[to->size] = '\0';
    return true;
}
