/* Colours and type. The hues of the route and the marks are from Okabe and Ito's palette for
 * colour-blind readers; whatever else differs in hue also differs in lightness or shape. */
#pragma once

#include "write/layout/scene.h"
#include "write/subject/subject.h"

enum {
    WN_COLOUR_PAPER = 0xffffff,
    WN_COLOUR_TEXT = 0x1c232b,
    WN_COLOUR_QUIET_TEXT = 0x5c6672,
    WN_COLOUR_RULE = 0xc9d0d8,
    WN_COLOUR_FAINT_RULE = 0xe7ebef,

    WN_COLOUR_OPEN = 0xedf0f4,
    WN_COLOUR_WALL = 0x8b95a2,
    WN_COLOUR_PALE_WALL = 0xb7bfc9,
    WN_COLOUR_SOLID = 0x303842,
    WN_COLOUR_CHEAP_TERRAIN = 0xe9e6c4,
    WN_COLOUR_DEAR_TERRAIN = 0xab9a5b,
    WN_COLOUR_IN_REACH = 0xb4ddf6,
    WN_COLOUR_WALL_IN_REACH = 0x3a74a0,
    WN_COLOUR_ODD = 0xcfb7e6,
    WN_COLOUR_CLEARANCE = 0xf3cdd3,
    WN_COLOUR_COVERED = 0xc3e1f5,
    WN_COLOUR_DIFFERING = 0xf9d98c,
    WN_COLOUR_ON_SOME = 0xa9d8f5,
    WN_COLOUR_ON_EVERY = 0xe69f00,
    WN_COLOUR_ONE_WAY = 0xcdeadd,
    WN_COLOUR_LEAST_TERRAIN = 0xf7f6ea,
    WN_COLOUR_DARK_WALL = 0x5a636e,
    WN_COLOUR_HEAT_WALL = 0x2e353e,
    WN_COLOUR_HEAT_SOLID = 0x0b0d10,
    WN_COLOUR_OUTLIER = 0x1a0a96,
    WN_COLOUR_GRATICULE = 0x4f7fa8,

    WN_COLOUR_ROUTE = 0x0072b2,
    WN_COLOUR_EARLY_ROUTE = 0x1fa2f0,
    WN_COLOUR_LATE_ROUTE = 0x1a0f6b,
    WN_COLOUR_OTHER_ROUTE = 0x8a2f7c,
    WN_COLOUR_FAINT_ROUTE = 0x86b9dc,
    WN_COLOUR_REPEATED = 0x1a0f6b,
    WN_COLOUR_JUMP = 0xc2307f,
    WN_COLOUR_LINK = 0x6f4fb0,
    WN_COLOUR_CHECKPOINT = 0x1c232b,
    WN_COLOUR_START = 0x009e73,
    WN_COLOUR_GOAL = 0xd55e00,
    WN_COLOUR_BROKEN = 0xf7c143,
    WN_COLOUR_UNDECIDED = 0xf7c143
};

#define WN_TEXT_CAPTION ((wn_text_style){WN_COLOUR_TEXT, 16, true, WN_ALIGN_LEFT})
#define WN_TEXT_HEADING ((wn_text_style){WN_COLOUR_TEXT, 12, true, WN_ALIGN_LEFT})
#define WN_TEXT_BODY ((wn_text_style){WN_COLOUR_TEXT, 12, false, WN_ALIGN_LEFT})
#define WN_TEXT_NOTE ((wn_text_style){WN_COLOUR_QUIET_TEXT, 12, false, WN_ALIGN_LEFT})
#define WN_TEXT_TICK(align) ((wn_text_style){WN_COLOUR_QUIET_TEXT, 10, false, align})

/* The colour of a feature that fills cells. */
wn_colour wn_feature_colour(const wn_subject *subject, wn_feature feature);

/* That of a band of the heat map, and of a key and its doors. */
wn_colour wn_heat_colour(const wn_subject *subject, int32_t band);
wn_colour wn_lock_colour(int32_t key);

/* Dark or white, whichever can be read on the colour. */
wn_colour wn_text_colour_on(wn_colour ground);
