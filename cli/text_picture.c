#include "text_picture.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "output.h"
#include "stop.h"
#include "wend/output.h"

enum { MOST_PICTURE_ROWS = 120, COLUMNS_WHEN_PIPED = 120 };

/* By the variables that setlocale would consult, without its cost. */
static bool locale_is_utf8(void) {
    static const char *const names[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *value = getenv(names[i]);
        if (value && *value) return strcasestr(value, "utf-8") || strcasestr(value, "utf8");
    }
    return false;
}

exit_code print_text_picture(const wend_map *map, const wend_answer *answer, bool advises) {
    int terminal = terminal_columns(STDOUT_FILENO);
    int32_t room = terminal ? terminal : COLUMNS_WHEN_PIPED;
    int64_t walls =
        wend_map_thin_wall_count(map) > 0; /* which take lines and columns of their own */
    if ((1 + walls) * wend_map_cols(map) + walls > room ||
        (1 + walls) * wend_map_rows(map) > MOST_PICTURE_ROWS) {
        if (!advises) return EXIT_YES;
        output_format("The map, %" PRId32 " x %" PRId32 ", is too large to draw here; --picture "
                      "FILE.png draws it.\n",
                      wend_map_rows(map), wend_map_cols(map));
        return EXIT_YES;
    }
    uint32_t flags = (wend_map_cols(map) <= room / 2 ? WEND_OUTPUT_WIDE : 0) |
                     (output_has_colour() ? WEND_OUTPUT_COLOUR : 0) |
                     (terminal && locale_is_utf8() ? WEND_OUTPUT_UNICODE : 0);
    wend_error error;
    output_text("\n");
    if (wend_write_text_picture_within(NULL, map, answer, flags, room, output_write, NULL,
                                       &error) != WEND_OK)
        return report_error_or_undone("the map was not drawn", &error);
    return EXIT_YES;
}
