/* The commands that ask one question of each map in a file. They differ only in that question. */
#include "cases.h"
#include "field_file.h"
#include "output.h"
#include "picture.h"
#include "progress.h"
#include "stop.h"
#include "text_picture.h"
#include "wend/output.h"

/* In cells. What a solver keeps after a larger map is needed for the picture or the next map. */
enum { SMALL_MAP = 64 * 64 };

typedef struct asking {
    bool hides_routes;
    wend_solver *solver;
    double deadline;
    progress_line progress;
} asking;

static wend_poll_result poll_query(void *context, const wend_progress *progress) {
    asking *ask = context;
    double now = wend_host_seconds();
    if (progress_is_due(&ask->progress, now))
        progress_show_query(&ask->progress, now, progress, ask->deadline);
    return poll_deadline(&ask->deadline, progress);
}

static wend_status solve_case(asking *ask, const map_case *current, wend_answer **answer,
                              wend_error *error) {
    wend_request *request = current->given->request;
    if (!ask->solver) TRY(wend_solver_create(wend_host_allocator(), &ask->solver, error));
    ask->deadline = current->deadline;
    ask->progress = progress_begin(wend_host_seconds());
    wend_solver_set_poll(ask->solver, poll_query, ask);
    limit_solver(ask->solver, current);
    wend_status status =
        wend_solve(ask->solver, current->map, wend_request_query(request), answer, error);
    progress_clear(&ask->progress);
    if ((int64_t)wend_map_rows(current->map) * wend_map_cols(current->map) > SMALL_MAP) {
        wend_solver_destroy(ask->solver);
        ask->solver = NULL;
    }
    return status;
}

static bool write_unless_interrupted(void *context, const void *bytes, size_t size) {
    return !was_interrupted() && output_write(context, bytes, size);
}

/* A field may take seconds to print, so Ctrl-C cuts it short. */
static exit_code print_json(const asking *ask, const map_case *current, const wend_answer *answer) {
    bool is_long = wend_answer_field(answer) && !ask->hides_routes && !was_interrupted();
    wend_status status =
        wend_write_json(answer, current->map, wend_request_read_options(current->given->request),
                        NULL, ask->hides_routes ? WEND_OUTPUT_NO_ROUTE : 0,
                        is_long ? write_unless_interrupted : output_write, NULL, NULL);
    if (status == WEND_OK || output_failure()) return exit_code_of(status);
    output_text("\n");
    return report_failure(EXIT_UNKNOWN, "the answer was cut short: it was cancelled");
}

/* A route that was kept for the picture would list its broken walls despite --no-route. */
static bool details_are_broken_walls(const wend_answer *answer) {
    size_t broken = 0, waypoints = 0, on_some = 0;
    wend_route_broken(wend_answer_route(answer), &broken);
    wend_answer_waypoints(answer, &waypoints);
    wend_answer_on_some(answer, &on_some);
    return broken && !waypoints && !on_some;
}

static exit_code print_answer(const asking *ask, const map_case *current,
                              const wend_answer *answer) {
    const arguments *given = current->given;
    if (flag_given(given, &flag_json)) return print_json(ask, current, answer);
    wend_write_sentence(answer, output_write, NULL, NULL);
    wend_write_assumptions(answer, current->map, output_write, NULL, NULL);
    output_text("\n");
    if (!ask->hides_routes || !details_are_broken_walls(answer))
        wend_write_details(answer, output_write, NULL, NULL);
    wend_write_waypoints_metres(answer, current->map, output_write, NULL, NULL);
    for (size_t i = 0; wend_answer_note(answer, i); i++) print_note(wend_answer_note(answer, i));
    if (ask->hides_routes) return EXIT_YES;
    return print_text_picture(current->map, answer, !flag_given(given, &flag_picture));
}

static exit_code exit_code_for(const wend_answer *answer) {
    if (wend_answer_verdict(answer) == WEND_UNKNOWN) return EXIT_UNKNOWN;
    bool is_count = wend_query_question(wend_answer_query(answer)) == WEND_COUNT;
    return wend_answer_verdict(answer) == WEND_YES || is_count ? EXIT_YES : EXIT_NO;
}

static exit_code answer_case(void *context, const map_case *current) {
    wend_answer *answer = NULL;
    wend_error error;
    if (solve_case(context, current, &answer, &error) != WEND_OK)
        return report_case_error(current, &error);
    exit_code code = worse(exit_code_for(answer), print_answer(context, current, answer));
    code = worse(code, save_field(current, answer));
    code = worse(code, save_picture(current, answer));
    wend_answer_destroy(answer);
    return code;
}

static exit_code run_question(const arguments *given) {
    wend_query *query = wend_request_query(given->request);
    wend_error error;
    if (wend_query_validate(query, &error) != WEND_OK) return report_error(&error);
    asking ask = {0};
    for (int i = 0; i < 2; i++) {
        const char *rule = i ? "no-route" : "length-only";
        ask.hides_routes |= flag_given(given, wend_setting_find(wend_rule, rule));
        /* A file holds the routes or the field that the text leaves out. */
        if (flag_given(given, &flag_picture) || flag_given(given, &flag_out))
            (void)wend_query_set(query, rule, "false", NULL);
    }
    exit_code code = for_each_case(given, answer_case, &ask);
    wend_solver_destroy(ask.solver);
    return code;
}

#define ASKS(which) ASKS_WITH(which, &flag_json, &flag_picture)
#define ASKS_WITH(which, ...)                                                                      \
    .question = (which),                                                                           \
    .takes = TAKES_OWN_RULES | TAKES_LIMITS | TAKES_JOBS | TAKES_READ_OPTIONS,                     \
    .flags = FLAGS(__VA_ARGS__), .most_operands = 1, .run = run_question

const command command_shortest = {
    .name = "shortest",
    .usage = "[MAP] [--breaks K|any]",
    .summary = "the cheapest route that breaks at most K walls",
    .details = "Finds the cheapest route with at most K breaks, and among those one with the "
               "fewest. Entering a wall, the goal included, is one break. When there is no route, "
               "it says how many breaks would give one.",
    .example = "wend shortest examples/walls.txt --breaks 1\n"
               "wend shortest examples/walls.txt --to 4,9 --diagonal clear --json",
    ASKS(WEND_SHORTEST),
};

const command command_tradeoff = {
    .name = "tradeoff",
    .usage = "[MAP] [--breaks K]",
    .summary = "what each further break saves",
    .details = "Starts from the fewest breaks that reach the goal, and lists each larger number of "
               "breaks that gives a cheaper route. The text picture shows the cheapest.",
    .example = "wend tradeoff examples/walls.txt",
    ASKS(WEND_TRADEOFF),
};

const command command_distances = {
    .name = "distances",
    .usage = "[MAP] [--within C] [--out FILE]",
    .summary = "the cost of reaching every cell",
    .details = "Gives the cost of the cheapest route to each cell from the nearest start, or with "
               "--toward the cost of getting there from each open cell. It takes the rules of "
               "shortest. With --within, it searches only the area that it reaches.",
    .example = "wend distances examples/walls.txt --breaks 1\n"
               "wend distances examples/walls.txt --toward 4,9 --within 6 --json",
    ASKS_WITH(WEND_DISTANCES, &flag_json, &flag_picture, &flag_out),
};

const command command_walls = {
    .name = "walls",
    .usage = "[MAP]",
    .summary = "what breaking each wall would save",
    .details = "Lists each wall that would make the route cheaper if it alone were broken, best "
               "first. The verdict is yes if there is a route with at most one break. The route "
               "that it gives is the best with none.",
    .example = "wend walls examples/walls.txt",
    ASKS(WEND_WALLS),
};

const command command_exact = {
    .name = "exact",
    .usage = "[MAP] --moves T|all [--breaks K]",
    .summary = "a route of exactly T moves",
    .details = "Finds a route of exactly T moves that enters no cell twice, or says why there is "
               "none. On a map with S and a header 'N M T', that T is the default. With --moves "
               "all, the route enters every open cell. " ROUTE_RULES,
    .example = "wend exact examples/doors.txt --moves 22\n"
               "wend exact examples/doors.txt --moves 16 --to any --via 4,2",
    ASKS(WEND_EXACT),
};

const command command_lengths = {
    .name = "lengths",
    .usage = "[MAP]",
    .summary = "every number of moves that has a route",
    .details = "Lists every T for which a route of exactly T moves exists. At a limit, it also "
               "lists those that are still undecided. " ROUTE_RULES,
    .example = "wend lengths examples/doors.txt",
    ASKS(WEND_LENGTHS),
};

const command command_longest = {
    .name = "longest",
    .usage = "[MAP]",
    .summary = "the longest route",
    .details = "Finds the longest route that enters no cell twice. At a limit, it gives the best "
               "so far and a length that no route can pass. " ROUTE_RULES,
    .example = "wend longest examples/doors.txt --time-limit 10\n"
               "wend longest examples/doors.txt --from any --to any",
    ASKS(WEND_LONGEST),
};

const command command_count = {
    .name = "count",
    .usage = "[MAP] [--moves T|A..B|shortest|all] [--at-most N]",
    .summary = "how many routes there are",
    .details =
        "Counts exactly the routes that enter no cell twice, or only those that --moves names. "
        "A count of 0 is the verdict no, and still exit code 0. A count of 1 or 2 shows its "
        "routes, so --at-most 2 gives a puzzle's only solution, or two that differ. " ROUTE_RULES,
    .example = "wend count examples/doors.txt --by-moves\n"
               "wend count examples/doors.txt --moves shortest --at-most 2",
    ASKS(WEND_COUNT),
};
