/* A JSON object that is no other format must hold one grid, which is read as a list. */
#include <string.h>
#include <strings.h>

#include "read/json/outline.h"
#include "read/tiled/load.h"

typedef struct candidates {
    const wn_outline *outline;
    wn_names keys;
    const char *key; /* of the best so far */
    const wn_json_span *span;
    bool well_named;
    bool tied;
} candidates;

static bool is_grid_name(const char *key) {
    static const char *const names[] = {"grid",  "map",    "maze",  "cells",
                                        "board", "matrix", "tiles", "rows"};
    for (size_t i = 0; i < WN_COUNT_OF(names); i++)
        if (strcasecmp(key, names[i]) == 0) return true;
    return false;
}

static bool holds_rows(const wn_json_span *span) {
    const char *first = span->text + 1;
    while (wn_is_white(*first)) first++;
    return *first == '[' || *first == '"';
}

static void find_grids(candidates *found, json_t *value, const char *key) {
    const wn_json_span *span = wn_outline_span(found->outline, value);
    if (span && holds_rows(span)) {
        wn_names_add(&found->keys, key);
        bool well_named = is_grid_name(key);
        if (found->well_named && !well_named) return;
        found->tied = found->span && well_named == found->well_named;
        found->key = key;
        found->span = span;
        found->well_named = well_named;
    }
    for (size_t i = 0; i < json_array_size(value); i++)
        find_grids(found, json_array_get(value, i), key);
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        find_grids(found, json_object_iter_value(at), json_object_iter_key(at));
}

/* The file lies in the reader's stream, which now ends with the span. */
static void narrow_stream(wn_stream *stream, const wn_json_span *span) {
    uint8_t *first = stream->buffer + ((const uint8_t *)span->text - stream->buffer);
    first[span->size] = 0;
    stream->at = first;
    stream->end = first + span->size;
    stream->line = span->line;
}

static wend_status read_grid(wn_load *load, const wn_file *file, const wn_outline *outline) {
    candidates found = {.outline = outline};
    find_grids(&found, outline->root, "");
    if (!found.span)
        return wn_bad(load, file, 0,
                      "this JSON is not a Tiled map, and holds no grid: an array of rows, each an "
                      "array or a string");
    if (found.tied)
        return wn_bad(load, file, 0,
                      "this JSON holds several grids, under %s; let only the map be named \"grid\"",
                      found.keys.text);
    WN_TRY(wn_note(load, "The grid is the JSON member \"%.100s\"; no other member is used.",
                   found.key));
    narrow_stream(&load->reader->stream, found.span);
    WN_TRY(wn_text_next(load->reader, &load->map, load->error));
    return wn_reader_set_format(load->reader, WN_FORMAT_JSON, load->error);
}

static bool is_tiled(const json_t *root) {
    return json_object_get(root, "tiledversion") ||
           (json_object_get(root, "layers") &&
            (json_object_get(root, "tilesets") || json_object_get(root, "tilewidth") ||
             json_object_get(root, "orientation")));
}

/* A project, or one level of it in a file of its own. */
static bool is_ldtk(const json_t *root) {
    const char *app =
        json_string_value(json_object_get(json_object_get(root, "__header__"), "app"));
    return (app && strcmp(app, "LDtk") == 0) || json_object_get(root, "layerInstances") ||
           (json_object_get(root, "jsonVersion") && json_object_get(root, "defs"));
}

/* JSON is also YAML. */
static bool is_ros(const json_t *root) {
    return json_object_get(root, "image") && json_object_get(root, "occupied_thresh");
}

wend_status wn_load_json(wn_load *load, const wn_file *file) {
    wn_outline outline;
    WN_TRY(wn_outline_parse(load, file, &outline));
    wn_format asked = load->options->format;
    wend_status status = WEND_OK;
    if (is_ldtk(outline.root))
        status = wn_bad(load, file, 0,
                        "this is an LDtk project or level, which wend does not read; turn on its "
                        "\"Super Simple Export\", and open the CSV of an IntGrid layer with "
                        "--legend 0=open --legend '*=wall'");
    else if (asked == WN_FORMAT_TILED || is_tiled(outline.root))
        status = wn_load_tmj(load, file, &outline);
    else if (asked != WN_FORMAT_JSON && is_ros(outline.root)) status = wn_load_ros(load, file);
    else status = read_grid(load, file, &outline);
    json_decref(outline.root);
    return status;
}
