/* Reads the YAML as a stream of events, so that nothing in it is ever expanded. */
#include "read/ros/metadata.h"

#include <float.h>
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
    yaml_parser_t yaml;
    yaml_event_t event;
} parser;

#define refuse(p, line, ...) wn_refuse_at((p)->load, (p)->file, line, __VA_ARGS__)

static void take_scalar(parser *p, const char *text, int64_t line) {
    entry *e = p->current;
    if (!e && p->depth == 1) {
        key found = IMAGE;
        while (found < OTHER_KEY && strcmp(text, key_names[found]) != 0) found++;
        p->current = &p->entries[found];
        if (found != OTHER_KEY && p->current->line) refuse(p, line, "\"%s\" is given twice", text);
        p->current->line = line;
    }
    if (!e) return;
    if (p->depth == 1) p->current = NULL;
    if (e->count++ < WN_COUNT_OF(e->values))
        e->values[e->count - 1] =
            memcpy(wn_must_take(p->load, strlen(text) + 1, 1), text, strlen(text));
}

static void take_event(parser *p, const yaml_event_t *event) {
    int64_t line = (int64_t)event->start_mark.line + 1;
    yaml_event_type_t type = event->type;
    if (type == YAML_ALIAS_EVENT)
        refuse(p, line, "YAML aliases are not read: write out the value of *%.40s",
               event->data.alias.anchor);
    if (type == YAML_SCALAR_EVENT) take_scalar(p, (const char *)event->data.scalar.value, line);
    if (type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT) {
        if (p->depth == 0 ? type != YAML_MAPPING_START_EVENT : !p->current)
            refuse(p, line, "a ROS map must be YAML of keys and values");
        if (++p->depth > DEEPEST) refuse(p, line, "the YAML is nested more than %d deep", DEEPEST);
        if (p->current) p->current->nested = true;
    }
    if ((type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT) && --p->depth == 1)
        p->current = NULL;
}

static void read_entries(void *context) {
    parser *p = context;
    while (p->event.type != YAML_DOCUMENT_END_EVENT && p->event.type != YAML_STREAM_END_EVENT) {
        yaml_event_delete(&p->event);
        wn_must_spend(p->load, 256);
        if (yaml_parser_parse(&p->yaml, &p->event)) take_event(p, &p->event);
        else if (p->yaml.error == YAML_MEMORY_ERROR) wn_lack_memory(p->load);
        else
            refuse(p,
                   p->yaml.error == YAML_READER_ERROR
                       ? wn_line_of(p->file, p->file->bytes + p->yaml.problem_offset)
                       : (int64_t)p->yaml.problem_mark.line + 1,
                   "this is not valid YAML: %s", p->yaml.problem);
    }
}

static _Noreturn void refuse_value(const parser *p, key k, const char *wanted) {
    const entry *e = &p->entries[k];
    if (!e->line) refuse(p, 0, "a ROS map needs the key \"%s\"", key_names[k]);
    if (e->nested) refuse(p, e->line, "%s must be %s", key_names[k], wanted);
    refuse(p, e->line, "%s must be %s, not \"%.60s\"", key_names[k], wanted, e->values[0]);
}

static const char *text_of(const parser *p, key k) {
    const entry *e = &p->entries[k];
    return e->count == 1 && !e->nested ? e->values[0] : "";
}

/* The place of the value among some words, from 0 and in either case; or -1. */
static int find_word(const char *value, const char *words) {
    char lower[16] = "";
    for (size_t i = 0; value[i] && i + 1 < sizeof lower; i++)
        lower[i] = (char)(wn_is_letter((uint8_t)value[i]) ? value[i] | ' ' : value[i]);
    return wn_place_among(words, lower) - 1;
}

/* The first word is the default. */
static int choice_of(const parser *p, key k, const char *words, const char *wanted) {
    int choice = p->entries[k].line ? find_word(text_of(p, k), words) : 0;
    if (choice < 0) refuse_value(p, k, wanted);
    return choice;
}

static double number_of(const parser *p, key k, double least, double most, const char *wanted) {
    double value = 0;
    if (!wn_parse_real(wn_span_of(text_of(p, k)), &value) || value < least || value > most)
        refuse_value(p, k, wanted);
    return value;
}

/* The map saver of ROS 1 writes a yaw of NaN for a map that was published with no orientation. */
static void read_origin(const parser *p, double origin[3]) {
    const entry *e = &p->entries[ORIGIN];
    for (int i = 0; i < 3; i++) {
        if (e->count == 3 && wn_parse_real(wn_span_of(e->values[i]), &origin[i])) continue;
        if (i < 2 || find_word(e->values[2], "nan|-nan|.nan") < 0)
            refuse_value(p, ORIGIN, "three finite numbers: [x, y, yaw]");
        origin[2] = 0;
        wn_must_note(p->load, "The origin's yaw is not a number, and is taken as 0.");
    }
}

wn_ros_metadata wn_read_ros_metadata(wn_load *load, const wn_file *file) {
    parser p = {.load = load, .file = file};
    if (file->size > WN_LARGEST_YAML)
        refuse(&p, 0, "at over 1 MB, this is too large for the YAML of a ROS map");
    if (!yaml_parser_initialize(&p.yaml)) wn_lack_memory(load);
    yaml_parser_set_input_string(&p.yaml, (const unsigned char *)file->bytes, file->size);
    wend_status status = wn_catch(load, read_entries, &p);
    yaml_event_delete(&p.event);
    yaml_parser_delete(&p.yaml);
    wn_must(load, status);

    wn_ros_metadata m = {.image = text_of(&p, IMAGE), .image_line = p.entries[IMAGE].line};
    if (!*m.image) refuse_value(&p, IMAGE, "the name of a file");
    m.resolution = number_of(&p, RESOLUTION, DBL_TRUE_MIN, DBL_MAX, "a number of metres above 0");
    read_origin(&p, m.origin);
    m.occupied_thresh = number_of(&p, OCCUPIED, 0, 1, "a number from 0 to 1");
    m.free_thresh = number_of(&p, FREE, 0, 1, "a number from 0 to 1");
    m.negate = choice_of(&p, NEGATE, "0|1|false|true|no|yes|off|on", "0, 1, false or true") % 2;
    m.mode = (wn_ros_mode)choice_of(&p, MODE, "trinary|scale|raw", "trinary, scale or raw");
    return m;
}
