/* Writes a picture's pixels as PNG. */
#include <png.h>

#include "base/error.h"
#include "base/heap.h"
#include "wend/formats.h"

/* Pixels to a point, which keeps text sharp on a dense screen; and the density that says so. */
enum { SCALE = 2, PIXELS_PER_METRE = 3780 * SCALE };

typedef struct png_output {
    wend_write_fn write;
    void *context;
    bool write_failed;
    wn_heap heap;
} png_output;

static void write_bytes(png_structp png, png_bytep bytes, size_t size) {
    png_output *output = png_get_io_ptr(png);
    output->write_failed = !output->write(output->context, bytes, size);
    if (output->write_failed) png_error(png, "");
}

static void flush_nothing(png_structp png) { (void)png; }

static void give_up(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message) { (void)png, (void)message; }

static png_voidp take(png_structp png, png_alloc_size_t size) {
    return wn_heap_take(png_get_mem_ptr(png), size, 1);
}

static void release(png_structp png, png_voidp block) {
    wn_heap_release(png_get_mem_ptr(png), block);
}

/* libpng's memory is on the output's heap, and goes with it. */
static bool encode(png_output *output, const uint8_t *rgb, uint32_t width, uint32_t height) {
    png_structp png = png_create_write_struct_2(PNG_LIBPNG_VER_STRING, NULL, give_up,
                                                ignore_warning, &output->heap, take, release);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    if (!info) return false;
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_write_fn(png, output, write_bytes, flush_nothing);
    png_set_IHDR(png, info, width, height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_pHYs(png, info, PIXELS_PER_METRE, PIXELS_PER_METRE, PNG_RESOLUTION_METER);
    png_set_filter(png, 0, PNG_FILTER_NONE); /* flat colours pack best as they are */
    png_write_info(png, info);
    for (size_t row = 0; row < height; row++) png_write_row(png, rgb + row * width * 3);
    png_write_end(png, info);
    return true;
}

wend_status wend_picture_write_png(const wend_allocator *allocator, const wend_picture *picture,
                                   wend_write_fn write, void *context, wend_error *error) {
    if (!picture || !write) return wn_fail_null(error);
    WN_TRY(wn_check_allocator(allocator, error));
    png_output output = {write, context, false, wn_heap_make(allocator, NULL)};
    uint32_t width = SCALE * wend_picture_width(picture);
    uint32_t height = SCALE * wend_picture_height(picture);
    uint8_t *rgb = wn_heap_take(&output.heap, (size_t)width * height, 3);
    wend_status status =
        rgb ? wend_picture_paint(picture, SCALE, rgb, error) : wn_fail_memory(error);
    if (status == WEND_OK && !encode(&output, rgb, width, height))
        status = output.write_failed ? wn_fail(error, WEND_ERROR_IO, "cannot write the picture")
                                     : wn_fail_memory(error);
    wn_heap_destroy(&output.heap);
    return status;
}
