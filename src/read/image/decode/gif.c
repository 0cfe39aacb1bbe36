/* GIF, through giflib, a row at a time. */
#include <gif_lib.h>
#include <string.h>

#include "read/image/decode/decode.h"

/* A code of 12 bits stands for under 4096 pixels. */
enum { MOST_PIXELS_A_BYTE = 2731 };

typedef struct decoder {
    wn_load *load;
    const wn_file *file;
    size_t at;
    bool truncated;
    int transparent; /* the index of that colour */
} decoder;

static int on_read(GifFileType *gif, GifByteType *buffer, int size) {
    decoder *d = gif->UserData;
    d->truncated |= (size_t)size > d->file->size - d->at;
    if (d->truncated) return 0;
    memcpy(buffer, d->file->bytes + d->at, (size_t)size);
    d->at += (size_t)size;
    return size;
}

static wend_status refuse(const decoder *d, const char *cause) {
    if (d->truncated) return wn_bad(d->load, d->file, 0, "the GIF image is truncated");
    return wn_bad(d->load, d->file, 0, "the GIF image is corrupt: %s", cause ? cause : "no cause");
}

static wend_status fail(const decoder *d, int code) {
    return code == D_GIF_ERR_NOT_ENOUGH_MEM ? wn_fail_memory(d->load->error)
                                            : refuse(d, GifErrorString(code));
}

static wend_status read_extension(decoder *d, GifFileType *gif) {
    int kind = 0;
    GifByteType *block = NULL;
    if (!DGifGetExtension(gif, &kind, &block)) return fail(d, gif->Error);
    GraphicsControlBlock control;
    if (kind == GRAPHICS_EXT_FUNC_CODE && block &&
        DGifExtensionToGCB(block[0], block + 1, &control))
        d->transparent = control.TransparentColor;
    while (block)
        if (!DGifGetExtensionNext(gif, &block)) return fail(d, gif->Error);
    return WEND_OK;
}

/* `samples` has room for a row of RGBA, and then for the row's indices. */
static wend_status read_row(decoder *d, GifFileType *gif, wn_canvas *canvas, int32_t row,
                            uint8_t *samples) {
    const ColorMapObject *palette = gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap;
    GifPixelType *indices = samples + 4 * (size_t)canvas->cols;
    if (!DGifGetLine(gif, indices, canvas->cols)) return fail(d, gif->Error);
    for (size_t col = 0; col < (size_t)canvas->cols; col++) {
        if (!palette || indices[col] >= palette->ColorCount)
            return refuse(d, "a pixel is not in its palette");
        memcpy(samples + 4 * col, &palette->Colors[indices[col]], 3);
        samples[4 * col + 3] = indices[col] == d->transparent ? 0 : 255;
    }
    wn_canvas_paint(canvas, (wend_cell){row, 0}, 1, samples, 4, canvas->cols);
    return WEND_OK;
}

static wend_status read_frame(decoder *d, GifFileType *gif, wn_canvas *canvas) {
    /* The first row and the step of each pass: one for a plain frame, four for an interlaced one.
     */
    static const int32_t passes[][2] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}};
    if (canvas->rows)
        return wn_bad(d->load, d->file, 0,
                      "the GIF image is an animation; save the frame that you mean as PNG");
    if (!DGifGetImageHeader(gif)) return fail(d, gif->Error);
    WN_TRY(wn_canvas_begin(d->load, d->file, canvas, gif->Image.Height, gif->Image.Width,
                           (int64_t)d->file->size * MOST_PIXELS_A_BYTE));
    uint8_t *samples = wn_heap_take(&d->load->heap, (size_t)canvas->cols, 5);
    if (!samples) return wn_fail_memory(d->load->error);
    bool interlaced = gif->Image.Interlace;
    for (int pass = interlaced; pass < (interlaced ? 5 : 1); pass++)
        for (int32_t row = passes[pass][0]; row < canvas->rows && !canvas->finished;
             row += passes[pass][1])
            WN_TRY(read_row(d, gif, canvas, row, samples));
    return WEND_OK;
}

static wend_status read_records(decoder *d, GifFileType *gif, wn_canvas *canvas) {
    GifRecordType type = UNDEFINED_RECORD_TYPE;
    while (type != TERMINATE_RECORD_TYPE && !canvas->finished) {
        if (!DGifGetRecordType(gif, &type)) return fail(d, gif->Error);
        if (type == EXTENSION_RECORD_TYPE) WN_TRY(read_extension(d, gif));
        if (type == IMAGE_DESC_RECORD_TYPE) WN_TRY(read_frame(d, gif, canvas));
    }
    return canvas->rows ? WEND_OK : refuse(d, "it has no frame");
}

wend_status wn_decode_gif(wn_load *load, const wn_file *file, wn_canvas *canvas) {
    decoder d = {.load = load, .file = file, .transparent = NO_TRANSPARENT_COLOR};
    int code = 0;
    GifFileType *gif = DGifOpen(&d, on_read, &code);
    if (!gif) return fail(&d, code);
    wend_status status = read_records(&d, gif, canvas);
    (void)DGifCloseFile(gif, &code);
    return status;
}
