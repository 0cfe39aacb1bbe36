/* The library names a setting in backquotes, as `pixels` or `legend='*=wall'`. The command shows
 * what its user would type: --pixels, or --legend '*=wall'. */
#pragma once

typedef struct respelled {
    char text[1536];
} respelled;

respelled as_flags(const char *message);
