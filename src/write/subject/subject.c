#include "write/subject/subject.h"

#include "query/terms.h"

static bool is_a_lock_name(const wn_subject *subject, int letter) {
    for (int key = 0; key < WN_MOST_KEYS; key++)
        for (int is_door = 0; is_door < 2; is_door++)
            if ((subject->locks[key].names[is_door][0] | ' ') == letter) return true;
    return false;
}

static void name_locks(wn_subject *subject) {
    const wn_terms *terms = &subject->query->keys;
    int keys = 0;
    for (const char *text = wn_next_term(terms, NULL); text; text = wn_next_term(terms, text)) {
        wn_term term;
        if (keys == WN_MOST_KEYS || wn_parse_term(WN_RULE_keys, text, &term, NULL) != WEND_OK)
            break;
        for (int i = 0; i < 2; i++)
            if (term.cells[i].form == WN_CELL_CHARACTER)
                memcpy(subject->locks[keys].names[i], term.cells[i].character, 5);
        keys++;
    }
    for (int key = 0; key < keys; key++) {
        int letter = 'a';
        while (letter <= 'z' && is_a_lock_name(subject, letter)) letter++;
        for (int is_door = 0; is_door < 2; is_door++) {
            char *name = subject->locks[key].names[is_door];
            if (!*name) *name = (char)(letter > 'z' ? '?' : is_door ? letter - 'a' + 'A' : letter);
        }
    }
}

static void find_rules(wn_subject *subject, wn_run *run) {
    wend_status status =
        wn_find_features(subject->query, subject->map, &run->scratch, &subject->rules, NULL);
    if (status == WEND_ERROR_MEMORY) (void)wn_run_require(run, &run->scratch, NULL);
    subject->lacks_rules = status != WEND_OK;
    if (subject->lacks_rules) subject->rules = (wn_features){0};
    name_locks(subject);
    for (size_t i = 0; i < subject->rules.locks.count; i++) {
        wn_lock_cell lock = subject->rules.locks.items[i];
        subject->locks[lock.key].is_on_map[lock.is_door] = true;
    }
}

static void sample_costs(wn_sample *sample, wn_run *run, const wend_map *map) {
    double last = 1;
    for (wend_cell cell = {0, 0}; cell.row < map->rows; cell.row++)
        for (cell.col = 0; cell.col < map->cols; cell.col++) {
            if (!wn_spend(run, 1)) return;
            double cost = wn_real_cost(map, cell);
            if (cost != last && cost != 1 && wn_is_open(map, cell))
                wn_sample_add(sample, last = cost);
        }
}

static void fit_terrain(wn_subject *subject, wn_run *run) {
    wn_sample *sample = wn_take_zeroed(run, 1, sizeof *sample);
    if (!sample) return;
    sample_costs(sample, run, subject->map);
    subject->ones_are_open = sample->least > 1;
    if (sample->has_values && sample->least < 1) wn_sample_add(sample, 1);
    subject->terrain = wn_bands_by_rank(sample, WN_TERRAIN_BANDS);
    subject->has_fractions = sample->has_fractions;
    wn_release(run, sample);
}

bool wn_helpful_wall(const wn_subject *subject, size_t index, wend_thin_wall *wall, double *value) {
    double cost = 0, saves = 0;
    if (!wend_answer_wall(subject->answer, index, &wall->to, &cost, &saves)) return false;
    if (!wend_answer_thin_wall(subject->answer, index, wall)) wall->from = wall->to;
    *value = subject->heat_kind == WN_HEAT_SAVING ? saves : cost;
    if (!wn_is_cost(*value)) *value = 0;
    return true;
}

static wn_heat_kind heat_kind_of(const wn_subject *subject) {
    if (subject->distances)
        return subject->query->toward.count ? WN_HEAT_TO_TARGET : WN_HEAT_FROM_START;
    wend_cell wall;
    double cost = 0, saves = 0;
    if (!wend_answer_wall(subject->answer, 0, &wall, &cost, &saves)) return WN_HEAT_NONE;
    return saves >= 0 ? WN_HEAT_SAVING : WN_HEAT_WALL_COST;
}

const char *wn_heat_title(const wn_subject *subject) {
    switch (subject->heat_kind) {
    case WN_HEAT_SAVING: return "Saved by breaking the wall";
    case WN_HEAT_WALL_COST: return "Cost through the wall";
    case WN_HEAT_TO_TARGET:
        return subject->goals.count > 1 ? "Cost to the nearest target" : "Cost to the target";
    default:
        return subject->starts.count > 1 ? "Cost from the nearest start" : "Cost from the start";
    }
}

static void fit_heat(wn_subject *subject, wn_run *run, int32_t shades) {
    wn_sample *sample = wn_take_zeroed(run, 1, sizeof *sample);
    if (!sample) return;
    size_t cells = subject->distances ? (size_t)subject->map->rows * subject->map->cols : 0;
    for (size_t i = 0; i < cells && wn_spend(run, 2); i++)
        if (wn_is_cost(subject->distances[i])) wn_sample_add(sample, subject->distances[i]);
    wend_thin_wall wall;
    double value = 0;
    for (size_t i = 0; wn_helpful_wall(subject, i, &wall, &value) && wn_spend(run, 4); i++)
        wn_sample_add(sample, value);
    subject->heat = wn_bands_by_width(sample, shades, WN_FEW_HEAT_VALUES);

    wn_release(run, sample);
}

static void read_answer(wn_subject *subject, wn_run *run) {
    const wend_answer *answer = subject->answer;
    const wend_query *query = subject->query = wend_answer_query(answer);
    subject->starts.cells = wend_query_starts(query, &subject->starts.count);
    subject->goals.cells = query->toward.count ? wend_query_toward(query, &subject->goals.count)
                                               : wend_query_goals(query, &subject->goals.count);
    subject->via.cells = wend_query_via(query, &subject->via.count);
    subject->waypoints.cells = wend_answer_waypoints(answer, &subject->waypoints.count);
    find_rules(subject, run);

    size_t count = 0;
    const wend_cell *cells = wend_answer_on_some(answer, &count);
    subject->on_some = wn_set_of(run, subject->map, cells, count);
    cells = wend_answer_on_every(answer, &count);
    subject->on_every = wn_set_of(run, subject->map, cells, count);
    if (wend_answer_route_count(answer) == 2)
        subject->differing = wn_cells_differing(run, subject->map, wend_answer_route_at(answer, 0),
                                                wend_answer_route_at(answer, 1));
    const wend_field *field = wend_answer_field(answer);
    if (wend_field_rows(field) == subject->map->rows &&
        wend_field_cols(field) == subject->map->cols)
        subject->distances = wend_field_costs(field);
    subject->heat_kind = heat_kind_of(subject);

    subject->has_reach = wend_answer_has_reach(answer);
    wend_reason reason = wend_answer_reason(answer);
    subject->counts_from_start = reason == WEND_REASON_PARITY && subject->starts.count;
    subject->chessboard = subject->counts_from_start ||
                          (reason == WEND_REASON_TOO_LONG && query->moves == WN_MOVES_ALL);
    subject->other_route = wend_answer_nearest(answer);
    if (!subject->other_route) subject->other_route = wend_answer_shortest(answer);
}

void wn_subject_init(wn_subject *subject, wn_run *run, const wend_map *map,
                     const wend_answer *answer, int32_t shades) {
    *subject = (wn_subject){.map = map, .answer = answer, .query = &wn_preset_query};
    subject->starts = (wn_cell_span){wend_map_start(map), wend_map_start(map) != NULL};
    subject->goals.cells = wend_map_goals(map, &subject->goals.count);
    if (answer) read_answer(subject, run);
    if (subject->heat_kind != WN_HEAT_NONE) fit_heat(subject, run, shades);
    if (wend_map_has_costs(map) && !subject->distances) fit_terrain(subject, run);
}
