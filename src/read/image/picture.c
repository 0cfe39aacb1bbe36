/* An image as a map: dark is wall, and light or transparent is open. */
#include <inttypes.h>

#include "read/gaps.h"
#include "read/image/image.h"
#include "read/image/reduce.h"

enum { FIRST_LIGHT_GREY = 128 };

typedef struct box {
    int32_t top, left, bottom, right; /* all included */
} box;

static box box_round_walls(const wend_map *map) {
    box b = {map->rows, map->cols, -1, -1};
    for (int32_t row = 0; row < map->rows; row++)
        for (int64_t at = 0; at < map->stride; at++) {
            uint64_t walls = map->wall[row * map->stride + at];
            if (!walls) continue;
            b = (box){(int32_t)wn_min(b.top, row),
                      (int32_t)wn_min(b.left, at * 64 + wn_lowest_bit(walls)), row,
                      (int32_t)wn_max(b.right, at * 64 + wn_highest_bit(walls))};
        }
    return b;
}

/* Lines that end where they meet leave a notch at the corner, which is no gap. */
static void close_notches(const wend_map *map, box b, wend_map *rim) {
    int32_t deepest = (int32_t)wn_min(rim->rows, rim->cols) / 16;
    for (int corner = 0; corner < 4; corner++) {
        int32_t down = corner / 2 ? -1 : 1;
        int32_t right = corner % 2 ? -1 : 1;
        int32_t row = down > 0 ? 0 : rim->rows - 1;
        int32_t col = right > 0 ? 0 : rim->cols - 1;
        int32_t depth = 0;
        for (wend_cell cell = {b.top + row, b.left + col};
             depth <= deepest && wn_is_open(map, cell); depth++)
            cell = (wend_cell){cell.row + down, cell.col + right};
        for (int32_t i = 0; depth <= deepest && i < depth; i++) {
            wn_clear_bit(rim->open, wn_place(rim, (wend_cell){row + i * down, col}));
            wn_clear_bit(rim->open, wn_place(rim, (wend_cell){row, col + i * right}));
        }
    }
}

/* Copies the open cells of the box's rim into `rim`, a solid map of the box's size. Returns whether
 * the rim is mostly wall. */
static bool copy_rim(const wend_map *map, box b, wend_map *rim) {
    int64_t open = 0;
    for (int32_t row = 0; row < rim->rows; row++) {
        int32_t step = row == 0 || row == rim->rows - 1 ? 1 : rim->cols - 1;
        for (int32_t col = 0; col < rim->cols; col += step) {
            if (!wn_is_open(map, (wend_cell){b.top + row, b.left + col})) continue;
            wn_set_bit(rim->open, wn_place(rim, (wend_cell){row, col}));
            open++;
        }
    }
    close_notches(map, b, rim);
    return 2 * open < (int64_t)rim->rows + rim->cols;
}

static wend_status seal_margin(wn_load *load, box b) {
    wend_map *map = load->map;
    const box sides[] = {{0, 0, b.top - 1, map->cols - 1},
                         {b.bottom + 1, 0, map->rows - 1, map->cols - 1},
                         {b.top, 0, b.bottom, b.left - 1},
                         {b.top, b.right + 1, b.bottom, map->cols - 1}};
    bool any = false;
    for (const box *s = sides; s < sides + WN_COUNT_OF(sides); s++) {
        if (s->bottom < s->top || s->right < s->left) continue;
        any = true;
        WN_TRY(wend_map_fill(map, (wend_cell){s->top, s->left}, s->bottom - s->top + 1,
                             s->right - s->left + 1, WEND_SOLID, load->error));
    }
    return any ? wn_note(load, "The margin is solid, so that no route runs round the maze.")
               : WEND_OK;
}

/* A picture that was not reduced still has its margin round its outer wall. */
static wend_status mark_gaps(wn_load *load) {
    box b = box_round_walls(load->map);
    int32_t rows = b.bottom - b.top + 1;
    int32_t cols = b.right - b.left + 1;
    if (rows == load->map->rows && cols == load->map->cols)
        return wn_mark_gaps(load->reader, load->map, load->error);
    if (rows < 3 || cols < 3) return WEND_OK;
    wend_map *rim = NULL;
    wend_cell gaps[2];
    WN_TRY(wn_map_begin(&load->heap.allocator, cols, &rim, load->error));
    wend_status status = wn_map_add_rows(rim, rows, load->error);
    bool is_maze = status == WEND_OK && copy_rim(load->map, b, rim) && wn_find_gaps(rim, gaps) == 2;
    wend_map_destroy(rim);
    if (!is_maze) return status;
    for (int i = 0; i < 2; i++) gaps[i] = (wend_cell){b.top + gaps[i].row, b.left + gaps[i].col};
    WN_TRY(wn_mark_ends(load->reader, load->map, gaps, load->error));
    return seal_margin(load, b);
}

static bool has_only_ros_greys(const wn_canvas *canvas) {
    const int64_t *pixels = canvas->pixels;
    return pixels[WN_ROS_UNKNOWN_GREY] > 0 &&
           pixels[0] + pixels[WN_ROS_UNKNOWN_GREY] + pixels[254] + pixels[255] ==
               (int64_t)canvas->map->rows * canvas->map->cols;
}

static wend_status load_picture(wn_load *load, const wn_file *file, wn_format format) {
    WN_TRY(wn_reader_set_format(load->reader, format, load->error));
    wn_canvas canvas = {.shading = WN_SHADE_ON_WHITE};
    for (int grey = 0; grey < FIRST_LIGHT_GREY; grey++) canvas.kinds[grey] = WEND_WALL;
    WN_TRY(wn_decode_image(load, file, format, &canvas));
    WN_TRY(wn_note(load,
                   "In this image of %" PRId32 " x %" PRId32
                   " pixels, dark is wall, and light or transparent is open.",
                   load->map->cols, load->map->rows));
    if (has_only_ros_greys(&canvas))
        WN_TRY(wn_note(load, "These are the greys of a ROS map: open its YAML file to get its "
                             "unknown cells and its scale."));
    WN_TRY(load->options->pixels ? wn_note(load, "Each pixel is one cell.")
                                 : wn_reduce_picture(load));
    return mark_gaps(load);
}

wend_status wn_load_png(wn_load *load, const wn_file *file) {
    return load_picture(load, file, WN_FORMAT_PNG);
}

wend_status wn_load_netpbm(wn_load *load, const wn_file *file) {
    return load_picture(load, file, WN_FORMAT_PNM);
}
