/* The costs of a field as a file that NumPy, pandas or a spreadsheet opens. */
#include <inttypes.h>
#include <math.h>

#include "wend/output.h"
#include "write/sink.h"

/* The signature, version 1.0, and the size of the header: 118, so that the array begins at 128. */
static const char npy_start[] = "\x93NUMPY\1\0\x76\0";

wend_status wend_field_write_npy(const wend_field *field, wend_write_fn write, void *context,
                                 wend_error *error) {
    enum { STRETCH = 1 << 16 };
    if (!field || !write) return wn_fail_null(error);
    const int32_t rows = wend_field_rows(field), cols = wend_field_cols(field);
    wn_sink sink;
    wn_sink_begin(&sink, write, context);
    wn_put_bytes(&sink, npy_start, sizeof npy_start - 1);
    wn_phrase header =
        wn_say("{'descr': '%cf8', 'fortran_order': False, 'shape': (%" PRId32 ", %" PRId32 "), }",
               __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? '>' : '<', rows, cols);
    wn_put_format(&sink, "%-117s\n", header.text);
    for (int64_t at = 0, cells = (int64_t)rows * cols; at < cells && !sink.failed; at += STRETCH)
        wn_put_bytes(&sink, (const char *)(wend_field_costs(field) + at),
                     (size_t)wn_min(STRETCH, cells - at) * sizeof(double));
    return wn_sink_end(&sink, error);
}

wend_status wend_field_write_csv(const wend_field *field, wend_write_fn write, void *context,
                                 wend_error *error) {
    if (!field || !write) return wn_fail_null(error);
    const int32_t rows = wend_field_rows(field), cols = wend_field_cols(field);
    const double *cost = wend_field_costs(field);
    wn_sink sink;
    wn_sink_begin(&sink, write, context);
    for (int32_t row = 0; row < rows && !sink.failed; row++)
        for (int32_t col = 0; col < cols && !sink.failed; col++, cost++) {
            if (isinf(*cost)) wn_put(&sink, "inf");
            else wn_put_real(&sink, *cost);
            wn_put_bytes(&sink, col + 1 < cols ? "," : "\n", 1);
        }
    return wn_sink_end(&sink, error);
}
