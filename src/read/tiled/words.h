/* What the names in a file say by themselves. Only their letters count, in either case. */
#ifndef WN_READ_TILED_WORDS_H
#define WN_READ_TILED_WORDS_H

#include "read/tiled/model.h"

/* A start or a goal, by the thing's name or else its class. The role is WN_UNDEFINED for neither.
 */
typedef struct wn_mark_word {
    wn_role role;
    bool is_vague; /* "end", which may as well be the end of a guard's path */
} wn_mark_word;

wn_mark_word wn_mark_word_of(const wn_thing *thing);

/* Whether a property such as "collides" or "walkable" makes the thing an obstacle or floor. A hint
 * never makes a wall: it is only a reason to ask for a flag. */
typedef struct wn_hint {
    const char *word; /* NULL if nothing speaks of collisions */
    bool blocks;
} wn_hint;

wn_hint wn_property_hint(wn_tiled *tiled, const wn_thing *thing);

/* The same, and failing that a name or a class such as "Walls", also on the thing's layer. */
wn_hint wn_any_hint(wn_tiled *tiled, const wn_thing *thing);

#endif
