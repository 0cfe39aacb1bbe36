/* The characters in which mazes are drawn as lines. */
#pragma once

#include "read/text/legend.h"

/* The sides on which a character's line leaves it: a bit for each side of grid/directions.h. */
enum {
    WN_ARM_RIGHT = 1,
    WN_ARM_DOWN = 2,
    WN_ARM_LEFT = 4,
    WN_ARM_UP = 8,
    WN_LEVEL = WN_ARM_RIGHT | WN_ARM_LEFT,
    WN_UPRIGHT = WN_ARM_DOWN | WN_ARM_UP,
    WN_BARE_POST = 16 /* '+', which does not show which lines meet in it */
};

/* Of '-', '|', '+' and the box-drawing characters, U+2500 to U+257F. It is 0 for any other. */
WN_INLINE unsigned wn_arms_of(uint32_t code) {
    static const uint8_t arms[] = "55aa55aa55aa3333"
                                  "66669999ccccbbbb"
                                  "bbbbeeeeeeee7777"
                                  "7777ddddddddffff"
                                  "ffffffffffff55aa"
                                  "5a333666999cccbb"
                                  "beee777dddfff36c"
                                  "9000481248125a5a";
    if (code < 0x2500 || code > 0x257f)
        return code == '-' ? WN_LEVEL : (code == '|' ? WN_UPRIGHT : (code == '+') * WN_BARE_POST);
    int digit = arms[code - 0x2500];
    return (unsigned)(wn_is_digit(digit) ? digit - '0' : digit - 'a' + 10);
}
