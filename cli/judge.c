#include "contests.h"
#include "output.h"
#include "stop.h"

static const flag flag_list = {.name = "list", .help = "list the judges"};
static const flag flag_explain = {
    .name = "explain", .help = "after each answer, show the route or say why there is none"};
static const flag flag_whole_time = {
    .name = "time-limit",
    .value = "S",
    .help = "stop after S seconds in all, with exit code 3 and the answers so far"};

typedef struct explaining {
    bool has_begun;
    exit_code code;
} explaining;

/* Whoever is typing the input wants the answers so far. */
static wend_poll_result flush_and_poll(void *context, const wend_progress *progress) {
    (void)context, (void)progress;
    output_flush();
    return was_interrupted() ? WEND_STOP_CANCELLED : WEND_CONTINUE;
}

/* A blank line parts each explanation from the next case's line. */
static bool write_apart(void *context, const void *line, size_t size) {
    if (((explaining *)context)->has_begun) output_text("\n");
    return output_write(NULL, line, size);
}

static bool explain(void *context, const wend_map *map, const wend_answer *answer) {
    explaining *state = context;
    *state = (explaining){true, print_explanation(map, answer)};
    return state->code == EXIT_YES;
}

static exit_code answer_file(const arguments *given, wend_judge *judge) {
    wend_limits limits = wend_request_limits(given->request);
    bool explains = flag_given(given, &flag_explain);
    explaining state = {0};
    wend_error error;
    if (flag_amount(given, &flag_whole_time, &limits.seconds, &error) != WEND_OK)
        return report_error(&error);
    if (limits.bytes) wend_host_limit_process(limits.bytes);
    wend_judge_set_poll(judge, flush_and_poll, NULL);
    if (wend_judge_answer(judge, input_path(given, 1), limits,
                          explains ? write_apart : output_write, explains ? explain : NULL, &state,
                          &error) == WEND_OK)
        return state.code;
    return wend_status_reason(error.status) ? report_failure(EXIT_UNKNOWN, "%s", error.message)
                                            : report_error(&error);
}

static exit_code run_judge(const arguments *given) {
    if (!flag_given(given, &flag_list)) return with_judge(given, answer_file);
    const wend_problem *each;
    for (size_t i = 0; (each = wend_problem_at(i)); i++)
        output_format("%-9s %-19s %s\n", wend_problem_id(each, 0), wend_problem_title(each),
                      wend_problem_summary(each));
    return EXIT_YES;
}

const command command_judge = {
    .name = "judge",
    .usage = "ID [FILE]",
    .summary = "exactly what an online judge expects",
    .details = "Answers an input of the problem ID as its judge expects, and prints nothing else. "
               "After a header it reads the cells whatever white space lies between, and input "
               "past the judge's limits is answered too.",
    .example = "wend judge --list\nprintf '2 3\\n010\\n110\\n' | wend judge boj2206 --explain",
    .flags = FLAGS(&flag_list, &flag_explain, &flag_whole_time),
    .judge_options = WEND_FOR_ANSWER,
    .takes = TAKES_LIMITS | TAKES_JOBS,
    .most_operands = 2,
    .run = run_judge,
};
