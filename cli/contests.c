#include "contests.h"

#include "output.h"
#include "stop.h"
#include "text_picture.h"
#include "wend/output.h"

exit_code with_judge(const arguments *given, exit_code (*use)(const arguments *, wend_judge *)) {
    const char *id = operand(given, 0);
    wend_judge *judge = NULL;
    wend_error error;
    wend_host_allow_padding(16 << 20); /* enough for the few blocks of a judge's largest input */
    wend_status status = id ? wend_judge_create(wend_host_allocator(), id, &judge, &error)
                            : refuse(&error, "name a judge");
    if (status == WEND_ERROR_ARGUMENT)
        return report_failure(EXIT_BAD_INPUT, "%s; 'wend judge --list' lists them", error.message);
    for (const given_flag *each = given->flags; each < given->flags + given->flag_count; each++)
        if (status == WEND_OK && is_among(wend_judge_option, each->flag))
            status = wend_judge_set(judge, each->flag->name, each->value, &error);
    catch_interrupts();
    exit_code code = status == WEND_OK ? use(given, judge) : report_error(&error);
    wend_judge_destroy(judge);
    return code;
}

exit_code print_explanation(const wend_map *map, const wend_answer *answer) {
    wend_write_sentence(answer, output_write, NULL, NULL);
    output_text("\n");
    wend_write_details(answer, output_write, NULL, NULL);
    return print_text_picture(map, answer, false);
}
