/* The short way for a picture of one or two colours, which is decoded only once. */
#ifndef WN_READ_IMAGE_COLOUR_TWO_COLOURS_H
#define WN_READ_IMAGE_COLOUR_TWO_COLOURS_H

#include "read/image/colour/inks.h"

/* Fills in both inks, of which the second may be empty. Returns false if the picture has more
 * colours, or two that need a closer look. */
bool wn_separate_two_colours(wn_load *load, const wn_image *image, wn_ink inks[2]);

#endif
