/* Asks a question in one call, as a built-in function of CPython. Through ctypes, passing the
 * arguments alone would take longer than a search of 10 x 10 cells.
 *
 * The commonest arguments, whole numbers and pairs of them, are read here. Any other goes to
 * Python to be spelled. A step that leaves an exception behind gives WEND_ERROR_ARGUMENT. */
#include <inttypes.h>
#include <stdio.h>

#include "glue.h"

/* The places in the tuple that glue_asker gets */
enum { SPELL, FAIL };

typedef struct asking {
    PyObject *spell;
    PyObject *table;
    wend_request *request;
    wend_error error;
} asking;

static bool has_type(PyObject *value, const PyObject *type) {
    PyObject *own = PyObject_Type(value);
    Py_DecRef(own);
    return own == type;
}

static bool read_int(PyObject *value, int32_t *number) {
    if (!has_type(value, &PyLong_Type)) return false;
    int overflows = 0;
    long wide = PyLong_AsLongAndOverflow(value, &overflows);
    *number = (int32_t)wide;
    return !overflows && *number == wide && wide >= 0;
}

static bool read_cell(PyObject *value, wend_cell *cell) {
    return has_type(value, &PyTuple_Type) && PyTuple_Size(value) == 2 &&
           read_int(PyTuple_GetItem(value, 0), &cell->row) &&
           read_int(PyTuple_GetItem(value, 1), &cell->col);
}

static wend_status set_spelled(asking *self, const char *name, PyObject *value) {
    PyObject *settings = PyObject_CallFunction(self->spell, "O{sO}", self->table, name, value);
    if (!settings) return WEND_ERROR_ARGUMENT;
    wend_status status = glue_set_all(self->request, settings, &self->error);
    Py_DecRef(settings);
    return status;
}

static wend_status set_end(asking *self, const char *name, PyObject *value,
                           wend_status (*set)(wend_query *, wend_cell, wend_error *)) {
    wend_cell cell;
    if (value == &_Py_NoneStruct) return WEND_OK;
    if (!read_cell(value, &cell)) return set_spelled(self, name, value);
    return set(wend_request_query(self->request), cell, &self->error);
}

static wend_status set_keyword(asking *self, PyObject *key, PyObject *value) {
    const char *name = PyUnicode_AsUTF8AndSize(key, NULL);
    if (!name) return WEND_ERROR_ARGUMENT;
    int32_t number = 0;
    bool is_plain = read_int(value, &number) && PyDict_GetItem(self->table, key);
    const wend_setting *setting = is_plain ? wend_setting_find(wend_request_setting, name) : NULL;
    if (!setting || setting->type != WEND_TYPE_INTEGER) return set_spelled(self, name, value);
    char text[16];
    (void)snprintf(text, sizeof text, "%" PRId32, number);
    return wend_request_set(self->request, name, text, &self->error);
}

static wend_status set_arguments(asking *self, PyObject *start, PyObject *goal, PyObject *how) {
    wend_status status = set_end(self, "start", start, wend_query_set_start);
    if (status == WEND_OK) status = set_end(self, "goal", goal, wend_query_add_goal);
    PyObject *key = NULL, *value = NULL;
    for (ptrdiff_t at = 0; status == WEND_OK && PyDict_Next(how, &at, &key, &value);)
        status = set_keyword(self, key, value);
    return status;
}

static void destroy_answer(PyObject *capsule) {
    wend_answer_destroy(PyCapsule_GetPointer(capsule, NULL));
}

PyObject *glue_adopt(wend_answer **slot) {
    wend_answer *answer = *slot;
    PyObject *capsule = PyCapsule_New(answer, NULL, destroy_answer);
    if (!capsule) return NULL;
    *slot = NULL;
    return Py_BuildValue("NNiL", capsule, PyLong_FromVoidPtr(answer),
                         (int)wend_answer_verdict(answer),
                         (long long)wend_route_moves(wend_answer_route(answer)));
}

/* A converter for PyArg_ParseTuple, from an address as an int. */
static int to_pointer(PyObject *address, void **pointer) {
    *pointer = PyLong_AsVoidPtr(address);
    return *pointer || !PyErr_Occurred();
}

static PyObject *ask(PyObject *helpers, PyObject *arguments) {
    asking self;
    PyObject *goes_on = NULL, *start = NULL, *goal = NULL, *how = NULL;
    void *solver = NULL, *map = NULL;
    int question = 0;
    if (!PyArg_ParseTuple(arguments, "OO&O&iOOOO", &goes_on, to_pointer, &solver, to_pointer, &map,
                          &question, &self.table, &start, &goal, &how))
        return NULL;
    self.spell = PyTuple_GetItem(helpers, SPELL);

    wend_answer *answer = NULL;
    wend_status status = wend_request_create(NULL, question, &self.request, &self.error);
    if (status == WEND_OK) status = set_arguments(&self, start, goal, how);
    if (status == WEND_OK)
        status = glue_solve(goes_on, solver, map, self.request, &answer, &self.error);
    wend_request_destroy(self.request);

    PyObject *found = NULL;
    if (!PyErr_Occurred())
        found = status == WEND_OK ? glue_adopt(&answer)
                                  : PyObject_CallFunction(PyTuple_GetItem(helpers, FAIL), "N",
                                                          PyLong_FromVoidPtr(&self.error));
    wend_answer_destroy(answer);
    return found;
}

PyObject *glue_asker(PyObject *helpers) {
    static PyMethodDef definition = {"ask", ask, METH_VARARGS, NULL};
    return PyCFunction_NewEx(&definition, helpers, NULL);
}
