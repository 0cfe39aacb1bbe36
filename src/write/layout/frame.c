#include "write/layout/frame.h"

enum { LARGEST_CELL = 48, SMALL_CELL = 3, THIN = 24, STRETCHED = 48 };

static int64_t divide_up(int64_t a, int64_t b) { return (a + b - 1) / b; }

static wn_frame_side side_of(int32_t cells, int64_t block, int64_t pitch) {
    return (wn_frame_side){cells, (int32_t)block, (int32_t)divide_up(cells, block), (int32_t)pitch};
}

static void stretch_if_thin(wn_frame_side *side) {
    if (side->pitch > SMALL_CELL || side->tiles * side->pitch >= THIN) return;
    *side = side_of(side->cells, divide_up(side->cells, STRETCHED), 1);
    side->pitch = (int32_t)wn_min(THIN, STRETCHED / side->tiles);
}

wn_frame wn_fit_frame(const wend_map *map, wn_frame_room room) {
    int32_t rows = wend_map_rows(map), cols = wend_map_cols(map);
    int64_t longer = wn_max(rows, cols);
    int64_t pitch = wn_min(LARGEST_CELL, wn_min(room.width / cols, room.height / rows));
    if (pitch < SMALL_CELL) pitch = wn_max(1, wn_min(SMALL_CELL, room.most / longer));
    int64_t block = divide_up(longer, room.most);
    wn_frame frame = {.across = side_of(cols, block, pitch), .down = side_of(rows, block, pitch)};
    stretch_if_thin(rows < cols ? &frame.down : &frame.across);
    return frame;
}

wn_rect wn_frame_box(const wn_frame *frame) {
    return (wn_rect){frame->origin.x, frame->origin.y, frame->across.tiles * frame->across.pitch,
                     frame->down.tiles * frame->down.pitch};
}

wn_point wn_frame_point(const wn_frame *frame, wend_cell cell) {
    WN_ASSERT(cell.row >= 0 && cell.row < frame->down.cells && cell.col >= 0 &&
              cell.col < frame->across.cells);
    int32_t col = cell.col / frame->across.block, row = cell.row / frame->down.block;
    return (wn_point){frame->origin.x + (col + 0.5) * frame->across.pitch,
                      frame->origin.y + (row + 0.5) * frame->down.pitch};
}

size_t wn_frame_tile(const wn_frame *frame, wend_cell cell) {
    return (size_t)(cell.row / frame->down.block) * frame->across.tiles +
           cell.col / frame->across.block;
}

int32_t wn_frame_cell_size(const wn_frame *frame) {
    if (frame->across.block > 1 || frame->down.block > 1) return 0;
    return (int32_t)wn_min(frame->across.pitch, frame->down.pitch);
}

bool wn_frame_is_stretched(const wn_frame *frame) {
    return frame->across.block != frame->down.block || frame->across.pitch != frame->down.pitch;
}
