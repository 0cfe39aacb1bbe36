#include "read/tiled/words.h"

#include <string.h>

#include "read/tiled/properties.h"

enum { LONGEST = 64 };

/* The letters of a name, in lower case: "Spawn Point 2" gives "spawnpoint". */
static const char *letters_of(const char *name, char letters[LONGEST]) {
    char *end = letters;
    for (size_t i = 0; name[i] && i < LONGEST - 1; i++)
        if (wn_is_letter((uint8_t)name[i])) *end++ = (char)(name[i] | ' ');
    *end = 0;
    return letters;
}

/* Takes one of `words`, which have spaces between them, off the front of the text. */
static bool take(const char **text, const char *words) {
    for (size_t size; (size = strcspn(words, " ")); words += size + (words[size] != 0))
        if (strncmp(*text, words, size) == 0) {
            *text += size;
            return true;
        }
    return false;
}

/* "Spawn Point", "player_start" and "Exit 2" are marks, and "Enemy spawn" is not. */
static wn_mark_word mark_word(const char *name) {
    char letters[LONGEST];
    const char *rest = letters_of(name, letters);
    wn_mark_word word = {take(&rest, "player") ? WN_ROLE_START : WN_UNDEFINED, false};
    if (take(&rest, "start spawn")) word.role = WN_ROLE_START;
    else if (take(&rest, "goal exit finish")) word.role = WN_ROLE_GOAL;
    else if (take(&rest, "end")) word = (wn_mark_word){WN_ROLE_GOAL, true};
    take(&rest, "point position");
    return *rest ? (wn_mark_word){0} : word;
}

wn_mark_word wn_mark_word_of(const wn_thing *thing) {
    const char *class_name = thing->object ? thing->object->traits.class_name : "";
    if (!*class_name && thing->tile.tile) class_name = thing->tile.tile->traits.class_name;
    wn_mark_word by_name = mark_word(thing->object ? thing->object->traits.name : "");
    return by_name.role ? by_name : mark_word(class_name);
}

/* `is_true` is the value of the property that has this name. */
static wn_hint hint_of(wn_tiled *tiled, const char *name, bool is_true) {
    if (!*name) return (wn_hint){0};
    tiled->work += 64;
    char letters[LONGEST];
    const char *rest = letters_of(name, letters);
    bool is_denied = take(&rest, "non not no un im");
    take(&rest, "is has can");
    if (strstr(rest, "collid") || strstr(rest, "collis"))
        return (wn_hint){name, is_true != is_denied};
    bool frees = take(&rest, "walkable passable passible traversable walk");
    bool blocks = take(&rest, "wall solid obstacle barrier blocked blocking blocker block");
    take(&rest, "s");
    take(&rest, "layer");
    if (*rest || frees == blocks) return (wn_hint){0};
    return (wn_hint){name, (is_true != is_denied) == blocks};
}

wn_hint wn_property_hint(wn_tiled *tiled, const wn_thing *thing) {
    const wn_traits *owners[WN_MOST_OWNERS];
    size_t count = wn_owners_of(thing, owners);
    wn_hint found = {0};
    for (size_t i = 0; i < count && !found.word; i++)
        for (const wn_property *p = owners[i]->properties; p && !found.blocks; p = p->next) {
            wn_hint hint = hint_of(tiled, p->name, wn_is_true(p->value));
            if (hint.word) found = hint;
        }
    return found;
}

wn_hint wn_any_hint(wn_tiled *tiled, const wn_thing *thing) {
    const wn_traits *owners[WN_MOST_OWNERS];
    size_t count = wn_owners_of(thing, owners);
    wn_hint found = wn_property_hint(tiled, thing);
    for (size_t i = 0; i < count && !found.word; i++) {
        found = hint_of(tiled, owners[i]->class_name, true);
        if (!found.word) found = hint_of(tiled, owners[i]->name, true);
    }
    return found;
}
