/* The inner loops of wave.c. A part of kernel_body.h. */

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
    const part *other_wave = wn_in_twin(tile, front->rest + WN_REACHED + colour);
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
        alarms |= (open[p] & open_alarm[p]) | (wall[p] & wall_alarm[p]) | (cells & other_wave[p]);
        if (halves != WN_LAYER_WITH_ROUTE) continue;
        parts_of(layer + WN_ALONG_ROW)[p] |= cells & next.along_row;
        parts_of(layer + WN_FROM_LEFT_OR_PAIR)[p] |=
            cells & (next.from_left | (next.from_pair & ~next.along_row));
    }
    if (watched) watch->busy |= !is_empty(gained);
    if (WN_LIKELY(is_empty(alarms))) return;
    wn_half met;
    part any_met = {0};
    EACH_PART any_met |= parts_of(&met)[p] = (open[p] | wall[p]) & other_wave[p];
    if (is_empty(any_met)) wn_wake(fronts, *front, touched_by(open), touched_by(wall));
    else wn_meet(fronts, *front, &met);
}

WN_INLINE TARGET void advance_all(wn_fronts *fronts, int64_t halves, int colour) {
    const wn_front *end = fronts->listed.items + fronts->listed.count;
    if (wn_is_watched(fronts->moves))
        for (const wn_front *at = fronts->listed.items; at < end; at++)
            advance(fronts, at, halves, colour, true);
    else
        for (const wn_front *at = fronts->listed.items; at < end; at++)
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
