#include "base/text.h"

#include <string.h>

bool wn_text_reserve(wn_text *text, size_t size) {
    if (text->failed) return false;
    if (text->size + size < text->capacity) return true;
    char *grown = wn_heap_grow(text->heap, text->bytes, &text->capacity, text->size + size + 1, 1);
    if (grown) text->bytes = grown;
    text->failed = !grown;
    return grown != NULL;
}

void wn_text_add(wn_text *text, const void *bytes, size_t size) {
    if (!wn_text_reserve(text, size)) return;
    memcpy(text->bytes + text->size, bytes, size);
    text->size += size;
    text->bytes[text->size] = '\0';
}

void wn_text_add_string(wn_text *text, const char *string) {
    wn_text_add(text, string, strlen(string));
}
