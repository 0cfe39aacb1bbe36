/* What the Python package needs beyond the public headers: the parts that ctypes cannot do safely,
 * or fast. None of it is public. python/wend/_native.py repeats these declarations. */
#ifndef GLUE_H
#define GLUE_H

#include <stdatomic.h>

#include "wend/wend.h"

/* From CPython's stable ABI, declared here so that building needs no Python headers. */
typedef struct PyObject PyObject;
typedef struct PyThreadState PyThreadState;
PyThreadState *PyEval_SaveThread(void);
void PyEval_RestoreThread(PyThreadState *thread);
int PyErr_CheckSignals(void);
PyObject *PyList_New(ptrdiff_t size);
int PyList_SetItem(PyObject *list, ptrdiff_t index, PyObject *item);
PyObject *PyTuple_Pack(ptrdiff_t size, ...);
PyObject *PyLong_FromLong(long value);
PyObject *PyObject_CallFunction(PyObject *callable, const char *format, ...);
int PyObject_IsTrue(PyObject *object);
void PyObject_GC_Track(void *object);
void PyObject_GC_UnTrack(void *object);
void Py_DecRef(PyObject *object);

typedef struct glue_limits {
    double seconds;
    size_t bytes;
    int32_t jobs;
    bool checks_signals;          /* only the main thread runs Python's handlers */
    const atomic_bool *cancelled; /* may be NULL */
    PyObject *goes_on;            /* may be NULL; is asked with the address of a wend_progress */
} glue_limits;

/* These three are called with the GIL. The first two release it while they work; if a signal's
 * handler or `goes_on` raises meanwhile, they stop, and ctypes raises that on their return. */
WEND_API wend_status glue_solve(wend_solver *solver, const glue_limits *limits, const wend_map *map,
                                const wend_query *query, wend_answer **answer, wend_error *error);
WEND_API wend_status glue_prepare(wend_solver *solver, const glue_limits *limits, wend_map *map,
                                  const wend_query *sample, wend_error *error);
WEND_API PyObject *glue_cell_list(const wend_cell *cells, size_t count);

/* Holds little more than it is asked for. malloc is faster for many small queries, but keeps freed
 * blocks, and so takes the process well past a solver's limit. */
WEND_API const wend_allocator *glue_tight_allocator(void);

WEND_API size_t glue_default_memory(void);
WEND_API int glue_cores(void);

/* A byte a cell, row by row. */
WEND_API void glue_map_kinds(const wend_map *map, uint8_t *kinds);
WEND_API void glue_map_costs(const wend_map *map, uint8_t *costs);

/* Collects what a writer writes: glue_append is a wend_write_fn, and this its context. */
typedef struct glue_bytes {
    char *bytes;
    size_t size;
    size_t capacity;
} glue_bytes;

WEND_API bool glue_append(void *context, const void *bytes, size_t size);
WEND_API void glue_release(glue_bytes *collected);

#endif
