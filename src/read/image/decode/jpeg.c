/* JPEG, through libjpeg. */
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
    struct jpeg_decompress_struct jpeg; /* first, so that libjpeg's pointer is also one to this */
    wn_heap heap;                       /* what is needed only while it decodes */
} decoder;

static void on_error(j_common_ptr jpeg) {
    const wn_canvas *canvas = jpeg->client_data;
    if (jpeg->err->msg_code == JERR_OUT_OF_MEMORY) wn_lack_memory(canvas->load);
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    wn_refuse_image(canvas, "the JPEG image is %s: %s",
                    jpeg->err->msg_code == JWRN_JPEG_EOF ? "truncated" : "corrupt", message);
}

/* After a warning about the pixels, libjpeg would make up those that it lacks. */
static void on_message(j_common_ptr jpeg, int level) {
    bool is_in_pixels = ((j_decompress_ptr)jpeg)->input_scan_number > 0;
    if (level < 0 && (is_in_pixels || jpeg->err->msg_code == JWRN_JPEG_EOF)) on_error(jpeg);
}

/* Called for each row, also in each scan of a progressive image. */
static void on_progress(j_common_ptr jpeg) {
    const wn_canvas *canvas = jpeg->client_data;
    wn_must_spend(canvas->load, ((j_decompress_ptr)jpeg)->image_width);
    if (((j_decompress_ptr)jpeg)->input_scan_number > MOST_SCANS)
        wn_refuse_image(canvas, "the JPEG image has more scans than the limit of %d", MOST_SCANS);
}

/* A progressive image is held whole, in what libjpeg calls virtual arrays. These two functions put
 * them in the reader's memory. All else that libjpeg takes is a few rows. */
static jvirt_barray_ptr request_blocks(j_common_ptr jpeg, int pool, boolean zeroed, JDIMENSION cols,
                                       JDIMENSION rows, JDIMENSION window) {
    (void)pool, (void)zeroed, (void)window;
    wn_heap *heap = &((decoder *)jpeg)->heap;
    JBLOCKARRAY array = wn_heap_take(heap, rows, sizeof(JBLOCKROW));
    JBLOCKROW blocks = wn_heap_take_zeroed(heap, (size_t)rows * cols, sizeof *blocks);
    if (!array || !blocks) wn_lack_memory(((wn_canvas *)jpeg->client_data)->load);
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
    if (at + bytes > wn_span_size(tiff)) return 0;
    return (uint32_t)wn_number_in(tiff.at + at, bytes, tiff.at[0] == 'M');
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

static void read_image(void *context) {
    struct jpeg_decompress_struct *jpeg = context;
    wn_canvas *canvas = jpeg->client_data;
    const wn_file *file = canvas->image->file;
    struct jpeg_progress_mgr progress = {.progress_monitor = on_progress};
    jpeg_create_decompress(jpeg);
    jpeg->progress = &progress;
    jpeg->mem->request_virt_barray = request_blocks;
    jpeg->mem->access_virt_barray = access_blocks;
    jpeg_mem_src(jpeg, (const uint8_t *)file->bytes, file->size);
    if (!canvas->image->as_stored) jpeg_save_markers(jpeg, JPEG_APP0 + 1, 1024);
    jpeg_read_header(jpeg, TRUE);
    if (jpeg->out_color_space != JCS_GRAYSCALE && jpeg->out_color_space != JCS_RGB)
        wn_refuse_image(canvas, "the JPEG image is in CMYK; save it in RGB, or as PNG");
    canvas->orientation = orientation_of(jpeg);
    wn_canvas_begin(canvas, jpeg->image_height, jpeg->image_width,
                    (int64_t)file->size * MOST_PIXELS_A_BYTE);
    jpeg_start_decompress(jpeg);
    JSAMPROW samples = wn_must_take(canvas->load, jpeg->output_width, jpeg->output_components);
    for (int32_t row = 0; row < (int32_t)jpeg->output_height && !canvas->finished; row++) {
        jpeg_read_scanlines(jpeg, &samples, 1);
        wn_canvas_paint(canvas, (wend_cell){row, 0}, 1, samples, jpeg->output_components,
                        (int32_t)jpeg->output_width);
    }
    if (!canvas->finished) jpeg_finish_decompress(jpeg);
}

void wn_decode_jpeg(wn_canvas *canvas) {
    struct jpeg_error_mgr errors;
    decoder d = {.jpeg = {.err = jpeg_std_error(&errors), .client_data = canvas},
                 .heap = wn_heap_make(&canvas->load->heap.allocator, NULL)};
    errors.error_exit = on_error;
    errors.emit_message = on_message;
    wend_status status = wn_catch(canvas->load, read_image, &d.jpeg);
    jpeg_destroy_decompress(&d.jpeg);
    wn_heap_destroy(&d.heap);
    wn_must(canvas->load, status);
}
