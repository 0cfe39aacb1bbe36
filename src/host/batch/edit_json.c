#include "host/batch/edit_json.h"

#include <inttypes.h>
#include <math.h>

#include "base/number.h"

#define refuse(error, ...) wn_fail(error, WEND_ERROR_INPUT, __VA_ARGS__)

/* The reader of answers packs the arrays under "to". */
static bool read_pair(const wn_json_value *value, wend_cell *pair) {
    int64_t numbers[2] = {0};
    if (value->type == WN_JSON_PACKED && value->holds == WN_HOLDS_NUMBERS && value->size == 2)
        memcpy(numbers, value->numbers, sizeof numbers);
    else if (value->type != WN_JSON_ARRAY || value->size != 2 ||
             !wn_json_whole(value->first, &numbers[0]) ||
             !wn_json_whole(value->first->next, &numbers[1]))
        return false;
    *pair = (wend_cell){(int32_t)numbers[0], (int32_t)numbers[1]};
    return pair->row == numbers[0] && pair->col == numbers[1];
}

static wend_status parse_corner(const wn_json_value *member, const char *key, wn_cell_name *name,
                                wend_error *error) {
    const char *text = wn_json_string(member);
    if (text) return wn_parse_cell_name("edit", text, name, error);
    *name = (wn_cell_name){.form = WN_CELL_INDICES};
    if (read_pair(member, &name->cell)) return WEND_OK;
    return refuse(error, "the \"%s\" of an edit must be a cell: [row, col], or a string", key);
}

static wend_status parse_kind(const wn_json_value *member, int32_t *kind, wend_error *error) {
    const char *name = wn_json_string(member);
    for (*kind = WEND_OPEN; name && *kind <= WEND_SOLID; ++*kind)
        if (strcmp(name, wend_kind_name((wend_kind)*kind)) == 0) return WEND_OK;
    return refuse(error, "the \"kind\" of an edit must be \"open\", \"wall\" or \"solid\"");
}

static wend_status parse_thin_edit(const wn_json_value *object, wn_named_edit *edit,
                                   wend_error *error) {
    const wn_json_value *cells = wn_json_get(object, "between");
    const char *kind = wn_json_string(wn_json_get(object, "kind"));
    *edit = (wn_named_edit){.is_rectangle = true, .is_thin = true, .cost = NAN};
    if (object->size != 2 || cells->type != WN_JSON_ARRAY || cells->size != 2 || !kind ||
        !wn_place_among("open|wall", kind))
        return refuse(
            error, "an edit of a thin wall has two cells, a \"kind\" that is \"wall\" or \"open\", "
                   "and no more: {\"between\":[[3,4],[3,5]],\"kind\":\"wall\"}");
    edit->kind = strcmp(kind, "wall") == 0 ? WEND_WALL : WEND_OPEN;
    WN_TRY(parse_corner(cells->first, "between", &edit->corners[0], error));
    return parse_corner(cells->first->next, "between", &edit->corners[1], error);
}

static wend_status parse_edit(const wn_json_value *object, wn_named_edit *edit, wend_error *error) {
    const wn_json_value *kind = wn_json_get(object, "kind"), *cost = wn_json_get(object, "cost");
    if (wn_json_has(object, "between")) return parse_thin_edit(object, edit, error);
    for (const wn_json_value *each = object->first; each && *each->key; each = each->next)
        if (!wn_place_among("at|to|kind|cost", each->key))
            return refuse(error, "an edit has \"at\", \"to\", \"kind\" and \"cost\", but no \"%s\"",
                          each->key);
    if (!kind->type && !cost->type)
        return refuse(error, "an edit is an object with \"at\", and a \"kind\" or a \"cost\", such "
                             "as {\"at\":[3,4],\"kind\":\"wall\"}");
    *edit =
        (wn_named_edit){.is_rectangle = wn_json_has(object, "to"), .kind = WEND_NONE, .cost = NAN};
    WN_TRY(parse_corner(wn_json_get(object, "at"), "at", &edit->corners[0], error));
    if (edit->is_rectangle)
        WN_TRY(parse_corner(wn_json_get(object, "to"), "to", &edit->corners[1], error));
    if (kind->type) WN_TRY(parse_kind(kind, &edit->kind, error));
    if (!cost->type) return WEND_OK;
    edit->cost_text = cost->text;
    if (cost->type == WN_JSON_NUMBER && wn_parse_number(wn_span_of(cost->text), &edit->cost) &&
        wn_is_cost(edit->cost))
        return WEND_OK;
    return refuse(error, "the \"cost\" of an edit must be a finite number from 0");
}

static wend_status locate(const wn_cell_name *name, wend_read_options *options, wend_error *error) {
    const char *character = name->character;
    uint32_t code = 0;
    if (name->form != WN_CELL_CHARACTER) return WEND_OK;
    if (!options) return refuse(error, "an edit in an answer gives rows and columns");
    /* Other options would have the map read again. */
    if (wn_take_character(&character, &code) && wn_place_of_located(options, code) < options->count)
        return WEND_OK;
    return wend_read_options_set(options, "locate", name->character, error);
}

wend_status wn_parse_edits(const wn_json_value *member, wend_read_options *options,
                           wn_line_edits *edits, wend_error *error) {
    edits->are_given = true;
    bool is_list = member->type == WN_JSON_ARRAY;
    for (const wn_json_value *each = is_list ? member->first : member; each;
         each = is_list ? each->next : NULL) {
        wn_named_edit edit = {0};
        WN_TRY(parse_edit(each, &edit, error));
        for (int i = 0; i <= edit.is_rectangle; i++)
            WN_TRY(locate(&edit.corners[i], options, error));
        if (edit.cost_text && !(edit.cost_text = wn_heap_copy_text(&edits->heap, edit.cost_text)))
            return wn_fail_memory(error);
        if (!WN_PUSH(&edits->heap, &edits->named, edit)) return wn_fail_memory(error);
    }
    return WEND_OK;
}

static wend_status add_box(wn_line_edits *edits, const wn_named_edit *named, wn_bounding_box box,
                           wend_error *error) {
    wn_edit edit = {box, named->kind, named->cost, named->is_thin};
    return WN_PUSH(&edits->heap, &edits->revision.edits, edit) ? WEND_OK : wn_fail_memory(error);
}

static wend_status resolve_edit(const wend_map *map, wn_named_edit *named, wn_line_edits *edits,
                                wend_error *error) {
    wend_cell corners[2] = {{0}};
    const wend_cell *cells = NULL;
    size_t count = 0;
    for (int i = 0; i <= named->is_rectangle; i++) {
        WN_TRY(wn_find_named_cells("edit", map, &named->corners[i], &cells, &count, error));
        if (!count || (count > 1 && named->is_rectangle))
            return refuse(error, "`edit` names '%s', which is %s", named->corners[i].character,
                          count ? "on several cells, as a corner" : "not on the map");
        WN_TRY(wn_check_cell(map, corners[i] = *cells, "the cell of an edit", error));
    }
    if (named->is_thin) WN_TRY(wn_check_neighbours(map, corners[0], corners[1], error));
    if (named->is_rectangle) return add_box(edits, named, wn_box_around(corners, 2), error);
    for (size_t i = 0; i < count; i++)
        WN_TRY(add_box(edits, named, (wn_bounding_box){cells[i], cells[i]}, error));
    return WEND_OK;
}

static void repeat_edit(const wn_edit *edit, const char *cost_text, wn_text *members) {
    wn_bounding_box box = edit->box;
    wn_text_format(members, "{%s[%" PRId32 ",%" PRId32 "]",
                   edit->is_thin ? "\"between\":[" : "\"at\":", box.least.row, box.least.col);
    if (edit->is_thin)
        wn_text_format(members, ",[%" PRId32 ",%" PRId32 "]]", box.most.row, box.most.col);
    else if (!wn_same_cell(box.least, box.most))
        wn_text_format(members, ",\"to\":[%" PRId32 ",%" PRId32 "]", box.most.row, box.most.col);
    if (edit->kind != WEND_NONE)
        wn_text_format(members, ",\"kind\":\"%s\"", wend_kind_name((wend_kind)edit->kind));
    if (cost_text) wn_text_format(members, ",\"cost\":%s", cost_text);
    wn_text_add_string(members, "}");
}

wend_status wn_resolve_edits(const wend_map *map, wn_line_edits *edits, wn_text *members,
                             wend_error *error) {
    wn_revision *revision = &edits->revision;
    revision->rows = map->rows;
    revision->cols = map->cols;
    wn_text_add_string(members, members->size ? ",\"edit\":[" : "\"edit\":[");
    for (size_t i = 0, repeated = 0; i < edits->named.count; i++) {
        WN_TRY(resolve_edit(map, &edits->named.items[i], edits, error));
        for (; repeated < revision->edits.count; repeated++) {
            if (repeated) wn_text_add_string(members, ",");
            repeat_edit(&revision->edits.items[repeated], edits->named.items[i].cost_text, members);
        }
    }
    wn_text_format(members, "],\"map_size\":[%" PRId32 ",%" PRId32 "]", map->rows, map->cols);
    return members->failed ? wn_fail_memory(error) : WEND_OK;
}

wend_status wn_read_reply_edits(const wn_json_value *reply, wn_line_edits *edits,
                                wend_error *error) {
    wend_cell size;
    if (!read_pair(wn_json_get(reply, "map_size"), &size))
        return refuse(error, "an answer with \"edit\" needs \"map_size\": [rows, cols]");
    WN_TRY(wn_check_size(size.row, size.col, error));
    WN_TRY(wn_parse_edits(wn_json_get(reply, "edit"), NULL, edits, error));
    edits->revision.rows = size.row;
    edits->revision.cols = size.col;
    const wend_map outline = {.rows = size.row, .cols = size.col};
    for (size_t i = 0; i < edits->named.count; i++)
        WN_TRY(resolve_edit(&outline, &edits->named.items[i], edits, error));
    return WEND_OK;
}
