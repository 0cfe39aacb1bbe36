/* JPEG, through libjpeg. */
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <jerror.h>
#include <jpeglib.h>

#include "read/image/decode/decode.h"

enum {
    MOST_PIXELS_A_BYTE = 1024, /* a block of 64 pixels takes a bit at the least */
    MOST_SCANS = 100,          /* each may take a few bytes, and yet sweep the whole image */
    ORIENTATION_TAG = 0x112
};

typedef struct decoder {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    wn_load *load;
    const wn_image *image;
    wn_heap heap;
    wend_status failure;
    jmp_buf escape;
} decoder;

static _Noreturn void give_up(j_common_ptr jpeg, wend_status status) {
    decoder *d = jpeg->client_data;
    d->failure = status;
    longjmp(d->escape, 1);
}

static void on_error(j_common_ptr jpeg) {
    const decoder *d = jpeg->client_data;
    if (jpeg->err->msg_code == JERR_OUT_OF_MEMORY) give_up(jpeg, wn_fail_memory(d->load->error));
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    give_up(jpeg, wn_bad(d->load, d->image->file, 0, "the JPEG image is %s: %s",
                         jpeg->err->msg_code == JWRN_JPEG_EOF ? "truncated" : "corrupt", message));
}

/* After a warning about the pixels, libjpeg would make up those that it lacks. */
static void on_message(j_common_ptr jpeg, int level) {
    const decoder *d = jpeg->client_data;
    if (level < 0 && (d->jpeg.input_scan_number > 0 || jpeg->err->msg_code == JWRN_JPEG_EOF))
        on_error(jpeg);
}

static void on_progress(j_common_ptr jpeg) {
    const decoder *d = jpeg->client_data;
    if (d->jpeg.input_scan_number > MOST_SCANS)
        give_up(jpeg, wn_bad(d->load, d->image->file, 0,
                             "the JPEG image has more scans than the limit of %d", MOST_SCANS));
}

static void *take(j_common_ptr jpeg, size_t count, size_t size) {
    decoder *d = jpeg->client_data;
    void *block = wn_heap_take_zeroed(&d->heap, count, size);
    if (!block) give_up(jpeg, wn_fail_memory(d->load->error));
    return block;
}

/* A progressive image is held whole, in what libjpeg calls virtual arrays. These two functions put
 * them in the reader's memory. All else that libjpeg takes is a few rows. */
static jvirt_barray_ptr request_blocks(j_common_ptr jpeg, int pool, boolean zeroed, JDIMENSION cols,
                                       JDIMENSION rows, JDIMENSION window) {
    (void)pool, (void)zeroed, (void)window;
    JBLOCKARRAY array = take(jpeg, rows, sizeof(JBLOCKROW));
    JBLOCKROW blocks = take(jpeg, (size_t)rows * cols, sizeof *blocks);
    for (size_t row = 0; row < rows; row++) array[row] = blocks + row * cols;
    return (jvirt_barray_ptr)array;
}

static JBLOCKARRAY access_blocks(j_common_ptr jpeg, jvirt_barray_ptr array, JDIMENSION first_row,
                                 JDIMENSION rows, boolean writable) {
    (void)jpeg, (void)rows, (void)writable;
    return (JBLOCKARRAY)array + first_row;
}

/* A number in the TIFF structure of an EXIF marker, or 0 beyond its end. */
static uint32_t exif_number(wn_span tiff, uint64_t at, int bytes) {
    uint32_t number = 0;
    for (int i = 0; i < bytes && at + bytes <= wn_span_size(tiff); i++)
        number = number << 8 | tiff.at[at + (tiff.at[0] == 'M' ? i : bytes - 1 - i)];
    return number;
}

static int orientation_of(const struct jpeg_decompress_struct *jpeg) {
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next) {
        if (marker->data_length < 6 || memcmp(marker->data, "Exif\0", 6) != 0) continue;
        wn_span tiff = {marker->data + 6, marker->data + marker->data_length};
        uint64_t entry = (uint64_t)exif_number(tiff, 4, 4) + 2;
        for (uint32_t left = exif_number(tiff, entry - 2, 2); left > 0; left--, entry += 12) {
            uint32_t value = exif_number(tiff, entry + 8, 2);
            if (exif_number(tiff, entry, 2) == ORIENTATION_TAG && value <= 8) return (int)value;
        }
    }
    return 0;
}

static wend_status read_image(decoder *d, wn_canvas *canvas) {
    struct jpeg_decompress_struct *jpeg = &d->jpeg;
    const wn_file *file = d->image->file;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &d->progress;
    jpeg->mem->request_virt_barray = request_blocks;
    jpeg->mem->access_virt_barray = access_blocks;
    jpeg_mem_src(jpeg, (const uint8_t *)file->bytes, file->size);
    if (!d->image->as_stored) jpeg_save_markers(jpeg, JPEG_APP0 + 1, 1024);
    jpeg_read_header(jpeg, TRUE);
    if (jpeg->out_color_space != JCS_GRAYSCALE && jpeg->out_color_space != JCS_RGB)
        return wn_bad(d->load, file, 0, "the JPEG image is in CMYK; save it in RGB, or as PNG");
    canvas->orientation = orientation_of(jpeg);
    WN_TRY(wn_canvas_begin(d->load, file, canvas, jpeg->image_height, jpeg->image_width,
                           (int64_t)file->size * MOST_PIXELS_A_BYTE));
    jpeg_start_decompress(jpeg);
    JSAMPROW samples = take((j_common_ptr)jpeg, jpeg->output_width, jpeg->output_components);
    for (int32_t row = 0; row < (int32_t)jpeg->output_height; row++) {
        jpeg_read_scanlines(jpeg, &samples, 1);
        wn_canvas_paint(canvas, (wend_cell){row, 0}, 1, samples, jpeg->output_components,
                        (int32_t)jpeg->output_width);
        if (canvas->finished) return WEND_OK;
    }
    jpeg_finish_decompress(jpeg);
    return WEND_OK;
}

static wend_status read_guarded(decoder *d, wn_canvas *canvas) {
    if (setjmp(d->escape)) return d->failure;
    return read_image(d, canvas);
}

wend_status wn_decode_jpeg(wn_load *load, const wn_image *image, wn_canvas *canvas) {
    decoder d = {.load = load, .image = image, .progress.progress_monitor = on_progress};
    d.heap = wn_heap_make(&load->heap.allocator, NULL);
    d.jpeg.client_data = &d;
    d.jpeg.err = jpeg_std_error(&d.errors);
    d.errors.error_exit = on_error;
    d.errors.emit_message = on_message;
    wend_status status = read_guarded(&d, canvas);
    jpeg_destroy_decompress(&d.jpeg);
    wn_heap_destroy(&d.heap);
    return status;
}
