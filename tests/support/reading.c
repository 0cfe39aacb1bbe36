#include "support/reading.h"

#include <stdio.h>
#include <string.h>

ptrdiff_t read_trickle(void *context, void *buffer, size_t capacity) {
    trickle *source = context;
    size_t size = (size_t)wn_random_between(&source->random, 1, source->most);
    if (size > capacity) size = capacity;
    if (size > source->size - source->given) size = source->size - source->given;
    if (source->fail_at && source->given + size >= source->fail_at) return -1;
    memcpy(buffer, source->bytes + source->given, size);
    source->given += size;
    return (ptrdiff_t)size;
}

wend_read_options *read_options_of(const char *settings) {
    if (!settings) return NULL;
    wend_read_options *options = NULL;
    assert_ok(wend_read_options_create(NULL, &options, NULL));
    char name[32];
    char value[64];
    for (int used = 0; sscanf(settings, "%31[^=]=%63[^|]%n", name, value, &used) == 2;) {
        assert_ok(wend_read_options_set(options, name, value, NULL));
        settings += used + (settings[used] == '|');
    }
    return options;
}

static char symbol_at(const wend_map *map, wend_cell cell) {
    const wend_cell *start = wend_map_start(map);
    size_t count = 0;
    const wend_cell *goals = wend_map_goals(map, &count);
    if (wend_map_kind(map, cell) != WEND_OPEN) return ".#%"[wend_map_kind(map, cell)];
    if (start && start->row == cell.row && start->col == cell.col) return 'S';
    for (size_t i = 0; i < count; i++)
        if (goals[i].row == cell.row && goals[i].col == cell.col) return 'D';
    return (char)(wend_map_cost(map, cell) > 1 ? '0' + wend_map_cost(map, cell) : '.');
}

static void append(char *text, size_t capacity, const char *more) {
    size_t used = strlen(text);
    (void)snprintf(text + used, capacity - used, "%s", more);
}

static reading describe(wend_reader *reader) {
    reading result = {0};
    wend_map *map = NULL;
    while ((result.status = wend_reader_next(reader, &map, &result.error)) == WEND_OK && map) {
        if (*result.maps) append(result.maps, sizeof result.maps, " & ");
        for (wend_cell cell = {0, 0}; cell.row < wend_map_rows(map); cell.row++) {
            if (cell.row) append(result.maps, sizeof result.maps, "/");
            for (cell.col = 0; cell.col < wend_map_cols(map); cell.col++) {
                append(result.maps, sizeof result.maps, (char[]){symbol_at(map, cell), 0});
                append(result.maps, sizeof result.maps, thin_walls_of(map, cell));
            }
        }
        for (size_t i = 0; wend_reader_note(reader, i); i++)
            append(result.notes, sizeof result.notes, wend_reader_note(reader, i));
        result.format = wend_reader_format(reader);
        wend_map_destroy(map);
    }
    wend_reader_destroy(reader);
    return result;
}

reading read_bytes(const char *settings, const char *bytes, size_t size) {
    wend_read_options *options = read_options_of(settings);
    wend_reader *reader = NULL;
    assert_ok(wend_reader_from_memory(NULL, "in", bytes, size, options, &reader, NULL));
    reading whole = describe(reader);
    trickle source = {bytes, size, .most = 1};
    assert_ok(wend_reader_create(NULL, "in", read_trickle, &source, options, &reader, NULL));
    reading slow = describe(reader);
    wend_read_options_destroy(options);
    assert_string_equal(slow.maps, whole.maps);
    assert_string_equal(slow.notes, whole.notes);
    assert_string_equal(slow.error.message, whole.error.message);
    return whole;
}

reading read_text(const char *settings, const char *text) {
    return read_bytes(settings, text, strlen(text));
}

void assert_reads(const char *settings, const char *text, const char *maps) {
    reading got = read_text(settings, text);
    if (got.status != WEND_OK || strcmp(got.maps, maps) != 0)
        fail_msg("\n%s\ngave \"%s\", not \"%s\". %s", text, got.maps, maps, got.error.message);
}

void assert_noted(const char *settings, const char *text, const char *phrase) {
    reading got = read_text(settings, text);
    if (!strstr(got.notes, phrase))
        fail_msg("\n%s\nhas no note \"%s\": %s%s", text, phrase, got.notes, got.error.message);
}

void assert_unreadable(const char *settings, const char *text, int64_t line, const char *phrase) {
    reading got = read_text(settings, text);
    if (got.status != WEND_ERROR_INPUT || got.error.line != line ||
        strncmp(got.error.message, "in:", 3) != 0 || !strstr(got.error.message, phrase))
        fail_msg("\n%s\ngave \"%s\" %s, not \"%s\" on line %d", text, got.maps, got.error.message,
                 phrase, (int)line);
}
