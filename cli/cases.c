#include "cases.h"

#include <unistd.h>

#include "as_flags.h"
#include "field_file.h"
#include "output.h"
#include "picture.h"
#include "stop.h"
#include "wend/formats.h"

static exit_code report_failed_case(const arguments *given, const wend_error *error) {
    const char *question = given->command->takes & TAKES_OWN_RULES ? given->command->name : NULL;
    return report_error_or_unknown(question, flag_given(given, &flag_json), error);
}

static exit_code check_files(const map_case *current) {
    exit_code code = check_file(current, &picture_file);
    return code == EXIT_YES ? check_file(current, &field_file) : code;
}

static exit_code visit_cases(map_case *current, wend_reader *reader, const wend_memory_cap *memory,
                             case_fn visit, void *context) {
    const arguments *given = current->given;
    exit_code code = EXIT_YES;
    current->reader = reader;
    double read_by = 0;
    wend_reader_set_poll(reader, flush_and_poll, &read_by);
    while (code != EXIT_SYSTEM && output_flush()) {
        wend_error error;
        current->deadline = deadline_after(wend_request_limits(given->request).seconds);
        read_by = current->deadline + WEND_READING_GRACE;
        if (wend_reader_next(reader, &current->map, &error) != WEND_OK)
            return worse(code, report_failed_case(given, &error));
        if (!current->map) break;
        current->memory_left = wend_memory_cap_left(memory);
        if (++current->number > 1 && !flag_given(given, &flag_json)) output_text("\n");
        exit_code refusal = check_files(current);
        if (refusal == EXIT_YES) code = worse(code, visit(context, current));
        wend_map_destroy(current->map);
        if (refusal != EXIT_YES) return worse(code, refusal);
        if (was_interrupted()) return worse(code, EXIT_UNKNOWN);
    }
    return code;
}

exit_code for_each_case(const arguments *given, case_fn visit, void *context) {
    map_case current = {.given = given};
    exit_code code = check_files(&current);
    if (code != EXIT_YES) return code;
    const char *path = input_path(given, 0);
    if (!path && isatty(STDIN_FILENO))
        report("no MAP was named, so type or paste one, and end it with Ctrl-D");
    catch_interrupts();
    wend_memory_cap memory = {
        .limit = wend_host_limit_process(wend_request_limits(given->request).bytes)};
    wend_allocator allocator = wend_capped_allocator(&memory);
    wend_reader *reader = NULL;
    wend_error error;
    if (wend_reader_open(&allocator, path, wend_request_read_options(given->request), &reader,
                         &error) != WEND_OK)
        return report_failed_case(given, &error);
    code = visit_cases(&current, reader, &memory, visit, context);
    wend_reader_destroy(reader);
    return code;
}

void limit_solver(wend_solver *solver, const map_case *current) {
    wend_solver_set_memory_limit(solver, current->memory_left);
    wend_solver_set_jobs(solver, wend_host_jobs(wend_request_limits(current->given->request).jobs));
}

exit_code report_case_error(const map_case *current, const wend_error *error) {
    if (exit_code_of(error->status) == EXIT_SYSTEM)
        return report_failed_case(current->given, error);
    const char *path = input_path(current->given, 0);
    wend_error placed;
    wend_error_set_input(&placed, path ? path : "standard input", wend_reader_line(current->reader),
                         "%s", error->message);
    return report_error(&placed);
}

void print_note(const char *note) { output_labelled("Note", as_flags(note).text); }
