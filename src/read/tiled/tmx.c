/* Tiled's XML: maps (.tmx), tilesets (.tsx) and templates (.tx). Unknown elements are skipped. */
#include <expat.h>
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "read/tiled/syntax.h"

enum { PIECE = 1 << 24 };

// clang-format off
typedef enum tag {
    SKIPPED, MAP, GROUP, LAYER, DATA, CHUNK, CELL, OBJECTS, OBJECT, SHAPE, TEMPLATE, TILESET,
    TILE_OFFSET, TILE, IMAGE, TILE_SHAPES, PROPERTIES, PROPERTY, ROOT
} tag;
// clang-format on

#define IN(parent) (1U << (parent))
static const struct {
    const char *name;
    unsigned parents;
    tag is;
    wn_tiled_shape shape;
} grammar[] = {
    {"tile", IN(DATA) | IN(CHUNK), CELL, 0},
    {"map", IN(ROOT), MAP, 0},
    {"template", IN(ROOT), TEMPLATE, 0},
    {"group", IN(MAP) | IN(GROUP), GROUP, 0},
    {"layer", IN(MAP) | IN(GROUP), LAYER, 0},
    {"data", IN(LAYER), DATA, 0},
    {"chunk", IN(DATA), CHUNK, 0},
    {"objectgroup", IN(MAP) | IN(GROUP), OBJECTS, 0},
    {"objectgroup", IN(TILE), TILE_SHAPES, 0},
    {"object", IN(OBJECTS) | IN(TILE_SHAPES) | IN(TEMPLATE), OBJECT, 0},
    {"ellipse", IN(OBJECT), SHAPE, WN_ELLIPSE},
    {"capsule", IN(OBJECT), SHAPE, WN_CAPSULE},
    {"polygon", IN(OBJECT), SHAPE, WN_POLYGON},
    {"polyline", IN(OBJECT), SHAPE, WN_POLYLINE},
    {"point", IN(OBJECT), SHAPE, WN_POINT},
    {"text", IN(OBJECT), SHAPE, WN_TEXT},
    {"tileset", IN(ROOT) | IN(MAP) | IN(TEMPLATE), TILESET, 0},
    {"tileoffset", IN(TILESET), TILE_OFFSET, 0},
    {"tile", IN(TILESET), TILE, 0},
    {"image", IN(TILE), IMAGE, 0},
    {"properties",
     IN(GROUP) | IN(LAYER) | IN(OBJECTS) | IN(OBJECT) | IN(TILESET) | IN(TILE) | IN(PROPERTY),
     PROPERTIES, 0},
    {"property", IN(PROPERTIES), PROPERTY, 0},
};

/* An element that has been opened and not yet closed. */
typedef struct frame {
    tag is;
    wn_traits *owner;      /* of the properties in it */
    wn_property *property; /* that it is, or lies in */
} frame;

typedef struct parser {
    wn_builder *b;
    wn_load *load;
    XML_Parser xml;
    wend_status status;
    frame open[WN_DEEPEST + 1];
    int depth;
    wn_chunk chunk;
    wn_text text; /* of that chunk, or of a property */
} parser;

static int64_t line_of(const parser *p) { return (int64_t)XML_GetCurrentLineNumber(p->xml); }

static const char *text_of(const void *attributes, const char *name) {
    for (const char *const *pair = attributes; *pair; pair += 2)
        if (strcmp(pair[0], name) == 0) return pair[1];
    return "";
}

static bool number_of(const void *attributes, const char *name, double *value) {
    const char *text = text_of(attributes, name);
    if (*text && !wn_parse_real(text, value)) *value = NAN;
    return *text;
}

static wend_status add_text(parser *p, const char *text, size_t size) {
    wn_text_add(&p->text, text, size);
    return p->text.failed ? wn_fail_memory(p->load->error) : WEND_OK;
}

/* Tiles written as elements become CSV. */
static wend_status add_cell(parser *p, const char *gid) {
    WN_TRY(add_text(p, *gid ? gid : "0", *gid ? strlen(gid) : 1));
    return add_text(p, ",", 1);
}

static bool take_real(const char **text, double *value) {
    char digits[64] = "";
    *text += strspn(*text, ", ");
    size_t size = strcspn(*text, ", ");
    if (size < sizeof digits) memcpy(digits, *text, size);
    *text += size;
    return wn_parse_real(digits, value);
}

/* "0,0 16,0 16,8" */
static wend_status read_points(parser *p, const char *text) {
    wn_object *object = p->b->object;
    size_t count = 0;
    for (const char *at = text; *at; at++) count += *at == ',';
    WN_TRY(wn_tiled_spend(p->b->tiled, 64 * (int64_t)count));
    WN_TRY(wn_tiled_take(p->b->tiled, count, sizeof(wn_tiled_point), &object->points));
    object->point_count = count;
    bool is_sound = true;
    for (wn_tiled_point *point = object->points; point < object->points + count; point++)
        is_sound &= take_real(&text, &point->x) && take_real(&text, &point->y);
    if (is_sound && !text[strspn(text, " ")]) return WEND_OK;
    return wn_bad(p->load, p->b->file, line_of(p), "\"points\" must be pairs of numbers: 0,0 8,4");
}

static wend_status open_layer(parser *p, const wn_element *e, wn_layer_kind kind) {
    WN_TRY(wn_build_layer(p->b, e, kind));
    p->open[p->depth].owner = &p->b->layer->traits;
    bool is_one_chunk = kind == WN_TILE_LAYER && !p->b->tiled->infinite;
    return is_one_chunk ? wn_begin_chunk(p->b, e, &p->chunk) : WEND_OK;
}

static wend_status build(parser *p, frame *top, const wn_element *e, wn_tiled_shape shape) {
    wn_builder *b = p->b;
    switch (top->is) {
    case MAP: return wn_build_map(b, e);
    case GROUP: return open_layer(p, e, WN_GROUP_LAYER);
    case LAYER: return open_layer(p, e, WN_TILE_LAYER);
    case OBJECTS: return open_layer(p, e, WN_OBJECT_LAYER);
    case DATA: return wn_build_encoding(b, e);
    case CHUNK: b->tiled->infinite = true; return wn_begin_chunk(b, e, &p->chunk);
    case CELL: return add_cell(p, text_of(e->source, "gid"));
    case SHAPE: b->object->shape = shape; return read_points(p, text_of(e->source, "points"));
    case TILE_OFFSET: return wn_build_tile_offset(b, e);
    case IMAGE: return wn_build_tile_size(b, e, "width", "height");
    case OBJECT:
        WN_TRY(wn_begin_object(b, e));
        top->owner = &b->object->traits;
        return WEND_OK;
    case TILESET:
        WN_TRY(wn_begin_tileset(b, e));
        top->owner = &b->tileset->traits;
        return WEND_OK;
    case TILE:
        WN_TRY(wn_build_tile(b, e));
        top->owner = &b->tile->traits;
        return WEND_OK;
    case PROPERTY:
        WN_TRY(wn_build_property(b, top->owner, top->property ? top->property->name : "",
                                 text_of(e->source, "name"), text_of(e->source, "value")));
        top->property = top->owner->properties;
        p->text.size = 0;
        return WEND_OK;
    default: return WEND_OK;
    }
}

static wend_status open_element(parser *p, const char *name, const char **attributes) {
    const char *root = wn_file_kind_name(p->b->kind);
    if (p->depth == WN_DEEPEST)
        return wn_bad(p->load, p->b->file, line_of(p), "the XML is nested more than %d deep",
                      WN_DEEPEST);
    if (p->depth == 0 && strcmp(name, root) != 0)
        return wn_bad(p->load, p->b->file, line_of(p), "this is XML of <%.40s>, not a Tiled <%s>%s",
                      name, root, strcmp(name, "svg") == 0 ? "; save an SVG picture as PNG" : "");
    const frame *parent = &p->open[p->depth];
    frame *top = &p->open[++p->depth];
    *top = (frame){SKIPPED, parent->owner, parent->property};
    for (size_t i = 0; i < WN_COUNT_OF(grammar); i++)
        if (grammar[i].parents & IN(parent->is) && strcmp(grammar[i].name, name) == 0) {
            top->is = grammar[i].is;
            wn_element element = {attributes, text_of, number_of, top->is == CELL ? 0 : line_of(p)};
            return build(p, top, &element, grammar[i].shape);
        }
    return WEND_OK;
}

static wend_status close_element(parser *p, const frame *top) {
    wn_builder *b = p->b;
    if (top->is == GROUP && b->group) b->group = b->group->group;
    if (top->is == OBJECT) wn_end_object(b);
    if (top->is == TILESET) return wn_end_tileset(b);
    if (top->is == PROPERTY) {
        /* A value of several lines is the element's text, unless other properties are in there. */
        bool has_text = p->text.size && top->property == top->owner->properties;
        p->text.size = 0;
        if (has_text && !*top->property->value)
            return wn_tiled_copy(b->tiled, p->text.bytes, &top->property->value);
    }
    if (top->is != CHUNK && (top->is != DATA || b->tiled->infinite)) return WEND_OK;
    p->chunk.text = p->text.size ? p->text.bytes : "";
    p->chunk.size = p->text.size;
    p->text = (wn_text){.heap = p->text.heap};
    return wn_end_chunk(b, p->chunk);
}

static void settle(parser *p, wend_status status) {
    p->status = status;
    if (status != WEND_OK) XML_StopParser(p->xml, XML_FALSE);
}

/* expat may call a handler or two after it has been told to stop. */
static void on_open(void *context, const char *name, const char **attributes) {
    parser *p = context;
    if (p->status == WEND_OK) settle(p, open_element(p, name, attributes));
}

static void on_close(void *context, const char *name) {
    (void)name;
    parser *p = context;
    if (p->status == WEND_OK) settle(p, close_element(p, &p->open[p->depth--]));
}

static void on_text(void *context, const char *text, int size) {
    parser *p = context;
    tag is = p->open[p->depth].is;
    if (p->status == WEND_OK && (is == CHUNK || is == DATA || is == PROPERTY))
        settle(p, add_text(p, text, (size_t)size));
}

static void on_doctype(void *context, const char *name, const char *system_id,
                       const char *public_id, int has_declarations) {
    (void)name, (void)system_id, (void)public_id;
    parser *p = context;
    if (has_declarations)
        settle(p,
               wn_bad(p->load, p->b->file, line_of(p),
                      "XML entity expansion is refused: a Tiled file declares no entities in its "
                      "DOCTYPE"));
}

static wend_status feed(parser *p) {
    enum XML_Status result = XML_STATUS_OK;
    for (size_t at = 0; result == XML_STATUS_OK && at <= p->b->file->size; at += PIECE) {
        size_t left = p->b->file->size - at;
        result = XML_Parse(p->xml, p->b->file->bytes + at, left < PIECE ? (int)left : PIECE,
                           left < PIECE);
    }
    if (result == XML_STATUS_OK || p->status != WEND_OK) return p->status;
    enum XML_Error code = XML_GetErrorCode(p->xml);
    if (code == XML_ERROR_NO_MEMORY) return wn_fail_memory(p->load->error);
    if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN)
        return wn_bad(p->load, p->b->file, line_of(p),
                      "the XML is truncated: the file ends before its last element does");
    return wn_bad(p->load, p->b->file, line_of(p), "this is not valid XML: %s",
                  XML_ErrorString(code));
}

wend_status wn_parse_tmx(wn_builder *b) {
    wn_load *load = b->tiled->load;
    parser p = {.b = b, .load = load, .open = {{.is = ROOT}}, .text.heap = &load->heap};
    p.xml = XML_ParserCreate(b->file->recoded ? "UTF-8" : NULL);
    if (!p.xml) return wn_fail_memory(load->error);
    XML_SetUserData(p.xml, &p);
    XML_SetElementHandler(p.xml, on_open, on_close);
    XML_SetCharacterDataHandler(p.xml, on_text);
    XML_SetStartDoctypeDeclHandler(p.xml, on_doctype);
    wend_status status = feed(&p);
    XML_ParserFree(p.xml);
    wn_heap_release(&load->heap, p.text.bytes);
    return status;
}
