#include "shortest/weighted/first_touch.h"

#include <string.h>

enum { STRIP = 512, BATCH = 256, WORK_PER_CELL = 2 };

/* The first cell of a strip, and how many it has, those of the solid border included. */
static int32_t find_strip(const wn_first_touch *search, uint32_t strip, wend_cell *first) {
    *first = (wend_cell){(int32_t)(strip / search->strips_across) - 1,
                         (int32_t)(strip % search->strips_across) * STRIP};
    return (int32_t)wn_min(STRIP, search->width - (uint32_t)first->col);
}

static bool clear_strips(wn_first_touch *search, wn_run *run) {
    while (search->laid_out.count) {
        uint32_t strip = search->laid_out.items[--search->laid_out.count];
        wend_cell first;
        size_t count = (size_t)find_strip(search, strip, &first);
        memset(search->cells + wn_first_touch_number(search, first), WN_ASK_THE_MAP, count);
        wn_clear_bit(search->is_laid_out, strip);
        if (!wn_spend(run, 4)) return false;
    }
    return true;
}

bool wn_first_touch_reset(wn_first_touch *search, wn_run *run, wn_heap *heap, wn_dial_rules rules) {
    WN_ASSERT(rules.diagonal == WEND_DIAGONAL_NEVER && !rules.enters_walls);
    WN_ASSERT(!search->heap || search->heap == heap);
    if (!clear_strips(search, run)) return false;
    for (size_t slot = 0; slot < WN_TOUCH_BUCKETS; slot++) search->ring[slot].count = 0;
    for (int side = 0; !search->heap && side < WN_SIDES; side++)
        for (int byte = 0; byte < 256; byte++)
            search->touched[side][byte] =
                (uint8_t)(byte < WN_TOUCHED ? WN_TOUCHED_FROM + side : byte);
    search->rules = rules;
    search->run = run;
    search->heap = heap;
    search->time = search->waiting = 0;
    search->width = (uint32_t)rules.map->cols + 1;
    search->strips_across = (search->width - 1) / STRIP + 1;
    size_t size = ((size_t)rules.map->rows + 2) * search->width;
    if (size <= search->capacity && !search->was_stopped) return true;
    /* However the map is shaped, it has at most one strip for every two bytes. */
    size_t words = wn_words_for((int64_t)(size / 2));
    wn_heap_release(heap, search->is_laid_out);
    search->is_laid_out = wn_heap_take_zeroed(heap, words + size / 8 + 1, sizeof(uint64_t));
    search->capacity = 0;
    if (!wn_run_require(run, heap, search->is_laid_out)) return false;
    search->cells = (uint8_t *)(search->is_laid_out + words);
    search->capacity = size;
    search->was_stopped = false;
    return true;
}

/* Lays out cells that lie on the map from a multiple of 64 columns on, and keeps their touches. */
static void lay_out_cells(const wend_map *map, wend_cell first, int32_t count,
                          uint8_t *restrict cells) {
    if (map->costly_cells) {
        const uint8_t *restrict extra =
            &map->extra_cost[(int64_t)first.row * map->cols + first.col];
        for (int32_t i = 0; i < count; i++) {
            uint8_t cost = extra[i] < WN_TOUCHED - 1 ? (uint8_t)(extra[i] + 1) : WN_ASK_THE_MAP;
            cells[i] = cells[i] > cost ? cells[i] : cost;
        }
    } else {
        for (int32_t i = 0; i < count; i++) cells[i] = cells[i] > 1 ? cells[i] : 1;
    }
    const uint64_t *open = map->open + wn_place(map, first) / 64;
    for (int32_t at = 0; at < count; at += 64)
        for (uint64_t closed = ~*open++ & wn_low_bits(count - at); closed; closed &= closed - 1)
            cells[at + wn_lowest_bit(closed)] = WN_TOUCHED;
}

/* The cost of a cell, or 0 if it is not open or the run stops. Its strip is then laid out. */
static uint32_t ask_the_map(wn_first_touch *search, uint32_t number) {
    const wend_map *map = search->rules.map;
    uint32_t row = number / search->width, col = number % search->width;
    uint32_t strip = row * search->strips_across + col / STRIP;
    if (!wn_bit(search->is_laid_out, strip)) {
        if (!wn_spend(search->run, 16) ||
            !WN_RESERVE_IN(search->run, search->heap, &search->laid_out, 1))
            return 0;
        search->laid_out.items[search->laid_out.count++] = strip;
        wn_set_bit(search->is_laid_out, strip);
        wend_cell first;
        int32_t count = find_strip(search, strip, &first);
        uint8_t *cells = search->cells + wn_first_touch_number(search, first);
        int32_t on_map =
            wn_is_within(map, first, 0) ? (int32_t)wn_min(count, map->cols - first.col) : 0;
        if (on_map) lay_out_cells(map, first, on_map, cells);
        memset(cells + on_map, WN_TOUCHED, (size_t)(count - on_map));
    }
    wend_cell cell = {(int32_t)row - 1, (int32_t)col};
    return wn_is_open(map, cell) ? (uint32_t)wn_cost(map, cell) : 0;
}

WN_INLINE bool enqueue(wn_first_touch *search, uint32_t number, uint64_t time) {
    wn_touch_list *bucket = &search->ring[time % WN_TOUCH_BUCKETS];
    if (WN_UNLIKELY(bucket->count == bucket->capacity) &&
        !WN_RESERVE_IN(search->run, search->heap, bucket, 32))
        return false;
    bucket->items[bucket->count++] = number;
    return true;
}

bool wn_first_touch_add_source(wn_first_touch *search, wend_cell cell) {
    WN_ASSERT(!search->time);
    uint32_t number = wn_first_touch_number(search, cell);
    uint32_t cost = ask_the_map(search, number);
    if (!cost || !enqueue(search, number, search->rules.backward ? cost : 0)) return false;
    search->cells[number] = WN_TOUCHED;
    search->waiting++;
    return true;
}

/* A first touch is its cell's number times 256, plus the byte that the cell held. Which touches are
 * first cannot be predicted, so each is written down, and only those are counted. */
WN_INLINE size_t touch(uint8_t *cell, uint64_t old, uint64_t number_256, const uint8_t *touched,
                       uint64_t *touches, size_t count) {
    touches[count] = number_256 + old;
    *cell = touched[old];
    return count + (size_t)((old - WN_TOUCHED) >> 63);
}

/* This also asks for the cache lines to each side, before the search runs into them. */
WN_INLINE void fetch_around(const wn_first_touch *search, const uint32_t *batch, size_t size) {
    const int64_t width = search->width;
    for (const uint32_t *at = batch; at < batch + size; at++) {
        wn_fetch_ahead(search->cells + *at, -width);
        wn_fetch_ahead(search->cells + *at, -16);
        wn_fetch_ahead(search->cells + *at, 16);
        wn_fetch_ahead(search->cells + *at, width);
    }
}

WN_INLINE size_t touch_around(const wn_first_touch *search, const uint32_t *batch, size_t size,
                              uint64_t *touches) {
    uint8_t *cells = search->cells;
    const size_t width = search->width;
    const uint64_t width_256 = (uint64_t)width * 256;
    size_t count = 0;
    for (const uint32_t *at = batch; at < batch + size; at++) {
        uint8_t *cell = cells + *at;
        uint64_t number_256 = (uint64_t)*at * 256;
        uint64_t north = *(cell - width), west = cell[-1], east = cell[1], south = cell[width];
        count =
            touch(cell - width, north, number_256 - width_256, search->touched[1], touches, count);
        count = touch(cell - 1, west, number_256 - 256, search->touched[0], touches, count);
        count = touch(cell + 1, east, number_256 + 256, search->touched[2], touches, count);
        count =
            touch(cell + width, south, number_256 + width_256, search->touched[3], touches, count);
    }
    return count;
}

/* Adds touched cells to the field, at the search's time. */
WN_INLINE void add_to_field(const wn_first_touch *search, const uint32_t *numbers, size_t count,
                            wend_field *field) {
    const double cost = (double)(int64_t)search->time;
    const uint32_t width = search->width, cols = width - 1;
    const uint32_t step_by_mark[] = {0, 1, cols, -1U, -cols};
    if (!count) return;
    field->farthest = cost;
    if (!field->costs) field->reached += (int64_t)count;
    for (const uint32_t *at = numbers; field->costs && at < numbers + count; at++) {
        uint32_t index = *at - cols - *at / width;
        wn_field_write(field, index, cost, index + step_by_mark[search->cells[*at] - WN_TOUCHED]);
    }
}

/* Settles one batch of the cells that are due at the search's time, of which there are some. */
WN_INLINE bool settle(wn_first_touch *search, wend_field *field) {
    const uint64_t time = search->time;
    wn_touch_list *bucket = &search->ring[time % WN_TOUCH_BUCKETS];
    size_t size = bucket->count < BATCH ? bucket->count : BATCH;
    const uint32_t *batch = bucket->items + (bucket->count -= size);
    fetch_around(search, batch, size);
    if (field && !search->rules.backward) add_to_field(search, batch, size, field);
    uint64_t touches[WN_SIDES * BATCH];
    size_t count = touch_around(search, batch, size, touches);
    search->waiting += count - size;
    for (size_t i = 0; i < count; i++) {
        uint32_t number = (uint32_t)(touches[i] / 256), cost = touches[i] % 256;
        if (WN_UNLIKELY(cost == WN_ASK_THE_MAP) && !(cost = ask_the_map(search, number))) {
            search->waiting--;
            continue;
        }
        if (field && search->rules.backward) add_to_field(search, &number, 1, field);
        if (!enqueue(search, number, time + cost)) return false;
    }
    return wn_spend(search->run, WORK_PER_CELL * (size + 4));
}

/* Moves the clock on to when the next cell is due. False if none waits. */
WN_INLINE bool find_next(wn_first_touch *search) {
    if (!search->waiting) return false;
    uint64_t time = search->time;
    while (!search->ring[time % WN_TOUCH_BUCKETS].count) time++;
    search->time = time;
    return true;
}

bool wn_first_touch_reach(wn_first_touch *search, wend_cell cell) {
    const uint8_t *target = search->cells + wn_first_touch_number(search, cell);
    while (!search->was_stopped && *target < WN_TOUCHED && find_next(search))
        search->was_stopped = !settle(search, NULL);
    return *target >= WN_TOUCHED && !search->was_stopped;
}

bool wn_first_touch_fill(wn_first_touch *search, uint64_t within, wend_field *field) {
    WN_ASSERT(!search->time);
    for (size_t slot = 0; search->rules.backward && slot < WN_TOUCH_BUCKETS; slot++)
        add_to_field(search, search->ring[slot].items, search->ring[slot].count, field);
    while (!search->was_stopped && find_next(search) && search->time <= within)
        search->was_stopped = !settle(search, field);
    return !search->was_stopped;
}
