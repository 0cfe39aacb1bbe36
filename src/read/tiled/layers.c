/* A layer is named by itself, or after its groups: "Level/Walls". */
#include <stdio.h>
#include <string.h>

#include "read/tiled/steps.h"

typedef enum match { NO_MATCH, MATCHES_END, MATCHES_PATH } match;

static match match_of(const wn_tiled_layer *layer, const char *wanted, size_t size) {
    for (; layer; layer = layer->group) {
        size_t length = strnlen(layer->traits.name, size + 1);
        if (length > size || memcmp(wanted + size - length, layer->traits.name, length) != 0) break;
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
                   layer->traits.name);
    return used + strlen(path + used);
}

static wn_names list_layers(const wn_tiled *tiled) {
    wn_names names = {0};
    for (const wn_tiled_layer *layer = tiled->layers; layer && !names.cut; layer = layer->next) {
        char path[128];
        write_path(layer, path, sizeof path);
        if (layer->kind != WN_GROUP_LAYER) wn_names_add(&names, path);
    }
    return names;
}

/* A whole path wins over the end of one. Layers of one name in one group cannot be told apart, so
 * they are taken together. */
static void choose_named(wn_tiled *tiled, const char *wanted) {
    size_t size = strlen(wanted);
    match best = NO_MATCH;
    for (const wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next)
        best = (match)wn_max(best, match_of(layer, wanted, size));
    const wn_tiled_layer *first = NULL;
    bool found = false;
    for (wn_tiled_layer *layer = tiled->layers; layer && best; layer = layer->next) {
        bool is_named = match_of(layer, wanted, size) == best;
        if (is_named && first && best == MATCHES_END && first->group != layer->group)
            wn_tiled_refuse(tiled, 0, "several layers are named \"%.100s\"; give `layer` one of %s",
                            wanted, list_layers(tiled).text);
        if (is_named) first = layer;
        layer->is_named |= is_named;
        if (!is_named && !(layer->group && layer->group->is_chosen)) continue;
        layer->is_chosen = true;
        found |= first && layer->kind != WN_GROUP_LAYER;
    }
    if (!found)
        wn_tiled_refuse(tiled, 0,
                        "no tile layer or object layer is named \"%.100s\"; give `layer` one of %s",
                        wanted, list_layers(tiled).text);
}

void wn_choose_layers(wn_tiled *tiled, bool by_tile) {
    const wend_read_options *options = tiled->load->options;
    for (size_t i = 0; i < options->count; i++)
        if (options->given[i].option == WN_OPTION_LAYER)
            choose_named(tiled, options->given[i].value);
    size_t tile_layers = 0;
    bool chose_tiles = false;
    bool chose_group_of_objects = false;
    for (const wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next) {
        tile_layers += layer->kind == WN_TILE_LAYER;
        chose_tiles |= layer->kind == WN_TILE_LAYER && layer->is_chosen;
        chose_group_of_objects |= layer->objects && layer->is_chosen && !layer->is_named;
    }
    if (!tiled->layers) wn_tiled_refuse(tiled, 0, "this Tiled map has no tile layer");
    if (!options->layer && !by_tile && tile_layers != 1)
        wn_tiled_refuse(tiled, 0,
                        "which layer holds the walls? Give `layer` one of %s, or tell walls from "
                        "floor with `property`, `shapes` or `legend`",
                        list_layers(tiled).text);
    bool all_tiles = !chose_tiles && (by_tile || options->has_legend || !options->layer);
    for (wn_tiled_layer *layer = tiled->layers; layer; layer = layer->next) {
        if (layer->kind == WN_OBJECT_LAYER)
            layer->is_read = layer->is_chosen || !chose_group_of_objects;
        if (layer->kind != WN_TILE_LAYER) continue;
        layer->is_read = layer->is_chosen || all_tiles;
        if (!tiled->grid_layer || (layer->is_read && !tiled->grid_layer->is_read))
            tiled->grid_layer = layer;
    }
}
