/* What follows a text picture: the symbols that it has, and the route's jumps in order. */
#include <inttypes.h>

#include "write/text/terminal.h"

enum { LINE = 100, MOST_JUMPS_LISTED = 10, MOST_CHECKPOINTS_LISTED = 12 };

static const struct {
    wn_feature feature;
    const char *meaning;
} entries[] = {{WN_FEATURE_START, "start"},
               {WN_FEATURE_GOAL, "goal"},
               {WN_FEATURE_CHECKPOINT, "checkpoint"},
               {WN_FEATURE_WAYPOINT, "waypoint"},
               {WN_FEATURE_NEAREST_CELL, "nearest cell"},
               {WN_FEATURE_ROUTE, "route"},
               {WN_FEATURE_DIFFERING, "where the routes differ"},
               {WN_FEATURE_REPEATED, "passed more than once"},
               {WN_FEATURE_JUMP, "jump from"},
               {WN_FEATURE_LANDING, "landing"},
               {WN_FEATURE_BROKEN, "broken wall"},
               {WN_FEATURE_BEST_WALL, "best wall to break"},
               {WN_FEATURE_ON_EVERY, "on every cheapest route"},
               {WN_FEATURE_ON_SOME, "on some cheapest route"},
               {WN_FEATURE_WALL_ON_SOME, "wall on some"},
               {WN_FEATURE_COVERED, "covered by the unit"},
               {WN_FEATURE_KEY, "key"},
               {WN_FEATURE_LINK, "link"},
               {WN_FEATURE_ONE_WAY, "one way"},
               {WN_FEATURE_THIN_WALL, "thin wall"},
               {WN_FEATURE_WALL, "wall"},
               {WN_FEATURE_SOLID, "solid"},
               {WN_FEATURE_CLEARANCE, "clearance"},
               {WN_FEATURE_TERRAIN, "cost"},
               {WN_FEATURE_OPEN, "open"}};

typedef struct legend {
    wn_terminal *t;
    size_t used; /* columns of this line */
} legend;

static size_t columns_of(const char *text) {
    size_t columns = 0;
    for (; *text; text++) columns += (*text & 0xc0) != 0x80;
    return columns;
}

static void put_entry(legend *l, const char *symbols, const char *colour, const char *meaning) {
    size_t columns = columns_of(symbols) + 1 + columns_of(meaning);
    if (l->used + 3 + columns > LINE) {
        wn_put(&l->t->sink, "\n");
        l->used = 0;
    }
    if (l->used) wn_put(&l->t->sink, "   ");
    l->used += columns + (l->used ? 3 : 0);
    wn_set_text_colour(l->t, colour);
    wn_put(&l->t->sink, symbols);
    wn_set_text_colour(l->t, "");
    wn_put_format(&l->t->sink, " %s", meaning);
}

static wn_look look_at(const legend *l, wn_feature feature, int64_t which) {
    return wn_look_of(l->t, (wn_text_mark){(uint8_t)feature, (uint8_t)which, 0});
}

static void put_look(legend *l, wn_feature feature, int64_t which, const char *meaning) {
    wn_look look = look_at(l, feature, which);
    put_entry(l, look.symbol, look.colour, meaning);
}

/* "3", or "2-5". */
static wn_phrase symbols_between(const char *first, const char *last) {
    return strcmp(first, last) == 0 ? wn_say("%s", first) : wn_say("%s-%s", first, last);
}

static void put_numbered(legend *l, wn_feature feature, int64_t first, int64_t last,
                         const char *meaning) {
    int64_t most = wn_max(l->t->numbered, WN_MOST_TEXT_NUMBERS);
    wn_look low = look_at(l, feature, first),
            high = look_at(l, feature, wn_max(first, wn_min(last, most)));
    put_entry(l, symbols_between(low.symbol, high.symbol).text, low.colour, meaning);
    if (last > most && low.symbol[0] == '1') put_look(l, feature, most + 1, "a later one");
}

/* One that could not keep its own character names it. */
static void put_locks(legend *l) {
    for (int i = 0; i < 2 * WN_MOST_KEYS; i++) {
        const wn_lock *lock = &l->t->subject.locks[i / 2];
        int is_door = i % 2;
        if (!lock->is_on_map[is_door]) continue;
        const char *name = lock->names[is_door];
        bool names_it = *name != l->t->lock_symbols[i / 2][is_door] && *name > ' ' && *name <= '~';
        const char *role = !is_door ? "key" : lock->is_on_map[0] ? "its door" : "door with no key";
        put_look(l, WN_FEATURE_KEY + is_door, i / 2,
                 names_it ? wn_say("%s (%s on the map)", role, name).text : role);
    }
}

static void put_costs(legend *l) {
    const wn_terminal *t = l->t;
    if (t->least_cost[0] < INFINITY)
        put_entry(l,
                  symbols_between(wn_rounded(t->least_cost[0], 0).text,
                                  wn_rounded(t->most_cost[0], 0).text)
                      .text,
                  "33", "cost");
    if (t->least_cost[1] < INFINITY)
        put_entry(l, "~", "33",
                  wn_say("cost %s", wn_range_of(t->least_cost[1], t->most_cost[1], 3).text).text);
    for (int32_t band = 0; !t->shows_costs && band < t->subject.terrain.count; band++)
        if (wn_band_is_noted(&t->subject.terrain, band))
            put_look(l, WN_FEATURE_TERRAIN + band, 0,
                     wn_say("cost %s", wn_band_range(&t->subject.terrain, band).text).text);
}

static void put_feature(legend *l, wn_feature feature, const char *meaning) {
    const wn_subject *subject = &l->t->subject;
    bool unicode = l->t->flags & WEND_OUTPUT_UNICODE;
    if (feature == WN_FEATURE_KEY) put_locks(l);
    else if (feature == WN_FEATURE_TERRAIN) put_costs(l);
    else if (!subject->shown[feature]) return;
    else if (feature == WN_FEATURE_CHECKPOINT)
        put_numbered(l, feature, 1, (int64_t)subject->via.count, meaning);
    else if (feature == WN_FEATURE_WAYPOINT)
        put_numbered(l, feature, 2, (int64_t)subject->waypoints.count - 1, meaning);
    else if (feature == WN_FEATURE_ONE_WAY)
        put_entry(l, unicode ? "►▼◄▲" : ">v<^", look_at(l, feature, 0).colour, meaning);
    else if (feature == WN_FEATURE_THIN_WALL) put_entry(l, unicode ? "┃━" : "|-", "", meaning);
    else if (feature == WN_FEATURE_ROUTE || feature == WN_FEATURE_DIFFERING)
        put_entry(l,
                  unicode                   ? "─"
                  : wn_route_is_lines(l->t) ? (subject->map->thin_wall_count ? ":" : "-|+")
                                            : ">v<^",
                  look_at(l, feature, 0).colour,
                  subject->query->question == WEND_WALLS ? "route without a break" : meaning);
    else if (feature == WN_FEATURE_GOAL && subject->query->toward.count)
        put_look(l, feature, 0, "target");
    else if (feature == WN_FEATURE_OPEN && subject->distances)
        put_look(l, feature, 0, "out of reach");
    else put_look(l, feature, 0, meaning);
}

static void put_heat(legend *l) {
    const wn_bands *heat = &l->t->subject.heat;
    const char *title = wn_heat_title(&l->t->subject);
    wn_phrase heading = wn_say("%s%s:", title, l->t->shows_values ? "" : ", in shades");
    wn_put(&l->t->sink, heading.text);
    l->used = strlen(heading.text);
    if (l->t->shows_values)
        wn_put_format(&l->t->sink, " the numbers, %s",
                      wn_range_of(heat->from[0], wn_bands_most(heat, heat->count), 3).text);
    for (int32_t band = 0; !l->t->shows_values && band < heat->count; band++)
        if (wn_band_is_noted(heat, band))
            put_look(l, WN_FEATURE_HEAT, band, wn_say("= %s", wn_band_range(heat, band).text).text);
    wn_put(&l->t->sink, "\n");
}

static void put_jumps(wn_terminal *t) {
    size_t count = 0, jumps = 0;
    const wend_cell *cells = wend_route_cells(t->route, &count);
    for (size_t i = 1; i < count; i++) {
        wend_cell from = cells[i - 1], to = cells[i];
        if (!wn_is_jump(&t->subject, from, to) || jumps++ >= MOST_JUMPS_LISTED) continue;
        if (i == 1 || !wn_is_jump(&t->subject, cells[i - 2], from))
            wn_put_format(&t->sink, "%s %" PRId32 ",%" PRId32,
                          jumps == 1 ? "Jumps (row,col):" : ";", from.row, from.col);
        wn_put_format(&t->sink, " to %" PRId32 ",%" PRId32, to.row, to.col);
    }
    if (jumps > MOST_JUMPS_LISTED)
        wn_put_format(&t->sink, " and %zu more", jumps - MOST_JUMPS_LISTED);
    if (jumps) wn_put(&t->sink, "\n");
}

/* Only if one of them lacks its number on the map. */
static void put_checkpoints(wn_terminal *t) {
    wn_cell_span via = t->subject.via;
    bool all_show = via.count <= (size_t)t->numbered;
    for (size_t i = 0; all_show && i < via.count; i++) {
        const wn_text_mark *mark = wn_text_mark_at(t, via.cells[i]);
        all_show = mark->feature == WN_FEATURE_CHECKPOINT && mark->which == i + 1;
    }
    if (all_show || !via.count) return;
    wn_put(&t->sink, "Checkpoints (row,col):");
    for (size_t i = 0; i < via.count && i < MOST_CHECKPOINTS_LISTED; i++)
        wn_put_format(&t->sink, " %" PRId32 ",%" PRId32, via.cells[i].row, via.cells[i].col);
    if (via.count > MOST_CHECKPOINTS_LISTED)
        wn_put_format(&t->sink, " and %zu more", via.count - MOST_CHECKPOINTS_LISTED);
    wn_put(&t->sink, "\n");
}

void wn_write_text_legend(wn_terminal *t) {
    legend l = {t, 0};
    wn_put(&t->sink, "\n");
    for (size_t i = 0; i < WN_COUNT_OF(entries); i++)
        put_feature(&l, entries[i].feature, entries[i].meaning);
    if (l.used) wn_put(&t->sink, "\n");
    if (t->subject.shown[WN_FEATURE_HEAT]) put_heat(&l);
    put_checkpoints(t);
    put_jumps(t);
}
