/* NumPy's .npy files: a signature, a version, a header that is a Python dict, and the raw array.
 *
 *     {'descr': '<i8', 'fortran_order': False, 'shape': (3, 4), }
 *
 * Each element is a cell, with the meaning that it would have in a table. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "read/file/load.h"
#include "read/npy/elements.h"
#include "read/text/cells.h"

enum { VERSION_AT = 6, HEADER_SIZE_AT = 8, LONGEST_HEADER = 1000, BATCH = 1024, NO_BYTE = 256 };

typedef struct array {
    const uint8_t *data;
    int64_t rows;
    int64_t cols;
    char type; /* NumPy's letter: b, i, u, f, or S and U for characters */
    int size;  /* of an element, in bytes */
    bool big_endian;
    bool columns_first;
} array;

static const char *value_of(const char *header, const char *key) {
    const char *at = strstr(header, key);
    return at ? at + strlen(key) + strspn(at + strlen(key), "'\": ") : "";
}

static bool parse_type(const char *text, array *a) {
    if (!*text || !strchr("<>|=", *text) || !text[1] || !strchr("biufSU", text[1])) return false;
    char *end = NULL;
    long count = strtol(text + 2, &end, 10);
    a->big_endian = *text == '>';
    a->type = text[1];
    bool is_number = strchr("iuf", a->type);
    if (!(count == 1 && a->type != 'f') && !(is_number && (count == 2 || count == 4 || count == 8)))
        return false;
    a->size = a->type == 'U' ? 4 : (int)count;
    return *end == '\'' || *end == '"';
}

static bool parse_shape(const char *text, array *a) {
    char *end = NULL;
    if (*text != '(') return false;
    a->rows = strtoll(text + 1, &end, 10);
    text = end + strspn(end, "L, ");
    a->cols = strtoll(text, &end, 10);
    return end > text && end[strspn(end, "L, ")] == ')';
}

static void read_header(wn_load *load, const wn_file *file, array *a) {
    const uint8_t *bytes = (const uint8_t *)file->bytes;
    if (!wn_is_npy(file->bytes, file->size)) wn_refuse(load, file, "this is no .npy file");
    size_t first = HEADER_SIZE_AT + (bytes[VERSION_AT] == 1 ? 2 : 4);
    uint64_t size = file->size < first
                        ? 0
                        : wn_number_in(bytes + HEADER_SIZE_AT, (int)first - HEADER_SIZE_AT, false);
    if (first + size > file->size) wn_refuse(load, file, "the array is truncated");
    char header[LONGEST_HEADER];
    (void)snprintf(header, sizeof header, "%.*s", (int)wn_min((int64_t)size, LONGEST_HEADER - 1),
                   file->bytes + first);
    const char *type = value_of(header, "descr");
    const char *shape = value_of(header, "shape");
    if (!parse_type(type, a))
        wn_refuse(load, file, "the array's dtype, %.*s, is not numbers, bools or single characters",
                  (int)strcspn(type, "'\""), type);
    if (!parse_shape(shape, a))
        wn_refuse(load, file, "a map has two dimensions, and this array's shape is %.*s)",
                  (int)strcspn(shape, ")"), shape);
    wn_must(load, wn_check_input_size(&load->reader->stream, 0, a->rows, a->cols, load->error));
    a->columns_first = *value_of(header, "fortran_order") == 'T';
    a->data = bytes + first + size;
    uint64_t held = file->size - first - size, needed = (uint64_t)(a->rows * a->cols * a->size);
    if (held != needed)
        wn_refuse(load, file, "the array is %s than its shape, %" PRId64 " x %" PRId64,
                  held < needed ? "truncated: shorter" : "longer", a->rows, a->cols);
}

static double half_precision(uint64_t bits) {
    int exponent = (int)(bits >> 10 & 31);
    double fraction = (double)(bits & 1023);
    double size = exponent ? ldexp(1024 + fraction, exponent - 25) : ldexp(fraction, -24);
    if (exponent == 31) size = fraction > 0 ? NAN : INFINITY;
    return bits >> 15 ? -size : size;
}

static bool holds_characters(const array *a) { return a->type == 'S' || a->type == 'U'; }

WN_INLINE double number_of_bits(const array *a, uint64_t bits) {
    union {
        uint64_t bits;
        double number;
    } wide = {bits};
    union {
        uint32_t bits;
        float number;
    } narrow = {(uint32_t)bits};
    if (a->type == 'f')
        return a->size == 8 ? wide.number : (a->size == 4 ? narrow.number : half_precision(bits));
    uint64_t sign = UINT64_C(1) << (8 * a->size - 1);
    return a->type == 'i' ? (double)(int64_t)((bits ^ sign) - sign) : (double)bits;
}

static wn_value value_of_bits(const array *a, uint64_t bits) {
    uint32_t code = (uint32_t)bits;
    if (a->type == 'S') return (wn_value){.code = code < 128 ? code : WN_BAD_BYTE + code};
    if (a->type == 'U') return (wn_value){.code = code < WN_BAD_BYTE ? code : 0};
    return wn_number_value(number_of_bits(a, bits));
}

/* The byte that stands for an element, or NO_BYTE: a float's number, and otherwise its bits. */
WN_INLINE uint64_t byte_for(const array *a, uint64_t bits) {
    if (a->type != 'f') return bits;
    double number = number_of_bits(a, bits);
    return !signbit(number) && number < NO_BYTE && number == (int)number ? (uint64_t)(int)number
                                                                         : NO_BYTE;
}

/* The usual sizes and order are each a single load. */
WN_INLINE uint64_t bits_at(const array *a, const uint8_t *at) {
    bool is_native = a->big_endian == (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__);
    uint64_t wide = 0;
    uint32_t narrow = 0;
    if (!is_native || a->size < 4) return wn_number_in(at, a->size, a->big_endian);
    if (a->size == 8) memcpy(&wide, at, sizeof wide);
    else memcpy(&narrow, at, sizeof narrow);
    return wide | narrow;
}

WN_INLINE void convert(const array *a, const uint8_t *at, int64_t step, int64_t count,
                       double *numbers) {
    for (int64_t i = 0; i < count; i++) numbers[i] = number_of_bits(a, bits_at(a, at + i * step));
}

static wend_status read_numbers(wn_sheet *sheet, const array *a, const wn_array_legend *legend,
                                const uint8_t *at, int64_t step, int64_t count) {
    double numbers[BATCH];
    /* The usual types are constants here, so that each gets a loop without tests. */
    if (a->type == 'f' && a->size == 8 && !a->big_endian)
        convert(&(const array){.type = 'f', .size = 8}, at, step, count, numbers);
    else if (a->type == 'f' && a->size == 4 && !a->big_endian)
        convert(&(const array){.type = 'f', .size = 4}, at, step, count, numbers);
    else convert(a, at, step, count, numbers);
    return wn_put_numbers(sheet, legend, numbers, (size_t)count);
}

/* Elements that fit a byte wait in `bytes`, so that they are packed many at a time. */
static wend_status read_cells(wn_sheet *sheet, const array *a, const wn_array_legend *legend,
                              wend_cell first, int64_t count) {
    int64_t step = a->size * (a->columns_first ? a->rows : 1);
    const uint8_t *at =
        a->data + first.col * step + first.row * a->size * (a->columns_first ? 1 : a->cols);
    if (step == 1) return wn_put_bytes(sheet, legend, at, (size_t)count);
    uint8_t bytes[BATCH];
    size_t held = 0;
    for (int64_t i = 0; i < count; i++) {
        uint64_t bits = bits_at(a, at + i * step), byte = byte_for(a, bits);
        if (byte < NO_BYTE) {
            bytes[held++] = (uint8_t)byte;
            continue;
        }
        if (held) WN_TRY(wn_put_bytes(sheet, legend, bytes, held));
        if (sheet->options->costs && !holds_characters(a))
            return read_numbers(sheet, a, legend, at + i * step, step, count - i);
        held = 0;
        WN_TRY(wn_sheet_put(sheet, value_of_bits(a, bits)));
    }
    return wn_put_bytes(sheet, legend, bytes, held);
}

static wend_status read_rows(wn_sheet *sheet, const array *a) {
    wn_array_legend legend;
    for (int byte = 0; byte < NO_BYTE; byte++)
        legend.values[byte] = a->type == 'f' ? wn_number_value(byte) : value_of_bits(a, byte);
    wn_learn_elements(sheet, &legend);
    for (wend_cell at = {0, 0}; at.row < a->rows; at.row++) {
        for (at.col = 0; at.col < a->cols; at.col += BATCH)
            WN_TRY(read_cells(sheet, a, &legend, at, wn_min(BATCH, a->cols - at.col)));
        WN_TRY(wn_sheet_end_row(sheet));
    }
    return WEND_OK;
}

void wn_load_npy(wn_load *load, const wn_file *file) {
    wend_reader *reader = load->reader;
    array a = {0};
    wn_must(load, wn_reader_set_format(reader, WN_FORMAT_NPY));
    read_header(load, file, &a);
    wn_must(load, wn_make_legend(reader, WN_FORMAT_NPY));
    reader->stream.line = 0;
    wn_sheet sheet = wn_sheet_make(reader);
    sheet.header.rows = a.rows;
    sheet.cells = (size_t)(a.rows * a.cols);
    wend_status status = read_rows(&sheet, &a);
    if (status == WEND_OK) status = wn_sheet_finish(&sheet, &load->map);
    wn_sheet_destroy(&sheet);
    wn_must(load, status == WEND_OK ? wn_mark_gaps(reader, load->map) : status);
}
