/* The symbol and the colour of each thing in a text picture. */
#include "grid/directions.h"
#include "query/terms.h"
#include "write/text/terminal.h"

static const struct {
    const char *ascii, *unicode, *colour;
} looks[WN_FEATURE_COUNT] = {
    [WN_FEATURE_START] = {"S", "S", "1;32"},
    [WN_FEATURE_GOAL] = {"G", "G", "1;35"},
    [WN_FEATURE_CHECKPOINT] = {"?", "?", "1;7"},
    [WN_FEATURE_WAYPOINT] = {"W", "W", "1;7;36"},
    [WN_FEATURE_ROUTE] = {"", "", "1;36"},
    [WN_FEATURE_REPEATED] = {"=", "", "1;34"},
    [WN_FEATURE_JUMP] = {"J", "J", "1;31"},
    [WN_FEATURE_LANDING] = {"L", "L", "1;31"},
    [WN_FEATURE_NEAREST_CELL] = {"N", "N", "1;35"},
    [WN_FEATURE_BROKEN] = {"*", "*", "1;7;33"},
    [WN_FEATURE_BEST_WALL] = {"*", "*", "1;7;33"},
    [WN_FEATURE_KEY] = {"", "", "1;33"},
    [WN_FEATURE_DOOR] = {"", "", "7;33"},
    [WN_FEATURE_LINK] = {"@", "@", "1;34"},
    [WN_FEATURE_ONE_WAY] = {"", "", "32"},
    [WN_FEATURE_ON_EVERY] = {"O", "●", "1;33"},
    [WN_FEATURE_ON_SOME] = {"o", "○", "36"},
    [WN_FEATURE_WALL_ON_SOME] = {"&", "◙", "36"},
    [WN_FEATURE_COVERED] = {"_", "∘", "36"},
    [WN_FEATURE_DIFFERING] = {"", "", "1;33"},
    [WN_FEATURE_THIN_WALL] = {"", "", ""},
    [WN_FEATURE_OPEN] = {".", "·", "2"},
    [WN_FEATURE_CLEARANCE] = {":", "░", "31"},
    [WN_FEATURE_WALL] = {"#", "▒", ""},
    [WN_FEATURE_SOLID] = {"%", "█", ""},
};

/* From light to heavy. The shades of a heat map cover the whole floor, where only digits are easy
 * to tell from each other and from the walls. */
#define TERRAIN_SHADES ",;~xX"

/* The nearest that a terminal of 256 colours has to the ramp of drawn pictures. */
static const char *const heat_colours[WN_TEXT_SHADES] = {
    "38;5;16;48;5;226",  "38;5;16;48;5;214", "38;5;16;48;5;209", "38;5;16;48;5;168",
    "38;5;231;48;5;126", "38;5;231;48;5;91", "38;5;231;48;5;55"};

static bool is_taken(const wn_terminal *t, char symbol) {
    const wn_subject *subject = &t->subject;
    for (wn_feature feature = 0; feature < WN_FEATURE_COUNT; feature++)
        if (looks[feature].ascii && looks[feature].ascii[0] == symbol) return true;

    return symbol <= ' ' || symbol > '~' || strchr(WN_ARROWS "/\\0123456789", symbol) ||
           (subject->terrain.count && strchr(TERRAIN_SHADES, symbol)) ||
           ((wn_route_is_lines(t) || subject->map->thin_wall_count) && strchr("-|+", symbol));
}

static char spare_letter(const wn_terminal *t, char first) {
    for (char letter = first; letter < first + 26; letter++)
        if (!is_taken(t, letter) && !memchr(t->lock_symbols, letter, sizeof t->lock_symbols))
            return letter;
    return '!';
}

void wn_choose_lock_symbols(wn_terminal *t) {
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < 2 * WN_MOST_KEYS; i++) {
            const wn_lock *lock = &t->subject.locks[i / 2];
            char *symbol = &t->lock_symbols[i / 2][i % 2], own = lock->names[i % 2][0];
            if (*symbol || !lock->is_on_map[i % 2]) continue;
            if (!is_taken(t, own)) *symbol = own;
            else if (pass) *symbol = spare_letter(t, i % 2 ? 'A' : 'a');
        }
}

static wn_look look(const char *symbol, const char *colour) {
    wn_look result = {.colour = colour};
    memcpy(result.symbol, symbol, strlen(symbol) + 1);
    return result;
}

static wn_look letter(int symbol, const char *colour) { return (wn_look){{(char)symbol}, colour}; }

static wn_look route_look(const wn_terminal *t, wn_text_mark mark, const char *colour) {
    /* By heading; and by the sides that are joined, with a bit each for east, south, west, north.
     */
    static const char *const arrows[] = {"→", "↘", "↓", "↙", "←", "↖", "↑", "↗"};
    static const char *const single[] = {"─", "─", "│", "┌", "─", "─", "┐", "┬",
                                         "│", "└", "│", "├", "┘", "┴", "┤", "┼"};
    static const char *const twice[] = {"═", "═", "║", "╔", "═", "═", "╗", "╦",
                                        "║", "╚", "║", "╠", "╝", "╩", "╣", "╬"};
    enum { DIAGONALS = 0xaa, ACROSS = 5, DOWN = 10 };
    int sides = 0;
    for (int side = 0; side < WN_SIDES; side++) sides |= (mark.ways >> 2 * side & 1) << side;
    if (t->flags & WEND_OUTPUT_UNICODE) {
        if (mark.feature == WN_FEATURE_REPEATED) return look(twice[sides], colour);
        return look(mark.ways & DIAGONALS ? arrows[mark.which] : single[sides], colour);
    }
    if (mark.feature == WN_FEATURE_REPEATED) return letter('=', colour);
    if (!wn_route_is_lines(t) || mark.which % 2) return letter(">\\v/<\\^/"[mark.which], colour);
    if (t->subject.map->thin_wall_count) return letter(':', colour);
    return letter(sides & ACROSS && sides & DOWN ? '+' : sides & DOWN ? '|' : '-', colour);
}

/* The best wall is always of the highest shade. */
static wn_look heat_look(const wn_terminal *t, int band) {
    int last = t->subject.heat.count - 1;
    if (t->subject.heat_kind == WN_HEAT_WALL_COST) band = last - band;
    int shade = last                   ? band * (WN_TEXT_SHADES - 1) / last
                : t->subject.distances ? 0
                                       : WN_TEXT_SHADES - 1;
    return letter('1' + shade, heat_colours[shade]);
}

wn_look wn_look_of(const wn_terminal *t, wn_text_mark mark) {
    static const char *const one_way[] = {"►", "▼", "◄", "▲"};
    bool unicode = t->flags & WEND_OUTPUT_UNICODE;
    const char *colour = looks[mark.feature].colour;
    if (wn_is_terrain(mark.feature))
        return letter(TERRAIN_SHADES[mark.feature - WN_FEATURE_TERRAIN], "33");
    switch (mark.feature) {
    case WN_FEATURE_HEAT: return heat_look(t, mark.which);
    case WN_FEATURE_ROUTE:
    case WN_FEATURE_DIFFERING:
    case WN_FEATURE_REPEATED: return route_look(t, mark, colour);
    case WN_FEATURE_ONE_WAY:
        return unicode ? look(one_way[mark.which], colour) : letter(WN_ARROWS[mark.which], colour);
    case WN_FEATURE_THIN_WALL:
        return unicode ? look(mark.which ? "━" : "┃", colour) : letter("|-"[mark.which], colour);
    case WN_FEATURE_KEY:
    case WN_FEATURE_DOOR:
        return letter(t->lock_symbols[mark.which][mark.feature == WN_FEATURE_DOOR], colour);
    case WN_FEATURE_CHECKPOINT:
        if (mark.which <= t->numbered) return look(wn_say("%d", mark.which).text, colour);
        break;
    case WN_FEATURE_WAYPOINT:
        if (wn_numbers_waypoints(t)) return letter('0' + mark.which, colour);
        break;
    default: break;
    }
    WN_ASSERT(colour);
    return look(unicode ? looks[mark.feature].unicode : looks[mark.feature].ascii, colour);
}

void wn_set_text_colour(wn_terminal *t, const char *colour) {
    if (!(t->flags & WEND_OUTPUT_COLOUR) || strcmp(colour, t->colour) == 0) return;
    wn_put_format(&t->sink, "\033[0%s%sm", *colour ? ";" : "", colour);
    t->colour = colour;
}
