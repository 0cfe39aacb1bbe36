/* What the Python package needs beyond the public headers: the parts that ctypes cannot do safely,
 * or fast. None of it is public. */
#pragma once

#include "cpython.h"
#include "wend/batch.h"
#include "wend/wend.h"

/* Long calls (polled.c). Each is called with the GIL, and releases it while it works. Now and then
 * it lets Python handle signals, and calls `goes_on` with the address of a wend_progress. The work
 * stops if that returns False, or if it or a signal's handler raises an exception, which ctypes
 * then raises on the return. If it returns None, the work goes on and leaves Python alone. */

WEND_API wend_status glue_solve(PyObject *goes_on, wend_solver *solver, const wend_map *map,
                                wend_request *request, wend_answer **answer, wend_error *error);
WEND_API wend_status glue_solve_field(PyObject *goes_on, wend_solver *solver, const wend_map *map,
                                      wend_request *request, wend_field *field, wend_error *error);
WEND_API wend_status glue_prepare(PyObject *goes_on, wend_solver *solver, wend_map *map,
                                  wend_request *sample, wend_error *error);
WEND_API wend_status glue_read(PyObject *goes_on, wend_reader *reader, wend_map **map,
                               wend_error *error);

/* A listing of routes. The time limit of `request` counts from when it `began`, by
 * wend_host_seconds, and may end it with WEND_ERROR_TIME_LIMIT. */
WEND_API wend_status glue_begin_routes(PyObject *goes_on, wend_solver *solver, const wend_map *map,
                                       wend_request *request, wend_error *error);
WEND_API wend_status glue_next_route(PyObject *goes_on, wend_solver *solver,
                                     const wend_request *request, double began,
                                     wend_answer **answer, wend_error *error);

/* Makes all the levels under the limits of `request`. A limit is no failure: `reason` gets its
 * name.
 */
WEND_API wend_status glue_make_levels(PyObject *goes_on, wend_solver *solver, wend_puzzle *puzzle,
                                      const wend_request *request, const char **reason,
                                      wend_error *error);

/* Checks under the limits of `request`. `cap` counts the memory, so it must outlive the check. */
WEND_API wend_status glue_check(PyObject *goes_on, const wend_map *map, const wend_answer *answer,
                                const wend_request *request, wend_memory_cap *cap,
                                wend_check **check, wend_error *error);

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

/* A whole question in one call (ask.c) */

/* Takes an answer out of `slot`, and gives the tuple (owner, address, verdict, moves). The answer
 * lasts as long as its owner. */
WEND_API PyObject *glue_adopt(wend_answer **slot);

/* Makes the built-in function ask(goes_on, solver, map, question, table, start, goal, keywords),
 * which makes a request, solves it, and gives what glue_adopt gives. It takes the solver and the
 * map by their addresses, and `table` is a dict with the names that the keywords may have.
 *
 * `helpers` is a tuple of two functions. spell(table, keywords) gives a list for glue_set_all, and
 * fail(address) raises the exception for a wend_error. */
WEND_API PyObject *glue_asker(PyObject *helpers);

/* Many values in one call (bulk.c) */

/* `settings` is a list of names with their values: [("breaks", "2"), ("to", "3,5")]. */
WEND_API wend_status glue_set_all(wend_request *request, PyObject *settings, wend_error *error);

/* A list of (row, col). */
WEND_API PyObject *glue_cell_list(const wend_cell *cells, size_t count);

/* A value a cell, row by row. glue_map_costs gives up, with false, at a cost that is no byte. */
WEND_API void glue_map_kinds(const wend_map *map, uint8_t *kinds);
WEND_API void glue_map_thin_walls(const wend_map *map, uint8_t *sides);
WEND_API bool glue_map_costs(const wend_map *map, uint8_t *costs);
WEND_API void glue_map_real_costs(const wend_map *map, double *costs);

/* A stream of open_memstream, which begins as zeros. glue_write is a wend_write_fn that takes it as
 * its context. glue_close frees it, and returns what was written as a bytes object. */
typedef struct glue_output {
    void *stream;
    char *bytes;
    size_t size;
} glue_output;

WEND_API bool glue_write(void *context, const void *bytes, size_t size);
WEND_API PyObject *glue_close(glue_output *output);
