/* The six commands that ask one question of a map. They differ only in their flags. */
#include "ask.h"
#include "flags.h"
#include "picture.h"
#include "request.h"

#define COMMON_FLAGS                                                                               \
    &flag_from, &flag_to, &flag_json, &flag_no_route, &flag_picture, &flag_time_limit,             \
        &flag_memory_limit, &flag_jobs, READING_FLAGS

const command *command_of(wend_question question) {
    static const command *const by_question[] = {
        [WEND_SHORTEST] = &command_shortest, [WEND_TRADEOFF] = &command_tradeoff,
        [WEND_EXACT] = &command_exact,       [WEND_LENGTHS] = &command_lengths,
        [WEND_LONGEST] = &command_longest,   [WEND_COUNT] = &command_count};
    return by_question[question];
}

static exit_code run_question(const arguments *given) {
    wend_question question = WEND_SHORTEST;
    while (command_of(question) != given->command) question++;
    return ask_question(given, question);
}

const command command_shortest = {
    .name = "shortest",
    .usage = "[MAP] [--breaks K|any]",
    .summary = "the cheapest route that breaks at most K walls",
    .details = "Finds the cheapest route with at most K breaks, and among those one with the "
               "fewest. Entering a wall, the goal included, is one break. When there is no route, "
               "it says how many breaks would give one.",
    .example = "wend shortest examples/walls.txt --breaks 1\n"
               "wend shortest examples/walls.txt --to 4,9 --diagonal clear --json",
    .flags = FLAGS(&flag_breaks, &flag_diagonal, &flag_break_cost, &flag_nearest, COMMON_FLAGS),
    .most_operands = 1,
    .run = run_question,
};

const command command_tradeoff = {
    .name = "tradeoff",
    .usage = "[MAP] [--breaks K]",
    .summary = "what each further break saves",
    .details = "Starts from the fewest breaks that reach the goal, and lists each larger number of "
               "breaks that gives a cheaper route. The text picture shows the cheapest.",
    .example = "wend tradeoff examples/walls.txt",
    .flags = FLAGS(&flag_breaks, &flag_diagonal, &flag_break_cost, COMMON_FLAGS),
    .most_operands = 1,
    .run = run_question,
};

const command command_exact = {
    .name = "exact",
    .usage = "[MAP] --moves T [--breaks K]",
    .summary = "a route of exactly T moves",
    .details = "Finds a route of exactly T moves that enters no cell twice, or says why there is "
               "none. On a map with S and a header 'N M T', that T is the default.",
    .example = "wend exact examples/doors.txt --moves 22",
    .flags = FLAGS(&flag_moves, &flag_breaks, COMMON_FLAGS),
    .idle_flags = FLAGS(&flag_diagonal, &flag_break_cost),
    .most_operands = 1,
    .run = run_question,
};

const command command_lengths = {
    .name = "lengths",
    .usage = "[MAP]",
    .summary = "every number of moves that has a route",
    .details = "Lists every T for which a route of exactly T moves exists. At a limit, it also "
               "lists those that are still undecided.",
    .example = "wend lengths examples/doors.txt",
    .flags = FLAGS(COMMON_FLAGS),
    .idle_flags = FLAGS(&flag_breaks, &flag_diagonal, &flag_break_cost),
    .most_operands = 1,
    .run = run_question,
};

const command command_longest = {
    .name = "longest",
    .usage = "[MAP]",
    .summary = "the longest route",
    .details = "Finds the longest route that enters no cell twice. At a limit, it gives the best "
               "so far and a length that no route can pass.",
    .example = "wend longest examples/doors.txt --time-limit 10",
    .flags = FLAGS(COMMON_FLAGS),
    .idle_flags = FLAGS(&flag_breaks, &flag_diagonal, &flag_break_cost),
    .most_operands = 1,
    .run = run_question,
};

const command command_count = {
    .name = "count",
    .usage = "[MAP] [--moves T]",
    .summary = "how many routes there are",
    .details = "Counts exactly the routes that enter no cell twice, or only those of T moves. A "
               "count of 0 is the verdict no, and still exit code 0.",
    .example = "wend count examples/doors.txt --by-moves",
    .flags = FLAGS(&flag_moves, &flag_by_moves, COMMON_FLAGS),
    .idle_flags = FLAGS(&flag_breaks, &flag_diagonal, &flag_break_cost),
    .most_operands = 1,
    .run = run_question,
};
