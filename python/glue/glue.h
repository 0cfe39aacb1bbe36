/* What the Python package needs beyond the public headers: the parts that ctypes cannot do safely,
 * or fast. None of it is public. */
#pragma once

#include "wend/batch.h"
#include "wend/wend.h"

/* From CPython's stable ABI, declared here so that building needs no Python headers. */
typedef struct PyObject PyObject;
typedef struct PyThreadState PyThreadState;
PyThreadState *PyEval_SaveThread(void);
void PyEval_RestoreThread(PyThreadState *thread);
int PyErr_CheckSignals(void);
PyObject *PyErr_NoMemory(void);
PyObject *PyBytes_FromStringAndSize(const char *bytes, ptrdiff_t size);
PyObject *PyList_New(ptrdiff_t size);
int PyList_SetItem(PyObject *list, ptrdiff_t index, PyObject *item);
PyObject *PyTuple_Pack(ptrdiff_t size, ...);
PyObject *PyLong_FromLong(long value);
PyObject *PyObject_CallFunction(PyObject *callable, const char *format, ...);
int PyObject_IsTrue(PyObject *object);
void PyObject_GC_Track(void *object);
void PyObject_GC_UnTrack(void *object);
void Py_DecRef(PyObject *object);

/* Long calls (polled.c). Each is called with the GIL, and releases it while it works. Unless
 * `goes_on` is NULL, it now and then lets Python handle signals, and calls `goes_on` with the
 * address of a wend_progress. The work stops if that returns false, or if it or a signal's handler
 * raises an exception, which ctypes then raises on the return. */

WEND_API wend_status glue_solve(PyObject *goes_on, wend_solver *solver, const wend_map *map,
                                wend_request *request, wend_answer **answer, wend_error *error);
WEND_API wend_status glue_prepare(PyObject *goes_on, wend_solver *solver, wend_map *map,
                                  wend_request *sample, wend_error *error);
WEND_API wend_status glue_check(PyObject *goes_on, const wend_map *map, const wend_answer *answer,
                                wend_check **check, wend_error *error);
WEND_API wend_status glue_read(PyObject *goes_on, wend_reader *reader, wend_map **map,
                               wend_error *error);

/* Lays out a picture, after adding the evidence to `answer` if that is a no. */
WEND_API wend_status glue_picture(PyObject *goes_on, wend_solver *solver, const wend_map *map,
                                  wend_answer *answer, const char *name, wend_picture **picture,
                                  wend_error *error);

/* Answers `requests` under the limits of `whole`. The answer to one that fails stays NULL. Unless
 * `skips_bad`, a bad request also stops the batch. */
WEND_API wend_status glue_solve_all(PyObject *goes_on, const wend_map *map,
                                    const wend_request *whole, wend_request *const *requests,
                                    size_t count, bool skips_bad, wend_answer **answers,
                                    wend_error *error);

/* Many values in one call (bulk.c) */

/* `settings` holds `count` names, each followed by its value: "breaks\0" "2\0" "to\0" "3,5\0".
 * The request is the caller's to destroy, also after a failure. */
WEND_API wend_status glue_request(wend_question question, const char *settings, size_t count,
                                  wend_request **request, wend_error *error);

/* A list of (row, col). */
WEND_API PyObject *glue_cell_list(const wend_cell *cells, size_t count);

/* A byte a cell, row by row. */
WEND_API void glue_map_kinds(const wend_map *map, uint8_t *kinds);
WEND_API void glue_map_costs(const wend_map *map, uint8_t *costs);

/* A stream of open_memstream, which begins as zeros. glue_write is a wend_write_fn that takes it as
 * its context. glue_close frees it, and returns what was written as a bytes object. */
typedef struct glue_output {
    void *stream;
    char *bytes;
    size_t size;
} glue_output;

WEND_API bool glue_write(void *context, const void *bytes, size_t size);
WEND_API PyObject *glue_close(glue_output *output);
