/* Reads LeetCode's cases: "[[0,1],[1,0]]", then any number, with or without "grid =" and "k =".
 * read/text/list.c parses the rows, and takes as cells only the problem's own tokens. */
#include <inttypes.h>

#include "contest/cases/cases.h"
#include "read/text/list.h"

typedef struct matrix {
    wn_sheet sheet; /* first, so that a pointer to it is also one to this */
    const wend_problem *problem;
} matrix;

/* Takes the word, in either case, if it comes next after white space and commas. */
static bool take(wn_stream *stream, const char *word) {
    wn_stream_skip_space(stream);
    wn_span text = wn_look_at(stream, strlen(word));
    bool found = wn_take_word(&text, word);
    stream->at = text.at;
    return found;
}

/* The legend knows each token by its first character, so -1 is '-'. */
static wend_status put_token(wn_sheet *sheet, wn_span item) {
    const wend_problem *problem = ((const matrix *)sheet)->problem;
    const char *fault = problem->ends == WN_ENDS_MARKED ? "is not -1, 0, 1 or 2" : "is not 0 or 1";
    for (wn_token token = 0; token < WN_TOKENS && problem->tokens[token]; token++)
        if (wn_is_word(item, problem->tokens[token]))
            fault = token == WN_TOKEN_START && sheet->has_start ? "is a second start" : NULL;
    if (!fault) return wn_sheet_put(sheet, (wn_value){.code = *item.at});
    return wn_sheet_fail(sheet, "grid[%" PRId32 "][%" PRId64 "] %s", sheet->bottom,
                         sheet->row.length, fault);
}

static wend_status read_grid(wn_sheet *sheet, wend_map **map) {
    while (!sheet->odd.right && take(sheet->stream, "[")) WN_TRY(wn_read_list_row(sheet, ']'));
    if (sheet->odd.right)
        return wn_sheet_fail(
            sheet, "grid[%" PRId32 "] has %" PRId64 " cell%s, but grid[0] has %" PRId64,
            sheet->bottom - 1, sheet->odd.right, wn_plural(sheet->odd.right), sheet->first.right);
    if (sheet->map && take(sheet->stream, "]")) return wn_sheet_finish(sheet, map);
    return wn_sheet_fail(
        sheet, "the grid must be an array of rows with all its brackets, such as [[0,1],[1,0]]");
}

wend_status wn_read_matrix(wn_case_reader *cases, wn_case *item, wend_error *error) {
    const wend_problem *problem = cases->problem;
    wn_stream *stream = cases->stream;
    take(stream, "input:");
    if (take(stream, "grid")) take(stream, "=");
    if (!take(stream, "["))
        return wn_stream_fail(stream, error, "%s begins with a grid such as [[0,1],[1,0]]",
                              problem->ids[0]);
    /* A sheet needs a reader. This one has no options, and leaves polling to the stream. */
    wend_reader reader = {.heap.allocator = stream->heap->allocator,
                          .options = &(wend_read_options){0},
                          .run = wn_run_make(NULL, NULL),
                          .legend = &cases->legend};
    matrix grid = {wn_sheet_make(&reader), problem};
    grid.sheet.stream = stream;
    grid.sheet.error = error;
    grid.sheet.put_item = put_token;
    wend_status status = read_grid(&grid.sheet, &item->map);
    wn_sheet_destroy(&grid.sheet);
    if (status != WEND_OK || !problem->number_name) return status;
    if (take(stream, problem->number_name)) take(stream, "=");
    return wn_stream_number(stream, problem->number_name, 0, INT64_MAX, &item->number, error);
}
