/* Images of every format, and the search for the maze in them. */
#include <png.h>
#include <string.h>
#include <zlib.h>

#include "support/maps.h"

enum { SIGNATURE_SIZE = 8, CHUNK_FRAME = 12 };

static void add_chunk(byte_list *png, const void *type, const void *content, size_t size) {
    uint8_t number[4];
    png_save_uint_32(number, (uint32_t)size);
    append_bytes(png, number, 4);
    size_t start = png->size;
    append_bytes(png, type, 4);
    require(append_bytes(png, content, size));
    png_save_uint_32(number, (uint32_t)crc32_z(0, (uint8_t *)png->bytes + start, size + 4));
    append_bytes(png, number, 4);
}

static void add_pixels(byte_list *png, const uint8_t *pixels, size_t size) {
    uLongf packed_size = compressBound(size);
    uint8_t *packed = malloc(packed_size);
    require(packed && compress2(packed, &packed_size, pixels, size, Z_NO_COMPRESSION) == Z_OK);
    add_chunk(png, "IDAT", packed, packed_size);
    free(packed);
}

/* Checksums would stop nearly every mutation. So each chunk gets its right one, and the plain
 * content of a chunk named "pixl" becomes an IDAT. */
static byte_list mended_png(const uint8_t *bytes, size_t size) {
    byte_list png = {0};
    size_t at = SIGNATURE_SIZE;
    append_bytes(&png, bytes, at);
    while (size - at >= CHUNK_FRAME && png_get_uint_32(bytes + at) <= size - at - CHUNK_FRAME) {
        size_t length = png_get_uint_32(bytes + at);
        const uint8_t *type = bytes + at + 4;
        if (memcmp(type, "pixl", 4) == 0) add_pixels(&png, type + 4, length);
        else add_chunk(&png, type, type + 4, length);
        at += CHUNK_FRAME + length;
    }
    require(append_bytes(&png, bytes + at, size - at));
    return png;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_input input = split_input(data, size);
    byte_list png = {0};
    if (input.size >= SIGNATURE_SIZE && memcmp(input.bytes, "\x89PNG", 4) == 0) {
        png = mended_png((const uint8_t *)input.bytes, input.size);
        input.bytes = png.bytes;
        input.size = png.size;
    }
    read_as_file(input);
    free(png.bytes);
    return 0;
}
