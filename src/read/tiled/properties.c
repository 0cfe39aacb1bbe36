/* The properties of a thing, with those that it inherits. The nearest owner of a name decides. */
#include "read/tiled/words.h"

#include "base/number.h"

/* No longer value is a number or a boolean. Comparing one property counts as so many steps. */
enum { LONGEST_WORD = 64, STEPS = 4 };

size_t wn_owners_of(const wn_thing *thing, const wn_traits *owners[WN_MOST_OWNERS]) {
    size_t count = 0;
    if (thing->object) owners[count++] = &thing->object->traits;
    if (thing->object && thing->object->template)
        owners[count++] = &thing->object->template->traits;
    if (thing->tile.tile) owners[count++] = &thing->tile.tile->traits;
    if (thing->tile.tileset) owners[count++] = &thing->tile.tileset->traits;
    for (const wn_tiled_layer *layer = thing->layer; layer; layer = layer->group)
        owners[count++] = &layer->traits;
    WN_ASSERT(count <= WN_MOST_OWNERS);
    return count;
}

static wn_span without_white(wn_span text) {
    while (text.at < text.end && wn_is_white(*text.at)) text.at++;
    while (text.at < text.end && wn_is_white(text.end[-1])) text.end--;
    return text;
}

static wn_span front_of(const char *value, size_t most) {
    return (wn_span){(const uint8_t *)value, (const uint8_t *)value + strnlen(value, most)};
}

bool wn_is_true(const char *value) {
    wn_span text = without_white(front_of(value, LONGEST_WORD));
    double number = 0;
    if (wn_parse_real(text, &number)) return number != 0;
    return !wn_span_is_empty(text) && !wn_is_word(text, "false") && !wn_is_word(text, "no");
}

static bool is_same(const char *value, wn_span wanted) {
    size_t most = wn_span_size(wanted) + LONGEST_WORD;
    if (strnlen(value, most) == most) return false;
    wn_span text = without_white(wn_span_of(value));
    wanted = without_white(wanted);
    double a = 0;
    double b = 0;
    if (wn_parse_real(wanted, &b)) return wn_parse_real(text, &a) && a == b;
    if (wn_is_word(wanted, "true")) return wn_is_word(text, "true");
    if (wn_is_word(wanted, "false")) return wn_is_word(text, "false");
    return wn_span_size(text) == wn_span_size(wanted) &&
           memcmp(text.at, wanted.at, wn_span_size(text)) == 0;
}

static wn_finding compare(const wn_property *property, wn_span test) {
    size_t length = strnlen(property->name, wn_span_size(test) + 1);
    if (length > wn_span_size(test) || memcmp(test.at, property->name, length) != 0)
        return WN_ABSENT;
    test.at += length;
    if (wn_span_is_empty(test)) return wn_is_true(property->value) ? WN_HOLDS : WN_FAILS;
    if (*test.at++ != '=') return WN_ABSENT;
    return is_same(property->value, test) ? WN_HOLDS : WN_FAILS;
}

/* The owner's properties, led by those that stand for its class and name, which `room` holds. */
static const wn_property *properties_of(const wn_thing *thing, const wn_traits *owner,
                                        wn_property room[3]) {
    bool is_layer = thing->layer && owner == &thing->layer->traits;
    bool is_object = thing->object && owner == &thing->object->traits;
    room[0] = (wn_property){NULL, "type", owner->class_name};
    room[1] = (wn_property){NULL, "class", owner->class_name};
    room[2] =
        (wn_property){NULL, is_layer ? "layer" : "name", is_layer || is_object ? owner->name : ""};
    wn_property *first = owner->properties;
    for (wn_property *made = room; made < room + 3; made++)
        if (*made->value) made->next = first, first = made;
    return first;
}

wn_finding wn_test_property(wn_tiled *tiled, const wn_thing *thing, wn_span test) {
    const wn_traits *owners[WN_MOST_OWNERS];
    size_t count = wn_owners_of(thing, owners);
    wn_finding found = WN_ABSENT;
    for (size_t i = 0; i < count && found == WN_ABSENT; i++) {
        wn_property room[3];
        for (const wn_property *p = properties_of(thing, owners[i], room); p; p = p->next) {
            wn_finding own = compare(p, test);
            if (own > found) found = own;
            tiled->work += own == WN_ABSENT ? STEPS : 16 * STEPS;
        }
    }
    return found;
}

typedef struct survey {
    wn_tiled *tiled;
    wn_span test;
    bool holds;
    wn_names names;  /* of all properties */
    wn_names values; /* NAME=VALUE, for the name in the test */
} survey;

static void look_at(survey *s, wn_thing thing) {
    const wn_traits *owners[WN_MOST_OWNERS];
    size_t count = s->holds ? 0 : wn_owners_of(&thing, owners);
    for (size_t i = 0; i < count; i++) {
        wn_property room[3];
        for (const wn_property *p = properties_of(&thing, owners[i], room); p; p = p->next) {
            wn_tiled_spend(s->tiled, 16 * STEPS);
            wn_finding found = compare(p, s->test);
            s->holds |= found == WN_HOLDS;
            if (found == WN_ABSENT) wn_names_add(&s->names, p->name);
            else wn_names_add(&s->values, wn_say("%.60s=%.60s", p->name, p->value).text);
        }
    }
}

void wn_require_property(wn_tiled *tiled, wn_span test, const char *option) {
    survey s = {.tiled = tiled, .test = test};
    for (const wn_tileset_use *use = tiled->tilesets; use; use = use->next) {
        look_at(&s, (wn_thing){.tile.tileset = use->tileset});
        for (const wn_tiled_tile *tile = use->tileset->tiles; tile && !s.holds; tile = tile->next) {
            wn_tiled_spend(tiled, STEPS);
            look_at(&s, (wn_thing){.tile.tile = tile});
        }
    }
    for (const wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next) {
        look_at(&s, (wn_thing){.layer = layer});
        for (const wn_object *object = layer->objects; object; object = object->next)
            look_at(&s, wn_thing_of(NULL, object));
    }
    if (!s.holds)
        wn_tiled_refuse(
            tiled, 0, "%s names \"%.*s\", which holds for no tile, object or layer; %s%s", option,
            WN_QUOTED(test), s.values.length ? "the map has " : "the map's properties are ",
            s.values.length ? s.values.text : s.names.text);
}
