#include "write/layout/style.h"

#include "write/layout/parts.h"

static wn_colour terrain_colour(const wn_subject *subject, int32_t band) {
    int32_t bands = subject->terrain.count;
    if (subject->ones_are_open)
        return wn_blend(WN_COLOUR_CHEAP_TERRAIN, WN_COLOUR_DEAR_TERRAIN,
                        bands > 1 ? band / (bands - 1.0) : 0.3);
    return wn_blend(WN_COLOUR_LEAST_TERRAIN, WN_COLOUR_DEAR_TERRAIN, band / fmax(2, bands - 1));
}

wn_colour wn_feature_colour(const wn_subject *subject, wn_feature feature) {
    if (wn_is_terrain(feature))
        return terrain_colour(subject, (int32_t)feature - WN_FEATURE_TERRAIN);
    switch (feature) {
    case WN_FEATURE_ON_EVERY: return WN_COLOUR_ON_EVERY;
    case WN_FEATURE_ON_SOME: return WN_COLOUR_ON_SOME;
    case WN_FEATURE_COVERED: return WN_COLOUR_COVERED;
    case WN_FEATURE_DIFFERING: return WN_COLOUR_DIFFERING;
    case WN_FEATURE_IN_REACH: return WN_COLOUR_IN_REACH;
    case WN_FEATURE_WALL_ON_SOME:
    case WN_FEATURE_WALL_IN_REACH: return WN_COLOUR_WALL_IN_REACH;
    case WN_FEATURE_ODD: return WN_COLOUR_ODD;
    case WN_FEATURE_CLEARANCE:
        return subject->distances ? WN_COLOUR_PALE_WALL : WN_COLOUR_CLEARANCE;
    case WN_FEATURE_WALL:
        if (subject->distances) return WN_COLOUR_HEAT_WALL;
        if (subject->map->clearance > 0 && !subject->pale_walls) return WN_COLOUR_DARK_WALL;
        return subject->pale_walls ? WN_COLOUR_PALE_WALL : WN_COLOUR_WALL;
    case WN_FEATURE_THIN_WALL:
        if (subject->distances) return WN_COLOUR_HEAT_SOLID;
        return subject->pale_walls ? WN_COLOUR_WALL : WN_COLOUR_SOLID;
    case WN_FEATURE_SOLID: return subject->distances ? WN_COLOUR_HEAT_SOLID : WN_COLOUR_SOLID;
    default: return WN_COLOUR_OPEN;
    }
}

/* Points of "plasma" by Smith and van der Walt, whose lightness falls evenly, so that it reads the
 * same to the colour-blind and in grey. Its darkest quarter is left out, as walls are dark. */
static wn_colour ramp_colour(double share) {
    static const wn_colour stops[] = {0xf0f921, 0xfdc527, 0xf89540, 0xe66c5c,
                                      0xcc4778, 0xaa2395, 0x7e03a8};
    const int last = WN_COUNT_OF(stops) - 1;
    int stop = (int)fmin(share * last, last - 1);
    return wn_blend(stops[stop], stops[stop + 1], share * last - stop);
}

/* The best wall is always the darkest. */
wn_colour wn_heat_colour(const wn_subject *subject, int32_t band) {
    int32_t last = subject->heat.count - 1;
    if (subject->heat.has_outliers && subject->heat_kind != WN_HEAT_WALL_COST && band == last--)
        return WN_COLOUR_OUTLIER;
    if (last < 1) return ramp_colour(subject->distances ? 0 : 1);
    return ramp_colour((double)(subject->heat_kind == WN_HEAT_WALL_COST ? last - band : band) /
                       last);
}

wn_colour wn_lock_colour(int32_t key) {
    static const wn_colour colours[] = {0xe69f00, 0x56b4e9, 0xcc79a7, 0xf0e442, 0x7bc96f, 0xb39ddb};
    return colours[(size_t)key % WN_COUNT_OF(colours)];
}

wn_colour wn_text_colour_on(wn_colour ground) {
    uint32_t lightness = 3 * (ground >> 16) + 6 * (ground >> 8 & 255) + (ground & 255);
    return lightness > 1250 ? WN_COLOUR_TEXT : WN_COLOUR_PAPER;
}

wn_pen wn_pen_of(const wn_subject *subject, wn_feature feature, double width) {
    double thin = fmax(1.5, width * 0.35);
    switch (feature) {
    case WN_FEATURE_OTHER_ROUTE:
        return (wn_pen){WN_COLOUR_OTHER_ROUTE, fmax(2.5, width * 0.6), true};
    case WN_FEATURE_JUMP: return (wn_pen){WN_COLOUR_JUMP, fmax(2, thin), true};
    case WN_FEATURE_LINK: return (wn_pen){WN_COLOUR_LINK, 1.6, true};
    case WN_FEATURE_REPEATED: return (wn_pen){WN_COLOUR_REPEATED, width + 1.5, false};
    case WN_FEATURE_STRAIGHT_LINE: return (wn_pen){WN_COLOUR_ROUTE, fmax(2.5, thin), false};
    default:
        if (subject->waypoints.count)
            return (wn_pen){WN_COLOUR_FAINT_ROUTE, fmax(2, width * 0.7), false};
        return (wn_pen){WN_COLOUR_ROUTE, subject->on_some ? thin : width, false};
    }
}
