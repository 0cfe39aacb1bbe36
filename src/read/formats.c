#include "read/formats.h"

#include <string.h>

#define ROW(id, name, aliases, options, ...) [WN_FORMAT_##id] = {name, aliases, options},
static const struct {
    const char *name;
    const char *aliases; /* with spaces between */
    unsigned options;
} formats[WN_FORMATS] = {{"auto", "", 0}, WN_TEXT_FORMATS(ROW) WN_FILE_FORMATS(ROW)};

const char *wn_format_name(wn_format format) { return formats[format].name; }

static bool has_word(const char *words, const char *word) {
    for (size_t size; (size = strcspn(words, " ")); words += size + (words[size] != 0))
        if (size == strlen(word) && memcmp(words, word, size) == 0) return true;
    return false;
}

wn_format wn_format_named(const char *name) {
    wn_format format = 0;
    while (format < WN_FORMATS && !has_word(formats[format].name, name) &&
           !has_word(formats[format].aliases, name))
        format++;
    return format;
}

bool wn_format_takes(wn_format format, unsigned group) {
    return (formats[format].options & group) == group;
}

#define LISTED(id, name, ...) name ", "
const char *wn_format_names(void) {
    return WN_TEXT_FORMATS(LISTED) WN_FILE_FORMATS(LISTED) "or auto";
}
