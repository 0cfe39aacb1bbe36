#include "read/file/load.h"

#include <setjmp.h>
#include <stdio.h>

typedef struct wn_catcher {
    jmp_buf place;
    volatile wend_status status;
} wn_catcher;

wend_status wn_catch(wn_load *load, void (*work)(void *context), void *context) {
    wn_catcher *outer = load->catcher, catcher = {.status = WEND_OK};
    load->catcher = &catcher;
    if (!setjmp(catcher.place)) work(context);
    load->catcher = outer;
    return catcher.status;
}

void wn_escape(wn_load *load, wend_status status) {
    WN_ASSERT(load->catcher && status != WEND_OK);
    load->catcher->status = status;
    longjmp(load->catcher->place, 1);
}

void wn_must(wn_load *load, wend_status status) {
    if (status != WEND_OK) wn_escape(load, status);
}

void *wn_must_take(wn_load *load, size_t count, size_t size) {
    void *block = wn_heap_take_zeroed(&load->heap, count, size);
    if (!block) wn_lack_memory(load);
    return block;
}

void wn_load_begin_map(wn_load *load, int64_t rows, int64_t cols) {
    WN_ASSERT(!load->map && wn_check_size(rows, cols, NULL) == WEND_OK);
    wn_must(load, wn_map_begin(&load->heap.allocator, (int32_t)cols, &load->map, load->error));
    wn_must(load, wn_map_add_rows(load->map, (int32_t)rows, load->error));
}

int64_t wn_line_of(const wn_file *file, const char *place) {
    int64_t line = 1;
    for (const char *at = file->bytes; at < place; at++) line += *at == '\n';
    return line;
}

wend_status wn_load_json_tree(wn_load *load, const wn_file *file, wn_heap *heap,
                              const wn_json_value **root) {
    const uint8_t *bytes = (const uint8_t *)file->bytes;
    wn_stream text = wn_stream_view((wn_span){bytes, bytes + file->size});
    text.run = &load->reader->run;
    text.name = file->name;
    return wn_json_parse((wn_json_input){&text, "the file", .is_map = true}, heap, root,
                         load->error);
}

void wn_names_add(wn_names *names, const char *name) {
    static const char more[] = ", ...";
    char quoted[100];
    int longest = (int)sizeof quoted - 8;
    (void)snprintf(quoted, sizeof quoted, "\"%.*s%s\"", longest, name,
                   strnlen(name, sizeof quoted) > (size_t)longest ? "..." : "");
    if (names->cut || strstr(names->text, quoted)) return;
    size_t room = sizeof names->text - names->length;
    names->cut = strlen(quoted) + 2 + sizeof more > room;
    names->length += (size_t)snprintf(names->text + names->length, room, "%s%s",
                                      names->length ? ", " : "", names->cut ? "..." : quoted);
}
