#include "read/file/escape.h"

#include <setjmp.h>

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
