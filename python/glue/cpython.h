/* The part of CPython's stable ABI that the glue uses, declared here so that building needs no
 * Python headers and one library serves every version. */
#pragma once

#include <stddef.h>

typedef struct PyObject PyObject;
typedef struct PyThreadState PyThreadState;

typedef struct PyMethodDef {
    const char *name;
    PyObject *(*function)(PyObject *self, PyObject *arguments);
    int flags;
    const char *doc;
} PyMethodDef;

enum { METH_VARARGS = 1 };

/* Only their addresses are used. */
extern PyObject _Py_NoneStruct; /* NOLINT(*-reserved-identifier,cert-dcl*): CPython's own name */
extern PyObject PyLong_Type, PyTuple_Type;

PyThreadState *PyEval_SaveThread(void);
void PyEval_RestoreThread(PyThreadState *thread);

int PyErr_CheckSignals(void);
PyObject *PyErr_Occurred(void);
PyObject *PyErr_NoMemory(void);

PyObject *PyCFunction_NewEx(PyMethodDef *definition, PyObject *self, PyObject *module);
int PyArg_ParseTuple(PyObject *arguments, const char *format, ...);
PyObject *Py_BuildValue(const char *format, ...);
PyObject *PyObject_CallFunction(PyObject *callable, const char *format, ...);

PyObject *PyObject_Type(PyObject *object);
int PyObject_IsTrue(PyObject *object);
void PyObject_GC_Track(void *object);
void PyObject_GC_UnTrack(void *object);
void Py_DecRef(PyObject *object);

PyObject *PyLong_FromLong(long value);
PyObject *PyLong_FromVoidPtr(void *pointer);
long PyLong_AsLongAndOverflow(PyObject *number, int *overflows);
void *PyLong_AsVoidPtr(PyObject *number);

PyObject *PyBytes_FromStringAndSize(const char *bytes, ptrdiff_t size);
const char *PyUnicode_AsUTF8AndSize(PyObject *text, ptrdiff_t *size);

PyObject *PyTuple_Pack(ptrdiff_t size, ...);
ptrdiff_t PyTuple_Size(PyObject *tuple);
PyObject *PyTuple_GetItem(PyObject *tuple, ptrdiff_t index);

PyObject *PyList_New(ptrdiff_t size);
ptrdiff_t PyList_Size(PyObject *list);
PyObject *PyList_GetItem(PyObject *list, ptrdiff_t index);
int PyList_SetItem(PyObject *list, ptrdiff_t index, PyObject *item);

PyObject *PyDict_GetItem(PyObject *dict, PyObject *key);
int PyDict_Next(PyObject *dict, ptrdiff_t *at, PyObject **key, PyObject **value);

PyObject *PyCapsule_New(void *pointer, const char *name, void (*destroy)(PyObject *capsule));
void *PyCapsule_GetPointer(PyObject *capsule, const char *name);
