/* Objects that stand for the start or a goal, by their name or class. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "read/tiled/document.h"

enum { MOST_MARKERS = 65536 };

static bool take_word(const char **text, const char *word) {
    size_t length = strlen(word);
    bool found = strncmp(*text, word, length) == 0;
    if (found) *text += length;
    return found;
}

/* Only letters count, so "Spawn Point", "player_start" and "Exit 2" are marks, and "Enemy spawn" is
 * not. */
static wn_role role_of(const char *label) {
    char letters[32] = "";
    size_t length = 0;
    for (; *label && length + 1 < sizeof letters; label++)
        if (wn_is_letter((uint8_t)*label)) letters[length++] = (char)(*label | ' ');
    const char *rest = letters;
    bool player = take_word(&rest, "player");
    wn_role role = player ? WN_ROLE_START : WN_UNDEFINED;
    if (take_word(&rest, "start") || take_word(&rest, "spawn")) role = WN_ROLE_START;
    else if (take_word(&rest, "goal") || take_word(&rest, "exit") || take_word(&rest, "finish") ||
             take_word(&rest, "end"))
        role = WN_ROLE_GOAL;
    return !*rest || strcmp(rest, "point") == 0 || strcmp(rest, "position") == 0 ? role
                                                                                 : WN_UNDEFINED;
}

static const char *alignment_of(const wn_tiled *tiled, double flagged_gid) {
    double gid = fmod(flagged_gid, WN_GID_BITS + 1.0);
    const wn_tileset *owner = NULL;
    for (const wn_tileset *each = tiled->tilesets; each; each = each->next)
        if ((double)each->first_gid <= gid && (!owner || each->first_gid > owner->first_gid))
            owner = each;
    bool is_given = owner && *owner->alignment && strcmp(owner->alignment, "unspecified") != 0;
    return is_given ? owner->alignment : "bottomleft";
}

/* From an object's own point to its centre, along one axis, in halves of its size. */
static int halves_from(const char *alignment, const char *near_side, const char *far_side) {
    return (strstr(alignment, near_side) != NULL) - (strstr(alignment, far_side) != NULL);
}

wend_status wn_tiled_add_object(wn_tiled *tiled, const wn_tiled_layer *layer, wn_object object) {
    const char *label = role_of(object.name) ? object.name : object.class_name;
    wn_role role = role_of(label);
    if (role == WN_UNDEFINED) return WEND_OK;
    if (++tiled->marker_count > MOST_MARKERS)
        return wn_bad(tiled->load, tiled->file, 0, "the map has over %d starts and goals",
                      MOST_MARKERS);
    wn_marker *added = wn_heap_take(&tiled->load->heap, 1, sizeof *added);
    label = wn_heap_copy_text(&tiled->load->heap, label);
    if (!added || !label) return wn_fail_memory(tiled->load->error);

    /* A shape hangs from its top left corner. A tile is placed as its tileset says, or on an
     * isometric map by the near corner of its cell. */
    bool is_tile = object.gid != 0;
    const char *alignment = is_tile ? alignment_of(tiled, object.gid) : "topleft";
    if (is_tile && !(object.height > 0)) object.height = tiled->tile_height;
    double right = halves_from(alignment, "left", "right") * object.width / 2;
    double down = halves_from(alignment, "top", "bottom") * object.height / 2;
    if (is_tile && tiled->isometric) right = down = -tiled->tile_height / 2;
    double turn = object.rotation * acos(-1) / 180;
    *added = (wn_marker){.label = label,
                         .is_start = role == WN_ROLE_START,
                         .x = object.x + right * cos(turn) - down * sin(turn),
                         .y = object.y + right * sin(turn) + down * cos(turn)};
    if (!tiled->isometric) {
        added->x += layer->offset_x;
        added->y += layer->offset_y;
    }
    *(tiled->last_marker ? &tiled->last_marker->next : &tiled->markers) = added;
    tiled->last_marker = added;
    return WEND_OK;
}

static bool cell_of(const wn_tiled *tiled, const wn_marker *marker, wend_cell *cell) {
    double width = tiled->isometric ? tiled->tile_height : tiled->tile_width;
    if (!(width > 0 && tiled->tile_height > 0)) return false;
    double col = floor(marker->x / width) - (double)tiled->x;
    double row = floor(marker->y / tiled->tile_height) - (double)tiled->y;
    if (!(col >= 0 && col < (double)tiled->width && row >= 0 && row < (double)tiled->height))
        return false;
    *cell = (wend_cell){(int32_t)row, (int32_t)col};
    return true;
}

static wend_status place(const wn_tiled *tiled, const wn_marker *marker) {
    wn_load *load = tiled->load;
    wend_cell cell = {0, 0};
    const char *fault = NULL;
    if (!cell_of(tiled, marker, &cell)) fault = "it is off the map";
    else if (marker->is_start && load->map->has_start) fault = "there is a start already";
    else if (marker->is_start && !wn_is_open(load->map, cell)) fault = "it is inside a wall";
    if (fault) return wn_note(load, "The object \"%.60s\" is not used: %s.", marker->label, fault);
    WN_TRY(
        (marker->is_start ? wend_map_set_start : wend_map_add_goal)(load->map, cell, load->error));
    return wn_note(load, "The object \"%.60s\" marks %s, at %" PRId32 ",%" PRId32 ".",
                   marker->label, marker->is_start ? "the start" : "a goal", cell.row, cell.col);
}

wend_status wn_place_markers(const wn_tiled *tiled) {
    for (const wn_marker *marker = tiled->markers; marker; marker = marker->next)
        WN_TRY(place(tiled, marker));
    return WEND_OK;
}
