/* Until `finish`, the map's plane of open cells holds the solid ones. */
#include <inttypes.h>

#include "read/tiled/geometry.h"
#include "read/tiled/steps.h"

enum { CACHE = 1 << 14 };

/* What a gid means in one layer. */
typedef struct known_tile {
    const wn_tiled_layer *layer;
    uint32_t id;
    wn_symbol meaning;
    bool is_wall;
    bool overhangs;
    bool is_plain; /* setting the wall bit or not is all there is to do */
} known_tile;

typedef struct painter {
    wn_tiled *tiled;
    wn_tiled_policy *policy;
    wend_map *map;
    uint64_t *covered; /* a plane of the cells that are not empty; NULL if that does not matter */
    known_tile *cache;
    bool has_doubtful_tile, has_wall; /* in the layer being painted */

    wn_thing thing; /* being painted */
    wn_symbol meaning;
    wn_thing first_thin; /* that became thicker than it is drawn */
} painter;

/* Of several costs for one cell, the highest holds. Plain ground has no say, so that a road of cost
 * 0.5 over open grass is cheap. */
static void price_run(painter *p, wn_cell_run run) {
    wn_load *load = p->tiled->load;
    double cost = wn_cost_of(p->meaning);
    p->tiled->work += run.count - 1;
    for (wend_cell cell = run.first; cell.col < run.first.col + run.count; cell.col++)
        if (wn_real_cost(p->map, cell) == 1 || wn_real_cost(p->map, cell) < cost)
            wn_must(load, wend_map_fill_real_cost(p->map, cell, 1, 1, cost, load->error));
}

static void paint_run(void *context, wn_cell_run run) {
    painter *p = context;
    wend_map *map = p->map;
    int64_t place = wn_place(map, run.first);
    bool blocks = p->meaning.role == WN_ROLE_WALL || p->meaning.role == WN_ROLE_SOLID;
    if (run.is_thin && blocks && !p->first_thin.layer && !wn_bit(map->wall, place))
        p->first_thin = p->thing;
    if (p->covered && (blocks || !run.is_thin)) wn_fill_bits(p->covered, place, run.count, true);
    if (blocks)
        wn_fill_bits(p->meaning.role == WN_ROLE_WALL ? map->wall : map->open, place, run.count,
                     true);
    if (p->meaning.extra_cost) price_run(p, run);
}

static void paint_cell(painter *p, wend_cell cell) {
    if (p->meaning.role >= WN_ROLE_START)
        wn_add_mark(p->tiled, p->meaning.role,
                    (wn_tiled_mark){.thing = p->thing, .cell = cell, .rank = WN_BY_LEGEND});
    paint_run(p, (wn_cell_run){cell, 1, false});
}

static void learn_tile(painter *p, uint32_t id, known_tile *known) {
    *known = (known_tile){.layer = p->thing.layer, .id = id, .is_plain = true};
    if (!id) return;
    p->thing.tile = wn_map_tile(p->tiled, id);
    known->meaning = wn_meaning_of(p->policy, &p->thing);
    wn_role role = known->meaning.role;
    if (p->policy->is_default && role == WN_ROLE_WALL) wn_doubt_tile(p->policy, &p->thing);
    if (!role && !p->has_doubtful_tile)
        p->has_doubtful_tile = wn_any_hint(p->tiled, &p->thing).blocks;
    p->has_wall |= wn_kind_of(role) != WEND_OPEN;
    known->is_wall = role == WN_ROLE_WALL;
    known->overhangs = role < WN_ROLE_START && wn_tile_overhangs(p->tiled, p->thing.tile);
    known->is_plain =
        role <= WN_ROLE_WALL && !known->meaning.extra_cost && !p->covered && !known->overhangs;
}

WN_INLINE const known_tile *look_up(painter *p, uint32_t gid) {
    uint32_t id = gid & WN_GID_BITS;
    known_tile *known = &p->cache[id % CACHE];
    if (WN_UNLIKELY(known->id != id || known->layer != p->thing.layer)) learn_tile(p, id, known);
    return known;
}

static void paint_tile(painter *p, int64_t x, int64_t y, uint32_t gid, const known_tile *known) {
    const wn_tiled *tiled = p->tiled;
    wend_cell cell;
    p->meaning = known->meaning;
    p->thing.tile = (wn_placed_tile){.gid = gid};
    if (wn_cell_of_tile(tiled, p->thing.layer, x, y, &cell)) paint_cell(p, cell);
    else if (p->meaning.role > WN_ROLE_OPEN)
        wn_tiled_refuse(tiled, 0,
                        "the offset of layer \"%.100s\" moves tile %" PRIu32
                        " off the grid of layer \"%.100s\"; give `layer` only layers that line up",
                        p->thing.layer->traits.name, gid & WN_GID_BITS,
                        tiled->grid_layer->traits.name);
    if (!known->overhangs) return;
    p->thing.tile = wn_map_tile(p->tiled, gid);
    wn_cover_overhang(p->tiled, &p->thing, x, y, (wn_visitor){paint_run, p});
}

static void paint_tiles(void *context, int64_t x, int64_t y, const uint32_t *gids, int64_t count) {
    painter *p = context;
    bool is_shifted = p->thing.layer->shift_cols || p->thing.layer->shift_rows;
    uint64_t *wall = p->map->wall;
    uint64_t place = (uint64_t)wn_place(
        p->map, (wend_cell){(int32_t)(y - p->tiled->y), (int32_t)(x - p->tiled->x)});
    for (int64_t i = 0; i < count;) {
        /* Walls are gathered a word at a time, which is faster than storing each bit. */
        uint64_t *word = &wall[place / 64];
        uint64_t bits = 0;
        for (uint64_t bit = (uint64_t)1 << place % 64; bit && i < count; bit <<= 1, i++, place++) {
            const known_tile *known = look_up(p, gids[i]);
            if (WN_LIKELY(known->is_plain && !is_shifted)) bits |= bit * known->is_wall;
            else if (known->id) paint_tile(p, x + i, y, gids[i], known);
        }
        *word |= bits;
    }
}

/* For a layer that is not read: lets the policy see its tiles, and paints nothing. */
static void show_tiles(void *context, int64_t x, int64_t y, const uint32_t *gids, int64_t count) {
    (void)x, (void)y;
    for (int64_t i = 0; i < count; i++) look_up(context, gids[i]);
}

static void paint_object(painter *p, const wn_tiled_layer *layer, wn_object *object) {
    p->thing = wn_thing_of(layer, object);
    p->meaning = wn_meaning_of(p->policy, &p->thing);
    wn_mark_word word = {p->meaning.role, false};
    wn_tiled_mark mark = {.thing = p->thing, .rank = WN_BY_LEGEND};
    if (!p->meaning.role) {
        word = wn_mark_word_of(&p->thing);
        mark.rank =
            layer->group && layer->group->is_chosen ? WN_BY_NAME_IN_CHOSEN_GROUP : WN_BY_NAME;
        mark.is_vague = word.is_vague;
        if (word.role) mark.word_against = wn_word_against_mark(p->tiled, &p->thing);
    }
    object->is_doubtful = !word.role && wn_has_extent(object);
    if (word.role && word.role < WN_ROLE_START && layer->is_read)
        wn_cover_object(p->tiled, &p->thing, (wn_visitor){paint_run, p});
    if (word.role < WN_ROLE_START) return;
    mark.cell = wn_cell_of_object(p->tiled, &p->thing);
    wn_add_mark(p->tiled, word.role, mark);
}

/* Empty cells are open unless the legend names 0. With '*=wall' and an entry for floor tiles, they
 * may be more floor or the void round it. */
static void paint_empty_cells(painter *p) {
    p->thing = (wn_thing){0};
    p->meaning = wn_options_number(p->policy->options, 0);
    for (wend_cell cell = {0, 0}; cell.row < p->map->rows; cell.row++)
        for (cell.col = 0; cell.col < p->map->cols; cell.col++) {
            if (cell.col % 64 == 0) wn_must_spend(p->tiled->load, 64);
            if (wn_bit(p->covered, wn_place(p->map, cell))) continue;
            if (!p->meaning.role)
                wn_tiled_refuse(p->tiled, 0,
                                "the cell %" PRId32 ",%" PRId32
                                " is empty, and '*' stands only for tiles; add `legend='0=open'` "
                                "or `legend='0=solid'`",
                                cell.row, cell.col);
            paint_cell(p, cell);
        }
}

static bool do_empty_cells_matter(const wn_tiled_policy *policy) {
    wn_symbol empty = wn_options_number(policy->options, 0);
    if (empty.role) return empty.role != WN_ROLE_OPEN || empty.extra_cost;
    return policy->opens_tiles && wn_kind_of(policy->others.role) != WEND_OPEN;
}

static void finish(wend_map *map) {
    for (int64_t row = 0; row < map->rows; row++)
        for (int64_t word = 0; word * 64 < map->cols; word++) {
            int64_t at = row * map->stride + word;
            uint64_t solid = map->open[at];
            if (solid) map->wall[at] &= ~solid;
            map->open[at] =
                ~(solid | map->wall[at]) & wn_low_bits(wn_min(64, map->cols - word * 64));
        }
}

static void paint_layers(painter *p) {
    wn_tiled *tiled = p->tiled;
    for (wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next) {
        for (wn_object *object = layer->objects; object; object = object->next)
            paint_object(p, layer, object);
        if (layer->kind != WN_TILE_LAYER || !layer->is_read) continue;
        p->thing = (wn_thing){.layer = layer};
        wn_align_layer(tiled, layer);
        p->has_doubtful_tile = p->has_wall = false;
        wn_decode_tiles(tiled, layer, paint_tiles, p);
        layer->is_doubtful = p->has_doubtful_tile;
        layer->lacks_walls = !p->has_wall;
    }
    for (const wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next) {
        if (layer->kind != WN_TILE_LAYER || layer->is_read || !wn_has_idle_option(p->policy))
            continue;
        p->thing = (wn_thing){.layer = layer};
        wn_check_tiles(tiled, layer);
        wn_decode_tiles(tiled, layer, show_tiles, p);
    }
    wn_end_policy(p->policy);
}

void wn_paint_map(wn_tiled_policy *policy) {
    wn_load *load = policy->tiled->load;
    painter p = {.tiled = policy->tiled, .policy = policy, .map = load->map};
    p.cache = wn_must_take(load, CACHE, sizeof *p.cache);
    if (do_empty_cells_matter(policy))
        p.covered = wn_must_take(load, (size_t)(p.map->rows * p.map->stride), 8);
    paint_layers(&p);
    if (p.covered) paint_empty_cells(&p);
    finish(p.map);
    if (p.first_thin.layer)
        wn_tiled_note(p.tiled,
                      "Shapes that are thinner than a cell block the whole cells that they cross, "
                      "such as %s in \"%.100s\".",
                      wn_label_of(&p.first_thin).text, p.first_thin.layer->traits.name);
}
