/* The files that a map names: tilesets and templates. */
#include <sys/stat.h>

#include "read/file/files.h"
#include "read/tiled/builder.h"
#include "read/tiled/steps.h"

/* A file is read once, however often and by whatever path it is named. */
typedef struct wn_known_file {
    struct wn_known_file *next;
    dev_t device;
    ino_t inode;
    wn_file file; /* without its bytes */
    wn_builder content;
} known_file;

static wend_status parse(wn_builder *b, wn_format format) {
    if (format != WN_FORMAT_JSON) return wn_parse_tmx(b);
    wn_heap heap = wn_heap_make(&b->tiled->load->heap.allocator, NULL);
    const wn_json_value *root = NULL;
    wend_status status = wn_load_json_tree(b->tiled->load, b->file, &heap, &root);
    if (status == WEND_OK) status = wn_parse_tmj(b, root);
    wn_heap_destroy(&heap);
    return status;
}

/* `path` comes from wn_path_beside, so it is NULL if memory ran out. */
static wend_status read_file(wn_tiled *tiled, const wn_file *owner, int64_t line, char *path,
                             const char *kind, known_file **found) {
    wn_load *load = tiled->load;
    if (!path) return wn_fail_memory(load->error);
    WN_TRY(wn_tiled_spend(tiled, 0));
    struct stat facts = {0};
    bool exists = stat(path, &facts) == 0;
    for (*found = tiled->files; exists && *found; *found = (*found)->next, tiled->work++)
        if ((*found)->device == facts.st_dev && (*found)->inode == facts.st_ino &&
            strcmp((*found)->content.kind, kind) == 0) {
            wn_heap_release(&load->heap, path);
            return WEND_OK;
        }
    known_file *added = NULL;
    WN_TRY(wn_tiled_take(tiled, 1, sizeof *added, &added));
    *added = (known_file){.next = tiled->files,
                          .device = facts.st_dev,
                          .inode = facts.st_ino,
                          .content = {.tiled = tiled, .file = &added->file, .kind = kind}};
    wn_reference reference = {owner,
                              line,
                              kind,
                              path,
                              .formats = 1U << WN_FORMAT_TILED | 1U << WN_FORMAT_JSON,
                              .wanted = "a Tiled file in XML or JSON"};
    wn_format format = WN_FORMAT_DETECT;
    WN_TRY(wn_read_reference(load, &reference, &added->file, &format));
    WN_TRY(parse(&added->content, format));
    wn_heap_release(&load->heap, added->file.block);
    *found = tiled->files = added;
    return WEND_OK;
}

/* With `missing`, a tileset whose file does not exist stays unread, and its name is put there. */
static wend_status read_tilesets(wn_tiled *tiled, const wn_file *owner, wn_tileset_use *uses,
                                 const char **missing) {
    for (wn_tileset_use *use = uses; use; use = use->next, tiled->work++) {
        if (use->tileset) continue;
        char *path = wn_path_beside(tiled->load, owner, use->source);
        known_file *file = NULL;
        if (path && missing && stat(path, &(struct stat){0}) != 0) *missing = use->source;
        else WN_TRY(read_file(tiled, owner, use->line, path, "tileset", &file));
        if (file) use->tileset = file->content.tileset;
    }
    return WEND_OK;
}

static wend_status read_own_tilesets(wn_tiled *tiled) {
    if (tiled->has_read_tilesets) return WEND_OK;
    tiled->has_read_tilesets = true;
    return read_tilesets(tiled, tiled->file, tiled->tilesets, NULL);
}

/* A template numbers its tiles for itself, so its gid is turned into the map's. */
static wend_status find_template_tile(wn_tiled *tiled, known_file *file) {
    wn_placed_tile *tile = &file->content.object->tile;
    WN_TRY(read_own_tilesets(tiled));
    WN_TRY(read_tilesets(tiled, &file->file, file->content.tilesets, NULL));
    const wn_tileset_use *own = wn_tileset_of(tiled, file->content.tilesets, tile->gid);
    if (!own) return wn_bad(tiled->load, &file->file, 0, "no tileset holds the template's tile");
    *tile = wn_tile_of(own, tile->gid);
    int64_t id = (tile->gid & WN_GID_BITS) - own->first_gid;
    uint32_t gid = 0;
    for (const wn_tileset_use *use = tiled->tilesets; use; use = use->next, tiled->work++)
        if (use->tileset == own->tileset) gid = (uint32_t)(use->first_gid + id);
    tile->gid = (tile->gid & ~WN_GID_BITS) | (gid & WN_GID_BITS);
    return WEND_OK;
}

/* An object keeps what it sets itself. Properties are looked up through object->template. */
static void inherit(wn_object *object, const wn_object *template) {
    object->template = template;
    if (!*object->traits.name) object->traits.name = template->traits.name;
    if (!*object->traits.class_name) object->traits.class_name = template->traits.class_name;
    if (!(object->size.x > 0 && object->size.y > 0)) object->size = template->size;
    if (!object->has_rotation) object->rotation = template->rotation;
    if (object->shape == WN_RECTANGLE) {
        object->shape = template->shape;
        object->points = template->points;
        object->point_count = template->point_count;
    }
    if (object->is_tile) return;
    object->is_tile = template->is_tile;
    object->tile = template->tile;
}

static wend_status complete(wn_tiled *tiled, wn_object *object) {
    if (object->is_tile) {
        WN_TRY(read_own_tilesets(tiled));
        object->tile = wn_map_tile(tiled, object->tile.gid);
    }
    if (!*object->template_source) return wn_tiled_spend(tiled, 0);
    known_file *file = NULL;
    char *path = wn_path_beside(tiled->load, tiled->file, object->template_source);
    WN_TRY(read_file(tiled, tiled->file, object->line, path, "template", &file));
    const wn_object *template = file->content.object;
    if (!template || *template->template_source)
        return wn_bad(tiled->load, &file->file, 0,
                      "a template must hold one object, which has no template of its own");
    if (template->is_tile && !template->tile.tileset) WN_TRY(find_template_tile(tiled, file));
    inherit(object, template);
    return WEND_OK;
}

/* Even where no option needs the tilesets, they may speak against the reading. */
wend_status wn_follow_references(const wn_tiled_policy *policy) {
    wn_tiled *tiled = policy->tiled;
    bool leaves_out_tiles = false;
    for (wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next) {
        leaves_out_tiles |= layer->kind == WN_TILE_LAYER && !layer->is_read;
        for (wn_object *object = layer->objects; object; object = object->next)
            WN_TRY(complete(tiled, object));
    }
    if (policy->has_test || policy->options->has_legend || wn_are_tiles_passed_over(policy))
        return read_own_tilesets(tiled);
    if (policy->is_default) {
        wend_status status = read_own_tilesets(tiled);
        if (status != WEND_ERROR_INPUT) return status;
        wend_error cause = *tiled->load->error;
        return wn_fail(tiled->load->error, WEND_ERROR_INPUT,
                       "%s; it is not needed with `layer='%.100s'`, if all its tiles are walls",
                       cause.message, tiled->grid_layer->traits.name);
    }
    const char *missing = NULL;
    if (leaves_out_tiles) WN_TRY(read_tilesets(tiled, tiled->file, tiled->tilesets, &missing));
    if (!missing) return WEND_OK;
    return wn_note(tiled->load,
                   "The tileset \"%.100s\" is missing, so its tiles count as floor in the layers "
                   "that `layer` leaves out.",
                   missing);
}
