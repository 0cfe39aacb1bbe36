/* wend batch: many questions about one map. */
#include "allowance.h"
#include "base/error.h"
#include "batch/crew.h"
#include "ceiling.h"
#include "flags.h"
#include "request.h"

static wend_status check_flags(const arguments *given, limits *bounds, wend_error *error) {
    if (!input_path(given, 0) && !input_path(given, 1))
        return wn_fail(error, WEND_ERROR_ARGUMENT, "MAP and QUERIES cannot both be standard input");
    WN_TRY(read_limits(given, bounds, error));
    return check_query_flags(given, error);
}

static wend_status read_plain_map(query_source *source, double seconds, reading **plain,
                                  wend_error *error) {
    wend_read_options *options = NULL;
    wend_status status = make_read_options(source->given, &options, error);
    if (status != WEND_OK) {
        wend_read_options_destroy(options);
        return status;
    }
    guard_begin(BATCH_WORDS, seconds);
    status = shelf_borrow(&source->maps, options, plain, error);
    guard_end();
    return status;
}

static exit_code run_on_map(query_source *source, allowance *memory, limits bounds) {
    memory->limit = ceiling_begin(bounds.bytes);
    wend_error unread;
    batch_plan plan = {.source = source,
                       .jobs = jobs_under_ceiling(bounds.jobs),
                       .memory = memory->limit,
                       .unread = &unread};
    wend_status status = read_plain_map(source, bounds.seconds, &plan.plain, &unread);
    /* The map may have a character that only the queries define. */
    bool queries_may_help =
        status == WEND_ERROR_INPUT && unread.line && shelf_can_read_again(&source->maps);
    if (status != WEND_OK && !queries_may_help)
        return report_error_or_unknown(BATCH_WORDS, &unread);
    plan.map_memory = memory->used;
    exit_code code = answer_all(&plan);
    shelf_return(&source->maps, plan.plain);
    return code;
}

static exit_code run_batch(const arguments *given) {
    limits bounds;
    wend_error error;
    if (check_flags(given, &bounds, &error) != WEND_OK) return report_error(&error);
    catch_interrupts();
    allowance memory = {0};
    query_source source = {.given = given, .scratch = wn_heap_make(NULL, NULL)};
    shelf_begin(&source.maps, allocator_within(&memory), input_path(given, 0), true);
    wend_status status = intake_open(&source.in, NULL, input_path(given, 1), &error);
    exit_code code = status == WEND_OK ? run_on_map(&source, &memory, bounds)
                                       : report_error_or_unknown(BATCH_WORDS, &error);
    intake_close(&source.in);
    shelf_end(&source.maps);
    return code;
}

const command command_batch = {
    .name = "batch",
    .usage = "MAP [QUERIES] [--jobs N]",
    .summary = "many questions about one map: JSON Lines or a Moving AI .scen",
    .details =
        "Answers each line of QUERIES with a line of JSON, in order and as soon as it can. A query "
        "is an object with \"question\", members named as the flags are, and an \"id\" that is "
        "echoed. Flags given here are the defaults of each query that takes them, and limits apply "
        "to reading the map and to each query. The jobs share the memory limit. A bad line gets an "
        "\"error\", the rest are "
        "answered, and the exit code is 2.",
    .example = "wend batch examples/walls.txt examples/queries.jsonl --no-route\n"
               "echo '{\"question\":\"shortest\",\"breaks\":2}' | wend batch examples/walls.txt",
    .flags = FLAGS(&flag_jobs, &flag_breaks, &flag_moves, &flag_diagonal, &flag_break_cost,
                   &flag_nearest, &flag_by_moves, &flag_from, &flag_to, &flag_json, &flag_no_route,
                   &flag_time_limit, &flag_memory_limit, READING_FLAGS),
    .least_operands = 1,
    .most_operands = 2,
    .run = run_batch,
};
