#include "base/notes.h"

#include <string.h>

static bool append(wn_notes *notes, wn_heap *heap, const char *text, size_t size) {
    char *grown = wn_heap_resize(heap, notes->text, notes->size + size, 1);
    if (!grown) return false;
    memcpy(grown + notes->size, text, size);
    *notes = (wn_notes){grown, notes->size + size};
    return true;
}

bool wn_notes_add(wn_notes *notes, wn_heap *heap, const char *note) {
    size_t first = notes->size;
    if (!append(notes, heap, note, strlen(note) + 1)) return false;
    wend_make_printable(notes->text + first);
    return true;
}

bool wn_notes_copy(wn_notes *notes, wn_heap *heap, const wn_notes *more) {
    return !more->size || append(notes, heap, more->text, more->size);
}

void wn_notes_drop(wn_notes *notes, const char *opening) {
    size_t kept = 0;
    for (size_t at = 0, size = 0; at < notes->size; at += size) {
        size = strlen(notes->text + at) + 1;
        if (strncmp(notes->text + at, opening, strlen(opening)) == 0) continue;
        memmove(notes->text + kept, notes->text + at, size);
        kept += size;
    }
    notes->size = kept;
}

const char *wn_notes_get(const wn_notes *notes, size_t index) {
    size_t at = 0;
    for (; at < notes->size && index; index--) at += strlen(notes->text + at) + 1;
    return at < notes->size ? notes->text + at : NULL;
}
