/* Tiled's XML: maps (.tmx) and tilesets (.tsx). Unknown elements are skipped. */
#include <expat.h>
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "read/tiled/document.h"

enum { PIECE = 1 << 24 };

typedef enum element {
    SKIPPED,
    MAP_FILE,
    TILESET_FILE,
    MAP,
    GROUP,
    LAYER,
    DATA,
    CHUNK,
    CELL,
    OBJECTS,
    OBJECT,
    TILESET,
    TILE,
    PROPERTIES,
    PROPERTY
} element;

static const struct {
    const char *name;
    element parent;
    element is;
} grammar[] = {
    {"tile", DATA, CELL},
    {"tile", CHUNK, CELL},
    {"map", MAP_FILE, MAP},
    {"group", MAP, GROUP},
    {"group", GROUP, GROUP},
    {"layer", MAP, LAYER},
    {"layer", GROUP, LAYER},
    {"data", LAYER, DATA},
    {"chunk", DATA, CHUNK},
    {"objectgroup", MAP, OBJECTS},
    {"objectgroup", GROUP, OBJECTS},
    {"object", OBJECTS, OBJECT},
    {"tileset", MAP, TILESET},
    {"tileset", TILESET_FILE, TILESET},
    {"tile", TILESET, TILE},
    {"properties", TILE, PROPERTIES},
    {"property", PROPERTIES, PROPERTY},
};

typedef struct parser {
    wn_tiled *tiled;
    const wn_file *file;
    XML_Parser xml;
    wend_status status;
    element open[WN_DEEPEST + 1];
    int depth;
    const char **attributes; /* of the element being opened */

    const wn_tiled_layer *group;
    wn_chunk chunk; /* the one being read, whose text grows in `text` */
    wn_text text;
    int64_t tile_id;
} parser;

static int64_t line_of(const parser *p) { return (int64_t)XML_GetCurrentLineNumber(p->xml); }

static const char *text_of(const parser *p, const char *name) {
    for (const char **pair = p->attributes; *pair; pair += 2)
        if (strcmp(pair[0], name) == 0) return pair[1];
    return "";
}

static double real_of(const parser *p, const char *name) {
    const char *text = text_of(p, name);
    double value = 0;
    return !*text || wn_parse_real(text, &value) ? value : NAN;
}

/* Leaves `*whole` as it is when the attribute is absent. */
static wend_status get_whole(const parser *p, const char *name, int64_t *whole) {
    if (!*text_of(p, name)) return WEND_OK;
    return wn_tiled_whole(p->tiled, p->file, line_of(p), name, real_of(p, name), whole);
}

static const char *class_of(const parser *p) {
    return text_of(p, *text_of(p, "class") ? "class" : "type");
}

static wend_status add_text(parser *p, const char *text, size_t size) {
    wn_text_add(&p->text, text, size);
    return p->text.failed ? wn_fail_memory(p->tiled->load->error) : WEND_OK;
}

static wend_status open_map(parser *p) {
    wn_tiled *tiled = p->tiled;
    tiled->infinite = real_of(p, "infinite") == 1 || strcmp(text_of(p, "infinite"), "true") == 0;
    tiled->tile_width = real_of(p, "tilewidth");
    tiled->tile_height = real_of(p, "tileheight");
    WN_TRY(wn_tiled_set_orientation(tiled, text_of(p, "orientation"), line_of(p)));
    WN_TRY(get_whole(p, "width", &tiled->width));
    return get_whole(p, "height", &tiled->height);
}

static wend_status open_chunk(parser *p) {
    p->chunk = (wn_chunk){.width = p->tiled->width, .height = p->tiled->height, .line = line_of(p)};
    WN_TRY(get_whole(p, "x", &p->chunk.x));
    WN_TRY(get_whole(p, "y", &p->chunk.y));
    WN_TRY(get_whole(p, "width", &p->chunk.width));
    return get_whole(p, "height", &p->chunk.height);
}

static wend_status close_chunk(parser *p) {
    p->chunk.text = p->text.bytes ? p->text.bytes : "";
    p->chunk.size = p->text.size;
    p->text = (wn_text){.heap = p->text.heap};
    return wn_tiled_add_chunk(p->tiled, p->chunk);
}

static wend_status open_layer(parser *p, wn_layer_kind kind) {
    WN_TRY(wn_tiled_add_layer(p->tiled, (wn_tiled_layer){.group = p->group,
                                                         .name = text_of(p, "name"),
                                                         .kind = kind,
                                                         .offset_x = real_of(p, "offsetx"),
                                                         .offset_y = real_of(p, "offsety")}));
    if (kind == WN_GROUP_LAYER) p->group = p->tiled->last_layer;
    return kind == WN_TILE_LAYER && !p->tiled->infinite ? open_chunk(p) : WEND_OK;
}

static wend_status open_data(parser *p) {
    wn_load *load = p->tiled->load;
    wn_tiled_layer *layer = p->tiled->last_layer;
    layer->encoding = wn_heap_copy_text(&load->heap, text_of(p, "encoding"));
    layer->compression = wn_heap_copy_text(&load->heap, text_of(p, "compression"));
    return layer->encoding && layer->compression ? WEND_OK : wn_fail_memory(load->error);
}

/* Tiles written as elements become CSV. */
static wend_status open_cell(parser *p) {
    const char *gid = *text_of(p, "gid") ? text_of(p, "gid") : "0";
    WN_TRY(add_text(p, gid, strlen(gid)));
    return add_text(p, ",", 1);
}

static wend_status open_object(parser *p) {
    return wn_tiled_add_object(p->tiled, p->tiled->last_layer,
                               (wn_object){.name = text_of(p, "name"),
                                           .class_name = class_of(p),
                                           .x = real_of(p, "x"),
                                           .y = real_of(p, "y"),
                                           .width = real_of(p, "width"),
                                           .height = real_of(p, "height"),
                                           .rotation = real_of(p, "rotation"),
                                           .gid = real_of(p, "gid")});
}

static wend_status open_tileset(parser *p) {
    if (p->open[0] == TILESET_FILE) return WEND_OK;
    wn_tileset tileset = {.first_gid = 1,
                          .source = text_of(p, "source"),
                          .alignment = text_of(p, "objectalignment"),
                          .line = line_of(p)};
    WN_TRY(get_whole(p, "firstgid", &tileset.first_gid));
    return wn_tiled_add_tileset(p->tiled, tileset);
}

static wend_status open_element(parser *p, const char *name) {
    wn_load *load = p->tiled->load;
    if (p->depth == WN_DEEPEST)
        return wn_bad(load, p->file, line_of(p), "the XML is nested more than %d deep", WN_DEEPEST);
    element is = SKIPPED;
    for (size_t i = 0; i < WN_COUNT_OF(grammar) && is == SKIPPED; i++)
        if (grammar[i].parent == p->open[p->depth] && strcmp(grammar[i].name, name) == 0)
            is = grammar[i].is;
    if (p->depth == 0 && is == SKIPPED)
        return wn_bad(load, p->file, line_of(p), "this is XML of <%.40s>, not a Tiled <%s>%s", name,
                      p->open[0] == MAP_FILE ? "map" : "tileset",
                      strcmp(name, "svg") == 0 ? "; save an SVG picture as PNG" : "");
    p->open[++p->depth] = is;
    switch (is) {
    case MAP: return open_map(p);
    case GROUP: return open_layer(p, WN_GROUP_LAYER);
    case LAYER: return open_layer(p, WN_TILE_LAYER);
    case OBJECTS: return open_layer(p, WN_OBJECT_LAYER);
    case DATA: return open_data(p);
    case CHUNK: p->tiled->infinite = true; return open_chunk(p);
    case CELL: return open_cell(p);
    case OBJECT: return open_object(p);
    case TILESET: return open_tileset(p);
    case TILE:
        WN_TRY(get_whole(p, "id", &p->tile_id));
        return wn_tiled_add_class(p->tiled, p->tile_id, class_of(p));
    case PROPERTY:
        return wn_tiled_add_property(p->tiled, p->tile_id, text_of(p, "name"), text_of(p, "value"));
    default: return WEND_OK;
    }
}

static void settle(parser *p, wend_status status) {
    p->status = status;
    if (status != WEND_OK) XML_StopParser(p->xml, XML_FALSE);
}

/* expat may call a handler or two after it has been told to stop. */
static void on_open(void *context, const char *name, const char **attributes) {
    parser *p = context;
    p->attributes = attributes;
    if (p->status == WEND_OK) settle(p, open_element(p, name));
}

static void on_close(void *context, const char *name) {
    (void)name;
    parser *p = context;
    if (p->status != WEND_OK) return;
    element is = p->open[p->depth--];
    if (is == GROUP && p->group) p->group = p->group->group;
    if (is == CHUNK || (is == DATA && !p->tiled->infinite)) settle(p, close_chunk(p));
}

static void on_text(void *context, const char *text, int size) {
    parser *p = context;
    element is = p->open[p->depth];
    if (p->status == WEND_OK && (is == CHUNK || is == DATA))
        settle(p, add_text(p, text, (size_t)size));
}

static void on_doctype(void *context, const char *name, const char *system_id,
                       const char *public_id, int has_declarations) {
    (void)name, (void)system_id, (void)public_id;
    parser *p = context;
    if (has_declarations)
        settle(p,
               wn_bad(p->tiled->load, p->file, line_of(p),
                      "XML entity expansion is refused: a Tiled file declares no entities in its "
                      "DOCTYPE"));
}

static wend_status feed(parser *p) {
    enum XML_Status result = XML_STATUS_OK;
    for (size_t at = 0; result == XML_STATUS_OK && at <= p->file->size; at += PIECE) {
        size_t left = p->file->size - at;
        result =
            XML_Parse(p->xml, p->file->bytes + at, left < PIECE ? (int)left : PIECE, left < PIECE);
    }
    if (result == XML_STATUS_OK || p->status != WEND_OK) return p->status;
    enum XML_Error code = XML_GetErrorCode(p->xml);
    if (code == XML_ERROR_NO_MEMORY) return wn_fail_memory(p->tiled->load->error);
    if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN)
        return wn_bad(p->tiled->load, p->file, line_of(p),
                      "the XML is truncated: the file ends before its last element does");
    return wn_bad(p->tiled->load, p->file, line_of(p), "this is not valid XML: %s",
                  XML_ErrorString(code));
}

static wend_status parse(wn_tiled *tiled, const wn_file *file, element kind) {
    parser p = {.tiled = tiled, .file = file, .open = {kind}, .text.heap = &tiled->load->heap};
    p.xml = XML_ParserCreate(file->recoded ? "UTF-8" : NULL);
    if (!p.xml) return wn_fail_memory(tiled->load->error);
    XML_SetUserData(p.xml, &p);
    XML_SetElementHandler(p.xml, on_open, on_close);
    XML_SetCharacterDataHandler(p.xml, on_text);
    XML_SetStartDoctypeDeclHandler(p.xml, on_doctype);
    wend_status status = feed(&p);
    XML_ParserFree(p.xml);
    return status;
}

wend_status wn_parse_tsx(wn_tiled *tiled, const wn_file *file) {
    return parse(tiled, file, TILESET_FILE);
}

wend_status wn_load_tiled(wn_load *load, const wn_file *file) {
    if (wn_is_json(file->bytes, file->size)) return wn_load_json(load, file);
    WN_TRY(wn_reader_set_format(load->reader, WN_FORMAT_TILED, load->error));
    wn_tiled tiled = {.load = load, .file = file};
    WN_TRY(parse(&tiled, file, MAP_FILE));
    return wn_tiled_build(&tiled);
}
