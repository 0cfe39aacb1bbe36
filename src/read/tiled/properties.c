/* Which tiles are walls under the option "property": NAME, or NAME=VALUE. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "read/file/files.h"
#include "read/tiled/document.h"

static bool is_true(const char *value) {
    double number = 0;
    if (wn_parse_real(value, &number)) return number != 0;
    return *value && strcasecmp(value, "false") != 0 && strcasecmp(value, "no") != 0;
}

static bool is_same(const char *value, const char *wanted) {
    double a = 0;
    double b = 0;
    return strcmp(value, wanted) == 0 ||
           (wn_parse_real(value, &a) && wn_parse_real(wanted, &b) && a == b);
}

wend_status wn_tiled_add_property(wn_tiled *tiled, int64_t id, const char *name,
                                  const char *value) {
    const char *wanted = tiled->load->options->property;
    if (!wanted) return WEND_OK;
    wn_names_add(&tiled->properties, name);
    size_t length = strlen(name);
    if (strncmp(wanted, name, length) != 0 || (wanted[length] && wanted[length] != '='))
        return WEND_OK;
    tiled->property_exists = true;
    if (!(wanted[length] ? is_same(value, wanted + length + 1) : is_true(value))) return WEND_OK;
    wn_wall_tile *tiles =
        wn_heap_grow(&tiled->load->heap, tiled->wall_tiles, &tiled->wall_tile_capacity,
                     tiled->wall_tile_count + 1, sizeof *tiles);
    if (!tiles) return wn_fail_memory(tiled->load->error);
    tiled->wall_tiles = tiles;
    tiles[tiled->wall_tile_count++] =
        (wn_wall_tile){tiled->tileset->first_gid + id, tiled->tileset};
    return WEND_OK;
}

wend_status wn_tiled_add_class(wn_tiled *tiled, int64_t id, const char *class_name) {
    if (!*class_name) return WEND_OK;
    WN_TRY(wn_tiled_add_property(tiled, id, "class", class_name));
    return wn_tiled_add_property(tiled, id, "type", class_name);
}

static wend_status read_external(wn_tiled *tiled, const wn_tileset *tileset) {
    wn_load *load = tiled->load;
    wn_reference reference = {.owner = tiled->file,
                              .line = tileset->line,
                              .role = "tileset",
                              .path = wn_path_beside(load, tiled->file, tileset->source),
                              .formats = 1U << WN_FORMAT_TILED | 1U << WN_FORMAT_JSON,
                              .wanted = "a Tiled tileset in XML or JSON"};
    if (!reference.path) return wn_fail_memory(load->error);
    wn_file file;
    wn_format format = WN_FORMAT_DETECT;
    WN_TRY(wn_read_reference(load, &reference, &file, &format));
    tiled->tileset = tileset;
    WN_TRY(format == WN_FORMAT_JSON ? wn_parse_tsj(tiled, &file) : wn_parse_tsx(tiled, &file));
    wn_heap_release(&load->heap, file.block);
    return WEND_OK;
}

/* A tileset that grew after the map was saved reaches into the ids of the next, which wins. */
static void drop_shadowed_tiles(wn_tiled *tiled) {
    size_t kept = 0;
    const wn_tileset *current = NULL;
    int64_t end = 0;
    for (size_t i = 0; i < tiled->wall_tile_count; i++) {
        wn_wall_tile tile = tiled->wall_tiles[i];
        if (tile.tileset != current) {
            current = tile.tileset;
            end = INT64_MAX;
            for (const wn_tileset *other = tiled->tilesets; other; other = other->next)
                if (other->first_gid > current->first_gid) end = wn_min(end, other->first_gid);
        }
        if (tile.gid < end) tiled->wall_tiles[kept++] = tile;
    }
    tiled->wall_tile_count = kept;
}

static int by_gid(const void *a, const void *b) {
    int64_t first = ((const wn_wall_tile *)a)->gid;
    int64_t second = ((const wn_wall_tile *)b)->gid;
    return (first > second) - (first < second);
}

wend_status wn_gather_wall_tiles(wn_tiled *tiled) {
    const char *wanted = tiled->load->options->property;
    if (!wanted) return WEND_OK;
    /* A source that starts ":/" is built into the editor. */
    for (const wn_tileset *tileset = tiled->tilesets; tileset; tileset = tileset->next)
        if (*tileset->source && strncmp(tileset->source, ":/", 2) != 0)
            WN_TRY(read_external(tiled, tileset));
    if (!tiled->property_exists)
        return wn_bad(tiled->load, tiled->file, 0, "no tile has the property \"%.100s\"; %s%s",
                      wanted,
                      tiled->properties.length ? "give --property one of "
                                               : "the tiles have none, so use --layer alone",
                      tiled->properties.text);
    drop_shadowed_tiles(tiled);
    if (!tiled->wall_tile_count)
        return wn_note(tiled->load, "The property \"%.100s\" holds for no tile.", wanted);
    qsort(tiled->wall_tiles, tiled->wall_tile_count, sizeof *tiled->wall_tiles, by_gid);
    return WEND_OK;
}

bool wn_tile_is_wall(const wn_tiled *tiled, uint32_t gid) {
    if (gid == 0 || !tiled->load->options->property) return gid != 0;
    wn_wall_tile key = {.gid = gid};
    return tiled->wall_tile_count &&
           bsearch(&key, tiled->wall_tiles, tiled->wall_tile_count, sizeof key, by_gid);
}
