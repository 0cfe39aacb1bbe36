/* Moves whole maps, routes and texts in one call, where a call for each cell would be slow. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "glue.h"
#include "grid/map.h"

/* A route stays near where it has been, so most of its coordinates can share an int object. */
enum { RECENT_NUMBERS = 1024 };

typedef struct recent_number {
    PyObject *object;
    int32_t value;
} recent_number;

/* The reference stays with `recent`. */
static PyObject *number(recent_number *recent, int32_t value) {
    recent_number *slot = &recent[(uint32_t)value % RECENT_NUMBERS];
    if (slot->object && slot->value == value) return slot->object;
    Py_DecRef(slot->object);
    *slot = (recent_number){PyLong_FromLong(value), value};
    return slot->object;
}

static bool fill_list(PyObject *list, const wend_cell *cells, size_t count, recent_number *rows,
                      recent_number *cols) {
    for (size_t i = 0; i < count; i++) {
        PyObject *row = number(rows, cells[i].row);
        PyObject *col = row ? number(cols, cells[i].col) : NULL;
        PyObject *pair = col ? PyTuple_Pack(2, row, col) : NULL;
        if (!pair) return false;
        PyObject_GC_UnTrack(pair); /* two ints make no cycle, so the collector need not look */
        PyList_SetItem(list, (ptrdiff_t)i, pair);
    }
    return true;
}

PyObject *glue_cell_list(const wend_cell *cells, size_t count) {
    PyObject *list = PyList_New((ptrdiff_t)count);
    if (!list || !count) return list;
    recent_number rows[RECENT_NUMBERS] = {0}, cols[RECENT_NUMBERS] = {0};
    PyObject_GC_UnTrack(list); /* or the collections that filling it sets off would walk it */
    bool filled = fill_list(list, cells, count, rows, cols);
    PyObject_GC_Track(list);
    for (int i = 0; i < RECENT_NUMBERS; i++) {
        if (rows[i].object) Py_DecRef(rows[i].object);
        if (cols[i].object) Py_DecRef(cols[i].object);
    }
    if (filled) return list;
    Py_DecRef(list);
    return NULL;
}

static wend_status copy_contents(const wend_map *map, wend_map *copy, wend_error *error) {
    size_t plane = (size_t)(map->rows * map->stride) * sizeof *map->open;
    memcpy(copy->open, map->open, plane);
    memcpy(copy->wall, map->wall, plane);
    memcpy(copy->scale, map->scale, sizeof map->scale);
    if (map->has_start) WN_TRY(wend_map_set_start(copy, map->start, error));
    for (size_t i = 0; i < map->goals.count; i++)
        WN_TRY(wend_map_add_goal(copy, map->goals.items[i], error));
    if (!map->costly_cells) return WEND_OK;
    copy->extra_cost = wn_heap_take(&copy->heap, (size_t)map->rows, (size_t)map->cols);
    if (!copy->extra_cost) return wn_fail_memory(error);
    memcpy(copy->extra_cost, map->extra_cost, (size_t)map->rows * map->cols);
    copy->costly_cells = map->costly_cells;
    return WEND_OK;
}

wend_status glue_map_copy(const wend_map *map, wend_map **copy, wend_error *error) {
    WN_TRY(wend_map_create(NULL, map->rows, map->cols, copy, error));
    wend_status status = copy_contents(map, *copy, error);
    if (status == WEND_OK) return WEND_OK;
    wend_map_destroy(*copy);
    *copy = NULL;
    return status;
}

void glue_map_kinds(const wend_map *map, uint8_t *kinds) {
    for (int32_t row = 0; row < map->rows; row++)
        (void)wend_map_copy_row(map, row, kinds + (size_t)row * map->cols, NULL);
}

void glue_map_costs(const wend_map *map, uint8_t *costs) {
    for (int32_t row = 0; row < map->rows; row++)
        for (int32_t col = 0; col < map->cols; col++)
            *costs++ = (uint8_t)wn_cost(map, (wend_cell){row, col});
}

bool glue_append(void *context, const void *bytes, size_t size) {
    glue_bytes *collected = context;
    if (size > collected->capacity - collected->size) {
        size_t capacity = 2 * collected->capacity + size;
        char *grown = capacity > collected->capacity ? realloc(collected->bytes, capacity) : NULL;
        if (!grown) return false;
        collected->bytes = grown;
        collected->capacity = capacity;
    }
    if (size) memcpy(collected->bytes + collected->size, bytes, size);
    collected->size += size;
    return true;
}

void glue_release(glue_bytes *collected) { free(collected->bytes); }
