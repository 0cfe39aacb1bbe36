/* Finds a problem's file, which may be built in, and takes its members from the YAML. */
#include <strings.h>
#include <unistd.h>
#include <yaml.h>

#include "contest/problem/members.h"
#include "read/file/source.h"
#include "wend/contest.h"

/* libyaml slows down with the square of the nesting, which this bounds. */
enum { MOST_KILOBYTES = 16 };

static const struct {
    const char *id;
    const char *text;
} built_in[] = {
#include <problems.inc>
};

const char *wend_problem_id(size_t index) {
    return index < WN_COUNT_OF(built_in) ? built_in[index].id : NULL;
}

typedef struct walk {
    wn_heap *heap;
    yaml_document_t document;
    WN_LIST(wn_member) members;
    const char *path;
    wend_error *error;
} walk;

#define refuse(self, node, ...)                                                                    \
    wn_fail_input((self)->error, (self)->path, (int64_t)(node)->start_mark.line + 1, __VA_ARGS__)

static wend_status copy_scalar(walk *self, const yaml_node_t *node, const char **copy) {
    const char *text = (const char *)node->data.scalar.value;
    if (strlen(text) != node->data.scalar.length) return refuse(self, node, "a text holds a NUL");
    *copy = wn_heap_copy_text(self->heap, text);
    return *copy ? WEND_OK : wn_fail_memory(self->error);
}

/* Only the top may hold sections, so an alias cannot make this loop. */
static wend_status take_members(walk *self, const yaml_node_t *mapping, const char *section) {
    for (const yaml_node_pair_t *pair = mapping->data.mapping.pairs.start;
         pair < mapping->data.mapping.pairs.top; pair++) {
        const yaml_node_t *key = yaml_document_get_node(&self->document, pair->key);
        const yaml_node_t *value = yaml_document_get_node(&self->document, pair->value);
        wn_member member = {section, .line = (int64_t)key->start_mark.line + 1};
        if (key->type != YAML_SCALAR_NODE)
            return refuse(self, key, "a member's name must be a word");
        WN_TRY(copy_scalar(self, key, &member.name));
        if (!*section && wn_is_section(member.name) && value->type == YAML_MAPPING_NODE) {
            WN_TRY(take_members(self, value, member.name));
            continue;
        }
        if (value->type == YAML_SCALAR_NODE) WN_TRY(copy_scalar(self, value, &member.value));
        if (!WN_PUSH(self->heap, &self->members, member)) return wn_fail_memory(self->error);
    }
    return WEND_OK;
}

/* libyaml says what it met, and this what the writer most likely did. */
static const char *likely_cause(const yaml_parser_t *parser, wn_span file) {
    if (parser->error == YAML_READER_ERROR) return "save it as UTF-8 text";
    if (memmem(file.at, wn_span_size(file), "\xc2\xa0", 2))
        return "it has a no-break space, as copied from a web page; type a plain one";
    if (memmem(file.at, wn_span_size(file), "```", 3)) return "remove the lines of ```";
    if (wn_span_has(file, '\t')) return "indent with spaces, not tabs";
    return "a value that holds { or #, or begins with a sign, needs quotes";
}

static wend_status load_document(walk *self, yaml_parser_t *parser, wn_span file) {
    if (yaml_parser_load(parser, &self->document)) return WEND_OK;
    if (parser->error == YAML_MEMORY_ERROR) return wn_fail_memory(self->error);
    int64_t line = (int64_t)parser->problem_mark.line + 1;
    for (size_t i = 0; parser->error == YAML_READER_ERROR && i < wn_span_size(file); i++)
        line += i < parser->problem_offset && file.at[i] == '\n';
    return wn_fail_input(self->error, self->path, line, "this is not valid YAML: %s; %s",
                         parser->problem, likely_cause(parser, file));
}

static wend_status read_yaml(walk *self, yaml_parser_t *parser, wn_span file) {
    yaml_parser_set_input_string(parser, file.at, wn_span_size(file));
    WN_TRY(load_document(self, parser, file));
    const yaml_node_t *root = yaml_document_get_root_node(&self->document);
    wend_status status =
        root && root->type == YAML_MAPPING_NODE
            ? take_members(self, root, "")
            : wn_fail_input(self->error, self->path, 1,
                            "a problem file is YAML with members such as 'input' and 'limits'; the "
                            "problem comes first, and then the input or the solution");
    yaml_document_delete(&self->document);
    WN_TRY(status);
    WN_TRY(load_document(self, parser, file));
    root = yaml_document_get_root_node(&self->document);
    if (root && root->type != YAML_SCALAR_NODE)
        status = refuse(self, root, "a file holds one problem");
    yaml_document_delete(&self->document);
    return status;
}

wend_status wn_parse_problem(wn_heap *heap, const char *path, const void *bytes, size_t size,
                             wn_problem *problem, wend_error *error) {
    if (size > (size_t)MOST_KILOBYTES << 10)
        return wn_fail_input(error, path, 0, "at over %d KB, this is too large for a problem file",
                             MOST_KILOBYTES);
    char *id = wn_heap_copy_text(heap, basename(path));
    wn_text text = {.heap = heap};
    wn_text_add(&text, bytes, size);
    *problem = (wn_problem){.id = id, .path = wn_heap_copy_text(heap, path), .text = text.bytes};
    yaml_parser_t parser;
    if (!id || !problem->path || text.failed || !yaml_parser_initialize(&parser))
        return wn_fail_memory(error);
    char *ending = strrchr(id, '.');
    if (ending && ending > id) *ending = '\0';
    wend_make_printable(id);
    walk self = {.heap = heap, .path = path, .error = error};
    wend_status status = read_yaml(&self, &parser, (wn_span){bytes, (const uint8_t *)bytes + size});
    yaml_parser_delete(&parser);
    WN_TRY(status);
    return wn_describe_problem(heap, self.members.items, self.members.count, problem, error);
}

static wend_status read_file(wn_heap *heap, const char *path, wn_problem *problem,
                             wend_error *error) {
    wn_stream stream = wn_stream_make(heap, path, NULL, NULL);
    wn_file_source source;
    wend_status status = wn_source_open(&source, path, &stream, error);
    if (status == WEND_OK) {
        wn_stream_decode(&stream);
        size_t size = wn_stream_fill(&stream, ((size_t)MOST_KILOBYTES << 10) + 1);
        status = wn_stream_result(&stream, WEND_OK, error);
        if (status == WEND_OK)
            status = wn_parse_problem(heap, path, stream.at, size, problem, error);
    }
    wn_source_close(&source);
    return status;
}

wend_status wn_load_problem(wn_heap *heap, const char *id, wn_problem *problem, wend_error *error) {
    for (size_t i = 0; i < WN_COUNT_OF(built_in); i++)
        if (strcasecmp(built_in[i].id, id) == 0)
            return wn_parse_problem(heap, built_in[i].id, built_in[i].text,
                                    strlen(built_in[i].text), problem, error);
    if (strpbrk(id, "./") || access(id, F_OK) == 0) return read_file(heap, id, problem, error);
    const char *best = NULL;
    for (size_t i = 0; i < WN_COUNT_OF(built_in); i++)
        best = wend_suggest(id, built_in[i].id, best);
    return wn_fail(error, WEND_ERROR_ARGUMENT, "there is no problem '%s'%s%s", id,
                   best ? "; the nearest is " : "", best ? best : "");
}
