/* BMP, through stb_image, of which only that decoder is compiled. */
#include <string.h>

#include "read/image/decode/decode.h"

/* stb_image passes no context to its allocator. */
static _Thread_local wn_heap *heap_of_thread;

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_BMP
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#define STBI_ASSERT(condition) ((void)0)
#define STBI_MALLOC(size) wn_heap_take(heap_of_thread, size, 1)
#define STBI_REALLOC(block, size) wn_heap_resize(heap_of_thread, block, size, 1)
#define STBI_FREE(block) wn_heap_release(heap_of_thread, block)
#pragma GCC diagnostic ignored "-Wunused-function" /* it declares what it leaves out */
#include <stb_image.h>

/* Places in the file's header. The size of its second part tells its version. */
enum { VERSION_AT = 14, OS2_VERSION = 12, HEIGHT_AT = 22, DEPTH_AT = 28, SHORTEST_HEADER = 54 };

typedef struct input {
    const wn_file *file;
    size_t at;
    bool truncated; /* stb_image would go on with black pixels */
} input;

static int on_read(void *context, char *buffer, int capacity) {
    input *in = context;
    size_t size = (size_t)wn_min(capacity, (int64_t)(in->file->size - in->at));
    memcpy(buffer, in->file->bytes + in->at, size);
    in->at += size;
    in->truncated |= size == 0;
    return (int)size;
}

static void on_skip(void *context, int size) {
    input *in = context;
    in->at += (size_t)wn_min(wn_max(size, 0), (int64_t)(in->file->size - in->at));
}

static int at_end(void *context) {
    const input *in = context;
    return in->at == in->file->size;
}

static wend_status refuse(wn_load *load, const wn_file *file, const char *cause) {
    return wn_bad(load, file, 0,
                  "the BMP image is corrupt, or of a kind that is not read (%s); save it as PNG",
                  cause);
}

wend_status wn_decode_bmp(wn_load *load, const wn_file *file, wn_canvas *canvas) {
    const uint8_t *bytes = (const uint8_t *)file->bytes;
    if (file->size < SHORTEST_HEADER) return wn_bad(load, file, 0, "the BMP image is truncated");
    /* stb_image drops the last colours of an OS/2 palette, and cannot negate a height of -2^31. */
    if (bytes[VERSION_AT] == OS2_VERSION) return refuse(load, file, "OS/2");
    if (bytes[HEIGHT_AT + 3] == 0x80) return refuse(load, file, "too large");
    int width = 0;
    int height = 0;
    int channels = 0;
    heap_of_thread = &load->heap;
    stbi__context header;
    stbi__start_mem(&header, bytes, (int)file->size);
    if (!stbi__bmp_info(&header, &width, &height, &channels))
        return refuse(load, file, stbi_failure_reason());
    WN_TRY(wn_canvas_begin(load, file, canvas, wn_abs(height), width,
                           8 * (int64_t)file->size / wn_max(bytes[DEPTH_AT], 1)));

    input in = {.file = file};
    const stbi_io_callbacks callbacks = {on_read, on_skip, at_end};
    uint8_t *samples = stbi_load_from_callbacks(&callbacks, &in, &width, &height, &channels, 0);
    if (!samples && strcmp(stbi_failure_reason(), "outofmem") == 0)
        return wn_fail_memory(load->error);
    if (in.truncated) return wn_bad(load, file, 0, "the BMP image is truncated");
    if (!samples) return refuse(load, file, stbi_failure_reason());
    for (int32_t row = 0; row < height; row++)
        wn_canvas_paint(canvas, (wend_cell){row, 0}, 1, samples + (size_t)row * width * channels,
                        channels, width);
    stbi_image_free(samples);
    return WEND_OK;
}
