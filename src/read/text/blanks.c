#include "read/text/blanks.h"

void wn_copy_bits(uint64_t *to, int64_t cols, const uint64_t *from, int64_t first, int64_t count) {
    int64_t word = first ? 0 : count / 64;
    int shift = (int)(first % 64);
    memcpy(to, from, (size_t)word * sizeof *to);
    for (from += first / 64; word <= cols / 64; word++) {
        int64_t rest = wn_max(count - 64 * word, 0);
        uint64_t bits = rest ? from[word] >> shift : 0;
        if (shift && shift + rest > 64) bits |= from[word + 1] << (64 - shift);
        to[word] = (bits | ~wn_low_bits(rest)) & wn_low_bits(cols - 64 * word);
    }
}

static void copy_row(const wend_map *from, wn_sheet_area box, uint8_t extra_cost, wend_map *to,
                     int64_t row) {
    int64_t count = wn_min(box.cols, (from->cols - box.left + box.pitch - 1) / box.pitch);
    const uint64_t *sources[] = {from->open, from->wall};
    uint64_t *targets[] = {to->open, to->wall};
    for (int plane = 0; plane < 2; plane++) {
        const uint64_t *source = sources[plane] + (box.top + row) * from->stride;
        uint64_t *target = targets[plane] + row * to->stride;
        wn_copy_bits(target, box.cols, source, box.left, box.pitch == 1 ? count : 0);
        for (int64_t col = 0; box.pitch > 1 && col < count; col++)
            if (!wn_bit(source, box.left + col * box.pitch)) wn_clear_bit(target, col);
    }
    for (int64_t col = 0; from->extra_cost && col < box.cols; col++)
        to->extra_cost[row * box.cols + col] =
            col < count
                ? from->extra_cost[(box.top + row) * from->cols + box.left + col * box.pitch]
                : extra_cost;
}

wend_status wn_crop(wn_sheet *sheet, wn_sheet_area box) {
    wend_map *from = sheet->map;
    wend_map *to = NULL;
    if (box.rows == from->rows && box.cols == from->cols && !box.left && box.pitch == 1)
        return WEND_OK;
    WN_TRY(wn_map_begin(&from->heap.allocator, (int32_t)box.cols, &to, sheet->error));
    wend_status status = wn_map_add_rows(to, (int32_t)box.rows, sheet->error);
    if (status == WEND_OK && from->extra_cost) {
        to->extra_cost = wn_heap_take(&to->heap, (size_t)box.rows, (size_t)box.cols);
        if (!to->extra_cost) status = wn_fail_memory(sheet->error);
    }
    for (int64_t row = 0; status == WEND_OK && row < box.rows; row++) {
        copy_row(from, box, sheet->legend->ascii[' '].extra_cost, to, row);
        status = wn_reader_spend(sheet->reader, (uint64_t)box.cols);
    }
    wend_map_destroy(status == WEND_OK ? from : to);
    if (status == WEND_OK) sheet->map = to;
    return status;
}

int64_t wn_common_pitch(const wn_sheet *sheet, wn_sheet_area box) {
    const wend_map *map = sheet->map;
    wn_run *run = &sheet->reader->run;
    int64_t pitch = 0;
    for (int64_t row = box.top; row < box.top + box.rows && wn_spend(run, (uint64_t)map->cols);
         row++)
        for (int64_t col = box.left; col < map->cols; col++) {
            if (wn_is_blank_cell(map, row, col)) continue;
            pitch = wn_gcd(pitch, col - box.left);
            if (pitch == 1) return 1;
        }
    return pitch;
}

bool wn_is_framed(const wend_map *map, wn_sheet_area box) {
    int64_t rim = 0, blanks = 0;
    if (box.rows < 2 || box.cols < 2) return false;
    for (int64_t row = 0; row < box.rows; row++) {
        bool is_edge = row == 0 || row == box.rows - 1;
        for (int64_t col = 0; col < box.cols; col += is_edge ? 1 : box.cols - 1, rim++) {
            wend_cell cell = {(int32_t)(box.top + row), (int32_t)(box.left + col * box.pitch)};
            if (is_edge && (col == 0 || col == box.cols - 1) && wn_is_open(map, cell)) return false;
            blanks += wn_is_blank_cell(map, cell.row, cell.col);
        }
    }
    return blanks <= wn_max(2, rim / 8);
}

wn_sheet_area wn_area_of_obstacles(const wend_map *map) {
    int64_t top = map->rows, left = map->cols, bottom = -1, right = -1;
    for (int64_t row = 0; row < map->rows; row++)
        for (int64_t at = 0; at < map->cols; at += 64) {
            uint64_t bits = ~map->open[row * map->stride + at / 64] & wn_low_bits(map->cols - at);
            if (!bits) continue;
            top = wn_min(top, row), bottom = row;
            left = wn_min(left, at + wn_lowest_bit(bits));
            right = wn_max(right, at + wn_highest_bit(bits));
        }
    return (wn_sheet_area){top, left, bottom - top + 1, right - left + 1, 1};
}

/* A flood fill over a copy of a plane, from which it clears the cells that it reaches. */
typedef struct flood {
    const wend_map *map;
    wn_run *run; /* which stops if memory runs out */
    uint64_t *unreached;
    wn_cells stack;
    bool is_outside; /* it floods blanks, by four moves; otherwise anything, by eight */
    bool leaks;      /* the outside touches an open symbol */
} flood;

static void reach(flood *f, wend_cell cell) {
    if (wn_stopped(f->run) || !wend_map_contains(f->map, cell) ||
        !wn_bit(f->unreached, wn_place(f->map, cell)))
        return;
    if (f->is_outside && !wn_is_blank_cell(f->map, cell.row, cell.col)) {
        f->leaks |= wn_is_open(f->map, cell);
        return;
    }
    wn_clear_bit(f->unreached, wn_place(f->map, cell));
    if (WN_MAKE_ROOM(f->run, &f->stack)) f->stack.items[f->stack.count++] = cell;
}

static void spread_from(flood *f, wend_cell seed) {
    for (reach(f, seed); f->stack.count && !f->leaks && wn_spend(f->run, 8);) {
        wend_cell cell = f->stack.items[--f->stack.count];
        for (int down = -1; down <= 1; down++)
            for (int right = -1; right <= 1; right++)
                if (!f->is_outside || !down || !right)
                    reach(f, (wend_cell){cell.row + down, cell.col + right});
    }
}

/* Whether the cells of the plane `inside` hang together. */
static bool is_one_piece(flood *f, const uint64_t *inside, int64_t words) {
    memcpy(f->unreached, inside, (size_t)words * sizeof *inside);
    f->is_outside = false;
    int pieces = 0;
    for (int64_t word = 0; word < words; word++)
        while (f->unreached[word] && !wn_stopped(f->run)) {
            if (++pieces > 1) return false;
            spread_from(f, wn_cell_at(f->map, 64 * word + wn_lowest_bit(f->unreached[word])));
        }
    return true;
}

wend_status wn_seal_outside(wn_sheet *sheet, bool in_one_piece, bool *sealed) {
    wend_map *map = sheet->map;
    int64_t words = map->rows * map->stride;
    flood f = {map, &sheet->reader->run, .is_outside = true};
    uint64_t *inside = f.unreached = wn_take(f.run, (size_t)words, 2 * sizeof *inside);
    if (!inside) return wn_fail_memory(sheet->error);
    uint64_t open_symbols = 0;
    for (int64_t word = 0; word < words; word++) {
        inside[word] = wn_low_bits(map->cols - 64 * (word % map->stride));
        open_symbols |= map->open[word] & ~map->wall[word];
    }
    f.leaks = !open_symbols; /* then nothing shows which side is the inside */
    for (wend_cell cell = {0, 0}; cell.row < map->rows && !f.leaks && !wn_stopped(f.run);
         cell.row++) {
        bool is_edge = cell.row == 0 || cell.row == map->rows - 1 || map->cols == 1;
        for (cell.col = 0; cell.col < map->cols && wn_spend(f.run, 8);
             cell.col += is_edge ? 1 : map->cols - 1)
            spread_from(&f, cell);
    }
    f.unreached = inside + words;
    *sealed = !f.leaks && (!in_one_piece || is_one_piece(&f, inside, words));
    for (int64_t word = 0; *sealed && word < words; word++) {
        map->open[word] &= inside[word];
        map->wall[word] &= inside[word];
    }
    wn_heap_destroy(&f.run->scratch);
    return wn_run_status(f.run, sheet->error);
}
