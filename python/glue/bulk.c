/* Moves whole requests, routes, maps and texts in one call, since each call through ctypes costs
 * about as much as a small search. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "glue.h"

wend_status glue_set_all(wend_request *request, PyObject *settings, wend_error *error) {
    wend_status status = WEND_OK;
    for (ptrdiff_t i = 0; status == WEND_OK && i < PyList_Size(settings); i++) {
        const char *name = NULL, *value = NULL;
        if (!PyArg_ParseTuple(PyList_GetItem(settings, i), "ss", &name, &value))
            return WEND_ERROR_ARGUMENT; /* Python raises the exception that says why */
        status = wend_request_set(request, name, value, error);
    }
    return status;
}

/* A route stays near where it has been, so most of its coordinates can share an int object. */
enum { RECENT_NUMBERS = 1024 };

typedef struct recent_number {
    PyObject *object;
    int32_t value;
} recent_number;

/* The reference stays with `recent`. */
static PyObject *number(recent_number *recent, size_t size, int32_t value) {
    recent_number *slot = &recent[(uint32_t)value & (size - 1)];
    if (slot->object && slot->value == value) return slot->object;
    Py_DecRef(slot->object);
    *slot = (recent_number){PyLong_FromLong(value), value};
    return slot->object;
}

static bool fill_list(PyObject *list, const wend_cell *cells, size_t count, recent_number *recent,
                      size_t size) {
    for (size_t i = 0; i < count; i++) {
        PyObject *row = number(recent, size, cells[i].row);
        PyObject *col = row ? number(recent + size, size, cells[i].col) : NULL;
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
    size_t size = RECENT_NUMBERS; /* for the rows, and as many for the columns */
    while (size > count) size /= 2;
    recent_number recent[2 * RECENT_NUMBERS];
    memset(recent, 0, 2 * size * sizeof *recent);
    PyObject_GC_UnTrack(list); /* or the collections that filling it sets off would walk it */
    bool filled = fill_list(list, cells, count, recent, size);
    PyObject_GC_Track(list);
    for (size_t i = 0; i < 2 * size; i++) Py_DecRef(recent[i].object);
    if (filled) return list;
    Py_DecRef(list);
    return NULL;
}

void glue_map_kinds(const wend_map *map, uint8_t *kinds) {
    for (int32_t row = 0; row < wend_map_rows(map); row++)
        (void)wend_map_copy_row(map, row, kinds + (size_t)row * wend_map_cols(map), NULL);
}

void glue_map_thin_walls(const wend_map *map, uint8_t *sides) {
    for (int32_t row = 0; row < wend_map_rows(map); row++)
        (void)wend_map_copy_thin_row(map, row, sides + (size_t)row * wend_map_cols(map), NULL);
}

bool glue_map_costs(const wend_map *map, uint8_t *costs) {
    int32_t rows = wend_map_rows(map), cols = wend_map_cols(map);
    for (wend_cell cell = {0, 0}; cell.row < rows; cell.row++)
        for (cell.col = 0; cell.col < cols; cell.col++) {
            *costs = (uint8_t)wend_map_cost(map, cell);
            if (*costs++ != wend_map_real_cost(map, cell)) return false;
        }
    return true;
}

void glue_map_real_costs(const wend_map *map, double *costs) {
    int32_t rows = wend_map_rows(map), cols = wend_map_cols(map);
    for (wend_cell cell = {0, 0}; cell.row < rows; cell.row++)
        for (cell.col = 0; cell.col < cols; cell.col++) *costs++ = wend_map_real_cost(map, cell);
}

bool glue_write(void *context, const void *bytes, size_t size) {
    glue_output *output = context;
    if (!output->stream) output->stream = open_memstream(&output->bytes, &output->size);
    return output->stream && fwrite(bytes, 1, size, output->stream) == size;
}

PyObject *glue_close(glue_output *output) {
    if (output->stream && (fclose(output->stream) != 0 || !output->bytes)) {
        free(output->bytes);
        return PyErr_NoMemory();
    }
    PyObject *bytes = PyBytes_FromStringAndSize(output->bytes, (ptrdiff_t)output->size);
    free(output->bytes);
    return bytes;
}
