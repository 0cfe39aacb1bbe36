#include "contests.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "output.h"
#include "stop.h"
#include "text_picture.h"
#include "wend/output.h"

const flag flag_seed = {.name = "seed",
                        .value = "N",
                        .help = "another seed gives other inputs (default: 1)",
                        .type = WEND_TYPE_INTEGER,
                        .most = INT64_MAX};

wend_status choose_judge(const arguments *given, const wn_judge **judge, wend_error *error) {
    const char *id = operand(given, 0);
    if (!id)
        return wn_fail(error, WEND_ERROR_ARGUMENT, "name a judge; 'wend judge --list' lists them");
    for (size_t i = 0; (*judge = wn_judge_at(i)); i++)
        if (strcasecmp((*judge)->id, id) == 0 ||
            ((*judge)->other_id && strcasecmp((*judge)->other_id, id) == 0))
            return WEND_OK;
    const char *best = NULL;
    for (size_t i = 0; wn_judge_at(i); i++) best = wend_suggest(id, wn_judge_at(i)->id, best);
    return wn_fail(error, WEND_ERROR_ARGUMENT,
                   "there is no judge '%s'; %s%s%s'wend judge --list' lists them", id,
                   best ? "the nearest is " : "", best ? best : "", best ? ", and " : "");
}

wend_status read_seed(const arguments *given, int64_t *seed, wend_error *error) {
    *seed = 1;
    return flag_integer(given, &flag_seed, seed, error);
}

exit_code print_explanation(wn_answerer *answerer, const wn_case *item) {
    const wend_answer *answer = NULL;
    wend_error error;
    if (wn_explain_case(answerer, item, &answer, &error) != WEND_OK)
        return report_error_or_undone("the answer was not explained", &error);
    if (!answer) return EXIT_UNKNOWN;
    wend_write_sentence(answer, output_write, NULL, NULL);
    output_text("\n");
    wend_write_details(answer, output_write, NULL, NULL);
    return print_text_picture(item->map, answer, false);
}

wend_status prepare_folder(const char *folder, wend_error *error) {
    char path[PATH_MAX];
    int length = snprintf(path, sizeof path, "%s/", folder);
    if (!*folder || length >= PATH_MAX)
        return wn_fail(error, WEND_ERROR_ARGUMENT, "'%s' cannot be the name of a folder", folder);
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, 0777) != 0 && access(path, F_OK) != 0) break;
        *slash = '/';
    }
    if (strlen(path) == (size_t)length && access(path, W_OK) == 0) return WEND_OK;
    return wn_fail(error, errno == ENOTDIR ? WEND_ERROR_ARGUMENT : WEND_ERROR_IO,
                   "cannot write in the folder %s: %s", folder, strerror(errno));
}

/* Returns an errno, or 0. */
static int write_new_file(const char *path, const wn_text *text) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) return errno;
    int failure = write_fully(file, text->bytes, text->size) ? 0 : errno;
    if (close(file) != 0 && !failure) failure = errno;
    if (failure) unlink(path);
    return failure;
}

wend_status save_pair(const char *folder, const char *stem, const wn_text *input,
                      const wn_text *expected, char path[PATH_MAX], wend_error *error) {
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    int failure = EEXIST;
    for (int copy = 1; failure == EEXIST; copy++) {
        char number[16] = "", answer_path[PATH_MAX];
        if (copy > 1) (void)snprintf(number, sizeof number, "_%d", copy);
        bool fits =
            snprintf(path, PATH_MAX, "%s%s%s%s.in", folder, slash, stem, number) < PATH_MAX &&
            snprintf(answer_path, PATH_MAX, "%s%s%s%s.out", folder, slash, stem, number) < PATH_MAX;
        failure = fits ? write_new_file(path, input) : ENAMETOOLONG;
        if (failure) continue;
        failure = write_new_file(answer_path, expected);
        if (failure) unlink(path);
    }
    if (!failure) return WEND_OK;
    return wn_fail(error, WEND_ERROR_IO, "cannot write %s: %s", path, strerror(failure));
}
