/* The inner loops of flood.c. A part of kernel_body.h. */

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
