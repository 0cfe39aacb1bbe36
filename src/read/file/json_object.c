/* A JSON object is a Tiled map, a ROS map, or else holds one grid, which is read as a list. */
#include "read/file/load.h"

/* The reader's stream starts again on the file's bytes, so that it polls as it goes through them.
 */
static void read_grid(wn_load *load, const wn_file *file) {
    wend_reader *reader = load->reader;
    reader->stream = wn_stream_from_memory(&reader->heap, file->name, file->bytes, file->size);
    reader->stream.run = &reader->run;
    reader->stream.quota = WN_LARGEST_FILE + INT64_C(1);
    reader->format = WN_FORMAT_JSON;
    wn_must(load, wn_text_next(reader, &load->map));
}

static bool is_tiled(const wn_json_value *root) {
    return wn_json_has(root, "tiledversion") ||
           (wn_json_has(root, "layers") &&
            (wn_json_has(root, "tilesets") || wn_json_has(root, "tilewidth") ||
             wn_json_has(root, "orientation")));
}

/* A project, or one level of it in a file of its own. */
static bool is_ldtk(const wn_json_value *root) {
    const char *app = wn_json_get(wn_json_get(root, "__header__"), "app")->text;
    return strcmp(app, "LDtk") == 0 || wn_json_has(root, "layerInstances") ||
           (wn_json_has(root, "jsonVersion") && wn_json_has(root, "defs"));
}

void wn_load_json(wn_load *load, const wn_file *file) {
    const wn_json_value *root = NULL;
    wn_must(load, wn_load_json_tree(load, file, &load->heap, &root));
    wn_format asked = load->options->format;
    if (is_ldtk(root))
        wn_refuse(load, file,
                  "this is an LDtk project or level, which wend does not read; turn on its "
                  "\"Super Simple Export\", and open the CSV of an IntGrid layer with "
                  "`legend='0=open'` `legend='*=wall'`");
    bool is_ros = wn_json_has(root, "image") && wn_json_has(root, "occupied_thresh");
    if (asked == WN_FORMAT_TILED || is_tiled(root)) wn_load_tiled_map(load, file, root);
    else if (is_ros && asked != WN_FORMAT_JSON) wn_load_ros(load, file); /* JSON is also YAML */
    else read_grid(load, file);
}
