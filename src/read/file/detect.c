/* Tells formats apart by how a file starts. */
#include "read/file/files.h"

#include "read/file/load.h"

/* How much of a file is looked at. */
enum { HEAD = 8192 };

typedef struct signature {
    const char *bytes; /* '?' matches any */
    size_t size;
    wn_foreign format;
} signature;

#define BYTES(text) text, sizeof(text) - 1
#define AS_PNG "save it as PNG"
#define AS_CSV "save the grid as CSV"

static const signature signatures[] = {
    {BYTES("II*\0"), {"a TIFF image", AS_PNG}},
    {BYTES("MM\0*"), {"a TIFF image", AS_PNG}},
    {BYTES("RIFF????WEBP"), {"a WebP image", AS_PNG}},
    {BYTES("\0\0\0?ftyp"), {"a HEIF or AVIF image, or a video", AS_PNG}},
    {BYTES("P7\nWIDTH"), {"a PAM image", AS_PNG}},
    {BYTES("%PDF-"), {"a PDF document", "export the map as PNG"}},
    {BYTES("PK\3\4"),
     {"a ZIP archive, such as an XLSX or ODS spreadsheet", AS_CSV ", or unpack the archive"}},
    {BYTES("\xd0\xcf\x11\xe0"), {"an XLS spreadsheet or another Office file", AS_CSV}},
    {BYTES("\x1f\x8b"), {"compressed with gzip", "unpack it first: gzip -dc FILE | wend ..."}},
    {BYTES("\x28\xb5\x2f\xfd"),
     {"compressed with zstd", "unpack it first: zstd -dc FILE | wend ..."}},
    {BYTES("\3757zXZ"), {"compressed with xz", "unpack it first: xz -dc FILE | wend ..."}},
    {BYTES("BZh?1AY&SY"), {"compressed with bzip2", "unpack it first: bzip2 -dc FILE | wend ..."}},
    {BYTES("```"), {"a Markdown code block", "remove the lines of backticks"}},
    {BYTES("return {"), {"a Lua table", "open the Tiled map that it was exported from"}},
    {BYTES("version 1\n0\t"), {"a Moving AI scenario", "open its map, and give it to wend batch"}},
    {BYTES("version https://git-lfs"), {"a Git LFS pointer", "fetch the file with git lfs pull"}},
};

static bool has_signature(const char *head, size_t size, const signature *wanted) {
    if (size < wanted->size) return false;
    for (size_t i = 0; i < wanted->size; i++)
        if (wanted->bytes[i] != '?' && wanted->bytes[i] != head[i]) return false;
    return true;
}

static bool starts(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static const char *after_white(const char *text) {
    while (wn_is_white(*text)) text++;
    return text;
}

#define BEGINS_WITH(text) has_signature(head, size, &(signature){BYTES(text), {0}})

bool wn_is_png(const char *head, size_t size) { return BEGINS_WITH("\x89PNG"); }
bool wn_is_jpeg(const char *head, size_t size) { return BEGINS_WITH("\xff\xd8\xff"); }
bool wn_is_gif(const char *head, size_t size) { return BEGINS_WITH("GIF8?a"); }
bool wn_is_npy(const char *head, size_t size) { return BEGINS_WITH("\x93NUMPY"); }

/* The zeros are the high bytes of the place of the pixels, and of the size of the header. */
bool wn_is_bmp(const char *head, size_t size) { return BEGINS_WITH("BM???????????\0?\0\0\0"); }

bool wn_is_netpbm(const char *head, size_t size) {
    if (size < 2 || head[0] != 'P' || head[1] < '1' || head[1] > '6' || wn_is_digit(head[2]))
        return false;
    char next = *after_white(head + 2);
    return next == '#' || next == '\0' || wn_is_digit(next);
}

bool wn_is_xml(const char *head, size_t size) {
    static const char *const openings[] = {"<?xml",     "<!",   "<map", "<tileset",
                                           "<template", "<svg", "<html"};
    const char *text = after_white(head);
    for (size_t i = 0; size && i < WN_COUNT_OF(openings); i++)
        if (starts(text, openings[i])) return true;
    return false;
}

/* Whether the colon ends a key of a ROS map that is first on its line. */
static bool ends_ros_key(const char *head, const char *colon) {
    const char *end = colon;
    while (end > head && strchr(" \"'", end[-1])) end--;
    const char *key = end;
    while (key > head && (wn_is_letter((uint8_t)key[-1]) || key[-1] == '_')) key--;
    const char *line = key;
    while (line > head && strchr(" \t\"'{", line[-1])) line--;
    if (line > head && !wn_is_line_end(line[-1])) return false;
    return wn_place_among("image|resolution|occupied_thresh|free_thresh",
                          wn_say("%.*s", (int)wn_min(end - key, 16), key).text);
}

/* One key alone may be the title of a table, unless no row follows it. */
bool wn_is_yaml(const char *head, size_t size) {
    const char *end = head + wn_min((int64_t)size, HEAD);
    const char *last = head;
    int signs = 0;
    for (const char *at = head; (at = memchr(at, ':', (size_t)(end - at))); at++) {
        signs += ends_ros_key(head, at) || (starts(at, ": &") && wn_is_letter((uint8_t)at[3]));
        last = at;
    }
    return signs > 1 || (signs == 1 && !*after_white(last + strcspn(last, "\r\n")));
}

/* JSON has no comments, but a file with some is best told so by the JSON parser. */
static const char *after_comments(const char *text) {
    for (text = after_white(text); starts(text, "//");)
        text = after_white(text + strcspn(text, "\r\n"));
    return text;
}

/* In C, braces hold a list of strings, which have no colon after them. */
bool wn_is_json(const char *head, size_t size) {
    const char *text = after_comments(head);
    if (!size || *text != '{') return false;
    text = after_comments(text + 1);
    const char *quote = *text == '"' ? strchr(text + 1, '"') : NULL;
    if (!quote) return *text == '"' || *text == '}';
    char next = *after_white(quote + 1);
    return next != ',' && next != '}';
}

wn_format wn_detect(wn_stream *stream, const wn_foreign **foreign) {
    wn_stream_decode(stream);
    int first = wn_stream_byte(stream);
    if (wn_is_digit(first) || first == '.' || first == '[') return WN_FORMAT_DETECT;
    size_t size = wn_stream_peek(stream, HEAD);
    const char *head = (const char *)stream->at;
    for (size_t i = 0; i < WN_COUNT_OF(signatures); i++)
        if (has_signature(head, size, &signatures[i])) {
            *foreign = &signatures[i].format;
            return WN_FORMAT_DETECT;
        }
#define TRY_FORMAT(id, name, aliases, options, test, loader)                                       \
    if (test(head, size)) return WN_FORMAT_##id;
    WN_FILE_FORMATS(TRY_FORMAT)
    return WN_FORMAT_DETECT;
}
