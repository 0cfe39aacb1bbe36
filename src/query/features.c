#include "query/features.h"

#include "base/number.h"
#include "grid/directions.h"
#include "query/query.h"
#include "query/terms.h"

#define refuse(error, ...) wn_fail(error, WEND_ERROR_ARGUMENT, __VA_ARGS__)

/* A link between two characters joins every pair of their cells. */
enum { MOST_LINKS = 1 << 22 };

typedef struct finder {
    const wend_map *map;
    wn_heap *heap;
    wn_features *features;
    wend_error *error;
    int32_t keys;
} finder;

/* The two sets of cells that a link or a key names. */
typedef struct cell_sets {
    const wend_cell *cells[2];
    size_t counts[2];
} cell_sets;

static wend_status find_sets(const finder *f, const char *rule, const char *const roles[2],
                             wn_term *term, cell_sets *sets) {
    for (int i = 0; i < 2; i++) {
        WN_TRY(wn_find_named_cells(rule, f->map, &term->cells[i], &sets->cells[i], &sets->counts[i],
                                   f->error));
        if (sets->counts[i]) WN_TRY(wn_check_cell(f->map, *sets->cells[i], roles[i], f->error));
    }
    return WEND_OK;
}

static wend_status add_steps(finder *f, wn_term *term) {
    wn_features *features = f->features;
    wn_step step = {.factor = term->amount, .budget = WEND_NONE};
    if (term->uses != WEND_NONE) {
        if (features->limited_sets == WN_MOST_LIMITED_SETS)
            return refuse(f->error, "at most %d sets of `steps` may limit their uses",
                          WN_MOST_LIMITED_SETS);
        step.budget = features->limited_sets++;
        features->uses[step.budget] = term->uses;
    }
    while (wn_take_offset(&term->offsets, &step.offset))
        if (!WN_PUSH(f->heap, &features->steps, step)) return wn_fail_memory(f->error);
    return WEND_OK;
}

static wend_status add_links(finder *f, wn_term *term) {
    static const char *const roles[] = {"the first cell of a link", "the second cell of a link"};
    cell_sets ends;
    WN_TRY(find_sets(f, "link", roles, term, &ends));
    for (int i = 0; i < 2; i++)
        if (!ends.counts[i])
            return refuse(f->error, "`link` names '%s', which is not on the map",
                          term->cells[i].character);
    if ((uint64_t)ends.counts[0] * ends.counts[1] > MOST_LINKS - f->features->links.count)
        return refuse(f->error, "`link` may join at most %d pairs of cells", MOST_LINKS);
    for (size_t from = 0; from < ends.counts[0]; from++)
        for (size_t to = 0; to < ends.counts[1]; to++) {
            wn_link link = {ends.cells[0][from], ends.cells[1][to], term->amount};
            if (!wn_same_cell(link.from, link.to) && !WN_PUSH(f->heap, &f->features->links, link))
                return wn_fail_memory(f->error);
        }
    return WEND_OK;
}

/* A level need not have every key or door that its game knows. */
static wend_status add_key(finder *f, wn_term *term) {
    static const char *const roles[] = {"the key", "the door"};
    if (f->keys == WN_MOST_KEYS)
        return refuse(f->error, "`key` may be given at most %d times", WN_MOST_KEYS);
    cell_sets sets;
    WN_TRY(find_sets(f, "key", roles, term, &sets));
    for (int i = 0; i < 2; i++)
        for (size_t each = 0; each < sets.counts[i]; each++)
            if (!WN_PUSH(f->heap, &f->features->locks,
                         (wn_lock_cell){sets.cells[i][each], f->keys, i}))
                return wn_fail_memory(f->error);
    f->keys++;
    return WEND_OK;
}

static wend_status set_radius(finder *f, wn_term *term) {
    double scale = wend_map_scale(f->map, WEND_SCALE_RESOLUTION);
    if (scale > 0 && !term->in_metres && term->amount > 0 && term->amount < 1)
        return refuse(f->error,
                      "`keep-away='%s'` is in cells, and under one cell it changes no open cell; "
                      "for metres, write %sm",
                      wn_significant(term->amount, 6).text, wn_significant(term->amount, 6).text);
    double resolution = term->in_metres ? scale : 1;
    if (resolution <= 0)
        return refuse(f->error, "`keep-away` is in metres, but this map has no scale");
    f->features->keep_away = term->amount / resolution;
    return WEND_OK;
}

static wend_status add_terms(finder *f, const wend_query *query, wn_rule_id rule,
                             wend_status (*add)(finder *, wn_term *)) {
    const wn_terms *terms = wn_rule_value(query, rule);
    for (const char *text = wn_next_term(terms, NULL); text; text = wn_next_term(terms, text)) {
        wn_term term;
        WN_TRY(wn_parse_term(rule, text, &term, f->error));
        WN_TRY(add(f, &term));
    }
    return WEND_OK;
}

static wend_status add_arrows(finder *f) {
    bool were_located = false;
    for (int32_t side = 0; side < WN_SIDES; side++) {
        size_t count = 0;
        const wend_cell *cells = wend_map_located(f->map, (char[]){WN_ARROWS[side], 0}, &count);
        were_located |= cells != NULL;
        for (size_t i = 0; cells && i < count; i++)
            if (!WN_PUSH(f->heap, &f->features->arrows, (wn_arrow){cells[i], side}))
                return wn_fail_memory(f->error);
    }
    if (were_located) return WEND_OK;
    return refuse(
        f->error,
        "for `one-way` to find its cells, read the map with `locate` for each of ^ > v <");
}

wend_status wn_find_features(const wend_query *query, const wend_map *map, wn_heap *heap,
                             wn_features *features, wend_error *error) {
    features->steps.count = features->links.count = 0;
    features->locks.count = features->arrows.count = 0;
    features->limited_sets = 0;
    features->keep_away = 0;
    finder f = {map, heap, features, error, 0};
    if (query->steps.count) WN_TRY(add_terms(&f, query, WN_RULE_steps, add_steps));
    if (query->links.count) WN_TRY(add_terms(&f, query, WN_RULE_links, add_links));
    if (query->keys.count) WN_TRY(add_terms(&f, query, WN_RULE_keys, add_key));
    if (query->keep_away.count) WN_TRY(add_terms(&f, query, WN_RULE_keep_away, set_radius));
    return query->one_way ? add_arrows(&f) : WEND_OK;
}
