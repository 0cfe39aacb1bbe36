#include "read/formats.h"

#include "base/span.h"
#include "wend/reader.h"

#define ROW(id, name, aliases, options, ...) [WN_FORMAT_##id] = {name, aliases, options},
static const struct {
    const char *name;
    const char *aliases; /* with bars between */
    unsigned options;
} formats[WN_FORMATS] = {{"auto", "", 0}, WN_TEXT_FORMATS(ROW) WN_FILE_FORMATS(ROW)};

const char *wn_format_name(wn_format format) { return formats[format].name; }

wn_format wn_format_named(const char *name) {
    wn_format format = 0;
    while (format < WN_FORMATS && !wn_place_among(formats[format].name, name) &&
           !wn_place_among(formats[format].aliases, name))
        format++;
    return format;
}

bool wn_format_takes(wn_format format, unsigned group) {
    return (formats[format].options & group) == group;
}

const char *wend_format_name(size_t index) {
    return index < WN_FORMATS ? formats[index].name : NULL;
}
