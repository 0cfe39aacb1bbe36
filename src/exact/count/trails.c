/* Counts routes that are little longer than the shortest, on a map of any width, by extending all
 * of them a move at a time.
 *
 * A route must avoid its own cells, but most of those it could never meet again: going back to one
 * and then on to the goal would take more moves than are left. So a state is the route's last cell
 * and its trail, back to the oldest cell that is still within reach, and routes with equal states
 * are counted together. A trail is no longer than the slack. With no slack it is empty, and this is
 * the usual count of shortest routes. */
#include "base/states.h"
#include "exact/count/count.h"

/* A trail is two bits for each move, the latest lowest, below a leading 1. */
enum { NO_TRAIL = 1, LONGEST_TRAIL = 31 };

typedef struct walker {
    const wn_region *block;
    const int32_t *to_goal;
    wn_run *run;
    uint64_t deadline;
    int64_t moves_left; /* after the move that is being made */
    wn_state_set table; /* the states after it: a trail, tagged with the last node */
    wn_numbers counts;
    uint64_t *arrived;
} walker;

/* Lists the nodes from the last backwards, and returns how many. */
static int read_trail(const wn_region *block, wn_state state, int32_t *nodes) {
    int count = 1;
    nodes[0] = (int32_t)state.tag;
    for (; state.code[0] != NO_TRAIL; state.code[0] >>= 2, count++)
        nodes[count] =
            block->links[nodes[count - 1]][wn_opposite_side((int)(state.code[0] % WN_SIDES))];
    return count;
}

/* How many moves the trail keeps after one more, to `next`; or -1 if that runs into it. */
static int trail_after(const walker *w, const int32_t *nodes, int count, int32_t next) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (nodes[i] == next) return -1;
        int64_t apart = wn_manhattan(w->block->cells[nodes[i]], w->block->cells[next]);
        if (apart + w->to_goal[nodes[i]] <= w->moves_left) kept = i + 1;
    }
    return kept;
}

static bool extend(walker *w, wn_state state, const uint64_t *count) {
    int32_t nodes[LONGEST_TRAIL + 1];
    int length = read_trail(w->block, state, nodes);
    size_t width = w->counts.width;
    if (!wn_spend_until(w->run, 16 + 2 * (uint64_t)length + width, w->deadline)) return false;
    for (int side = 0; side < WN_SIDES; side++) {
        int32_t next = w->block->links[state.tag][side];
        if (next == WN_NO_NODE || w->to_goal[next] > w->moves_left) continue;
        if (next == w->block->goal) {
            wn_number_add(w->arrived, count, width);
            continue;
        }
        int kept = trail_after(w, nodes, length, next);
        if (kept < 0) continue;
        if (kept > LONGEST_TRAIL) return false;
        uint64_t lead = UINT64_C(1) << 2 * kept;
        wn_state after = {{lead | ((state.code[0] << 2 | (uint64_t)side) & (lead - 1))},
                          .tag = (uint32_t)next};
        wn_number_add(wn_number(&w->counts, wn_states_add(&w->table, &after)), count, width);
    }
    return true;
}

/* Replaces the states and counts by those after one more move. */
static bool move_all(walker *w) {
    const wn_state_set before = w->table;
    const wn_numbers counts = w->counts;
    wn_release(w->run, before.index.items);
    w->table = (wn_state_set){0};
    if (!wn_states_reserve(w->run, &w->table, counts.count) ||
        !wn_numbers_make(&w->counts, w->run, (uint64_t)counts.count * WN_SIDES, counts.width))
        return false;
    for (size_t i = 0; i < counts.count; i++)
        if (!wn_states_reserve(w->run, &w->table, WN_SIDES) ||
            !extend(w, before.states.items[i], wn_number(&counts, i)))
            return false;
    w->counts.count = w->table.states.count;
    wn_release(w->run, before.states.items);
    wn_release(w->run, counts.limbs);
    return true;
}

bool wn_count_trails(const wn_region *block, const int32_t *to_goal, wn_run *run, uint64_t work_cap,
                     int64_t most_moves, wn_counts *result) {
    walker w = {.block = block,
                .to_goal = to_goal,
                .run = run,
                .deadline = wn_work_deadline(run, work_cap)};
    const int64_t fewest = result->least_moves = to_goal[block->start];
    WN_ASSERT(fewest <= most_moves);
    wn_numbers *found = &result->numbers;
    if (!wn_states_reserve(run, &w.table, 1) || !wn_numbers_make(&w.counts, run, 1, 1) ||
        !wn_numbers_make(found, run, (uint64_t)(most_moves - fewest) / 2 + 1, 1))
        return false;
    wn_states_add(&w.table, &(wn_state){{NO_TRAIL}, .tag = (uint32_t)block->start});
    w.counts.limbs[0] = 1;
    int headroom = 0;
    for (int64_t move = 1; move <= most_moves && w.counts.count; move++) {
        if (!wn_numbers_make_room(&w.counts, run, &headroom, 2)) return false;
        if (found->width < w.counts.width && !wn_numbers_widen(found, run)) return false;
        w.moves_left = most_moves - move;
        w.arrived = wn_number(found, (size_t)wn_max(move - fewest, 0) / 2);
        if (!move_all(&w)) return false;
    }
    return true;
}
