#include "read/image/decode/decode.h"

void wn_decode_image(wn_load *load, const wn_image *image, wn_canvas *canvas) {
    static void (*const decoders[WN_FORMATS])(wn_canvas *) = {[WN_FORMAT_PNG] = wn_decode_png,
                                                              [WN_FORMAT_PNM] = wn_decode_netpbm,
                                                              [WN_FORMAT_JPEG] = wn_decode_jpeg,
                                                              [WN_FORMAT_GIF] = wn_decode_gif,
                                                              [WN_FORMAT_BMP] = wn_decode_bmp};
    WN_ASSERT(decoders[image->format] && !canvas->rows && !canvas->finished);
    canvas->load = load;
    canvas->image = image;
    decoders[image->format](canvas);
}
