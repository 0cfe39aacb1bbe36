/* wend puzzle: prints each level as it is made, and then draws the sheets. */
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "output.h"
#include "picture.h"
#include "progress.h"
#include "stop.h"
#include "wend/output.h"
#include "wend/puzzle.h"

static const flag flag_solutions = {.name = "solutions",
                                    .help = "also print the solutions, after the last level"};

static const flag flag_sheet = {
    .name = "picture",
    .value = "FILE",
    .help = "also draw a sheet to print, as FILE.svg or FILE.png, and its solutions as "
            "FILE-solutions.svg; more pages are FILE-2.svg, FILE-solutions-2.svg..."};

/* The first option is the kind, which is an operand here. */
static const flag *option_after_kind(size_t index) { return wend_puzzle_option(index + 1); }

typedef struct making {
    const arguments *given;
    bool json;
    wend_memory_cap memory; /* of the levels */
    wend_puzzle *puzzle;
    size_t printed;
    double deadline;
    progress_line progress;
} making;

static wend_poll_result poll_making(void *context, const wend_progress *progress) {
    making *self = context;
    if (!output_is_wanted()) return WEND_STOP_CANCELLED;
    double now = wend_host_seconds();
    if (self->printed && progress_is_due(&self->progress, now)) {
        char remark[48];
        (void)snprintf(remark, sizeof remark, ", %zu made", self->printed);
        progress_show(&self->progress, now, (double)self->printed, "levels", -1, self->deadline,
                      remark);
    }
    return poll_deadline(&self->deadline, progress);
}

static wend_status set_options(making *self, wend_error *error) {
    const arguments *given = self->given;
    wend_allocator allocator = wend_capped_allocator(&self->memory);
    TRY(wend_puzzle_create(&allocator, &self->puzzle, error));
    if (wend_puzzle_set(self->puzzle, "kind", operand(given, 0), NULL) != WEND_OK)
        return refuse(error, "the kind of puzzle must be one of %s, not '%s'",
                      wend_puzzle_option(0)->value, operand(given, 0));
    for (const given_flag *each = given->flags; each < given->flags + given->flag_count; each++)
        if (is_among(wend_puzzle_option, each->flag))
            TRY(wend_puzzle_set(self->puzzle, each->flag->name, each->value, error));
    return WEND_OK;
}

static void print_level(making *self, const wend_level *level) {
    if (self->progress.shown && isatty(STDOUT_FILENO)) progress_clear(&self->progress);
    if (self->json) {
        wend_level_write_json(level, output_write, NULL, NULL);
    } else {
        if (!self->printed) output_format("%s\n", wend_level_instructions(level));
        output_text("\n");
        wend_level_write_text(level, false, output_write, NULL, NULL);
    }
    self->printed++;
}

static wend_status print_levels(making *self, wend_solver *solver, wend_error *error) {
    wend_solver_set_poll(solver, poll_making, self);
    wend_solver_set_jobs(solver, wend_host_jobs(wend_request_limits(self->given->request).jobs));
    for (;;) {
        const wend_level *level = NULL;
        wend_solver_set_memory_limit(solver, wend_memory_cap_left(&self->memory));
        TRY(wend_puzzle_next(self->puzzle, solver, &level, error));
        if (!level) return WEND_OK;
        print_level(self, level);
    }
}

static void print_solutions(const making *self) {
    if (self->json || !flag_given(self->given, &flag_solutions)) return;
    for (size_t i = 0; i < self->printed && !output_failure(); i++) {
        output_text("\n");
        wend_level_write_text(wend_puzzle_level(self->puzzle, i), true, output_write, NULL, NULL);
    }
}

/* One file of --picture. */
typedef struct sheet {
    const wend_puzzle *puzzle;
    size_t page;
    bool solved;
    char suffix[48];
    file_kind kind;
} sheet;

static const file_kind *name_sheet(sheet *file) {
    int size = snprintf(file->suffix, sizeof file->suffix, "%s", file->solved ? "-solutions" : "");
    if (file->page)
        (void)snprintf(file->suffix + size, sizeof file->suffix - (size_t)size, "-%zu",
                       file->page + 1);
    file->kind = picture_file;
    file->kind.flag = &flag_sheet;
    file->kind.label = file->solved ? "Solutions" : "Sheet";
    file->kind.suffix = file->suffix;
    return &file->kind;
}

static wend_status draw_sheet(const map_case *current, void *context, const file_output *output,
                              wend_error *error) {
    (void)current;
    const sheet *file = context;
    wend_picture *picture = NULL;
    TRY(wend_puzzle_draw(NULL, file->puzzle, file->page, file->solved, &picture, error));
    return write_picture(picture, output, error);
}

/* Whether the files of so many pages could be saved. */
static exit_code check_sheets(const arguments *given, size_t pages) {
    exit_code code = EXIT_YES;
    for (size_t i = 0; i < 2 * pages && code == EXIT_YES; i++)
        code = check_file(&(map_case){.given = given},
                          name_sheet(&(sheet){.page = i / 2, .solved = i % 2}));
    return code;
}

static exit_code save_sheets(const making *self) {
    if (!flag_given(self->given, &flag_sheet)) return EXIT_YES;
    size_t pages = wend_puzzle_pages(self->puzzle);
    bool follows_interrupt = was_interrupted();
    exit_code code = check_sheets(self->given, pages);
    if (pages && !self->json) output_text("\n");
    for (size_t i = 0; i < 2 * pages && code == EXIT_YES; i++) {
        if (was_interrupted() != follows_interrupt)
            return report_failure(EXIT_UNKNOWN, "not every page was drawn: it was cancelled");
        sheet file = {self->puzzle, i / 2, .solved = i % 2};
        code = save_file(&(map_case){.given = self->given}, name_sheet(&file), draw_sheet, &file);
    }
    return code;
}

/* Every line of JSON is a level, so the cause of an early end goes to standard error. */
static exit_code report_early_end(const making *self, const wend_error *error) {
    char undone[64];
    (void)snprintf(undone, sizeof undone, "stopped after %zu level%s", self->printed,
                   self->printed == 1 ? "" : "s");
    return report_error_or_undone(undone, error);
}

static exit_code make_levels(making *self) {
    wend_error error;
    if (set_options(self, &error) != WEND_OK) return report_early_end(self, &error);
    exit_code code = check_sheets(self->given, 1);
    if (code != EXIT_YES) return code;
    wend_solver *solver = NULL;
    wend_status status = wend_solver_create(wend_host_allocator(), &solver, &error);
    if (status == WEND_OK) status = print_levels(self, solver, &error);
    wend_solver_destroy(solver);
    progress_clear(&self->progress);
    print_solutions(self);
    if (!output_flush()) return EXIT_SYSTEM;
    code = status == WEND_OK ? EXIT_YES : report_early_end(self, &error);
    return worse(code, save_sheets(self));
}

static exit_code run_puzzle(const arguments *given) {
    wend_limits limits = wend_request_limits(given->request);
    catch_interrupts();
    output_allow_closing();
    making self = {given, flag_given(given, &flag_json),
                   .memory.limit = wend_host_limit_process(limits.bytes),
                   .deadline = deadline_after(limits.seconds),
                   .progress = progress_begin(wend_host_seconds())};
    exit_code code = make_levels(&self);
    wend_puzzle_destroy(self.puzzle);
    return code;
}

const command command_puzzle = {
    .name = "puzzle",
    .usage = "fill|checkpoints|exact|bombs --size RxC [--seed S] [--count N]",
    .summary = "levels that have exactly one solution, and sheets to print",
    .details = "Makes levels that are proved to have one solution, and have no clue to spare. In "
               "fill, a line from S enters every open cell. In checkpoints, it also passes numbers "
               "in order. In exact, it reaches G in exactly so many moves. In bombs, it is the "
               "shortest way to G through so many walls. A seed gives the same levels on every "
               "machine. The time limit is for all of them together; at a limit, those that were "
               "printed stand and are drawn, and the exit code is 3.",
    .example = "wend puzzle fill --size 6 --count 2 --solutions\n"
               "wend puzzle checkpoints --size 7x9 --difficulty hard --seed 5 --json",
    .takes = TAKES_LIMITS | TAKES_JOBS,
    .options = option_after_kind,
    .flags = FLAGS(&flag_solutions, &flag_json, &flag_sheet),
    .least_operands = 1,
    .most_operands = 1,
    .run = run_puzzle,
};
