#include "read/answer/span.h"

#include <string.h>

bool wn_json_scan_on(wn_json_scan *span, const char *text, size_t size) {
    while (span->size < size) {
        char byte = text[span->size++];
        if (span->escaped) span->escaped = false;
        else if (byte == '"') span->in_string = !span->in_string;
        else if (span->in_string) span->escaped = byte == '\\';
        else if (byte == '[' || byte == '{') span->depth++;
        else if (byte == ']' || byte == '}') span->depth--;
        if (span->depth == 0 && !span->in_string) return true;
    }
    return false;
}

size_t wn_json_skip_value(const char *text, size_t size, size_t at) {
    if (at < size && (text[at] == '"' || text[at] == '[' || text[at] == '{')) {
        wn_json_scan span = {.size = at};
        wn_json_scan_on(&span, text, size);
        return span.size;
    }
    while (at < size && !strchr(",]} \t\r\n", text[at])) at++;
    return at;
}

size_t wn_json_skip_space(const char *text, size_t size, size_t at) {
    while (at < size &&
           (text[at] == ' ' || text[at] == '\n' || text[at] == '\t' || text[at] == '\r'))
        at++;
    return at;
}

size_t wn_json_value_of_key(const char *text, size_t size, size_t at, size_t end,
                            const char *name) {
    size_t length = strlen(name);
    if (end - at != length + 2 || memcmp(text + at + 1, name, length) != 0) return 0;
    size_t colon = wn_json_skip_space(text, size, end);
    return colon < size && text[colon] == ':' ? wn_json_skip_space(text, size, colon + 1) : 0;
}
