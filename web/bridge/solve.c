/* Answers one question for the page. */
#include "host.h"

/* A phone's browser may end a page that takes much more. */
enum { MEMORY_LIMIT = 512 << 20 };

/* Writes the table of rules: a line of the stream "names" for each, and in "questions" the 32 bits
 * that say which questions take it. */
EXPORT("rules") void bridge_rules(void);

/* `cells` holds a wend_kind a byte, and is overwritten. `rules` holds names, each followed by its
 * value, and ends with an empty name: "to\0" "3,5\0" "breaks\0" "2\0" "\0". Writes the streams
 * "json", "sentence" and "details", and the evidence for a no if that is asked for; or "error". */
EXPORT("solve")
void bridge_solve(uint8_t *cells, const char *rules, int32_t rows, int32_t cols,
                  wend_question question, bool explains);

void bridge_rules(void) {
    for (size_t i = 0; wend_rule(i); i++) {
        write_line("names", wend_rule(i)->name);
        host_write("questions", &wend_rule(i)->questions, sizeof(uint32_t));
    }
}

static bool write_stream(void *stream, const void *bytes, size_t size) {
    host_write(stream, bytes, size);
    return true;
}

static wend_poll_result poll_host(void *context, const wend_progress *progress) {
    (void)context;
    bool in_time = host_poll(
        wend_progress_fraction(progress), (int32_t)wend_progress_best(progress),
        (int32_t)wend_progress_at_most(progress), (int32_t)wend_progress_undecided(progress));
    return in_time ? WEND_CONTINUE : WEND_STOP_TIME_LIMIT;
}

static bool set_rules(wend_query *query, const char *name, wend_error *error) {
    while (*name) {
        const char *value = name + strlen(name) + 1;
        if (wend_query_set(query, name, value, error) != WEND_OK) return false;
        name = value + strlen(value) + 1;
    }
    return true;
}

static bool solve(const wend_map *map, const wend_query *query, bool explains, wend_answer **answer,
                  wend_error *error) {
    wend_solver *solver = NULL;
    if (wend_solver_create(NULL, &solver, error) != WEND_OK) return false;
    wend_solver_set_memory_limit(solver, MEMORY_LIMIT);
    wend_solver_set_poll(solver, poll_host, NULL);
    wend_status status = wend_solve(solver, map, query, answer, error);
    wend_solver_set_poll(solver, NULL, NULL);
    /* If this fails, the answer still holds, and is drawn without its evidence. */
    if (status == WEND_OK && explains) (void)wend_explain(solver, map, *answer, NULL);
    wend_solver_destroy(solver);
    return status == WEND_OK;
}

static bool write_answer(const wend_answer *answer, wend_error *error) {
    return wend_write_json(answer, NULL, NULL, NULL, 0, write_stream, "json", error) == WEND_OK &&
           wend_write_sentence(answer, write_stream, "sentence", error) == WEND_OK &&
           wend_write_details(answer, write_stream, "details", error) == WEND_OK;
}

/* "shortest" gets the cells of that route, and "reach" a byte for each cell of the map. */
static void write_evidence(const wend_answer *answer, int32_t rows, int32_t cols, uint8_t *reach) {
    size_t count = 0;
    const wend_cell *shortest = wend_route_cells(wend_answer_shortest(answer), &count);
    if (shortest) host_write("shortest", shortest, count * sizeof *shortest);
    if (!wend_answer_has_reach(answer)) return;
    for (int32_t i = 0; i < rows * cols; i++)
        reach[i] = wend_answer_reaches(answer, (wend_cell){i / cols, i % cols});
    host_write("reach", reach, (size_t)rows * cols);
}

void bridge_solve(uint8_t *cells, const char *rules, int32_t rows, int32_t cols,
                  wend_question question, bool explains) {
    static const uint8_t kinds[256] = {WEND_OPEN, WEND_WALL, WEND_SOLID};
    wend_map *map = NULL;
    wend_query *query = NULL;
    wend_answer *answer = NULL;
    wend_error error;
    bool done =
        wend_map_from_bytes(NULL, rows, cols, cells, cols, 1, kinds, &map, &error) == WEND_OK &&
        wend_query_create(NULL, question, &query, &error) == WEND_OK &&
        set_rules(query, rules, &error) && solve(map, query, explains, &answer, &error) &&
        write_answer(answer, &error);
    if (done) write_evidence(answer, rows, cols, cells);
    else write_line("error", error.message);
    wend_answer_destroy(answer);
    wend_query_destroy(query);
    wend_map_destroy(map);
}
