/* PBM, PGM and PPM, plain (P1 to P3) and raw (P4 to P6). Of several images, the first is read. */
#include <inttypes.h>
#include <string.h>

#include "read/image/decode/decode.h"

enum { LARGEST_MAXVAL = 65535, BATCH = 1024 /* pixels; a multiple of 8 */ };

typedef struct decoder {
    wn_load *load;
    const wn_file *file;
    const char *at;
    const char *end;
    bool plain;
    bool bitmap;
    int channels;
    int64_t maxval;
} decoder;

static wend_status fail_here(const decoder *d, const char *cause, const char *what) {
    return wn_bad(d->load, d->file, wn_line_of(d->file, d->at), "the image %s %s", cause, what);
}

static void skip_comment(decoder *d) {
    if (*d->at != '#') return;
    while (d->at < d->end && *d->at != '\n' && *d->at != '\r') d->at++;
}

/* The pixels of a plain bitmap need no space between them, so they are read as single digits. */
static wend_status read_number(decoder *d, const char *what, bool one_digit, int64_t *number) {
    for (skip_comment(d); wn_is_white(*d->at); skip_comment(d)) d->at++;
    if (d->at == d->end) return fail_here(d, "is truncated: the file ends before", what);
    if (!wn_is_digit(*d->at)) return fail_here(d, "is corrupt: no whole number stands for", what);
    *number = 0;
    do {
        *number = *number * 10 + (*d->at++ - '0');
        if (*number > UINT32_MAX) return fail_here(d, "has too large a number for", what);
    } while (!one_digit && wn_is_digit(*d->at));
    return WEND_OK;
}

static wend_status read_header(decoder *d, int64_t *height, int64_t *width) {
    if (d->at[0] != 'P' || d->at[1] < '1' || d->at[1] > '6')
        return fail_here(d, "is no PBM, PGM or PPM:", "it does not start with P1 to P6");
    int type = d->at[1] - '1';
    d->at += 2;
    d->plain = type < 3;
    d->bitmap = type % 3 == 0;
    d->channels = type % 3 == 2 ? 3 : 1;
    d->maxval = 1;
    WN_TRY(read_number(d, "its width", false, width));
    WN_TRY(read_number(d, "its height", false, height));
    if (!d->bitmap) WN_TRY(read_number(d, "its maxval", false, &d->maxval));
    if (d->maxval < 1 || d->maxval > LARGEST_MAXVAL)
        return fail_here(d, "is corrupt:", "its maxval must be from 1 to 65535");
    skip_comment(d);
    if (d->at == d->end) return WEND_OK;
    if (!wn_is_white(*d->at)) return fail_here(d, "is corrupt:", "no white space ends its header");
    d->at++;
    return WEND_OK;
}

/* `unread` bytes of the file follow those that are held. */
static wend_status check_size(decoder *d, int64_t height, int64_t width, int64_t unread) {
    WN_TRY(wn_check_image_size(d->load, d->file, height, width));
    if (d->plain || unread == WEND_NONE) return WEND_OK;
    int64_t row = d->bitmap ? (width + 7) / 8 : width * d->channels * (d->maxval > 255 ? 2 : 1);
    int64_t left = d->end - d->at + unread;
    /* A header written with CR LF would otherwise move every pixel along by one. */
    if (left == row * height + 1 && d->at[-1] == '\r' && *d->at == '\n') d->at++;
    if (left >= row * height) return WEND_OK;
    return wn_bad(d->load, d->file, 0,
                  "the image is truncated: %" PRId64 " x %" PRId64 " pixels need %" PRId64
                  " bytes, and it has %" PRId64,
                  width, height, row * height, left);
}

wend_status wn_check_netpbm_head(wn_load *load, const wn_file *head, int64_t unread) {
    wn_load quiet = {0}; /* a fault in the header may only be where the head ends */
    decoder d = {.load = &quiet, .file = head, .at = head->bytes, .end = head->bytes + head->size};
    int64_t height = 0;
    int64_t width = 0;
    if (read_header(&d, &height, &width) != WEND_OK || d.at == d.end) return WEND_OK;
    d.load = load;
    return check_size(&d, height, width, unread);
}

static int64_t next_raw(decoder *d) {
    int64_t value = (uint8_t)*d->at++;
    return d->maxval > 255 ? value << 8 | (uint8_t)*d->at++ : value;
}

/* Scales each to 0 for black and 255 for white. In a bitmap, 1 is black. */
static wend_status read_samples(decoder *d, uint8_t *samples, int32_t count) {
    if (!d->plain && d->bitmap) {
        for (int32_t i = 0; i < count; i++)
            samples[i] = (uint8_t)d->at[i / 8] >> (7 - i % 8) & 1 ? 0 : 255;
        d->at += (count + 7) / 8;
        return WEND_OK;
    }
    if (!d->plain && d->maxval == 255) {
        memcpy(samples, d->at, (size_t)count);
        d->at += count;
        return WEND_OK;
    }
    for (int32_t i = 0; i < count; i++) {
        int64_t value = 0;
        if (d->plain) WN_TRY(read_number(d, "one of its pixels", d->bitmap, &value));
        else value = next_raw(d);
        if (value > d->maxval)
            return wn_bad(d->load, d->file, d->plain ? wn_line_of(d->file, d->at) : 0,
                          "the image is corrupt: a pixel of %" PRId64
                          " is above its maxval of %" PRId64,
                          value, d->maxval);
        if (d->bitmap) value = 1 - value;
        samples[i] = (uint8_t)((uint32_t)(value * 255 + d->maxval / 2) / (uint32_t)d->maxval);
    }
    return WEND_OK;
}

wend_status wn_decode_netpbm(wn_load *load, const wn_file *file, wn_canvas *canvas) {
    decoder d = {.load = load, .file = file, .at = file->bytes, .end = file->bytes + file->size};
    int64_t height = 0;
    int64_t width = 0;
    WN_TRY(read_header(&d, &height, &width));
    WN_TRY(check_size(&d, height, width, 0));
    WN_TRY(wn_canvas_begin(load, file, canvas, height, width,
                           (d.plain ? 1 : 8) * (int64_t)file->size));
    uint8_t samples[3 * BATCH];
    for (int32_t row = 0; row < height; row++)
        for (int32_t col = 0; col < width; col += BATCH) {
            int32_t count = (int32_t)wn_min(BATCH, width - col);
            WN_TRY(read_samples(&d, samples, count * d.channels));
            wn_canvas_paint(canvas, (wend_cell){row, col}, 1, samples, d.channels, count);
            if (canvas->finished) return WEND_OK;
        }
    while (d.plain && wn_is_white(*d.at)) d.at++;
    if (d.plain && wn_is_digit(*d.at))
        return fail_here(&d, "is corrupt:", "it has more pixels than its header declares");
    return WEND_OK;
}
