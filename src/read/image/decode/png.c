/* PNG, through libpng's classic interface. The simplified one corrects gamma, which would change
 * the greys that ROS maps give a meaning to. */
#include <png.h>
#include <string.h>
#include <zlib.h>

#include "read/image/decode/decode.h"

enum { SIGNATURE_SIZE = 8, CHUNK_FRAME = 12, LONGEST_SIDE = 1 << 22 };

static void on_error(png_structp png, png_const_charp message) {
    const wn_canvas *canvas = png_get_error_ptr(png);
    wn_refuse_image(canvas, "the PNG image is corrupt: %s", message);
}

static void on_warning(png_structp png, png_const_charp message) { (void)png, (void)message; }

static png_voidp on_allocate(png_structp png, png_alloc_size_t size) {
    return wn_must_take(png_get_mem_ptr(png), size, 1);
}

static void on_release(png_structp png, png_voidp block) {
    wn_heap_release(&((wn_load *)png_get_mem_ptr(png))->heap, block);
}

static void on_read(png_structp png, png_bytep buffer, size_t size) {
    wn_must_spend(png_get_mem_ptr(png), (int64_t)size);
    if (wn_canvas_read(png_get_io_ptr(png), buffer, size) < size) png_error(png, "it is truncated");
}

/* Finds damage to the file before a small one is inflated to a billion pixels. */
static void check_chunks(const wn_canvas *canvas, const wn_file *file) {
    const uint8_t *bytes = (const uint8_t *)file->bytes;
    if (file->size < SIGNATURE_SIZE || png_sig_cmp(bytes, 0, SIGNATURE_SIZE) != 0)
        wn_refuse_image(canvas, "the PNG signature is missing, truncated or corrupt");
    for (size_t at = SIGNATURE_SIZE; file->size - at >= CHUNK_FRAME;) {
        uint32_t length = png_get_uint_32(bytes + at);
        if (length > file->size - at - CHUNK_FRAME) break;
        const uint8_t *type = bytes + at + 4;
        if (memcmp(type, "IEND", 4) == 0) return;
        wn_must_spend(canvas->load, length + 1);
        bool shapes_cells = memcmp(type, "IDAT", 4) == 0 || memcmp(type, "tRNS", 4) == 0;
        if (shapes_cells && crc32(0, type, length + 4) != png_get_uint_32(type + 4 + length))
            wn_refuse_image(canvas, "the PNG image is corrupt: %.4s: CRC error", type);
        at += CHUNK_FRAME + length;
    }
    wn_refuse_image(canvas, "the PNG image is truncated: the file ends before its last chunk");
}

/* An interlaced image is seven smaller ones. Painting each in place needs no buffer but a row. */
static void read_pass(png_structp png, png_infop info, wn_canvas *canvas, uint8_t *samples,
                      int pass) {
    bool whole = png_get_interlace_type(png, info) == PNG_INTERLACE_NONE;
    int32_t left = whole ? 0 : PNG_PASS_START_COL(pass);
    int32_t col_step = whole ? 1 : PNG_PASS_COL_OFFSET(pass);
    int32_t row_step = whole ? 1 : PNG_PASS_ROW_OFFSET(pass);
    int32_t count = (canvas->cols - left + col_step - 1) / col_step;
    if (count == 0 || (whole && pass > 0)) return;
    for (int32_t row = whole ? 0 : PNG_PASS_START_ROW(pass);
         row < canvas->rows && !canvas->finished; row += row_step) {
        png_read_row(png, samples, NULL);
        if (!samples) wn_must_spend(canvas->load, count);
        else
            wn_canvas_paint(canvas, (wend_cell){row, left}, col_step, samples,
                            png_get_channels(png, info), count);
    }
}

/* Returns whether it was only a trial, which paints nothing: see wn_deserves_trial. */
static bool read_image(wn_canvas *canvas, bool may_be_trial) {
    png_structp png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, canvas, on_error, on_warning,
                                               canvas->load, on_allocate, on_release);
    png_infop info = png_create_info_struct(png);
    if (!info) wn_lack_memory(canvas->load);
    canvas->bytes_read = 0;
    png_set_read_fn(png, canvas, on_read);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Skips text, colour profiles and the like, which may be compressed, and so be bombs. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    uint32_t width = png_get_image_width(png, info);
    uint32_t height = png_get_image_height(png, info);
    if (width > LONGEST_SIDE || height > LONGEST_SIDE)
        wn_refuse_image(
            canvas, "the image declares %u x %u pixels, which is too large: the limit is %d a side",
            width, height, LONGEST_SIDE);
    size_t bytes = canvas->image->file->size;
    int pixel_bits = png_get_channels(png, info) * png_get_bit_depth(png, info);
    if (!canvas->rows)
        wn_canvas_begin(canvas, height, width, (int64_t)bytes * WN_DEFLATE_RATIO * 8 / pixel_bits);
    int64_t pixels = (int64_t)width * height;
    bool is_trial = may_be_trial && wn_deserves_trial(pixels, pixels, bytes);
    if (!is_trial) {
        png_set_expand(png);
        png_set_scale_16(png);
    }
    png_read_update_info(png, info);
    uint8_t *samples = is_trial ? NULL : png_malloc(png, png_get_rowbytes(png, info));
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
        read_pass(png, info, canvas, samples, pass);
    if (!canvas->finished) png_read_end(png, NULL);
    png_destroy_read_struct(&png, &info, NULL);
    return is_trial;
}

void wn_decode_png(wn_canvas *canvas) {
    check_chunks(canvas, canvas->image->file);
    if (read_image(canvas, true)) read_image(canvas, false);
}
