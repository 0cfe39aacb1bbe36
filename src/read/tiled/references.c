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

/* A file of JSON has its tree only while it is read. */
static void parse_json(wn_load *load, wn_builder *b) {
    wn_heap heap = wn_heap_make(&load->heap.allocator, NULL);
    wend_status status = wn_load_json_tree(load, b->file, &heap, &b->root);
    if (status == WEND_OK) status = wn_catch(load, wn_parse_tmj, b);
    wn_heap_destroy(&heap);
    wn_must(load, status);
}

/* With `may_be_missing`, a file that does not exist gives NULL. */
static known_file *read_file(wn_tiled *tiled, const wn_file *owner, int64_t line,
                             const char *source, const char *kind, bool may_be_missing) {
    wn_load *load = tiled->load;
    char *path = wn_path_beside(load, owner, source);
    wn_tiled_spend(tiled, 0);
    struct stat facts = {0};
    bool exists = stat(path, &facts) == 0;
    if (!exists && may_be_missing) return NULL;
    for (known_file *known = tiled->files; exists && known; known = known->next, tiled->work++)
        if (known->device == facts.st_dev && known->inode == facts.st_ino &&
            strcmp(known->content.kind, kind) == 0) {
            wn_heap_release(&load->heap, path);
            return known;
        }
    known_file *added = wn_tiled_take(tiled, 1, sizeof *added);
    *added = (known_file){tiled->files, facts.st_dev, facts.st_ino,
                          .content = {tiled, &added->file, .kind = kind}};
    wn_reference reference = {owner,
                              line,
                              kind,
                              path,
                              .formats = 1U << WN_FORMAT_TILED | 1U << WN_FORMAT_JSON,
                              .wanted = "a Tiled file in XML or JSON"};
    if (wn_read_reference(load, &reference, &added->file) == WN_FORMAT_JSON)
        parse_json(load, &added->content);
    else wn_parse_tmx(&added->content);
    wn_heap_release(&load->heap, added->file.block);
    return tiled->files = added;
}

/* Returns the name of a tileset that is missing, and so stays unread; or NULL. */
static const char *read_tilesets(wn_tiled *tiled, const wn_file *owner, wn_tileset_use *uses,
                                 bool may_be_missing) {
    const char *missing = NULL;
    for (wn_tileset_use *use = uses; use; use = use->next) {
        if (use->tileset) continue;
        known_file *file =
            read_file(tiled, owner, use->line, use->source, "tileset", may_be_missing);
        if (file) use->tileset = file->content.tileset;
        else missing = use->source;
    }
    return missing;
}

static void read_own_tilesets(void *context) {
    wn_tiled *tiled = context;
    if (!tiled->has_read_tilesets) read_tilesets(tiled, tiled->file, tiled->tilesets, false);
    tiled->has_read_tilesets = true;
}

/* A template numbers its tiles for itself, so its gid is turned into the map's. */
static void find_template_tile(wn_tiled *tiled, known_file *file) {
    wn_placed_tile *tile = &file->content.object->tile;
    read_own_tilesets(tiled);
    read_tilesets(tiled, &file->file, file->content.tilesets, false);
    const wn_tileset_use *own = wn_tileset_of(tiled, file->content.tilesets, tile->gid);
    if (!own) wn_refuse(tiled->load, &file->file, "no tileset holds the template's tile");
    *tile = wn_tile_of(own, tile->gid);
    int64_t id = (tile->gid & WN_GID_BITS) - own->first_gid;
    uint32_t gid = 0;
    for (const wn_tileset_use *use = tiled->tilesets; use; use = use->next, tiled->work++)
        if (use->tileset == own->tileset) gid = (uint32_t)(use->first_gid + id);
    tile->gid = (tile->gid & ~WN_GID_BITS) | (gid & WN_GID_BITS);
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

static void complete(wn_tiled *tiled, wn_object *object) {
    if (object->is_tile) {
        read_own_tilesets(tiled);
        object->tile = wn_map_tile(tiled, object->tile.gid);
    }
    wn_tiled_spend(tiled, 0);
    if (!*object->template_source) return;
    known_file *file =
        read_file(tiled, tiled->file, object->line, object->template_source, "template", false);
    const wn_object *template = file->content.object;
    if (!template || *template->template_source)
        wn_refuse(tiled->load, &file->file,
                  "a template must hold one object, which has no template of its own");
    if (template->is_tile && !template->tile.tileset) find_template_tile(tiled, file);
    inherit(object, template);
}

/* Even where no option needs the tilesets, they may speak against the reading. */
void wn_follow_references(const wn_tiled_policy *policy) {
    wn_tiled *tiled = policy->tiled;
    bool leaves_out_tiles = false;
    for (wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next) {
        leaves_out_tiles |= layer->kind == WN_TILE_LAYER && !layer->is_read;
        for (wn_object *object = layer->objects; object; object = object->next)
            complete(tiled, object);
    }
    if (policy->has_test || policy->options->has_legend || wn_are_tiles_passed_over(policy)) {
        read_own_tilesets(tiled);
    } else if (policy->is_default) {
        wend_status status = wn_catch(tiled->load, read_own_tilesets, tiled);
        wend_error cause = *tiled->load->error;
        if (status == WEND_ERROR_INPUT)
            wend_error_set(tiled->load->error, status,
                           "%s; it is not needed with `layer='%.100s'`, if all its tiles are walls",
                           cause.message, tiled->grid_layer->traits.name);
        wn_must(tiled->load, status);
    } else if (leaves_out_tiles) {
        const char *missing = read_tilesets(tiled, tiled->file, tiled->tilesets, true);
        if (missing)
            wn_tiled_note(tiled,
                          "The tileset \"%.100s\" is missing, so its tiles count as floor in the "
                          "layers that `layer` leaves out.",
                          missing);
    }
}
