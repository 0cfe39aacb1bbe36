/* PNG, through libpng's classic interface. The simplified one corrects gamma, which would change
 * the greys that ROS maps give a meaning to. */
#include <png.h>
#include <string.h>
#include <zlib.h>

#include "read/image/decode/decode.h"

enum { SIGNATURE_SIZE = 8, CHUNK_FRAME = 12, LONGEST_SIDE = 1 << 22 };

typedef struct decoder {
    wn_load *load;
    const wn_file *file;
    size_t at;
    bool out_of_memory;
    bool is_trial; /* nothing is painted; cleared if the image needs no trial */
} decoder;

static void on_error(png_structp png, png_const_charp message) {
    const decoder *d = png_get_error_ptr(png);
    (void)wn_bad(d->load, d->file, 0, "the PNG image is corrupt: %s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) { (void)png, (void)message; }

static png_voidp on_allocate(png_structp png, png_alloc_size_t size) {
    decoder *d = png_get_mem_ptr(png);
    void *block = wn_heap_take(&d->load->heap, size, 1);
    if (!block) d->out_of_memory = true;
    return block;
}

static void on_release(png_structp png, png_voidp block) {
    const decoder *d = png_get_mem_ptr(png);
    wn_heap_release(&d->load->heap, block);
}

static void on_read(png_structp png, png_bytep buffer, size_t size) {
    decoder *d = png_get_io_ptr(png);
    if (size > d->file->size - d->at) png_error(png, "it is truncated");
    memcpy(buffer, d->file->bytes + d->at, size);
    d->at += size;
}

/* Finds damage to the file before a small one is inflated to a billion pixels. */
static wend_status check_chunks(wn_load *load, const wn_file *file) {
    const uint8_t *bytes = (const uint8_t *)file->bytes;
    if (file->size < SIGNATURE_SIZE || png_sig_cmp(bytes, 0, SIGNATURE_SIZE) != 0)
        return wn_bad(load, file, 0, "the PNG signature is missing, truncated or corrupt");
    for (size_t at = SIGNATURE_SIZE; file->size - at >= CHUNK_FRAME;) {
        uint32_t length = png_get_uint_32(bytes + at);
        if (length > file->size - at - CHUNK_FRAME) break;
        const uint8_t *type = bytes + at + 4;
        if (memcmp(type, "IEND", 4) == 0) return WEND_OK;
        bool shapes_cells = memcmp(type, "IDAT", 4) == 0 || memcmp(type, "tRNS", 4) == 0;
        if (shapes_cells && crc32(0, type, length + 4) != png_get_uint_32(type + 4 + length))
            return wn_bad(load, file, 0, "the PNG image is corrupt: %.4s: CRC error", type);
        at += CHUNK_FRAME + length;
    }
    return wn_bad(load, file, 0, "the PNG image is truncated: the file ends before its last chunk");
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
        if (samples)
            wn_canvas_paint(canvas, (wend_cell){row, left}, col_step, samples,
                            png_get_channels(png, info), count);
    }
}

static wend_status read_image(decoder *d, png_structp png, png_infop info, wn_canvas *canvas) {
    png_set_read_fn(png, d, on_read);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Skips text, colour profiles and the like, which may be compressed, and so be bombs. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    uint32_t width = png_get_image_width(png, info);
    uint32_t height = png_get_image_height(png, info);
    if (width > LONGEST_SIDE || height > LONGEST_SIDE)
        return wn_bad(
            d->load, d->file, 0,
            "the image declares %u x %u pixels, which is too large: the limit is %d a side", width,
            height, LONGEST_SIDE);
    int64_t most_bits = (int64_t)d->file->size * WN_DEFLATE_RATIO * 8;
    int pixel_bits = png_get_channels(png, info) * png_get_bit_depth(png, info);
    if (!canvas->rows)
        WN_TRY(wn_canvas_begin(d->load, d->file, canvas, height, width, most_bits / pixel_bits));
    int64_t pixels = (int64_t)width * height;
    d->is_trial &= wn_deserves_trial(pixels, pixels, d->file->size);
    if (!d->is_trial) {
        png_set_expand(png);
        png_set_scale_16(png);
    }
    png_read_update_info(png, info);
    uint8_t *samples = d->is_trial ? NULL : png_malloc(png, png_get_rowbytes(png, info));
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
        read_pass(png, info, canvas, samples, pass);
    if (!canvas->finished) png_read_end(png, NULL);
    return WEND_OK;
}

static wend_status read_guarded(decoder *d, png_structp png, png_infop info, wn_canvas *canvas) {
    if (setjmp(png_jmpbuf(png))) return WEND_ERROR_INPUT;
    return read_image(d, png, info, canvas);
}

static wend_status decode(decoder *d, wn_canvas *canvas) {
    png_structp png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, d, on_error, on_warning, d,
                                               on_allocate, on_release);
    png_infop info = png_create_info_struct(png);
    wend_status status = info ? read_guarded(d, png, info, canvas) : WEND_ERROR_MEMORY;
    png_destroy_read_struct(&png, &info, NULL);
    return d->out_of_memory || status == WEND_ERROR_MEMORY ? wn_fail_memory(d->load->error)
                                                           : status;
}

wend_status wn_decode_png(wn_load *load, const wn_file *file, wn_canvas *canvas) {
    WN_TRY(check_chunks(load, file));
    decoder d = {.load = load, .file = file, .is_trial = true};
    WN_TRY(decode(&d, canvas));
    return d.is_trial ? decode(&(decoder){.load = load, .file = file}, canvas) : WEND_OK;
}
