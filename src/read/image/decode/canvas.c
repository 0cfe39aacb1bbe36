/* What lies between a decoder and its caller: the limits on size, and one form for all pixels. */
#include <inttypes.h>
#include <string.h>

#include "read/image/decode/decode.h"

enum { BATCH = 1024, FIRST_SIDEWAYS_ORIENTATION = 5 };

size_t wn_canvas_read(wn_canvas *canvas, void *buffer, size_t size) {
    const wn_file *file = canvas->image->file;
    if (size > file->size - canvas->bytes_read) size = file->size - canvas->bytes_read;
    if (buffer) memcpy(buffer, file->bytes + canvas->bytes_read, size);
    canvas->bytes_read += size;
    return size;
}

void wn_check_image_size(const wn_canvas *canvas, int64_t height, int64_t width) {
    if (wn_check_size(height, width, NULL) != WEND_OK)
        wn_refuse_image(canvas, "the image declares %" PRId64 " x %" PRId64 " pixels, which is %s",
                        width, height,
                        width < 1 || height < 1 ? "empty"
                                                : "too large: the limit is 32768 x 32768 in all");
}

void wn_canvas_begin(wn_canvas *canvas, int64_t height, int64_t width, int64_t most_pixels) {
    wn_check_image_size(canvas, height, width);
    if (width * height > most_pixels)
        wn_refuse_image(canvas,
                        "the image is truncated or corrupt: it is too short for the %" PRId64
                        " x %" PRId64 " pixels that it declares",
                        width, height);
    bool sideways = canvas->orientation >= FIRST_SIDEWAYS_ORIENTATION;
    canvas->rows = (int32_t)(sideways ? width : height);
    canvas->cols = (int32_t)(sideways ? height : width);
}

/* Where a stored pixel is shown. Orientations 1 to 4 are as stored, mirrored, turned half round and
 * flipped; 5 to 8 are the same after rows and columns are swapped. */
static wend_cell shown_at(const wn_canvas *canvas, wend_cell stored) {
    if (canvas->orientation <= 1) return stored;
    bool sideways = canvas->orientation >= FIRST_SIDEWAYS_ORIENTATION;
    wend_cell cell = sideways ? (wend_cell){stored.col, stored.row} : stored;
    int turn = (canvas->orientation - 1) % 4;
    if (turn == 1 || turn == 2) cell.col = canvas->cols - 1 - cell.col;
    if (turn >= 2) cell.row = canvas->rows - 1 - cell.row;
    return cell;
}

WN_INLINE void widen(uint32_t *restrict colours, const uint8_t *restrict samples, int channels,
                     int32_t count) {
    for (int32_t i = 0; i < count; i++, samples += channels) {
        uint32_t alpha = channels % 2 == 0 ? samples[channels - 1] : 255;
        uint32_t green = samples[channels >= 3 ? 1 : 0];
        uint32_t blue = samples[channels >= 3 ? 2 : 0];
        colours[i] = alpha << 24 | (uint32_t)samples[0] << 16 | green << 8 | blue;
    }
}

void wn_canvas_paint(wn_canvas *canvas, wend_cell first, int32_t step, const uint8_t *samples,
                     int channels, int32_t count) {
    WN_ASSERT(canvas->rows && channels >= 1 && channels <= 4);
    uint32_t colours[BATCH];
    for (int32_t done = 0; done < count && !canvas->finished; done += BATCH) {
        int32_t size = (int32_t)wn_min(BATCH, count - done);
        wn_must_spend(canvas->load, size);
        const uint8_t *batch = samples + (size_t)done * channels;
        switch (channels) {
        case 1: widen(colours, batch, 1, size); break;
        case 2: widen(colours, batch, 2, size); break;
        case 3: widen(colours, batch, 3, size); break;
        default: widen(colours, batch, 4, size); break;
        }
        wend_cell at = shown_at(canvas, (wend_cell){first.row, first.col + done * step});
        wend_cell next = shown_at(canvas, (wend_cell){first.row, first.col + (done + 1) * step});
        canvas->paint(canvas,
                      &(wn_pixels){at, {next.row - at.row, next.col - at.col}, size, colours});
    }
}
