#include "read/tiled/words.h"

#include <string.h>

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

static bool is_one_of(const char *name, const char *words) {
    char letters[LONGEST];
    const char *rest = letters_of(name, letters);
    if (!take(&rest, words)) return false;
    take(&rest, "s");
    take(&rest, "tiles tile");
    take(&rest, "layer");
    return !*rest;
}

static const char *name_of(const wn_thing *thing) {
    return thing->object ? thing->object->traits.name : "";
}

static const char *class_of(const wn_thing *thing) {
    const char *own = thing->object ? thing->object->traits.class_name : "";
    return *own || !thing->tile.tile ? own : thing->tile.tile->traits.class_name;
}

wn_mark_word wn_mark_word_of(const wn_thing *thing) {
    wn_mark_word by_name = mark_word(name_of(thing));
    return by_name.role ? by_name : mark_word(class_of(thing));
}

/* Whether one of `words` stands anywhere in the name. */
static bool mentions(wn_tiled *tiled, const char *name, const char *words) {
    char letters[LONGEST];
    for (const char *rest = letters_of(name, letters); *rest; rest++, tiled->work += 8)
        if (take(&rest, words)) return true;
    return false;
}

static bool names_others(wn_tiled *tiled, const char *name) {
    return mentions(tiled, name, "enemy enemies monster npc boss creature hostile pickup loot") ||
           is_one_of(name, "mob foe guard item coin");
}

const char *wn_word_against_mark(wn_tiled *tiled, const wn_thing *thing) {
    const char *name = name_of(thing);
    const char *class_name = class_of(thing);
    if (names_others(tiled, name)) return name;
    if (names_others(tiled, class_name)) return class_name;
    if (mentions(tiled, name, "player") || mentions(tiled, class_name, "player hero")) return NULL;
    /* No list holds every creature, so a start's class has to be known as harmless. */
    if (*class_name && wn_mark_word_of(thing).role == WN_ROLE_START &&
        mark_word(class_name).role != WN_ROLE_START &&
        !is_one_of(class_name, "marker point position location waypoint checkpoint entrance"))
        return class_name;
    const wn_traits *owners[WN_MOST_OWNERS];
    size_t count = wn_owners_of(thing, owners);
    for (size_t i = 0; i < count; i++) {
        if (names_others(tiled, owners[i]->name)) return owners[i]->name;
        if (names_others(tiled, owners[i]->class_name)) return owners[i]->class_name;
        for (const wn_property *p = owners[i]->properties; p; p = p->next, tiled->work += 64) {
            if (names_others(tiled, p->name) && wn_is_true(p->value)) return p->name;
            if (is_one_of(p->value, "enemy enemies monster npc")) return p->value;
        }
    }
    return NULL;
}

wn_layer_word wn_layer_word_of(const wn_tiled_layer *layer) {
    const char *name = layer->traits.name;
    if (is_one_of(name, "floor pathway path road street grass walkway")) return WN_FLOOR;
    if (is_one_of(name, "ground terrain land")) return WN_GROUND;
    return is_one_of(name, "background backdrop bg") ? WN_BACKGROUND : WN_OTHER_LAYER;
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

/* After `property` collision=full, the user has said what the other values of "collision" are.
 * That is not so after collision=true, since 1 and "yes" mean the same. */
static bool is_told_by_value(const wend_read_options *options, const char *name) {
    size_t size = strlen(name);
    for (size_t i = 0; i < options->count; i++) {
        const char *test = options->given[i].value;
        if (options->given[i].option == WN_OPTION_PROPERTY && strncmp(test, name, size) == 0 &&
            test[size] == '=' && !wn_is_word(wn_span_of(test + size + 1), "true"))
            return true;
    }
    return false;
}

static bool is_in_tile_layer(const wn_thing *thing) { return thing->layer && !thing->object; }

wn_hint wn_property_hint(wn_tiled *tiled, const wn_thing *thing) {
    const wn_traits *owners[WN_MOST_OWNERS];
    size_t count = wn_owners_of(thing, owners);
    wn_hint found = {0};
    for (size_t i = 0; i < count && !found.word; i++)
        for (const wn_property *p = owners[i]->properties; p && !found.blocks; p = p->next) {
            wn_hint hint = hint_of(tiled, p->name, wn_is_true(p->value));
            if (hint.blocks && is_in_tile_layer(thing))
                hint.blocks = !is_told_by_value(tiled->load->options, p->name);
            if (hint.word) found = hint;
        }
    return found;
}

/* Where an option tells tiles apart, a layer "Walls" may well hold a curtain. But if `shapes` finds
 * nothing in such a layer, the game is likely to go by the layer. */
static bool does_name_count(const wend_read_options *options, const wn_tiled_layer *layer) {
    return !options->property && (!options->shapes || !layer->is_read || layer->lacks_walls);
}

wn_hint wn_any_hint(wn_tiled *tiled, const wn_thing *thing) {
    const wend_read_options *options = tiled->load->options;
    wn_hint found = wn_property_hint(tiled, thing);
    wn_thing named = *thing;
    if (is_in_tile_layer(thing) && !does_name_count(options, thing->layer)) named.layer = NULL;
    const wn_traits *owners[WN_MOST_OWNERS];
    size_t count = wn_owners_of(&named, owners);
    for (size_t i = 0; i < count && !found.word; i++) {
        found = hint_of(tiled, owners[i]->class_name, true);
        if (!found.word) found = hint_of(tiled, owners[i]->name, true);
    }
    /* After `property`, a collision shape is no sign: a coin has one too. */
    if (found.word || options->property || !wn_has_shapes(thing->tile)) return found;
    return (wn_hint){"collision shape", true};
}

void wn_gather_evidence(wn_tiled *tiled, wn_tile_evidence *evidence) {
    for (const wn_tileset_use *use = tiled->tilesets; use; use = use->next) {
        if (!use->tileset) continue;
        evidence->has_obstacles |=
            wn_any_hint(tiled, &(wn_thing){.tile.tileset = use->tileset}).blocks;
        for (const wn_tiled_tile *tile = use->tileset->tiles; tile; tile = tile->next) {
            wn_thing thing = {.tile.tile = tile};
            wn_hint hint = wn_property_hint(tiled, &thing);
            if (hint.blocks) evidence->property = hint.word;
            evidence->has_shapes |= tile->shapes != NULL;
            evidence->has_obstacles = evidence->has_obstacles || wn_any_hint(tiled, &thing).blocks;
            wn_tiled_spend(tiled, 1);
        }
    }
}
