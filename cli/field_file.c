#include "field_file.h"

#include "wend/output.h"

const flag flag_out = {.name = "out",
                       .value = "FILE",
                       .help =
                           "also save the costs, as FILE.npy or FILE.csv, with inf where out of "
                           "reach; several cases give FILE-1.npy, FILE-2.npy..."};

const file_kind field_file = {&flag_out,        "field", "Field", "the field was not saved",
                              {".npy", ".csv"}, NULL};

static wend_status write_field(const map_case *current, void *answer, const file_output *output,
                               wend_error *error) {
    (void)current;
    return (output->format ? wend_field_write_csv : wend_field_write_npy)(
        wend_answer_field(answer), output->write, output->context, error);
}

exit_code save_field(const map_case *current, wend_answer *answer) {
    if (!wend_answer_field(answer)) return EXIT_YES;
    return save_file(current, &field_file, write_field, answer);
}
