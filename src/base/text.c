#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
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

void wn_text_format(wn_text *text, const char *format, ...) {
    /* Most pieces fit in the room that is left, and are then formatted only once. */
    size_t room = text->failed || !text->capacity ? 0 : text->capacity - text->size;
    char *end = room ? text->bytes + text->size : NULL;
    va_list values;
    va_start(values, format);
    size_t size = (size_t)vsnprintf(end, room, format, values);
    va_end(values);
    if (size < room) {
        text->size += size;
        return;
    }
    if (end) *end = '\0';
    if (!wn_text_reserve(text, size)) return;
    va_start(values, format);
    text->size += (size_t)vsnprintf(text->bytes + text->size, size + 1, format, values);
    va_end(values);
}

bool wn_text_write(void *text, const void *bytes, size_t size) {
    wn_text_add(text, bytes, size);
    return !((wn_text *)text)->failed;
}
