/* Lays the lists of a query's features out by cell. */
#include "check/walks/ground.h"

static bool add_steps(wn_ground *ground) {
    static const wend_cell usual[] = {{0, 1}, {1, 0},  {0, -1}, {-1, 0},
                                      {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    const wend_query *query = ground->query;
    ground->steps = ground->features->steps.items;
    ground->step_count = ground->features->steps.count;
    if (ground->step_count) return true;
    wn_step *steps = wn_take(ground->run, WN_COUNT_OF(usual), sizeof *steps);
    for (size_t i = 0; steps && i < WN_COUNT_OF(usual); i++)
        steps[i] = (wn_step){usual[i], i < 4 ? 1 : query->diagonal_cost, WEND_NONE};
    ground->steps = steps;
    ground->step_count = query->diagonal == WEND_DIAGONAL_NEVER ? 4 : 8;
    return steps;
}

/* Chains the links that leave each cell, and those that enter it. */
static bool add_links(wn_ground *ground) {
    const wn_link *links = ground->features->links.items;
    size_t count = ground->features->links.count;
    for (int backward = 0; count && backward < 2; backward++) {
        uint32_t *first = wn_take_zeroed(ground->run, wn_ground_size(ground), sizeof *first);
        uint32_t *next = wn_take(ground->run, count, sizeof *next);
        if (!first || !next) return false;
        for (size_t i = 0; i < count; i++) {
            size_t index = wn_ground_index(ground, backward ? links[i].to : links[i].from);
            next[i] = first[index];
            first[index] = (uint32_t)i + 1;
        }
        ground->first_link[backward] = first;
        ground->next_link[backward] = next;
    }
    return true;
}

static bool add_locks(wn_ground *ground) {
    const wn_lock_cell *locks = ground->features->locks.items;
    size_t count = ground->features->locks.count;
    uint32_t with_door = 0;
    for (size_t i = 0; i < count; i++) with_door |= (uint32_t)locks[i].is_door << locks[i].key;
    if (!with_door) return true;
    ground->keys = wn_take_zeroed(ground->run, wn_ground_size(ground), sizeof *ground->keys);
    ground->doors = wn_take_zeroed(ground->run, wn_ground_size(ground), sizeof *ground->doors);
    if (!ground->keys || !ground->doors) return false;
    int64_t reach = ground->query->size - 1;
    for (const wn_lock_cell *lock = locks; lock < locks + count; lock++) {
        uint32_t *masks = lock->is_door ? ground->doors : ground->keys;
        for (wend_cell at = lock->cell; at.row >= wn_max(0, lock->cell.row - reach); at.row--)
            for (at.col = lock->cell.col; at.col >= wn_max(0, lock->cell.col - reach); at.col--) {
                if (!wn_spend(ground->run, 1)) return false;
                masks[wn_ground_index(ground, at)] |= with_door & UINT32_C(1) << lock->key;
            }
    }
    return true;
}

static bool add_arrows(wn_ground *ground) {
    const wn_arrow *arrows = ground->features->arrows.items;
    if (!ground->features->arrows.count) return true;
    ground->arrows = wn_take_zeroed(ground->run, wn_ground_size(ground), 1);
    for (size_t i = 0; ground->arrows && i < ground->features->arrows.count; i++)
        ground->arrows[wn_ground_index(ground, arrows[i].cell)] = (uint8_t)(arrows[i].side + 1);
    return ground->arrows;
}

bool wn_ground_make(wn_ground *ground, wn_run *run, const wend_map *map, const wend_query *query,
                    const wn_features *features) {
    *ground = (wn_ground){run, map, query, features, .open = map->open};
    ground->minds_turns =
        query->turn_cost > 0 || (query->fewest_turns && query->question != WEND_DISTANCES);
    ground->has_plain_moves = !features->steps.count && !features->links.count &&
                              !map->thin_wall_count && query->diagonal == WEND_DIAGONAL_NEVER &&
                              !ground->minds_turns;
    return wn_ground_open_ways_out(ground) && wn_ground_keep_away(ground) &&
           wn_ground_fit_unit(ground) && add_steps(ground) && add_links(ground) &&
           add_locks(ground) && add_arrows(ground);
}

uint64_t *wn_ground_set(const wn_ground *ground, const wend_cell *cells, size_t count) {
    size_t words = wn_words_for((int64_t)wn_ground_size(ground));
    uint64_t *set = wn_take_zeroed(ground->run, words, sizeof *set);
    for (size_t i = 0; set && i < count; i++)
        wn_set_bit(set, (int64_t)wn_ground_index(ground, cells[i]));
    return set;
}
