#include "read/tiled/references.h"

#include <sys/stat.h>

#include "read/file/files.h"
#include "read/tiled/syntax.h"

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
    wn_outline outline;
    WN_TRY(wn_outline_parse(b->tiled->load, b->file, &outline));
    wend_status status = wn_parse_tmj(b, &outline);
    json_decref(outline.root);
    return status;
}

static wend_status read_file(wn_tiled *tiled, const wn_file *owner, int64_t line,
                             const char *source, wn_file_kind kind, known_file **found) {
    wn_load *load = tiled->load;
    uint64_t mark = wn_heap_mark(&load->heap);
    wn_reference reference = {.owner = owner,
                              .line = line,
                              .role = wn_file_kind_name(kind),
                              .path = wn_path_beside(load, owner, source),
                              .formats = 1U << WN_FORMAT_TILED | 1U << WN_FORMAT_JSON,
                              .wanted = "a Tiled file in XML or JSON"};
    if (!reference.path) return wn_fail_memory(load->error);
    WN_TRY(wn_tiled_spend(tiled, 0));
    struct stat facts = {0};
    bool exists = stat(reference.path, &facts) == 0;
    for (*found = tiled->files; exists && *found; *found = (*found)->next, tiled->work++)
        if ((*found)->device == facts.st_dev && (*found)->inode == facts.st_ino &&
            (*found)->content.kind == kind) {
            wn_heap_rewind(&load->heap, mark);
            return WEND_OK;
        }
    known_file *added = NULL;
    WN_TRY(wn_tiled_take(tiled, 1, sizeof *added, &added));
    *added = (known_file){.next = tiled->files,
                          .device = facts.st_dev,
                          .inode = facts.st_ino,
                          .content = {.tiled = tiled, .file = &added->file, .kind = kind}};
    wn_format format = WN_FORMAT_DETECT;
    WN_TRY(wn_read_reference(load, &reference, &added->file, &format));
    WN_TRY(parse(&added->content, format));
    wn_heap_release(&load->heap, added->file.block);
    *found = tiled->files = added;
    return WEND_OK;
}

static wend_status read_tileset(wn_tiled *tiled, const wn_file *owner, wn_tileset_use *use) {
    known_file *file = NULL;
    WN_TRY(read_file(tiled, owner, use->line, use->source, WN_TILESET_FILE, &file));
    use->tileset = file->content.tileset;
    return WEND_OK;
}

static wend_status read_tilesets(wn_tiled *tiled, const wn_file *owner, wn_tileset_use *uses) {
    for (wn_tileset_use *use = uses; use; use = use->next)
        if (!use->tileset) WN_TRY(read_tileset(tiled, owner, use));
    return WEND_OK;
}

wend_status wn_read_tilesets(wn_tiled *tiled) {
    if (tiled->has_read_tilesets) return WEND_OK;
    tiled->has_read_tilesets = true;
    return read_tilesets(tiled, tiled->file, tiled->tilesets);
}

wend_status wn_read_tilesets_at_hand(wn_tiled *tiled) {
    const char *missing = NULL;
    for (wn_tileset_use *use = tiled->tilesets; use; use = use->next) {
        if (use->tileset) continue;
        const char *path = wn_path_beside(tiled->load, tiled->file, use->source);
        if (!path) return wn_fail_memory(tiled->load->error);
        if (stat(path, &(struct stat){0}) != 0) missing = use->source;
        else WN_TRY(read_tileset(tiled, tiled->file, use));
    }
    if (!missing) return WEND_OK;
    return wn_note(tiled->load,
                   "The tileset \"%.100s\" is missing, so its tiles count as floor in the layers "
                   "that `layer` leaves out.",
                   missing);
}

/* A template numbers its tiles for itself, so its gid is turned into the map's. */
static wend_status find_template_tile(wn_tiled *tiled, known_file *file) {
    wn_placed_tile *tile = &file->content.object->tile;
    WN_TRY(wn_read_tilesets(tiled));
    WN_TRY(read_tilesets(tiled, &file->file, file->content.tilesets));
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
        WN_TRY(wn_read_tilesets(tiled));
        object->tile = wn_map_tile(tiled, object->tile.gid);
    }
    if (!*object->template_source) return wn_tiled_spend(tiled, 0);
    known_file *file = NULL;
    WN_TRY(read_file(tiled, tiled->file, object->line, object->template_source, WN_TEMPLATE_FILE,
                     &file));
    const wn_object *template = file->content.object;
    if (!template || *template->template_source)
        return wn_bad(tiled->load, &file->file, 0,
                      "a template must hold one object, which has no template of its own");
    if (template->is_tile && !template->tile.tileset) WN_TRY(find_template_tile(tiled, file));
    inherit(object, template);
    return WEND_OK;
}

wend_status wn_complete_objects(wn_tiled *tiled) {
    for (wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next)
        for (wn_object *object = layer->objects; object; object = object->next)
            WN_TRY(complete(tiled, object));
    return WEND_OK;
}
