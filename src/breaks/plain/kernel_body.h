/* The kernels of kernels.h, for any vector width. Before including this, a level defines:
 *
 *   KERNEL(name), TARGET   the name and the attribute of its functions
 *   part, PARTS            its vector of lanes, and how many make a half
 *   lanes_above(a, b)      b moved up a lane, with the last lane of a first
 *   lanes_below(a, b)      a moved down a lane, with the first lane of b last
 *   is_empty(a)            whether no bit is set
 *   bytes_shared(a, b)     a bit for each byte in which a and b share a bit */

#define EACH_PART _Pragma("GCC unroll 4") for (int p = 0; p < PARTS; p++)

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

/* A half of a tile, and the same half of those beside it. */
WN_INLINE TARGET surroundings around(const wn_tile *tile, wn_half *half) {
    return (surroundings){parts_of(half),
                          {wn_beside(tile, WN_LEFT, half), wn_beside(tile, WN_RIGHT, half),
                           wn_beside(tile, WN_ABOVE, half), wn_beside(tile, WN_BELOW, half)}};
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

/* The fronts of one layer that may gain from these cells. */
WN_INLINE TARGET unsigned touched_by(const part *cells) {
    wn_edges edges = 0;
    part any = {0};
    EACH_PART {
        edges |= edges_in(cells[p], p);
        any |= cells[p];
    }
    return wn_sides_of(edges) | !is_empty(any) * WN_SELF;
}

/* Gives a front's layer its new open cells, and the layer above it the new walls. Nothing here
 * branches on the cells, or stores to a place that depends on them, except on the rare alarm. */
WN_INLINE TARGET void advance(wn_fronts *fronts, const wn_front *front, int64_t halves, int colour,
                              bool watched) {
    wn_tile *tile = front->tile;
    surroundings from = around(tile, front->layer + WN_REACHED + !colour);
    wn_half *layer = front->layer + colour;
    wn_watch *watch = front->watch;
    const part *open_alarm = (const part *)&fronts->alarms[watch[0].awake];
    const part *wall_alarm = (const part *)&fronts->alarms[watch[1].awake];
    part open[PARTS];
    part wall[PARTS];
    part gained = {0};
    part alarms = {0};
    EACH_PART {
        arrivals next = arrive(&from, p, colour);
        part *reached = &parts_of(layer + WN_REACHED)[p];
        part *broken = &parts_of(layer + WN_REACHED + halves)[p];
        open[p] = next.all & parts_of(&tile->open[colour])[p] & ~*reached;
        wall[p] = next.all & parts_of(&tile->wall[colour])[p] & ~*broken;
        *reached |= open[p];
        *broken |= wall[p];
        part cells = open[p] | wall[p];
        gained |= cells;
        alarms |= (open[p] & open_alarm[p]) | (wall[p] & wall_alarm[p]);
        if (halves != WN_LAYER_WITH_ROUTE) continue;
        parts_of(layer + WN_ALONG_ROW)[p] |= cells & next.along_row;
        parts_of(layer + WN_FROM_LEFT_OR_PAIR)[p] |=
            cells & (next.from_left | (next.from_pair & ~next.along_row));
    }
    if (watched) watch->busy |= !is_empty(gained);
    if (WN_UNLIKELY(!is_empty(alarms))) wn_wake(fronts, *front, touched_by(open), touched_by(wall));
}

WN_INLINE TARGET void advance_all(wn_fronts *fronts, int64_t halves, int colour) {
    const wn_front *end = fronts->list + fronts->count;
    if (wn_is_watched(fronts->moves))
        for (const wn_front *at = fronts->list; at < end; at++)
            advance(fronts, at, halves, colour, true);
    else
        for (const wn_front *at = fronts->list; at < end; at++)
            advance(fronts, at, halves, colour, false);
}

TARGET void KERNEL(wn_step_wave)(wn_fronts *fronts) {
    if (fronts->layer_halves == WN_LAYER_WITH_ROUTE) {
        if (fronts->colour) advance_all(fronts, WN_LAYER_WITH_ROUTE, 1);
        else advance_all(fronts, WN_LAYER_WITH_ROUTE, 0);
    } else {
        if (fronts->colour) advance_all(fronts, WN_LAYER_WITHOUT_ROUTE, 1);
        else advance_all(fronts, WN_LAYER_WITHOUT_ROUTE, 0);
    }
}

TARGET void KERNEL(wn_mark_idle_walls)(wn_front front, int64_t halves) {
    for (int colour = 0; colour < 2; colour++) {
        /* The cells of the other colour that this layer could still gain, here and all around. */
        part wanted[WN_SIDES + 1][PARTS];
        for (int side = 0; side <= WN_SIDES; side++) {
            wn_tile *tile = side < WN_SIDES ? wn_tile_beside(front.tile, side) : front.tile;
            wn_half *reached = &tile->state[front.layer - front.tile->state + WN_REACHED + !colour];
            EACH_PART wanted[side][p] =
                (parts_of(&tile->open[!colour])[p] & ~parts_of(reached)[p]) |
                (parts_of(&tile->wall[!colour])[p] & ~parts_of(reached + halves)[p]);
        }
        surroundings from = {wanted[WN_SIDES], {wanted[0], wanted[1], wanted[2], wanted[3]}};
        EACH_PART parts_of(front.layer + WN_REACHED + colour)[p] |=
            parts_of(&front.tile->wall[colour])[p] & ~arrive(&from, p, colour).all;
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
        EACH_PART entered[colour][p] = parts_of(own + WN_ENTERED + colour)[p];
        from[colour] = around(tile, own + WN_ENTERED + colour);
        from[colour].here = entered[colour];
    }
    for (bool growing = true; growing; flooded.work++) {
        EACH_PART near[0][p] = arrive(&from[1], p, 0).all;
        EACH_PART entered[0][p] |= near[0][p] & parts_of(&tile->open[0])[p];
        part fresh = {0};
        EACH_PART {
            near[1][p] = arrive(&from[0], p, 1).all;
            part cells = near[1][p] & parts_of(&tile->open[1])[p];
            fresh |= cells & ~entered[1][p];
            entered[1][p] |= cells;
        }
        growing = !is_empty(fresh);
    }
    for (int colour = 0; colour < 2; colour++) {
        EACH_PART {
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
        EACH_PART {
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
