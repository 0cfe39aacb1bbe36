/* GIF, through giflib, a row at a time. */
#include <gif_lib.h>
#include <string.h>

#include "read/image/decode/decode.h"

/* A code of 12 bits stands for under 4096 pixels. */
enum { MOST_PIXELS_A_BYTE = 2731 };

typedef struct decoder {
    wn_canvas *canvas;
    GifFileType *gif;
    bool truncated;
    int transparent; /* the index of that colour */
} decoder;

static int on_read(GifFileType *gif, GifByteType *buffer, int size) {
    decoder *d = gif->UserData;
    if (d->gif) wn_must_spend(d->canvas->load, size); /* an escape from DGifOpen would leak */
    d->truncated |= wn_canvas_read(d->canvas, buffer, (size_t)size) < (size_t)size;
    return d->truncated ? 0 : size;
}

static _Noreturn void refuse(const decoder *d, const char *cause) {
    if (d->truncated) wn_refuse_image(d->canvas, "the GIF image is truncated");
    wn_refuse_image(d->canvas, "the GIF image is corrupt: %s", cause ? cause : "no cause");
}

static _Noreturn void fail(const decoder *d, int code) {
    if (code != D_GIF_ERR_NOT_ENOUGH_MEM) refuse(d, GifErrorString(code));
    wn_lack_memory(d->canvas->load);
}

static void read_extension(decoder *d, GifFileType *gif) {
    int kind = 0;
    GifByteType *block = NULL;
    if (!DGifGetExtension(gif, &kind, &block)) fail(d, gif->Error);
    GraphicsControlBlock control;
    if (kind == GRAPHICS_EXT_FUNC_CODE && block &&
        DGifExtensionToGCB(block[0], block + 1, &control))
        d->transparent = control.TransparentColor;
    while (block)
        if (!DGifGetExtensionNext(gif, &block)) fail(d, gif->Error);
}

/* `samples` has room for a row of RGBA, and then for the row's indices. */
static void read_row(decoder *d, GifFileType *gif, wn_canvas *canvas, int32_t row,
                     uint8_t *samples) {
    const ColorMapObject *palette = gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap;
    GifPixelType *indices = samples + 4 * (size_t)canvas->cols;
    if (!DGifGetLine(gif, indices, canvas->cols)) fail(d, gif->Error);
    for (size_t col = 0; col < (size_t)canvas->cols; col++) {
        if (!palette || indices[col] >= palette->ColorCount)
            refuse(d, "a pixel is not in its palette");
        memcpy(samples + 4 * col, &palette->Colors[indices[col]], 3);
        samples[4 * col + 3] = indices[col] == d->transparent ? 0 : 255;
    }
    wn_canvas_paint(canvas, (wend_cell){row, 0}, 1, samples, 4, canvas->cols);
}

static void read_frame(decoder *d, GifFileType *gif, wn_canvas *canvas) {
    /* The first row and the step of the one pass of a plain frame, then of four interlaced ones. */
    static const int32_t passes[][2] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}};
    if (canvas->rows)
        wn_refuse_image(canvas,
                        "the GIF image is an animation; save the frame that you mean as PNG");
    if (!DGifGetImageHeader(gif)) fail(d, gif->Error);
    wn_canvas_begin(canvas, gif->Image.Height, gif->Image.Width,
                    (int64_t)canvas->image->file->size * MOST_PIXELS_A_BYTE);
    uint8_t *samples = wn_must_take(canvas->load, (size_t)canvas->cols, 5);
    bool interlaced = gif->Image.Interlace;
    for (int pass = interlaced; pass < (interlaced ? 5 : 1); pass++)
        for (int32_t row = passes[pass][0]; row < canvas->rows && !canvas->finished;
             row += passes[pass][1])
            read_row(d, gif, canvas, row, samples);
}

static void read_records(void *context) {
    decoder *d = context;
    GifRecordType type = UNDEFINED_RECORD_TYPE;
    while (type != TERMINATE_RECORD_TYPE && !d->canvas->finished) {
        if (!DGifGetRecordType(d->gif, &type)) fail(d, d->gif->Error);
        if (type == EXTENSION_RECORD_TYPE) read_extension(d, d->gif);
        if (type == IMAGE_DESC_RECORD_TYPE) read_frame(d, d->gif, d->canvas);
    }
    if (!d->canvas->rows) refuse(d, "it has no frame");
}

/* giflib has memory of its own, which must be freed before an escape goes on. */
void wn_decode_gif(wn_canvas *canvas) {
    decoder d = {.canvas = canvas, .transparent = NO_TRANSPARENT_COLOR};
    int code = 0;
    d.gif = DGifOpen(&d, on_read, &code);
    if (!d.gif) fail(&d, code);
    wend_status status = wn_catch(canvas->load, read_records, &d);
    (void)DGifCloseFile(d.gif, &code);
    wn_must(canvas->load, status);
}
