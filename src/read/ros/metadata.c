/* Reads the YAML as a stream of events, so that nothing in it is ever expanded. */
#include "read/ros/metadata.h"

#include <string.h>
#include <strings.h>
#include <yaml.h>

#include "base/number.h"

/* libyaml slows down with the square of the nesting. */
enum { DEEPEST = 32 };

typedef enum key { IMAGE, RESOLUTION, ORIGIN, OCCUPIED, FREE, NEGATE, MODE, OTHER_KEY } key;

static const char *const key_names[OTHER_KEY] = {
    "image", "resolution", "origin", "occupied_thresh", "free_thresh", "negate", "mode"};

/* The scalars under one key. */
typedef struct entry {
    int64_t line; /* 0 when the key is absent */
    bool nested;
    size_t count;
    const char *values[3];
} entry;

typedef struct parser {
    wn_load *load;
    const wn_file *file;
    entry entries[OTHER_KEY + 1];
    entry *current; /* NULL when a key comes next */
    int depth;
    bool done;
} parser;

static wend_status take_key(parser *p, const char *name, int64_t line) {
    key found = IMAGE;
    while (found < OTHER_KEY && strcmp(name, key_names[found]) != 0) found++;
    p->current = &p->entries[found];
    if (found != OTHER_KEY && p->current->line)
        return wn_bad(p->load, p->file, line, "\"%s\" is given twice", name);
    p->current->line = line;
    return WEND_OK;
}

static wend_status take_scalar(parser *p, const char *text, int64_t line) {
    entry *e = p->current;
    if (!e) return p->depth == 1 ? take_key(p, text, line) : WEND_OK;
    if (p->depth == 1) p->current = NULL;
    if (e->count++ >= WN_COUNT_OF(e->values)) return WEND_OK;
    e->values[e->count - 1] = wn_heap_copy_text(&p->load->heap, text);
    return e->values[e->count - 1] ? WEND_OK : wn_fail_memory(p->load->error);
}

static wend_status take_event(parser *p, const yaml_event_t *event) {
    int64_t line = (int64_t)event->start_mark.line + 1;
    switch (event->type) {
    case YAML_ALIAS_EVENT:
        return wn_bad(p->load, p->file, line,
                      "YAML aliases are not read: write out the value of *%.40s",
                      event->data.alias.anchor);
    case YAML_SCALAR_EVENT: return take_scalar(p, (const char *)event->data.scalar.value, line);
    case YAML_SEQUENCE_START_EVENT:
    case YAML_MAPPING_START_EVENT:
        if (p->depth == 0 ? event->type != YAML_MAPPING_START_EVENT : !p->current)
            return wn_bad(p->load, p->file, line, "a ROS map must be YAML of keys and values");
        if (++p->depth > DEEPEST)
            return wn_bad(p->load, p->file, line, "the YAML is nested more than %d deep", DEEPEST);
        if (p->current) p->current->nested = true;
        return WEND_OK;
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        if (--p->depth == 1) p->current = NULL;
        return WEND_OK;
    default:
        p->done = event->type == YAML_DOCUMENT_END_EVENT || event->type == YAML_STREAM_END_EVENT;
        return WEND_OK;
    }
}

static wend_status read_entries(parser *p) {
    yaml_parser_t yaml;
    if (!yaml_parser_initialize(&yaml)) return wn_fail_memory(p->load->error);
    yaml_parser_set_input_string(&yaml, (const unsigned char *)p->file->bytes, p->file->size);
    wend_status status = WEND_OK;
    for (yaml_event_t event; status == WEND_OK && !p->done; yaml_event_delete(&event)) {
        if (yaml_parser_parse(&yaml, &event)) status = take_event(p, &event);
        else if (yaml.error == YAML_MEMORY_ERROR) status = wn_fail_memory(p->load->error);
        else
            status = wn_bad(p->load, p->file,
                            yaml.error == YAML_READER_ERROR
                                ? wn_line_of(p->file, p->file->bytes + yaml.problem_offset)
                                : (int64_t)yaml.problem_mark.line + 1,
                            "this is not valid YAML: %s", yaml.problem);
    }
    yaml_parser_delete(&yaml);
    return status;
}

static wend_status refuse(const parser *p, key k, const char *wanted) {
    const entry *e = &p->entries[k];
    if (!e->line)
        return wn_bad(p->load, p->file, 0, "a ROS map needs the key \"%s\"", key_names[k]);
    if (e->nested) return wn_bad(p->load, p->file, e->line, "%s must be %s", key_names[k], wanted);
    return wn_bad(p->load, p->file, e->line, "%s must be %s, not \"%.60s\"", key_names[k], wanted,
                  e->values[0]);
}

static const char *text_of(const parser *p, key k) {
    const entry *e = &p->entries[k];
    return e->count == 1 && !e->nested ? e->values[0] : "";
}

/* The index of the value among some words, or -1. */
static int find_word(const char *value, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (strcasecmp(value, words[i]) == 0) return (int)i;
    return -1;
}

static wend_status get_threshold(const parser *p, key k, double *value) {
    bool fits = wn_parse_real(wn_span_of(text_of(p, k)), value) && *value >= 0 && *value <= 1;
    return fits ? WEND_OK : refuse(p, k, "a number from 0 to 1");
}

/* The map saver of ROS 1 writes a yaw of NaN for a map that was published with no orientation. */
static wend_status get_origin(const parser *p, double origin[3]) {
    static const char *const nans[] = {"nan", "-nan", ".nan"};
    const entry *e = &p->entries[ORIGIN];
    bool has_place = e->count == 3 && wn_parse_real(wn_span_of(e->values[0]), &origin[0]) &&
                     wn_parse_real(wn_span_of(e->values[1]), &origin[1]);
    if (has_place && wn_parse_real(wn_span_of(e->values[2]), &origin[2])) return WEND_OK;
    if (!has_place || find_word(e->values[2], nans, WN_COUNT_OF(nans)) < 0)
        return refuse(p, ORIGIN, "three finite numbers: [x, y, yaw]");
    origin[2] = 0;
    return wn_note(p->load, "The origin's yaw is not a number, and is taken as 0.");
}

static wend_status interpret(const parser *p, wn_ros_metadata *m) {
    static const char *const truths[] = {"0", "1", "false", "true", "no", "yes", "off", "on"};
    static const char *const modes[] = {"trinary", "scale", "raw"};
    m->image = text_of(p, IMAGE);
    m->image_line = p->entries[IMAGE].line;
    if (!*m->image) return refuse(p, IMAGE, "the name of a file");
    if (!wn_parse_real(wn_span_of(text_of(p, RESOLUTION)), &m->resolution) || m->resolution <= 0)
        return refuse(p, RESOLUTION, "a number of metres above 0");
    WN_TRY(get_origin(p, m->origin));
    WN_TRY(get_threshold(p, OCCUPIED, &m->occupied_thresh));
    WN_TRY(get_threshold(p, FREE, &m->free_thresh));
    int negate =
        p->entries[NEGATE].line ? find_word(text_of(p, NEGATE), truths, WN_COUNT_OF(truths)) : 0;
    if (negate < 0) return refuse(p, NEGATE, "0, 1, false or true");
    int mode = p->entries[MODE].line ? find_word(text_of(p, MODE), modes, WN_COUNT_OF(modes)) : 0;
    if (mode < 0) return refuse(p, MODE, "trinary, scale or raw");
    m->negate = negate % 2;
    m->mode = (wn_ros_mode)mode;
    return WEND_OK;
}

wend_status wn_read_ros_metadata(wn_load *load, const wn_file *file, wn_ros_metadata *metadata) {
    if (file->size > WN_LARGEST_YAML)
        return wn_bad(load, file, 0, "at over 1 MB, this is too large for the YAML of a ROS map");
    parser p = {.load = load, .file = file};
    WN_TRY(read_entries(&p));
    return interpret(&p, metadata);
}
