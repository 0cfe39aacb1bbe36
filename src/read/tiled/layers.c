/* Which layers hold the walls. A layer is named by itself, or after its groups: "Level/Walls". */
#include <stdio.h>
#include <string.h>

#include "read/tiled/document.h"

typedef enum match { NO_MATCH, MATCHES_END, MATCHES_PATH } match;

static match match_of(const wn_tiled_layer *layer, const char *wanted, size_t size) {
    for (; layer; layer = layer->group) {
        size_t length = strnlen(layer->name, size + 1);
        if (length > size || memcmp(wanted + size - length, layer->name, length) != 0) break;
        if (length == size) return layer->group ? MATCHES_END : MATCHES_PATH;
        size -= length + 1;
        if (wanted[size] != '/') break;
    }
    return NO_MATCH;
}

/* Returns the length of the path as far as it fits. */
static size_t write_path(const wn_tiled_layer *layer, char *path, size_t size) {
    size_t used = layer->group ? write_path(layer->group, path, size) : 0;
    (void)snprintf(path + used, size - used, "%s%.*s", layer->group ? "/" : "", (int)size,
                   layer->name);
    return used + strlen(path + used);
}

static void add_name(wn_names *names, const wn_tiled_layer *layer) {
    char path[128];
    if (names->cut) return;
    write_path(layer, path, sizeof path);
    wn_names_add(names, path);
}

static wn_names list_tile_layers(const wn_tiled *tiled, size_t *count) {
    wn_names names = {0};
    for (const wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next)
        if (layer->kind == WN_TILE_LAYER) {
            add_name(&names, layer);
            ++*count;
        }
    return names;
}

/* A whole path wins over the end of one. Namesakes in one group cannot be told apart, so they are
 * taken together. */
static wend_status choose_named(wn_tiled *tiled, const char *wanted, const wn_names *all) {
    size_t size = strlen(wanted);
    match best = NO_MATCH;
    for (const wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next)
        if (layer->kind != WN_OBJECT_LAYER)
            best = (match)wn_max(best, match_of(layer, wanted, size));
    const wn_tiled_layer *first = NULL;
    bool any_tiles = false;
    bool objects = false;
    for (wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next) {
        match found = match_of(layer, wanted, size);
        objects |= found && layer->kind == WN_OBJECT_LAYER;
        bool named = found && found == best && layer->kind != WN_OBJECT_LAYER;
        if (named && first && best == MATCHES_END && first->group != layer->group)
            return wn_bad(tiled->load, tiled->file, 0,
                          "several layers are named \"%.100s\"; give --layer one of %s", wanted,
                          all->text);
        if (named) first = layer;
        if (!named && !(layer->group && layer->group->chosen)) continue;
        layer->chosen = true;
        any_tiles |= layer->kind == WN_TILE_LAYER;
    }
    if (any_tiles) return WEND_OK;
    return wn_bad(tiled->load, tiled->file, 0, "%s \"%.100s\"; give --layer one of %s",
                  objects ? "walls come from tiles, and there are only objects in layer"
                          : "no tile layer is named",
                  wanted, all->text);
}

wend_status wn_choose_layers(wn_tiled *tiled, wn_names *names) {
    const wend_read_options *options = tiled->load->options;
    size_t count = 0;
    wn_names all = list_tile_layers(tiled, &count);
    if (count == 0) return wn_bad(tiled->load, tiled->file, 0, "this Tiled map has no tile layer");
    if (!options->layer && !options->property && count > 1)
        return wn_bad(tiled->load, tiled->file, 0,
                      "which layer holds the walls? Give --layer one of %s, or give --property the "
                      "tile property that marks walls",
                      all.text);
    for (size_t i = 0; i < options->count; i++)
        if (options->settings[i].option == WN_OPTION_LAYER)
            WN_TRY(choose_named(tiled, options->settings[i].value, &all));
    for (wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next) {
        layer->chosen = layer->kind == WN_TILE_LAYER && (layer->chosen || !options->layer);
        if (layer->chosen) add_name(names, layer);
    }
    return WEND_OK;
}
