#include "cases.h"

#include <unistd.h>

#include "allowance.h"
#include "base/error.h"
#include "ceiling.h"
#include "flags.h"
#include "machine.h"
#include "output.h"
#include "picture.h"
#include "request.h"
#include "wend/formats.h"

typedef struct case_file {
    map_case current;
    allowance memory;
    wend_reader *reader;
} case_file;

static wend_status read_case(case_file *file, wend_error *error) {
    map_case *current = &file->current;
    wend_allocator allocator = allocator_within(&file->memory);
    wend_status status = WEND_OK;
    guard_begin(current->words, current->limits.seconds);
    current->began = machine_seconds();
    if (!file->reader)
        status = wend_reader_open(&allocator, input_path(current->given, 0), current->options,
                                  &file->reader, error);
    if (status == WEND_OK) status = wend_reader_next(file->reader, &current->map, error);
    guard_end();
    current->reader = file->reader;
    current->number++;
    current->memory_left = allowance_left(&file->memory);
    return status;
}

static exit_code visit_cases(case_file *file, case_fn visit, void *context) {
    exit_code code = EXIT_YES;
    while (code != EXIT_SYSTEM && !output_failed()) {
        wend_error error;
        wend_status status = read_case(file, &error);
        if (status != WEND_OK)
            return worse(code, report_error_or_unknown(file->current.words, &error));
        if (!file->current.map) break;
        if (file->current.number > 1 && !file->current.words.json) output_text("\n");
        exit_code refusal = check_picture(&file->current);
        if (refusal == EXIT_YES) code = worse(code, visit(context, &file->current));
        wend_map_destroy(file->current.map);
        if (refusal != EXIT_YES) return worse(code, refusal);
        if (was_interrupted()) return worse(code, EXIT_UNKNOWN);
    }
    return code;
}

exit_code for_each_case(const arguments *given, const char *question, case_fn visit,
                        void *context) {
    const last_words words = {.question = question, .json = flag_given(given, &flag_json)};
    case_file file = {.current = {.given = given, .words = words}};
    wend_read_options *options = NULL;
    wend_error error;
    wend_status status = read_limits(given, &file.current.limits, &error);
    if (status == WEND_OK) status = make_read_options(given, &options, &error);
    exit_code code =
        status == WEND_OK ? check_picture(&file.current) : report_error_or_unknown(words, &error);
    if (code == EXIT_YES) {
        if (!input_path(given, 0) && isatty(STDIN_FILENO))
            report("no MAP was named, so type or paste one, and end it with Ctrl-D");
        catch_interrupts();
        file.current.options = options;
        file.memory.limit = ceiling_begin(file.current.limits.bytes);
        code = visit_cases(&file, visit, context);
    }
    wend_reader_destroy(file.reader);
    wend_read_options_destroy(options);
    return code;
}

exit_code report_case_error(const map_case *current, const wend_error *error) {
    if (exit_code_of(error->status) == EXIT_SYSTEM)
        return report_error_or_unknown(current->words, error);
    const char *path = input_path(current->given, 0);
    wend_error placed;
    wn_describe_input(&placed, path ? path : "standard input", wend_reader_line(current->reader),
                      "%s", error->message);
    return report_error(&placed);
}

void print_reader_notes(const wend_reader *reader) {
    const char *note = NULL;
    for (size_t i = 0; (note = wend_reader_note(reader, i)); i++) {
        output_text("Note: ");
        output_printable(note);
        output_text("\n");
    }
}
