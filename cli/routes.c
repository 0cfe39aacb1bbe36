/* wend routes: prints each route as it is found, and keeps none of them. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cases.h"
#include "output.h"
#include "picture.h"
#include "progress.h"
#include "stop.h"
#include "wend/output.h"

enum { MOST_ROUTES_DRAWN = 100 };

static const double seconds_between_flushes = 0.005;

typedef struct listing {
    const map_case *current;
    bool json;
    bool is_on_terminal;
    char members[32]; /* for each line of JSON */
    int64_t printed;
    wend_answer *last; /* NULL until there is one */
    wend_reason stop;  /* the limit that ended it, if any */
    double next_flush;
    progress_line progress;
} listing;

static const char *rule_text(const arguments *given, const char *name) {
    return flag_text(given, wend_setting_find(wend_rule, name));
}

/* Before the first route, it is that of the search, or of the count that a sample needs. */
static void show_progress(listing *self, double now, const wend_progress *progress) {
    double deadline = self->current->deadline;
    char remark[48];
    (void)snprintf(remark, sizeof remark, ", %" PRId64 " listed", self->printed);
    if (!self->printed) progress_show_query(&self->progress, now, progress, deadline);
    else progress_show(&self->progress, now, (double)self->printed, "routes", -1, deadline, remark);
}

/* The routes so far go out while the next is looked for, many in one write if they come fast. */
static wend_poll_result poll_listing(void *context, const wend_progress *progress) {
    listing *self = context;
    double now = wend_host_seconds(), deadline = self->current->deadline;
    if (now >= self->next_flush) {
        self->next_flush = now + seconds_between_flushes;
        if (!output_is_wanted()) return WEND_STOP_CANCELLED;
        if (progress_is_due(&self->progress, now)) show_progress(self, now, progress);
    }
    return poll_deadline(&deadline, progress);
}

static void print_json(const listing *self, const wend_answer *answer) {
    const map_case *current = self->current;
    wend_write_json(answer, current->map, wend_request_read_options(current->given->request),
                    self->members, 0, output_write, NULL, NULL);
}

static void print_route(listing *self, const wend_answer *answer) {
    if (self->is_on_terminal) progress_clear(&self->progress);
    if (self->json) print_json(self, answer);
    else wend_write_details(answer, output_write, NULL, NULL);
    self->printed++;
}

/* Printing is not the solver's work, and may take far longer, so this polls after each route too.
 */
static wend_status print_routes(listing *self, wend_solver *solver, wend_error *error) {
    const map_case *current = self->current;
    limit_solver(solver, current);
    wend_solver_set_poll(solver, poll_listing, self);
    TRY(wend_routes_begin(solver, current->map, wend_request_query(current->given->request),
                          error));
    while (!output_failure()) {
        wend_answer *answer = NULL;
        TRY(wend_routes_next(solver, &answer, error));
        if (!answer) break;
        wend_answer_destroy(self->last);
        self->last = answer;
        if (wend_answer_verdict(answer) == WEND_UNKNOWN) self->stop = wend_answer_reason(answer);
        if (wend_answer_verdict(answer) != WEND_YES) break;
        print_route(self, answer);
        if (wend_answer_at_least(answer)) break;
        wend_poll_result result = poll_listing(self, NULL);
        if (result == WEND_CONTINUE) continue;
        self->stop = result == WEND_STOP_CANCELLED ? WEND_REASON_CANCELLED : WEND_REASON_TIME_LIMIT;
        break;
    }
    return WEND_OK;
}

static void print_summary(const listing *self) {
    bool one = self->printed == 1;
    if (rule_text(self->current->given, "sample"))
        output_format("Yes: %" PRId64 " %s drawn at random.", self->printed,
                      one ? "route was" : "routes were");
    else if (wend_answer_at_least(self->last))
        output_format("Yes: that is the first %" PRId64 ", and there may be more; --limit all "
                      "lists every route.",
                      self->printed);
    else if (one) output_text("Yes: that is the only route.");
    else output_format("Yes: those are all %" PRId64 " routes.", self->printed);
}

/* Once a route has been printed, every line of JSON has one, and the rest goes to standard error.
 */
static void print_ending(const listing *self) {
    const char *plural = self->printed == 1 ? "" : "s";
    if (self->printed && self->stop) {
        bool has_text = wend_answer_verdict(self->last) == WEND_UNKNOWN;
        if (self->stop != WEND_REASON_CANCELLED)
            report("stopped after %" PRId64 " route%s: %s", self->printed, plural,
                   has_text ? wend_answer_reason_text(self->last) : wend_limit_text(self->stop));
    } else if (!self->json) {
        if (self->printed) print_summary(self);
        else wend_write_sentence(self->last, output_write, NULL, NULL);
        wend_write_assumptions(self->last, self->current->map, output_write, NULL, NULL);
        output_text("\n");
        for (size_t i = 0; wend_answer_note(self->last, i); i++)
            print_note(wend_answer_note(self->last, i));
    } else if (!self->printed) {
        print_json(self, self->last);
    } else if (wend_answer_at_least(self->last) && !rule_text(self->current->given, "limit")) {
        report("that is the first %" PRId64
               ", and there may be more; --limit all lists every route",
               self->printed);
    }
}

/* The same question, for no more routes than were printed and can be drawn. */
static wend_status ask_for_sheet(const listing *self, wend_request **request, wend_error *error) {
    const arguments *given = self->current->given;
    TRY(wend_request_create(NULL, WEND_ROUTES, request, error));
    for (const given_flag *each = given->flags; each < given->flags + given->flag_count; each++)
        if (is_among(wend_rule, each->flag) && strcmp(each->flag->name, "no-route") != 0)
            TRY(wend_request_set(*request, each->flag->name, each->value, error));
    if (!self->stop && self->printed <= MOST_ROUTES_DRAWN) return WEND_OK;
    char most[24];
    (void)snprintf(most, sizeof most, "%" PRId64,
                   self->printed < MOST_ROUTES_DRAWN ? self->printed : MOST_ROUTES_DRAWN);
    return wend_request_set(*request, rule_text(given, "sample") ? "sample" : "limit", most, error);
}

/* The listing has kept none of its routes, so the first of them are found again. */
static wend_status draw_sheet(const map_case *current, void *context, const file_output *output,
                              wend_error *error) {
    const listing *self = context;
    wend_request *request = NULL;
    wend_solver *solver = NULL;
    wend_answer *answer = NULL;
    wend_status status = ask_for_sheet(self, &request, error);
    if (status == WEND_OK) status = wend_solver_create(wend_host_allocator(), &solver, error);
    if (status == WEND_OK) {
        limit_solver(solver, current);
        wend_solver_set_poll(solver, output->poll, output->context);
        status = wend_solve(solver, current->map, wend_request_query(request), &answer, error);
    }
    wend_solver_destroy(solver);
    if (status == WEND_OK) status = draw_picture(current, answer, output, error);
    wend_answer_destroy(answer);
    wend_request_destroy(request);
    return status;
}

static exit_code end_listing(listing *self) {
    if (output_failure()) return EXIT_SYSTEM;
    print_ending(self);
    exit_code code = self->stop ? EXIT_UNKNOWN : self->printed ? EXIT_YES : EXIT_NO;
    if (!self->printed) return worse(code, save_picture(self->current, self->last));
    return worse(code, save_file(self->current, &picture_file, draw_sheet, self));
}

static exit_code list_case(void *context, const map_case *current) {
    (void)context;
    listing self = {current, .json = flag_given(current->given, &flag_json),
                    .is_on_terminal = isatty(STDOUT_FILENO),
                    .progress = progress_begin(wend_host_seconds())};
    if (is_one_of_several(current))
        (void)snprintf(self.members, sizeof self.members, "\"case\":%" PRId64, current->number);
    wend_solver *solver = NULL;
    wend_error error;
    wend_status status = wend_solver_create(wend_host_allocator(), &solver, &error);
    if (status == WEND_OK) status = print_routes(&self, solver, &error);
    wend_solver_destroy(solver);
    progress_clear(&self.progress);
    if (status != WEND_OK && self.printed) self.stop = wend_status_reason(status);
    exit_code code =
        status == WEND_OK || self.stop ? end_listing(&self) : report_case_error(current, &error);
    wend_answer_destroy(self.last);
    return code;
}

static exit_code run_routes(const arguments *given) {
    wend_error error;
    if (wend_query_validate(wend_request_query(given->request), &error) != WEND_OK)
        return report_error(&error);
    output_allow_closing();
    return for_each_case(given, list_case, NULL);
}

const command command_routes = {
    .name = "routes",
    .usage = "[MAP] [--limit N|all] [--sample N [--seed S]]",
    .summary = "the routes themselves, or a random sample of them",
    .details = "Lists the routes that enter no cell twice, each once and as soon as it is found: a "
               "line with its ends and its moves as letters of UDLR, or with --json an answer with "
               "its route. With --sample, each is drawn uniformly from all routes, so one may "
               "repeat. At a time or memory limit, what was printed stands and the exit code is 3. "
               "--picture draws the first routes as a sheet. " ROUTE_RULES,
    .example = "wend routes examples/doors.txt --moves shortest\n"
               "wend routes examples/doors.txt --to any --sample 3 --seed 7 --json",
    .question = WEND_ROUTES,
    .takes = TAKES_OWN_RULES | TAKES_LIMITS | TAKES_JOBS | TAKES_READ_OPTIONS,
    .flags = FLAGS(&flag_json, &flag_picture),
    .most_operands = 1,
    .run = run_routes,
};
