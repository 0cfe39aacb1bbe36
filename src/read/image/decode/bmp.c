/* BMP, through stb_image, of which only that decoder is compiled. */
#include <string.h>

#include "read/image/decode/decode.h"

/* stb_image passes no context to its allocator. */
static _Thread_local wn_load *load_of_thread;

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_BMP
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#define STBI_ASSERT(condition) ((void)0)
#define STBI_MALLOC(size) wn_must_take(load_of_thread, size, 1)
#define STBI_REALLOC(block, size) wn_heap_resize(&load_of_thread->heap, block, size, 1)
#define STBI_FREE(block) wn_heap_release(&load_of_thread->heap, block)
#pragma GCC diagnostic ignored "-Wunused-function" /* it declares what it leaves out */
#include <stb_image.h>

/* Places in the file's header. The size of its second part tells its version. */
enum { PIXELS_AT = 10, VERSION_AT = 14, HEIGHT_AT = 22, DEPTH_AT = 28, SHORTEST_HEADER = 54 };
enum { OS2_VERSION = 12 };

static int64_t field_at(const wn_file *file, size_t at) {
    return (int64_t)wn_number_in((const uint8_t *)file->bytes + at, 4, false);
}

static _Noreturn void refuse(const wn_canvas *canvas, const char *cause) {
    wn_refuse_image(canvas,
                    "the BMP image is corrupt, or of a kind that is not read (%s); save it as PNG",
                    cause);
}

/* stb_image would make up the pixels of a short file, and the colours of a short palette. */
static void check_pixels(const wn_canvas *canvas, int64_t height, int64_t width) {
    const wn_file *file = canvas->image->file;
    int depth = (int)(field_at(file, DEPTH_AT) & 0xffff);
    int64_t start = field_at(file, PIXELS_AT);
    int64_t stride = (width * depth + 31) / 32 * 4;
    if (depth != 1 && depth != 4 && depth % 8 != 0) refuse(canvas, "its depth");
    if (start + stride * (height - 1) + (width * depth + 7) / 8 > (int64_t)file->size)
        wn_refuse_image(canvas, "the BMP image is truncated");
    int64_t colours = (start - VERSION_AT - field_at(file, VERSION_AT)) / 4;
    for (int64_t row = 0; depth <= 8 && colours < 1 << depth && row < height; row++)
        for (int64_t bit = 0; bit < width * depth; bit += depth) {
            wn_must_spend(canvas->load, 1);
            uint8_t byte =
                (uint8_t)((uint8_t)file->bytes[start + row * stride + bit / 8] << bit % 8);
            if (byte >> (8 - depth) >= colours) refuse(canvas, "its palette is short");
        }
}

/* stb_image decodes in one call, so the poll comes from its reads. It would then turn the rows of a
 * bottom-up image over, with no poll; so it is told that every image is top-down. */
static int on_read(void *context, char *buffer, int size) {
    wn_canvas *canvas = context;
    bool is_header = canvas->bytes_read == 0;
    wn_must_spend(canvas->load, 8 * (int64_t)size);
    size = (int)wn_canvas_read(canvas, buffer, (size_t)size);
    for (int i = 0; is_header && i < 4; i++)
        buffer[HEIGHT_AT + i] = (char)((uint32_t)-canvas->rows >> 8 * i);
    return size;
}

static void on_skip(void *canvas, int size) { wn_canvas_read(canvas, NULL, (size_t)size); }

void wn_decode_bmp(wn_canvas *canvas) {
    const wn_file *file = canvas->image->file;
    if (file->size < SHORTEST_HEADER) wn_refuse_image(canvas, "the BMP image is truncated");
    /* stb_image drops the last colours of an OS/2 palette, and cannot negate a height of -2^31. */
    if (field_at(file, VERSION_AT) == OS2_VERSION) refuse(canvas, "OS/2");
    if (field_at(file, HEIGHT_AT) == INT64_C(1) << 31) refuse(canvas, "too large");
    int width = 0, height = 0, channels = 0;
    load_of_thread = canvas->load;
    stbi__context header;
    stbi__start_mem(&header, (const uint8_t *)file->bytes, (int)file->size);
    if (!stbi__bmp_info(&header, &width, &height, &channels)) refuse(canvas, stbi_failure_reason());
    wn_check_image_size(canvas, wn_abs(height), width);
    check_pixels(canvas, wn_abs(height), width);
    wn_canvas_begin(canvas, wn_abs(height), width, 8 * (int64_t)file->size);

    bool is_bottom_up = height > 0;
    const stbi_io_callbacks input = {.read = on_read, .skip = on_skip};
    uint8_t *samples = stbi_load_from_callbacks(&input, canvas, &width, &height, &channels, 0);
    if (!samples && strcmp(stbi_failure_reason(), "outofmem") == 0) wn_lack_memory(canvas->load);
    if (!samples) refuse(canvas, stbi_failure_reason());
    for (int32_t row = 0; row < height; row++)
        wn_canvas_paint(canvas, (wend_cell){row, 0}, 1,
                        samples +
                            (size_t)(is_bottom_up ? height - 1 - row : row) * width * channels,
                        channels, width);
    stbi_image_free(samples);
}
