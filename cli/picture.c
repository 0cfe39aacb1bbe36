#include "picture.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "wend/formats.h"

const flag flag_picture = {
    .name = "picture",
    .value = "FILE",
    .help = "also draw it, as FILE.svg or FILE.png; several cases give FILE-1.svg, FILE-2.svg..."};

const file_kind picture_file = {&flag_picture,    "picture", "Picture", "the picture was not drawn",
                                {".svg", ".png"}, NULL};

/* Without its folder, which would tell a picture's readers about this machine. */
static void name_map(const map_case *current, char *name, size_t size) {
    const char *path = input_path(current->given, 0);
    const char *file = path ? basename(path) : "";
    if (!is_one_of_several(current)) (void)snprintf(name, size, "%s", file);
    else
        (void)snprintf(name, size, "%s%s %" PRId64, file, path ? ", case" : "Case",
                       current->number);
}

static wend_status lay_out(const map_case *current, wend_answer *answer, const file_output *output,
                           wend_picture **picture, wend_error *error) {
    wend_solver *solver = NULL;
    TRY(wend_solver_create(wend_host_allocator(), &solver, error));
    wend_solver_set_poll(solver, output->poll, output->context);
    wend_solver_set_memory_limit(solver, current->memory_left);
    wend_status status = answer ? wend_explain(solver, current->map, answer, error) : WEND_OK;
    wend_solver_destroy(solver);
    TRY(status);
    char name[NAME_MAX + 32];
    name_map(current, name, sizeof name);
    return wend_picture_create_polled(NULL, current->map, answer, name, output->poll,
                                      output->context, picture, error);
}

wend_status write_picture(wend_picture *picture, const file_output *output, wend_error *error) {
    wend_status status =
        output->format
            ? wend_picture_write_png(NULL, picture, output->write, output->context, error)
            : wend_picture_write_svg(picture, output->write, output->context, error);
    wend_picture_destroy(picture);
    return status;
}

wend_status draw_picture(const map_case *current, void *answer, const file_output *output,
                         wend_error *error) {
    wend_picture *picture = NULL;
    TRY(lay_out(current, answer, output, &picture, error));
    return write_picture(picture, output, error);
}

exit_code save_picture(const map_case *current, wend_answer *answer) {
    return save_file(current, &picture_file, draw_picture, answer);
}
