#include "write/picture/caption.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "wend/output.h"

/* A longer number would fill the caption, and is given by its magnitude. */
enum { MOST_DIGITS = 100, ROOM_FOR_MAGNITUDE = 64 };

typedef struct caption {
    char *text;
    size_t used;
    size_t number_start; /* of the number that is being taken in */
    size_t digits;
} caption;

static void abbreviate_number(caption *c) {
    char *number = c->text + c->number_start, leading[6];
    memcpy(leading, number, sizeof leading);
    int size = snprintf(number, ROOM_FOR_MAGNITUDE, "about %c.%.5s x 10^%zu", leading[0],
                        leading + 1, c->digits - 1);
    c->used = c->number_start + (size_t)size;
}

static bool add_to_caption(void *context, const void *bytes, size_t size) {
    caption *c = context;
    for (size_t i = 0; i < size && c->used < WN_CAPTION_BYTES - 1; i++) {
        char letter = ((const char *)bytes)[i];
        bool is_digit = letter >= '0' && letter <= '9';
        if (!is_digit && c->digits > MOST_DIGITS) abbreviate_number(c);
        if (!c->digits) c->number_start = c->used;
        c->digits = is_digit ? c->digits + 1 : 0;
        if (c->digits <= MOST_DIGITS) c->text[c->used++] = letter;
    }
    return true;
}

void wn_write_caption(const wend_map *map, const wend_answer *answer, char *text) {
    if (answer) {
        caption c = {.text = text};
        (void)wend_write_sentence(answer, add_to_caption, &c, NULL);
        text[c.used] = '\0';
        return;
    }
    int64_t open = wend_map_count(map, WEND_OPEN), walls = wend_map_count(map, WEND_WALL);
    int64_t solid = wend_map_count(map, WEND_SOLID);
    (void)snprintf(text, WN_CAPTION_BYTES,
                   "%" PRId64 " open cell%s, %" PRId64 " wall%s and %" PRId64 " solid cell%s.",
                   open, wn_plural(open), walls, wn_plural(walls), solid, wn_plural(solid));
}
