/* Sentences on how a map was understood. They pass from the reader to the map, and from the map to
 * each answer, so they lie in one block that is cheap to copy. */
#pragma once

#include "base/heap.h"

/* All zeros is none. */
typedef struct wn_notes {
    char *text; /* each note ends in a NUL */
    size_t size;
} wn_notes;

/* Both append, and return false without memory. Control characters become '?'. */
bool wn_notes_add(wn_notes *notes, wn_heap *heap, const char *note);
bool wn_notes_copy(wn_notes *notes, wn_heap *heap, const wn_notes *more);

/* Removes each note that begins with this text. */
void wn_notes_drop(wn_notes *notes, const char *opening);

/* NULL past the last. */
const char *wn_notes_get(const wn_notes *notes, size_t index);
