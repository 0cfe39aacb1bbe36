/* Tiled's XML: maps (.tmx), tilesets (.tsx) and templates (.tx). */
#include <expat.h>

#include "base/number.h"
#include "base/text.h"
#include "read/tiled/builder.h"

enum { PIECE = 1 << 24 };

typedef struct parser {
    wn_builder *b;
    wn_load *load;
    XML_Parser xml;
    wn_text text; /* of a layer's data, or of a property */
} parser;

static void add_text(parser *p, const char *text, size_t size) {
    wn_text_add(&p->text, text, size);
    if (p->text.failed) wn_lack_memory(p->load);
    wn_must_spend(p->load, (int64_t)size);
}

static bool take_real(const char **text, double *value) {
    const char *first = *text + strspn(*text, ", ");
    *text = first + strcspn(first, ", ");
    return wn_parse_real((wn_span){(const uint8_t *)first, (const uint8_t *)*text}, value);
}

/* "0,0 16,0 16,8" */
static void read_points(wn_builder *b, const char *text) {
    wn_object *object = b->object;
    size_t count = 0;
    for (const char *at = text; *at; at++) count += *at == ',';
    wn_tiled_spend(b->tiled, 64 * (int64_t)count);
    object->points = wn_tiled_take(b->tiled, count, sizeof(wn_tiled_point));
    object->point_count = count;
    bool is_sound = true;
    for (wn_tiled_point *point = object->points; point < object->points + count; point++)
        is_sound &= take_real(&text, &point->x) && take_real(&text, &point->y);
    if (!is_sound || text[strspn(text, " ")])
        wn_builder_refuse(b, "\"points\" must be pairs of numbers: 0,0 8,4");
}

static void on_open(void *context, const char *name, const char **attributes) {
    parser *p = context;
    wn_builder *b = p->b;
    /* expat has to count its lines when asked, which would show if each tile were an element. */
    bool is_cell = p->text.size && strcmp(name, "tile") == 0;
    if (!is_cell) b->line = (int64_t)XML_GetCurrentLineNumber(p->xml);
    if (b->depth == 0 && strcmp(name, b->kind) != 0)
        wn_builder_refuse(b, "this is XML of <%.40s>, not a Tiled <%s>%s", name, b->kind,
                          strcmp(name, "svg") == 0 ? "; save an SVG picture as PNG" : "");
    wn_open_element(b, name, attributes, b->line);
    if (wn_open_tag(b) == WN_TAG_SHAPE) read_points(b, wn_attribute(b, "points"));
    if (wn_open_tag(b) != WN_TAG_CELL) return;
    const char *gid = wn_attribute(b, "gid"); /* such tiles become CSV */
    wn_text_add_string(&p->text, *gid ? gid : "0");
    add_text(p, ",", 1);
}

static bool holds_text(wn_tag tag) {
    return tag == WN_TAG_DATA || tag == WN_TAG_CHUNK || tag == WN_TAG_PROPERTY;
}

static void on_close(void *context, const char *name) {
    (void)name;
    parser *p = context;
    wn_tag tag = wn_open_tag(p->b);
    wn_span text = {(const uint8_t *)"", NULL};
    bool has_text =
        p->text.size && holds_text(tag) && !(tag == WN_TAG_DATA && p->b->tiled->infinite);
    if (has_text) text.at = (const uint8_t *)p->text.bytes;
    text.end = text.at + (has_text ? p->text.size : 0);
    if (has_text && tag != WN_TAG_PROPERTY)
        p->text = (wn_text){.heap = p->text.heap}; /* the chunk keeps the bytes */
    if (holds_text(tag)) p->text.size = 0;
    wn_close_element(p->b, text);
}

static void on_text(void *context, const char *text, int size) {
    parser *p = context;
    if (holds_text(wn_open_tag(p->b))) add_text(p, text, (size_t)size);
}

static void on_doctype(void *context, const char *name, const char *system_id,
                       const char *public_id, int has_declarations) {
    (void)name, (void)system_id, (void)public_id;
    parser *p = context;
    p->b->line = (int64_t)XML_GetCurrentLineNumber(p->xml);
    if (has_declarations)
        wn_builder_refuse(
            p->b,
            "XML entity expansion is refused: a Tiled file declares no entities in its DOCTYPE");
}

static void feed(void *context) {
    parser *p = context;
    const wn_file *file = p->b->file;
    for (size_t at = 0; at <= file->size; at += PIECE) {
        int size = (int)wn_min((int64_t)(file->size - at), PIECE);
        if (XML_Parse(p->xml, file->bytes + at, size, size < PIECE) != XML_STATUS_OK) break;
        wn_must_spend(p->load, size);
    }
    enum XML_Error code = XML_GetErrorCode(p->xml);
    if (code == XML_ERROR_NONE) return;
    if (code == XML_ERROR_NO_MEMORY) wn_lack_memory(p->load);
    p->b->line = (int64_t)XML_GetCurrentLineNumber(p->xml);
    if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN)
        wn_builder_refuse(p->b, "the XML is truncated: the file ends before its last element does");
    wn_builder_refuse(p->b, "this is not valid XML: %s", XML_ErrorString(code));
}

void wn_parse_tmx(wn_builder *b) {
    wn_load *load = b->tiled->load;
    parser p = {
        b, load, XML_ParserCreate(b->file->recoded ? "UTF-8" : NULL), {.heap = &load->heap}};
    if (!p.xml) wn_lack_memory(load);
    XML_SetUserData(p.xml, &p);
    XML_SetElementHandler(p.xml, on_open, on_close);
    XML_SetCharacterDataHandler(p.xml, on_text);
    XML_SetStartDoctypeDeclHandler(p.xml, on_doctype);
    wend_status status = wn_catch(load, feed, &p);
    XML_ParserFree(p.xml);
    wn_heap_release(&load->heap, p.text.bytes);
    wn_must(load, status);
}
