#include "ask.h"

#include "base/error.h"
#include "cases.h"
#include "ceiling.h"
#include "flags.h"
#include "machine.h"
#include "output.h"
#include "pages.h"
#include "picture.h"
#include "progress.h"
#include "request.h"
#include "text_picture.h"
#include "wend/output.h"

/* In cells. What a solver keeps after a larger map is needed for the picture or the next map. */
enum { SMALL_MAP = 64 * 64 };

typedef struct asking {
    wend_question question;
    wend_solver *solver;
    double deadline;
    progress_line progress;
} asking;

static wend_poll_result poll_query(void *context, const wend_progress *progress) {
    asking *ask = context;
    double now = machine_seconds();
    if (was_interrupted()) return WEND_STOP_CANCELLED;
    if (now >= ask->deadline) return WEND_STOP_TIME_LIMIT;
    if (progress_is_due(&ask->progress, now))
        progress_show_query(&ask->progress, now, progress, ask->deadline);
    return WEND_CONTINUE;
}

static wend_status solve_case(asking *ask, const map_case *current, const wend_query *query,
                              wend_answer **answer, wend_error *error) {
    if (!ask->solver) WN_TRY(wend_solver_create(&page_allocator, &ask->solver, error));
    ask->deadline = current->began + current->limits.seconds;
    ask->progress = progress_begin(current->began);
    wend_solver_set_poll(ask->solver, poll_query, ask);
    wend_solver_set_memory_limit(ask->solver, current->memory_left);
    wend_solver_set_jobs(ask->solver, jobs_under_ceiling(current->limits.jobs));
    wend_status status = wend_solve(ask->solver, current->map, query, answer, error);
    progress_clear(&ask->progress);
    if ((int64_t)wend_map_rows(current->map) * wend_map_cols(current->map) > SMALL_MAP) {
        wend_solver_destroy(ask->solver);
        ask->solver = NULL;
    }
    return status;
}

static exit_code print_answer(const map_case *current, const wend_answer *answer) {
    bool no_route = flag_given(current->given, &flag_no_route);
    if (flag_given(current->given, &flag_json))
        return exit_code_of(wend_write_json(answer, current->map, current->options, NULL,
                                            no_route ? WEND_OUTPUT_NO_ROUTE : 0, output_write, NULL,
                                            NULL));
    const wend_query *query = wend_answer_query(answer);
    wend_write_sentence(answer, output_write, NULL, NULL);
    wend_write_assumptions(answer, current->map, output_write, NULL, NULL);
    if (wend_reader_default_breaks(current->reader) > 0 &&
        !takes_breaks(wend_query_question(query)))
        output_text(" The map's header allows breaks, but this question takes none.");
    output_text("\n");
    bool details_are_walls = wend_answer_route(answer) != NULL;
    if (!no_route || !details_are_walls) wend_write_details(answer, output_write, NULL, NULL);
    print_reader_notes(current->reader);
    if (no_route) return EXIT_YES;
    return print_text_picture(current->map, answer, !flag_given(current->given, &flag_picture));
}

static exit_code exit_code_for(const wend_answer *answer) {
    if (wend_answer_verdict(answer) == WEND_UNKNOWN) return EXIT_UNKNOWN;
    bool is_count = wend_query_question(wend_answer_query(answer)) == WEND_COUNT;
    return wend_answer_verdict(answer) == WEND_YES || is_count ? EXIT_YES : EXIT_NO;
}

static exit_code answer_case(void *context, const map_case *current) {
    asking *ask = context;
    wend_query *query = NULL;
    wend_answer *answer = NULL;
    wend_error error;
    wend_status status = make_query(current->given, ask->question, &query, &error);
    if (status == WEND_OK)
        status = fit_query(current->given, current->map, current->reader, query, &error);
    if (status == WEND_OK) status = solve_case(ask, current, query, &answer, &error);
    wend_query_destroy(query);
    if (status != WEND_OK) return report_case_error(current, &error);
    exit_code code = worse(exit_code_for(answer), print_answer(current, answer));
    code = worse(code, save_picture(current, answer));
    wend_answer_destroy(answer);
    return code;
}

exit_code ask_question(const arguments *given, wend_question question) {
    wend_error error;
    if (check_query_flags(given, &error) != WEND_OK) return report_error(&error);
    asking ask = {.question = question};
    exit_code code = for_each_case(given, wend_question_name(question), answer_case, &ask);
    wend_solver_destroy(ask.solver);
    return code;
}
