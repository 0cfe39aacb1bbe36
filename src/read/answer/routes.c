/* The routes that an answer holds. */
#include "read/answer/document.h"

static bool is_pair(const wn_json_value *value) {
    return value->type == WN_JSON_ARRAY && value->size == 2;
}

static bool read_cell(const wn_json_value *value, wend_cell *cell) {
    int64_t row = 0, col = 0;
    bool is_cell = is_pair(value) && wn_json_whole(value->first, &row) &&
                   wn_json_whole(value->first->next, &col);
    *cell = (wend_cell){wn_as_coordinate(row), wn_as_coordinate(col)};
    return is_cell;
}

static wend_status read_thin_walls(const wn_document *d, const wn_json_value *object,
                                   wn_thin_walls *walls) {
    const wn_json_value *list = wn_json_get(object, "broken_between");
    if (!list->type) return WEND_OK;
    bool well_formed = list->type == WN_JSON_ARRAY;
    walls->items = wn_heap_take(d->heap, well_formed ? list->size : 0, sizeof *walls->items);
    if (!walls->items) return wn_fail_memory(d->error);
    for (const wn_json_value *each = list->first; each && well_formed; each = each->next) {
        wend_thin_wall *wall = &walls->items[walls->count++];
        well_formed = is_pair(each) && read_cell(each->first, &wall->from) &&
                      read_cell(each->first->next, &wall->to);
    }
    return well_formed ? WEND_OK : wn_expected(d, "broken_between", "a list of pairs of cells");
}

static wend_status read_route(const wn_document *d, const wn_json_value *object,
                              const wend_query *query, wend_route **result) {
    wn_cells cells = {0}, broken = {0};
    WN_TRY(wn_member_cells(d, object, "route", &cells));
    WN_TRY(wn_member_cells(d, object, "broken", &broken));
    if (!cells.count && !wn_json_has(object, "moves"))
        return wn_expected(d, "moves", "there, for each route");
    if (!cells.count && query->free_start && !wn_json_has(object, "from"))
        return wn_expected(d, "from", "there, for each route from a free start");
    if (!cells.count && query->free_goal && !wn_json_has(object, "to"))
        return wn_expected(d, "to", "there, for each route to a free goal");

    wend_route *route = wn_heap_take(d->heap, 1, sizeof *route);
    wn_stored_route *stored = wn_heap_take(d->heap, 1, sizeof *stored);
    if (!route || !stored) return wn_fail_memory(d->error);
    *stored = (wn_stored_route){cells.count, broken.count, query->start, query->start};
    if (query->goals.count) stored->end = query->goals.items[0];
    if (cells.items && cells.count) stored->start = cells.items[0];
    if (cells.items && cells.count) stored->end = cells.items[cells.count - 1];
    *route = (wend_route){.cells = cells.items,
                          .moves = (int64_t)cells.count - 1,
                          .broken = broken.items,
                          .breaks = broken.items ? (int64_t)broken.count : WEND_NONE,
                          .stored = stored};
    *result = route;
    WN_TRY(read_thin_walls(d, object, &route->thin_walls));
    WN_TRY(wn_member_amount(d, object, "cost", &route->cost));
    WN_TRY(wn_member_amount(d, object, "metres", &route->metres));
    WN_TRY(wn_member_natural(d, object, "moves", &route->moves));
    WN_TRY(wn_member_natural(d, object, "breaks", &route->breaks));
    WN_TRY(wn_member_cell(d, object, "from", &stored->start));
    return wn_member_cell(d, object, "to", &stored->end);
}

static wend_status read_route_list(const wn_document *d, const char *key, const wend_query *query,
                                   wend_route ***routes, size_t *count) {
    const wn_json_value *list = wn_json_get(d->root, key);
    if (!list->type) return WEND_OK;
    if (list->type != WN_JSON_ARRAY) return wn_expected(d, key, "a list");
    *routes = wn_heap_take(d->heap, list->size, sizeof(wend_route *));
    if (!*routes) return wn_fail_memory(d->error);
    for (const wn_json_value *each = list->first; each; each = each->next)
        WN_TRY(read_route(d, each, query, &(*routes)[(*count)++]));
    return WEND_OK;
}

wend_status wn_read_stored_routes(const wn_document *d, wend_answer *answer) {
    const wn_json_value *root = d->root, *nearest = wn_json_get(root, "nearest");
    const wend_query *query = &answer->query;
    if (wn_json_has(root, "route") || wn_json_has(root, "moves"))
        WN_TRY(read_route(d, root, query, &answer->route));
    if (nearest->type) WN_TRY(read_route(d, nearest, query, &answer->nearest));
    WN_TRY(read_route_list(d, "options", query, &answer->options.items, &answer->options.count));
    WN_TRY(read_route_list(d, "routes", query, &answer->routes.items, &answer->routes.count));
    if (!answer->route && answer->routes.count) answer->route = answer->routes.items[0];
    return WEND_OK;
}
