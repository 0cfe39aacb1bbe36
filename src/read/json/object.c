/* A JSON object that is no other format must hold one grid, which is read as a list. */
#include <string.h>

#include "read/json/outline.h"
#include "read/tiled/load.h"

/* The file still lies in the reader's stream. */
static wend_status read_grid(wn_load *load) {
    load->reader->format = WN_FORMAT_JSON;
    return wn_text_next(load->reader, &load->map, load->error);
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
                        "`legend='0=open'` `legend='*=wall'`");
    else if (asked == WN_FORMAT_TILED || is_tiled(outline.root))
        status = wn_load_tmj(load, file, &outline);
    else if (asked != WN_FORMAT_JSON && is_ros(outline.root)) status = wn_load_ros(load, file);
    else status = read_grid(load);
    json_decref(outline.root);
    return status;
}
