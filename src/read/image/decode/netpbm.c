/* PBM, PGM and PPM, plain (P1 to P3) and raw (P4 to P6). Of several images, the first is read. */
#include <inttypes.h>
#include <string.h>

#include "read/image/decode/decode.h"

enum { LARGEST_MAXVAL = 65535, BATCH = 1024 /* pixels; a multiple of 8 */ };

typedef struct decoder {
    wn_canvas *canvas;
    const char *at;
    const char *end;
    bool plain;
    bool bitmap;
    int channels;
    int64_t height, width, maxval;
    int64_t unread; /* bytes of the file beyond `end`, or WEND_NONE if that is not known */
} decoder;

static _Noreturn void fail_here(const decoder *d, const char *cause, const char *what) {
    const wn_file *file = d->canvas->image->file;
    wn_refuse_at(d->canvas->load, file, wn_line_of(file, d->at), "the image %s %s", cause, what);
}

static void skip_comment(decoder *d) {
    if (*d->at == '#') d->at += wn_line_length((const uint8_t *)d->at, (size_t)(d->end - d->at));
}

/* The pixels of a plain bitmap need no space between them, so they are read as single digits. */
static int64_t read_number(decoder *d, const char *what, bool one_digit) {
    for (skip_comment(d); wn_is_white(*d->at); skip_comment(d)) d->at++;
    if (d->at == d->end) fail_here(d, "is truncated: the file ends before", what);
    if (!wn_is_digit(*d->at)) fail_here(d, "is corrupt: no whole number stands for", what);
    int64_t number = 0;
    do {
        number = number * 10 + (*d->at++ - '0');
        if (number > UINT32_MAX) fail_here(d, "has too large a number for", what);
    } while (!one_digit && wn_is_digit(*d->at));
    return number;
}

static void read_header(void *context) {
    decoder *d = context;
    if (d->at[0] != 'P' || d->at[1] < '1' || d->at[1] > '6')
        fail_here(d, "is no PBM, PGM or PPM:", "it does not start with P1 to P6");
    int type = d->at[1] - '1';
    d->at += 2;
    d->plain = type < 3;
    d->bitmap = type % 3 == 0;
    d->channels = type % 3 == 2 ? 3 : 1;
    d->width = read_number(d, "its width", false);
    d->height = read_number(d, "its height", false);
    d->maxval = d->bitmap ? 1 : read_number(d, "its maxval", false);
    if (d->maxval < 1 || d->maxval > LARGEST_MAXVAL)
        fail_here(d, "is corrupt:", "its maxval must be from 1 to 65535");
    skip_comment(d);
    if (d->at == d->end) return;
    if (!wn_is_white(*d->at)) fail_here(d, "is corrupt:", "no white space ends its header");
    d->at++;
}

static void check_size(void *context) {
    decoder *d = context;
    wn_check_image_size(d->canvas, d->height, d->width);
    if (d->plain || d->unread == WEND_NONE) return;
    int64_t row =
        d->bitmap ? (d->width + 7) / 8 : d->width * d->channels * (d->maxval > 255 ? 2 : 1);
    int64_t left = d->end - d->at + d->unread;
    /* A header written with CR LF would otherwise move every pixel along by one. */
    if (left == row * d->height + 1 && d->at[-1] == '\r' && *d->at == '\n') d->at++;
    if (left < row * d->height)
        wn_refuse_image(d->canvas,
                        "the image is truncated: %" PRId64 " x %" PRId64 " pixels need %" PRId64
                        " bytes, and it has %" PRId64,
                        d->width, d->height, row * d->height, left);
}

wend_status wn_check_netpbm_head(wn_load *load, const wn_file *head, int64_t unread) {
    wn_load quiet = {0}; /* a fault in the header may only be where the head ends */
    wn_canvas canvas = {.load = &quiet, .image = &(wn_image){.file = head}};
    decoder d = {
        .canvas = &canvas, .at = head->bytes, .end = head->bytes + head->size, .unread = unread};
    if (wn_catch(&quiet, read_header, &d) != WEND_OK || d.at == d.end) return WEND_OK;
    canvas.load = load;
    return wn_catch(load, check_size, &d);
}

static int64_t next_raw(decoder *d) {
    int64_t value = (uint8_t)*d->at++;
    return d->maxval > 255 ? value << 8 | (uint8_t)*d->at++ : value;
}

/* Scales each to 0 for black and 255 for white. In a bitmap, 1 is black. */
static void read_samples(decoder *d, uint8_t *samples, int32_t count) {
    if (!d->plain && d->bitmap) {
        for (int32_t i = 0; i < count; i++)
            samples[i] = (uint8_t)d->at[i / 8] >> (7 - i % 8) & 1 ? 0 : 255;
        d->at += (count + 7) / 8;
        return;
    }
    if (!d->plain && d->maxval == 255) {
        memcpy(samples, d->at, (size_t)count);
        d->at += count;
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        int64_t value = d->plain ? read_number(d, "one of its pixels", d->bitmap) : next_raw(d);
        const wn_file *file = d->canvas->image->file;
        if (value > d->maxval)
            wn_refuse_at(d->canvas->load, file, d->plain ? wn_line_of(file, d->at) : 0,
                         "the image is corrupt: a pixel of %" PRId64
                         " is above its maxval of %" PRId64,
                         value, d->maxval);
        if (d->bitmap) value = 1 - value;
        samples[i] = (uint8_t)((uint32_t)(value * 255 + d->maxval / 2) / (uint32_t)d->maxval);
    }
}

void wn_decode_netpbm(wn_canvas *canvas) {
    const wn_file *file = canvas->image->file;
    decoder d = {.canvas = canvas, .at = file->bytes, .end = file->bytes + file->size};
    read_header(&d);
    check_size(&d);
    wn_canvas_begin(canvas, d.height, d.width, (d.plain ? 1 : 8) * (int64_t)file->size);
    uint8_t samples[3 * BATCH];
    for (int32_t row = 0; row < d.height; row++)
        for (int32_t col = 0; col < d.width; col += BATCH) {
            int32_t count = (int32_t)wn_min(BATCH, d.width - col);
            read_samples(&d, samples, count * d.channels);
            wn_canvas_paint(canvas, (wend_cell){row, col}, 1, samples, d.channels, count);
            if (canvas->finished) return;
        }
    while (d.plain && wn_is_white(*d.at)) d.at++;
    if (d.plain && wn_is_digit(*d.at))
        fail_here(&d, "is corrupt:", "it has more pixels than its header declares");
}
