/* The kernels of kernels.h, for any vector width. Before including this, a level defines:
 *
 *   KERNEL(name), TARGET   the name and the attribute of its functions
 *   part, PARTS            its vector of lanes, and how many make a half
 *   lanes_above(a, b)      b moved up a lane, with the last lane of a first
 *   lanes_below(a, b)      a moved down a lane, with the first lane of b last
 *   is_empty(a)            whether no bit is set
 *   bytes_shared(a, b)     a bit for each byte in which a and b share a bit */

#define EACH_PART(p) _Pragma("GCC unroll 4") for (int p = 0; (p) < PARTS; (p)++)

WN_INLINE TARGET part *parts_of(wn_half *half) { return (part *)half; }

WN_INLINE TARGET wn_edges edges_in(part cells, int p) {
    /* The first and last column, and all of the first and last lane. */
    const uint32_t ends = 0x80000001;
    static const wn_half edge = {{UINT32_MAX, ends, ends, ends, ends, ends, ends, ends, ends, ends,
                                  ends, ends, ends, ends, ends, UINT32_MAX}};
    return bytes_shared(cells, ((const part *)&edge)[p]) << p * (64 / PARTS);
}

/* The cells of one colour that lie next to some cells of the other, by where that neighbour is. */
typedef struct arrivals {
    part from_left;
    part along_row;
    part from_pair; /* the other row of the same lane */
    part all;
} arrivals;

typedef struct surroundings {
    const part *here;
    const part *beside[WN_SIDES];
} surroundings;

WN_INLINE TARGET surroundings around(wn_tile *tile, int64_t half) {
    return (surroundings){parts_of(&tile->state[half]),
                          {parts_of(&tile->beside[WN_LEFT]->state[half]),
                           parts_of(&tile->beside[WN_RIGHT]->state[half]),
                           parts_of(&tile->beside[WN_ABOVE]->state[half]),
                           parts_of(&tile->beside[WN_BELOW]->state[half])}};
}

WN_INLINE TARGET arrivals arrive(const surroundings *from, int p, int colour) {
    part here = from->here[p];
    part above = lanes_above(p > 0 ? from->here[p - 1] : from->beside[WN_ABOVE][PARTS - 1], here);
    part below = lanes_below(here, p + 1 < PARTS ? from->here[p + 1] : from->beside[WN_BELOW][0]);
    part across = below ^ ((above ^ below) & wn_upper_bits(colour));
    part from_left = here << 1 | from->beside[WN_LEFT][p] >> 31;
    part along_row = from_left | here >> 1 | from->beside[WN_RIGHT][p] << 31;
    return (arrivals){from_left, along_row, here, along_row | here | across};
}

/* What one front gains in a step: open cells for its own layer, and walls for the next. */
typedef struct gain {
    part open[PARTS];
    part wall[PARTS];
    part from_left_or_pair[PARTS];
    part along_row[PARTS];
    part any_open;
    part any_wall;
} gain;

WN_INLINE TARGET gain find_gain(wn_tile *tile, int64_t layer, int64_t halves, int colour) {
    surroundings from = around(tile, layer + WN_REACHED + !colour);
    wn_half *reached = &tile->state[layer + WN_REACHED + colour];
    gain gained = {.any_open = {0}};
    EACH_PART(p) {
        arrivals next = arrive(&from, p, colour);
        gained.open[p] = next.all & parts_of(&tile->open[colour])[p] & ~parts_of(reached)[p];
        gained.wall[p] =
            next.all & parts_of(&tile->wall[colour])[p] & ~parts_of(reached + halves)[p];
        gained.along_row[p] = next.along_row;
        gained.from_left_or_pair[p] = next.from_left | (next.from_pair & ~next.along_row);
        gained.any_open |= gained.open[p];
        gained.any_wall |= gained.wall[p];
    }
    return gained;
}

WN_INLINE TARGET void step_fronts(wn_wave_step *step, int64_t halves, int colour) {
    const uint32_t moves = step->moves;
    const int64_t queued_at = step->queued_at;
    const wn_front *end = step->fronts + step->front_count;
    wn_front *next = step->next;
    wn_crossing *crossing = step->crossings;
    for (const wn_front *front = step->fronts; front < end; front++) {
        wn_front own = *front;
        wn_front broken = {own.tile, own.layer + 1};
        if (WN_UNLIKELY(moves > own.tile->note)) {
            step->cut_short = true;
            continue;
        }
        gain gained = find_gain(own.tile, own.layer * halves, halves, colour);
        wn_half *layer = &own.tile->state[own.layer * halves + colour];
        wn_edges open_edges = 0;
        wn_edges wall_edges = 0;
        EACH_PART(p) {
            parts_of(layer + WN_REACHED)[p] |= gained.open[p];
            parts_of(layer + WN_REACHED + halves)[p] |= gained.wall[p];
            open_edges |= edges_in(gained.open[p], p);
            wall_edges |= edges_in(gained.wall[p], p);
            if (halves != WN_LAYER_WITH_ROUTE) continue;
            part cells = gained.open[p] | gained.wall[p];
            parts_of(layer + WN_ALONG_ROW)[p] |= cells & gained.along_row[p];
            parts_of(layer + WN_FROM_LEFT_OR_PAIR)[p] |= cells & gained.from_left_or_pair[p];
        }
        /* No branches: on a winding map they could not be predicted. */
        next = wn_queue_front(next, own, queued_at, moves, !is_empty(gained.any_open));
        next = wn_queue_front(next, broken, queued_at, moves, !is_empty(gained.any_wall));
        *crossing = (wn_crossing){own, open_edges};
        crossing += open_edges != 0;
        *crossing = (wn_crossing){broken, wall_edges};
        crossing += wall_edges != 0;
    }
    step->next_count = (size_t)(next - step->next);
    step->crossing_count = (size_t)(crossing - step->crossings);
}

TARGET void KERNEL(wn_step_wave)(wn_wave_step *step) {
    if (step->layer_halves == WN_LAYER_WITH_ROUTE) {
        if (step->colour) step_fronts(step, WN_LAYER_WITH_ROUTE, 1);
        else step_fronts(step, WN_LAYER_WITH_ROUTE, 0);
    } else {
        if (step->colour) step_fronts(step, WN_ALONG_ROW, 1);
        else step_fronts(step, WN_ALONG_ROW, 0);
    }
}

WN_INLINE TARGET bool floods_meet(wn_tile *tile) {
    wn_half *goal = tile->state + WN_FLOOD_HALVES;
    part shared = {0};
    for (int p = 0; p < 2 * PARTS; p++)
        shared |= (parts_of(tile->state + WN_TOUCHED)[p] & parts_of(goal + WN_ENTERED)[p]) |
                  (parts_of(tile->state + WN_ENTERED)[p] & parts_of(goal + WN_TOUCHED)[p]);
    return !is_empty(shared);
}

TARGET wn_flooded KERNEL(wn_flood_tile)(wn_tile *tile, int end) {
    wn_half *own = &tile->state[end * WN_FLOOD_HALVES];
    wn_flooded flooded = {.work = 4};
    part entered[2][PARTS];
    part near[2][PARTS];
    surroundings from[2];
    for (int colour = 0; colour < 2; colour++) {
        EACH_PART(p) entered[colour][p] = parts_of(own + WN_ENTERED + colour)[p];
        from[colour] = around(tile, end * WN_FLOOD_HALVES + WN_ENTERED + colour);
        from[colour].here = entered[colour];
    }
    for (bool growing = true; growing; flooded.work++) {
        EACH_PART(p) near[0][p] = arrive(&from[1], p, 0).all;
        EACH_PART(p) entered[0][p] |= near[0][p] & parts_of(&tile->open[0])[p];
        part fresh = {0};
        EACH_PART(p) {
            near[1][p] = arrive(&from[0], p, 1).all;
            part cells = near[1][p] & parts_of(&tile->open[1])[p];
            fresh |= cells & ~entered[1][p];
            entered[1][p] |= cells;
        }
        growing = !is_empty(fresh);
    }
    for (int colour = 0; colour < 2; colour++) {
        EACH_PART(p) {
            part *kept = &parts_of(own + WN_ENTERED + colour)[p];
            part passable = parts_of(&tile->open[colour])[p] | parts_of(&tile->wall[colour])[p];
            flooded.edges |= edges_in(entered[colour][p] & ~*kept, p);
            *kept = entered[colour][p];
            parts_of(own + WN_TOUCHED + colour)[p] |= near[colour][p] & passable;
        }
    }
    flooded.met = floods_meet(tile);
    return flooded;
}

TARGET wn_flooded KERNEL(wn_break_tile)(wn_tile *tile, int end) {
    wn_half *own = &tile->state[end * WN_FLOOD_HALVES];
    wn_flooded flooded = {0};
    for (int colour = 0; colour < 2; colour++) {
        EACH_PART(p) {
            part *entered = &parts_of(own + WN_ENTERED + colour)[p];
            part walls = parts_of(own + WN_TOUCHED + colour)[p] & ~*entered;
            flooded.edges |= edges_in(walls, p);
            flooded.work |= !is_empty(walls);
            *entered |= walls;
        }
    }
    flooded.met = floods_meet(tile);
    return flooded;
}
