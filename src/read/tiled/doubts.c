#include <inttypes.h>
#include <string.h>

#include "read/tiled/geometry.h"
#include "read/tiled/steps.h"

#define OR_WHOLE_LAYER ", or `layer='%.100s'` if all its tiles are walls"

void wn_doubt_tile(const wn_tiled_policy *policy, const wn_thing *thing) {
    wn_tiled *tiled = policy->tiled;
    wn_tile_evidence evidence = policy->evidence;
    const char *layer = thing->layer->traits.name;
    uint32_t id = thing->tile.gid & WN_GID_BITS;
    wn_hint hint = wn_property_hint(tiled, thing);
    if (wn_mark_word_of(thing).role)
        wn_tiled_refuse(tiled, 0,
                        "tile %" PRIu32
                        " has the class of a start or a goal; give `legend='%" PRIu32
                        "=start'` or %" PRIu32 "=goal" OR_WHOLE_LAYER,
                        id, id, id, layer);
    if (hint.blocks || (!hint.word && wn_has_shapes(thing->tile))) return;
    if (hint.word || evidence.property)
        wn_tiled_refuse(
            tiled, 0,
            "by the property \"%.60s\", tile %" PRIu32
            " is no wall; give `property` the name or NAME=VALUE that marks walls" OR_WHOLE_LAYER,
            hint.word ? hint.word : evidence.property, id, layer);
    if (evidence.has_shapes)
        wn_tiled_refuse(tiled, 0,
                        "some tiles have a collision shape, and tile %" PRIu32
                        " has none; give `shapes`" OR_WHOLE_LAYER,
                        id, layer);
}

/* Whether the only layer is named like floor, and nothing else shows that its tiles are walls. Its
 * tiles have passed wn_doubt_tile, so if any tile has a sign of collision, all of them do. */
static bool is_named_like_floor(const wn_tiled_policy *policy) {
    const wn_tiled_layer *layer = policy->tiled->grid_layer;
    wn_hint hint = wn_any_hint(policy->tiled, &(wn_thing){.layer = layer});
    if (hint.blocks || policy->evidence.property || policy->evidence.has_shapes) return false;
    wn_layer_word word = wn_layer_word_of(layer);
    if (word != WN_GROUND) return word || hint.word;
    /* A start on an empty cell shows that the player does not walk on the tiles. */
    for (size_t i = 0; i < policy->tiled->starts.count; i++)
        if (policy->tiled->starts.items[i].cell.row >= 0 &&
            !policy->tiled->starts.items[i].word_against)
            return false;
    return true;
}

static void doubt_only_layer(const wn_tiled_policy *policy) {
    const wn_tiled *tiled = policy->tiled;
    const wend_map *map = tiled->load->map;
    const char *layer = tiled->grid_layer->traits.name;
#define TELL_APART "; tell walls from floor with `property`, `shapes` or `legend`" OR_WHOLE_LAYER
    for (size_t i = 0; i < policy->tiled->starts.count; i++) {
        const wn_tiled_mark *start = &policy->tiled->starts.items[i];
        if (start->cell.row >= 0 && !wn_is_open(map, start->cell))
            wn_tiled_refuse(tiled, 0,
                            "the start, %s at %" PRId32 ",%" PRId32
                            ", is on a tile, which without an option is a wall" TELL_APART,
                            wn_label_of(&start->thing).text, start->cell.row, start->cell.col,
                            layer);
    }
    if (wend_map_count(map, WEND_OPEN) == 0)
        wn_tiled_refuse(tiled, 0, "every cell holds a tile" TELL_APART, layer);
    if (is_named_like_floor(policy))
        wn_tiled_refuse(tiled, 0,
                        "by its name, the only tile layer may hold floor; give `legend='*=open'` "
                        "`legend='0=wall'` if its tiles are the floor" OR_WHOLE_LAYER,
                        layer);
}

typedef struct search {
    wn_tiled *tiled;
    bool found_open;
} search;

static void find_open(void *context, wn_cell_run run) {
    search *s = context;
    for (wend_cell cell = run.first; !s->found_open && cell.col < run.first.col + run.count;
         cell.col++, s->tiled->work++)
        s->found_open = wn_is_open(s->tiled->load->map, cell);
}

/* For a thing that has no meaning. An option that picks it out can have missed only its layer. */
static wn_hint hint_of(wn_tiled_policy *policy, const wn_thing *thing) {
    const wn_given_option *test = wn_test_that_holds(policy, thing);
    return test ? (wn_hint){wn_text_of_option(test), true} : wn_any_hint(policy->tiled, thing);
}

#define OVERLOOKED                                                                                 \
    "%s in layer \"%.60s\" looks like an obstacle (\"%.40s\"), but no option makes it one; "

static _Noreturn void refuse_overlooked(const wn_tiled_policy *policy, const wn_thing *thing,
                                        wn_hint hint) {
    const char *layer = thing->layer->traits.name;
    uint32_t id = thing->tile.gid & WN_GID_BITS;
    if (!thing->object && thing->layer->is_read)
        wn_tiled_refuse(policy->tiled, 0,
                        OVERLOOKED "add `legend='%" PRIu32
                                   "=wall'` or a `property` for it, or else `legend='%" PRIu32
                                   "=open'`",
                        wn_label_of(thing).text, layer, hint.word, id, id);
    wn_phrase value = {"*"};
    if (thing->object || !wn_are_tiles_passed_over(policy))
        value = *layer || !id ? wn_say("layer=%.60s", layer) : wn_say("%" PRIu32, id);
    wn_tiled_refuse(policy->tiled, thing->object ? thing->object->line : 0,
                    OVERLOOKED "add `layer='%.60s'`%s, or else `legend='%s=open'`",
                    wn_label_of(thing).text, layer, hint.word, layer,
                    thing->layer->is_read ? ", `property` or `shapes` for it" : "", value.text);
}

/* Without options any shape or tile may be an obstacle. With them, the file has to call it one. */
static void doubt_object(wn_tiled_policy *policy, const wn_thing *thing) {
    wn_tiled *tiled = policy->tiled;
    wn_hint hint = hint_of(policy, thing);
    wn_tiled_spend(tiled, 1);
    if (!hint.blocks && (hint.word || !policy->is_default)) return;
    search s = {tiled, false};
    wn_cover_object(tiled, thing, (wn_visitor){find_open, &s});
    if (!s.found_open) return;
    if (hint.blocks) refuse_overlooked(policy, thing, hint);
    const char *layer = thing->layer->traits.name;
    wn_tiled_refuse(tiled, thing->object->line,
                    "are the objects in layer \"%.100s\" walls? Give `layer='%.100s'` if they are, "
                    "and `layer='%.100s'` if that layer's tiles are",
                    layer, layer, tiled->grid_layer->traits.name);
}

typedef struct tile_search {
    wn_tiled_policy *policy;
    const wn_tiled_layer *layer;
    uint32_t harmless[1 << 14]; /* ids that have passed, each in the place of its last bits */
} tile_search;

static void doubt_tiles(void *context, int64_t x, int64_t y, const uint32_t *gids, int64_t count) {
    tile_search *s = context;
    wn_tiled *tiled = s->policy->tiled;
    for (int64_t i = 0; i < count; i++) {
        uint32_t id = gids[i] & WN_GID_BITS;
        uint32_t *seen = &s->harmless[id % WN_COUNT_OF(s->harmless)];
        if (WN_LIKELY(*seen == id) || !id) continue;
        wend_cell cell;
        if (!wn_cell_of_tile(tiled, s->layer, x + i, y, &cell) ||
            !wn_is_open(tiled->load->map, cell))
            continue;
        *seen = id;
        wn_thing thing = {s->layer, NULL, wn_map_tile(tiled, id)};
        wn_hint hint = hint_of(s->policy, &thing);
        wn_tiled_spend(tiled, 1);
        if (hint.blocks && !wn_meaning_of(s->policy, &thing).role)
            refuse_overlooked(s->policy, &thing, hint);
    }
}

/* Decoding takes time, so a layer is searched only if it can hold an overlooked obstacle. */
static bool may_hide_obstacle(const wn_tiled_policy *policy, const wn_tiled_layer *layer) {
    if (layer->kind != WN_TILE_LAYER) return false;
    bool is_suspect = wn_any_hint(policy->tiled, &(wn_thing){.layer = layer}).blocks;
    if (layer->is_read)
        return layer->is_doubtful || (is_suspect && policy->has_test && layer->lacks_walls);
    if (is_suspect) return true;
    /* Games reuse the tiles of their walls in a background that nothing collides with. */
    if (policy->tiled->grid_layer->is_chosen && wn_layer_word_of(layer) == WN_BACKGROUND)
        return false;
    return policy->has_test || policy->evidence.has_obstacles;
}

static void doubt_tile_layer(wn_tiled_policy *policy, wn_tiled_layer *layer) {
    wn_tiled *tiled = policy->tiled;
    tile_search s = {.policy = policy, .layer = layer};
    wn_tiled_spend(tiled, 1024);
    wn_align_layer(tiled, layer);
    if (!layer->is_read) wn_check_tiles(tiled, layer);
    wn_decode_tiles(tiled, layer, doubt_tiles, &s);
}

/* `layer` Up/Walls leaves out Down/Walls on purpose: that is another floor of the house. */
static bool has_chosen_namesake(wn_tiled *tiled, const wn_tiled_layer *layer) {
    for (const wn_tiled_layer *other = tiled->layers; other; other = other->next, tiled->work++)
        if (other->is_chosen && other->kind == layer->kind &&
            strcmp(other->traits.name, layer->traits.name) == 0)
            return true;
    return false;
}

void wn_doubt_map(wn_tiled_policy *policy) {
    if (policy->is_default) doubt_only_layer(policy);
    for (wn_tiled_layer *layer = policy->tiled->layers; layer; layer = layer->next) {
        wn_tiled_spend(policy->tiled, 1);
        bool has_tiles = may_hide_obstacle(policy, layer);
        if (!has_tiles && !layer->objects) continue;
        if (!layer->is_read && has_chosen_namesake(policy->tiled, layer)) continue;
        if (has_tiles) doubt_tile_layer(policy, layer);
        for (const wn_object *object = layer->objects; object; object = object->next) {
            wn_thing thing = wn_thing_of(layer, object);
            if (object->is_doubtful) doubt_object(policy, &thing);
        }
    }
}
