#include "read/tiled/doubts.h"

#include <inttypes.h>

#include "read/tiled/geometry.h"
#include "read/tiled/tiles.h"
#include "read/tiled/words.h"

wend_status wn_gather_evidence(wn_tiled *tiled, wn_tile_evidence *evidence) {
    *evidence = (wn_tile_evidence){0};
    for (const wn_tileset_use *use = tiled->tilesets; use; use = use->next)
        for (const wn_tile *tile = use->tileset->tiles; tile; tile = tile->next) {
            wn_hint hint = wn_property_hint(tiled, &(wn_thing){.tile.tile = tile});
            if (hint.blocks) evidence->property = hint.word;
            evidence->has_shapes |= tile->shapes != NULL;
            WN_TRY(wn_tiled_spend(tiled, 1));
        }
    return WEND_OK;
}

#define OR_WHOLE_LAYER ", or --layer \"%.100s\" if all its tiles are walls"

wend_status wn_doubt_tile(wn_tiled *tiled, wn_tile_evidence evidence, const wn_thing *thing) {
    const char *layer = thing->layer->traits.name;
    uint32_t id = thing->tile.gid & WN_GID_BITS;
    wn_hint hint = wn_property_hint(tiled, thing);
    if (wn_mark_word_of(thing).role)
        return wn_tiled_bad(tiled, 0,
                            "tile %" PRIu32 " has the class of a start or a goal; give --legend "
                            "%" PRIu32 "=start or %" PRIu32 "=goal" OR_WHOLE_LAYER,
                            id, id, id, layer);
    if (hint.blocks || (!hint.word && wn_has_shapes(thing->tile))) return WEND_OK;
    if (hint.word || evidence.property)
        return wn_tiled_bad(tiled, 0,
                            "by the property \"%.60s\", tile %" PRIu32 " is no wall; give "
                            "--property the name or NAME=VALUE that marks walls" OR_WHOLE_LAYER,
                            hint.word ? hint.word : evidence.property, id, layer);
    if (!evidence.has_shapes) return WEND_OK;
    return wn_tiled_bad(tiled, 0,
                        "some tiles have a collision shape, and tile %" PRIu32
                        " has none; give --shapes" OR_WHOLE_LAYER,
                        id, layer);
}

static wend_status doubt_only_layer(const wn_tiled *tiled, const wn_marks *marks) {
    const wend_map *map = tiled->load->map;
    const char *layer = tiled->grid_layer->traits.name;
#define TELL_APART "; tell walls from floor with --property, --shapes or --legend" OR_WHOLE_LAYER
    for (size_t i = 0; i < marks->starts.count; i++) {
        const wn_mark *start = &marks->starts.items[i];
        if (start->cell.row >= 0 && !wn_is_open(map, start->cell))
            return wn_tiled_bad(tiled, 0,
                                "the start, %s at %" PRId32 ",%" PRId32
                                ", is on a tile, which without a flag is a wall" TELL_APART,
                                wn_label_of(&start->thing).text, start->cell.row, start->cell.col,
                                layer);
    }
    if (wend_map_count(map, WEND_OPEN) > 0) return WEND_OK;
    return wn_tiled_bad(tiled, 0, "every cell holds a tile" TELL_APART, layer);
}

typedef struct search {
    wn_tiled *tiled;
    bool found_open;
} search;

static wend_status find_open(void *context, wn_cell_run run) {
    search *s = context;
    for (wend_cell cell = run.first; !s->found_open && cell.col < run.first.col + run.count;
         cell.col++, s->tiled->work++)
        s->found_open = wn_is_open(s->tiled->load->map, cell);
    return WEND_OK;
}

/* After --property, a collision shape is no sign: a coin has one too. */
static wn_hint hint_of(wn_tiled *tiled, const wn_thing *thing) {
    wn_hint hint = wn_any_hint(tiled, thing);
    if (hint.word || tiled->load->options->property || !wn_has_shapes(thing->tile)) return hint;
    return (wn_hint){"collision shape", true};
}

static wend_status refuse_overlooked(const wn_tiled *tiled, const wn_thing *thing, wn_hint hint) {
    const char *layer = thing->layer->traits.name;
    return wn_tiled_bad(
        tiled, thing->object ? thing->object->line : 0,
        "%s in layer \"%.60s\" looks like an obstacle (\"%.40s\"), but no flag makes "
        "it one; give --layer \"%.60s\", --property or --shapes for it, or else "
        "--legend '%s%.60s=open'",
        wn_label_of(thing).text, layer, hint.word, layer, thing->object ? "layer=" : "*",
        thing->object ? layer : "");
}

/* Without options any shape or tile may be an obstacle. With them, the file has to call it one. */
static wend_status doubt_object(const wn_tiled_rules *rules, const wn_thing *thing) {
    wn_tiled *tiled = rules->tiled;
    wn_hint hint = hint_of(tiled, thing);
    WN_TRY(wn_tiled_spend(tiled, 1));
    if (!hint.blocks && (hint.word || !rules->is_default)) return WEND_OK;
    search s = {tiled, false};
    WN_TRY(wn_cover_object(tiled, thing, (wn_visitor){find_open, &s}));
    if (!s.found_open) return WEND_OK;
    if (hint.blocks) return refuse_overlooked(tiled, thing, hint);
    const char *layer = thing->layer->traits.name;
    return wn_tiled_bad(
        tiled, thing->object->line,
        "are the objects in layer \"%.100s\" walls? Give --layer \"%.100s\" if they "
        "are, and --layer \"%.100s\" if that layer's tiles are",
        layer, layer, tiled->grid_layer->traits.name);
}

typedef struct tile_search {
    wn_tiled *tiled;
    const wn_tiled_layer *layer;
    int64_t shift_cols, shift_rows;
    uint32_t
        harmless[1 << 12]; /* ids that have been looked at, each in the place of its last bits */
} tile_search;

static wend_status doubt_tiles(void *context, int64_t x, int64_t y, const uint32_t *gids,
                               int64_t count) {
    tile_search *s = context;
    wn_tiled *tiled = s->tiled;
    int64_t row = y - tiled->y + s->shift_rows;
    for (int64_t i = 0; i < count && row >= 0 && row < tiled->height; i++) {
        uint32_t id = gids[i] & WN_GID_BITS;
        uint32_t *seen = &s->harmless[id % WN_COUNT_OF(s->harmless)];
        int64_t col = x + i - tiled->x + s->shift_cols;
        if (!id || *seen == id || col < 0 || col >= tiled->width ||
            !wn_is_open(tiled->load->map, (wend_cell){(int32_t)row, (int32_t)col}))
            continue;
        *seen = id;
        wn_thing thing = {s->layer, NULL,
                          wn_tile_of(wn_tileset_of(tiled, tiled->tilesets, id), id)};
        wn_hint hint = hint_of(tiled, &thing);
        if (hint.blocks) return refuse_overlooked(tiled, &thing, hint);
        WN_TRY(wn_tiled_spend(tiled, 1));
    }
    return WEND_OK;
}

static wend_status doubt_tile_layer(wn_tiled *tiled, const wn_tiled_layer *layer) {
    tile_search s = {.tiled = tiled, .layer = layer};
    WN_TRY(wn_shift_of_layer(tiled, layer, &s.shift_cols, &s.shift_rows));
    WN_TRY(wn_check_tiles(tiled, layer));
    return wn_decode_tiles(tiled, layer, doubt_tiles, &s);
}

wend_status wn_doubt_map(const wn_tiled_rules *rules, const wn_marks *marks) {
    if (rules->is_default) WN_TRY(doubt_only_layer(rules->tiled, marks));
    for (const wn_tiled_layer *layer = rules->tiled->layers; layer; layer = layer->next) {
        if (layer->kind == WN_TILE_LAYER && wn_are_tiles_passed_over(rules))
            WN_TRY(doubt_tile_layer(rules->tiled, layer));
        for (const wn_object *object = layer->objects; object; object = object->next) {
            wn_thing thing = wn_thing_of(layer, object);
            if (object->is_doubtful) WN_TRY(doubt_object(rules, &thing));
        }
    }
    return WEND_OK;
}
