/* The inner loops of flood.c. A part of kernel_body.h. */

WN_INLINE TARGET bool floods_meet(wn_tile *tile) {
    wn_half *goal = tile->state + WN_FLOOD_HALVES;
    part shared = {0};
    for (int p = 0; p < 2 * PARTS; p++)
        shared |= (parts_of(tile->state + WN_TOUCHED)[p] & parts_of(goal + WN_ENTERED)[p]) |
                  (parts_of(tile->state + WN_ENTERED)[p] & parts_of(goal + WN_TOUCHED)[p]);
    return !is_empty(shared);
}

/* A diagonal move is made in two steps, along the row to a flank and then along the column. So a
 * tile still reads only the four tiles beside it. */
WN_INLINE TARGET wn_flooded flood_tile(wn_tile *tile, int end, bool diagonals) {
    wn_half *own = &tile->state[end * WN_FLOOD_HALVES];
    wn_half *own_flanks = diagonals ? &tile->state[WN_FLANKS + 2 * end] : own;
    wn_flooded flooded = {.work = 4};
    part entered[2][PARTS], flanks[2][PARTS], near[2][PARTS];
    surroundings from[2], from_flanks[2];
    for (int colour = 0; colour < 2; colour++) {
        EACH_PART entered[colour][p] = parts_of(own + WN_ENTERED + colour)[p];
        from[colour] = around(tile, own + WN_ENTERED + colour);
        from[colour].here = entered[colour];
        from_flanks[colour] = around(tile, own_flanks + colour);
        from_flanks[colour].here = flanks[colour];
    }
    for (bool growing = true; growing; flooded.work++) {
        part fresh = {0};
#pragma GCC unroll 2
        for (int colour = 0; colour < 2; colour++) {
            if (diagonals)
                EACH_PART flanks[!colour][p] = arrive(&from[colour], p, !colour).along_row;
            EACH_PART {
                near[colour][p] = arrive(&from[!colour], p, colour).all;
                if (diagonals)
                    near[colour][p] |= arrive(&from_flanks[!colour], p, colour).along_col;
                part cells = near[colour][p] & parts_of(&tile->open[colour])[p];
                /* Without diagonals, colour 0 can gain again only after colour 1 has. */
                if (colour || diagonals) fresh |= cells & ~entered[colour][p];
                entered[colour][p] |= cells;
            }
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
            if (!diagonals) continue;
            flooded.edges |= edges_in(flanks[colour][p] & ~parts_of(own_flanks + colour)[p], p);
            parts_of(own_flanks + colour)[p] = flanks[colour][p];
        }
    }
    flooded.met = floods_meet(tile);
    return flooded;
}

TARGET wn_flooded KERNEL(wn_flood_tile)(wn_tile *tile, int end, bool diagonals) {
    return diagonals ? flood_tile(tile, end, true) : flood_tile(tile, end, false);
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
