#include "contests.h"
#include "output.h"
#include "stop.h"

static exit_code generate(const arguments *given, wend_judge *judge) {
    (void)given;
    double never = deadline_after(0);
    wend_error error;
    wend_judge_set_poll(judge, poll_deadline, &never);
    wend_status status = wend_judge_generate(judge, output_write, NULL, &error);
    if (status == WEND_ERROR_CANCELLED) return report_failure(EXIT_UNKNOWN, "cancelled");
    return status == WEND_OK ? EXIT_YES : report_error(&error);
}

static exit_code run_gen(const arguments *given) { return with_judge(given, generate); }

const command command_gen = {
    .name = "gen",
    .usage = "ID [--seed N]",
    .summary = "a legal input for an online judge",
    .details = "Prints an input that keeps to the statement of the problem ID, and is the same for "
               "a seed on every machine. With --save it writes pairs of inputs and answers, as "
               "online-judge-tools tests against them.",
    .example = "wend gen boj2206 --kind maze --size 9x21\nwend gen boj14442 --count 20 --save test",
    .judge_options = WEND_FOR_GENERATE,
    .least_operands = 1,
    .most_operands = 1,
    .run = run_gen,
};
