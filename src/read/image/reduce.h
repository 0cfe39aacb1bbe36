/* Reduces a picture of a grid to that grid. */
#ifndef WN_READ_IMAGE_REDUCE_H
#define WN_READ_IMAGE_REDUCE_H

#include "read/file/load.h"

/* Replaces load->map, of one cell a pixel, with the grid that it shows, if it shows one. A note
 * says which happened. */
wend_status wn_reduce_picture(wn_load *load);

#endif
