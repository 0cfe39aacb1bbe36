#include "read/tiled/steps.h"

#include <inttypes.h>
#include <math.h>

static const wn_symbol as_open = {.role = WN_ROLE_OPEN};
static const wn_symbol as_wall = {.role = WN_ROLE_WALL};

static bool is_mark(wn_symbol symbol) { return symbol.role >= WN_ROLE_START; }

wn_tiled_policy wn_begin_policy(wn_tiled *tiled) {
    const wend_read_options *options = tiled->load->options;
    wn_must(tiled->load, wn_check_legend(tiled->load->reader, WN_VALUE_NUMBERS | WN_VALUE_PROPERTY,
                                         "a global tile id, a range of them or property=value"));
    wn_tiled_policy policy = {tiled, options, .has_test = options->property || options->shapes};
    policy.others = wn_options_others(options);
    policy.first_match = wn_tiled_take(tiled, options->count, sizeof(wn_tiled_layer *));
    for (size_t i = 0; i < options->count; i++) {
        const wn_legend_entry *entry = &options->given[i].entry;
        policy.has_terrain |= entry->forms && !is_mark(entry->symbol);
        policy.opens_tiles |= entry->symbol.role == WN_ROLE_OPEN;
    }
    policy.is_default = !options->layer && !policy.has_test && !policy.has_terrain;
    return policy;
}

bool wn_are_tiles_passed_over(const wn_tiled_policy *policy) {
    const wn_tiled_layer *first = policy->tiled->grid_layer;
    return policy->options->layer && !policy->has_test && !policy->has_terrain && first &&
           !first->is_chosen;
}

/* What one option finds in a thing. */
static wn_finding apply(wn_tiled_policy *policy, const wn_given_option *given,
                        const wn_thing *thing) {
    const wn_legend_entry *entry = &given->entry;
    uint32_t id = thing->tile.gid & WN_GID_BITS;
    if (given->option == WN_OPTION_PROPERTY)
        return wn_test_property(policy->tiled, thing, wn_span_of(given->value));
    if (entry->forms & WN_VALUE_PROPERTY)
        return wn_test_property(policy->tiled, thing, entry->value);
    bool holds = given->option == WN_OPTION_SHAPES
                     ? policy->options->shapes && wn_has_shapes(thing->tile)
                     : id && wn_entry_has_number(entry, id);
    return holds ? WN_HOLDS : WN_ABSENT;
}

const wn_given_option *wn_test_that_holds(wn_tiled_policy *policy, const wn_thing *thing) {
    const wn_given_option *found = NULL;
    for (size_t i = 0; i < policy->options->count; i++) {
        const wn_given_option *given = &policy->options->given[i];
        if (given->entry.forms || apply(policy, given, thing) != WN_HOLDS) continue;
        if (given->option == WN_OPTION_PROPERTY) return given;
        found = given;
    }
    return found;
}

const char *wn_text_of_option(const wn_given_option *given) {
    return given->option == WN_OPTION_SHAPES ? "`shapes`" : given->value;
}

/* Where `property` or `shapes` picks out objects, `layer` does not make walls of the others. */
static void check_object_layer(wn_tiled_policy *policy, wn_tiled_layer *layer) {
    bool has_obstacle = false;
    for (const wn_object *object = layer->objects; object; object = object->next) {
        wn_thing thing = wn_thing_of(layer, object);
        if (wn_mark_word_of(&thing).role) continue;
        has_obstacle |= object->shape != WN_TEXT;
        const wn_given_option *test = wn_test_that_holds(policy, &thing);
        layer->picks_tiles |= test != NULL;
        layer->picks_shapes |= test && test->option == WN_OPTION_PROPERTY;
        wn_tiled_spend(policy->tiled, 1);
    }
    if (!has_obstacle)
        wn_tiled_refuse(policy->tiled, 0,
                        "`layer` names \"%.100s\", which holds no shapes or tiles to be walls",
                        layer->traits.name);
}

/* For when the map's tilesets have no shapes. That of a template still may. */
static void require_shapes(const wn_tiled *tiled) {
    for (const wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next)
        for (const wn_object *object = layer->objects; object; object = object->next)
            if (wn_has_shapes(object->tile)) return;
    wn_tiled_refuse(tiled, 0,
                    "`shapes` is given, but no tile has a collision shape; for the shapes in an "
                    "object layer, give `layer` its name");
}

void wn_check_policy(wn_tiled_policy *policy) {
    wn_tiled *tiled = policy->tiled;
    WN_ASSERT(wn_tiled_is_valid(tiled));
    for (size_t i = 0; i < policy->options->count; i++) {
        const wn_given_option *given = &policy->options->given[i];
        if (given->option == WN_OPTION_PROPERTY)
            wn_require_property(tiled, wn_span_of(given->value), "`property`");
        if (given->entry.forms & WN_VALUE_PROPERTY)
            wn_require_property(tiled, given->entry.value, "`legend`");
    }
    wn_gather_evidence(tiled, &policy->evidence);
    if (policy->options->shapes && !policy->evidence.has_shapes) require_shapes(tiled);
    for (wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next)
        if (layer->kind == WN_OBJECT_LAYER && layer->is_named) check_object_layer(policy, layer);
}

/* A game may heed the layer or the tile, so a tile cannot quietly overrule its layer. */
static void check_agreement(wn_tiled_policy *policy, const wn_thing *thing) {
    for (size_t i = 0; i < policy->options->count; i++) {
        const wn_given_option *given = &policy->options->given[i];
        if (given->option != WN_OPTION_PROPERTY ||
            apply(policy, given, &(wn_thing){.object = thing->object}) != WN_ABSENT ||
            apply(policy, given, &(wn_thing){.layer = thing->layer}) != WN_HOLDS)
            continue;
        wn_tiled_refuse(policy->tiled, 0,
                        "\"%.60s\" holds for layer \"%.100s\" but not for tile %" PRIu32
                        " in it; say what that tile is with `legend`",
                        given->value, thing->layer->traits.name, thing->tile.gid & WN_GID_BITS);
    }
}

static bool is_wall_by_layer(const wn_tiled_policy *policy, const wn_thing *thing) {
    const wn_tiled_layer *layer = thing->layer;
    if (!layer->is_named)
        return layer->is_chosen && !policy->has_test && wn_has_extent(thing->object);
    return thing->object->shape != WN_TEXT &&
           !(thing->object->is_tile ? layer->picks_tiles : layer->picks_shapes);
}

/* For a thing that neither an entry nor a test has picked out. */
static wn_symbol fallback(wn_tiled_policy *policy, const wn_thing *thing, wn_finding tested) {
    const wn_object *object = thing->object;
    if (object && tested == WN_ABSENT && is_wall_by_layer(policy, thing)) return as_wall;
    if (object && !object->is_tile) return (wn_symbol){0};
    if (policy->others.role) return policy->others;
    if (policy->has_test) return (wn_symbol){0};
    if (!object && (thing->layer->is_chosen || policy->is_default)) return as_wall;
    if (policy->has_terrain && !(object && policy->options->layer) && !policy->undefined.cut)
        wn_names_add(&policy->undefined, wn_say("%" PRIu32, thing->tile.gid & WN_GID_BITS).text);
    return (wn_symbol){0};
}

wn_symbol wn_meaning_of(wn_tiled_policy *policy, const wn_thing *thing) {
    wn_symbol meaning = {0};
    wn_finding tested = WN_ABSENT;
    for (size_t i = 0; i < policy->options->count; i++) {
        const wn_given_option *given = &policy->options->given[i];
        wn_finding found = apply(policy, given, thing);
        if (found == WN_HOLDS && !policy->first_match[i]) policy->first_match[i] = thing->layer;
        if (found == WN_HOLDS && given->entry.forms) meaning = given->entry.symbol;
        if (found > tested && !given->entry.forms) tested = found;
    }
    wn_tiled_spend(policy->tiled, 0);
    if (is_mark(meaning)) return meaning;
    if (thing->object && wn_mark_word_of(thing).role) return (wn_symbol){0};
    if (!thing->layer->is_read) return meaning.role == WN_ROLE_OPEN ? as_open : (wn_symbol){0};
    if (meaning.role) return meaning;
    if (tested == WN_FAILS) check_agreement(policy, thing);
    return tested == WN_HOLDS ? as_wall : fallback(policy, thing, tested);
}

/* Whether it matters if an option applies to nothing. */
static bool has_effect(const wn_tiled_policy *policy, const wn_given_option *given) {
    const wn_legend_entry *entry = &given->entry;
    if (given->option == WN_OPTION_SHAPES) return policy->options->shapes;
    return given->option == WN_OPTION_PROPERTY ||
           (entry->forms && entry->forms != WN_VALUE_OTHERS && !wn_entry_has_number(entry, 0));
}

bool wn_has_idle_option(const wn_tiled_policy *policy) {
    for (size_t i = 0; i < policy->options->count; i++)
        if (!policy->first_match[i] && has_effect(policy, &policy->options->given[i])) return true;
    return false;
}

/* A level need not use every tile that the legend names, but some tileset has to have it. */
static void require_ids(const wn_tiled *tiled, const wn_legend_entry *entry) {
    wn_names ranges = {0};
    for (const wn_tileset_use *use = tiled->tilesets; use; use = use->next) {
        const wn_tileset *tileset = use->tileset;
        int64_t count = tileset->id_count;
        if (tileset->tile_count)
            count = wn_max(count, tileset->by_id[tileset->tile_count - 1]->id + 1);
        int64_t last = use->first_gid + wn_max(count, 1) - 1;
        if (entry->most >= (double)use->first_gid && entry->least <= (double)last &&
            entry->least <= floor(entry->most))
            return;
        wn_names_add(&ranges, wn_say("%" PRId64 "..%" PRId64, use->first_gid, last).text);
    }
    wn_tiled_refuse(tiled, 0,
                    "`legend` names \"%.*s\", which is no tile's global id; 0 is an empty cell, "
                    "and the tilesets hold %s",
                    WN_QUOTED(entry->value), ranges.length ? ranges.text : "none");
}

void wn_end_policy(const wn_tiled_policy *policy) {
    for (size_t i = 0; i < policy->options->count; i++) {
        const wn_given_option *given = &policy->options->given[i];
        const wn_tiled_layer *layer = policy->first_match[i];
        wn_symbol symbol = given->entry.symbol;
        if (!has_effect(policy, given)) continue;
        if (!layer && given->entry.forms & WN_VALUE_NUMBERS)
            require_ids(policy->tiled, &given->entry);
        if (layer && layer->kind == WN_TILE_LAYER && !layer->is_read &&
            (symbol.role != WN_ROLE_OPEN || symbol.extra_cost))
            wn_tiled_refuse(policy->tiled, 0,
                            "\"%.60s\" applies to tiles in layer \"%.100s\", but to none in the "
                            "layers that `layer` names",
                            wn_text_of_option(given), layer->traits.name);
    }
    if (policy->undefined.length)
        wn_tiled_refuse(policy->tiled, 0,
                        "`legend` does not say what the tiles %s are; name them too, or add "
                        "`legend='*=open'` or '*=wall'",
                        policy->undefined.text);
}
