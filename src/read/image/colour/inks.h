/* Sorts the pixels of a picture into inks: one plane for each colour that it was drawn in, and one
 * for each entry of the legend. */
#pragma once

#include "read/image/colour/colour.h"
#include "read/image/decode/decode.h"
#include "read/image/shape/plane.h"

typedef struct wn_ink {
    uint32_t colour;
    wn_symbol symbol; /* its role is WN_UNDEFINED unless the legend gives one */
    int64_t count;
    wn_plane pixels;
} wn_ink;

typedef struct wn_inks {
    wn_ink *items; /* none is empty, and the commonest is first */
    int count;
    bool is_exact;      /* whether the picture has no smoothing and no noise */
    bool has_ros_greys; /* then the grey of unknown space is an ink that is solid */

    /* The commonest shade that is too thin to be an ink, such as that of a grid's lines. Its pixels
     * also belong to the ink that is nearest in colour. Its count may be 0. */
    wn_ink faint;
} wn_inks;

wn_inks wn_separate_inks(wn_load *load, const wn_image *image);

/* The short way of wn_separate_inks. Fills in both inks, of which the second may be empty. Returns
 * false if the picture has more colours, or two that need a closer look. */
bool wn_separate_two_colours(wn_load *load, const wn_image *image, wn_ink inks[2]);

/* Gives only the inks of the legend, "*" among them, with no regard to smoothing or opacity. */
wn_inks wn_separate_legend(wn_load *load, const wn_image *image);

/* An error if an entry of the legend names anything but a colour or greys. */
void wn_check_image_legend(wn_load *load);

/* The commonest colours, for a message: "#ffffff, #000000". */

wn_phrase wn_list_colours(const wn_inks *inks);
