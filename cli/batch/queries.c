#include "batch/queries.h"

#include <string.h>

#include "base/error.h"
#include "base/limits.h"
#include "flags.h"
#include "request.h"

enum { LONGEST_LINE_IN_MB = 4, LONGEST_LINE = LONGEST_LINE_IN_MB << 20 };

wend_status add_line_flag(query_source *source, const flag *which, const char *value,
                          wend_error *error) {
    arguments *flags = &source->flags;
    setting *grown = wn_heap_grow(&source->scratch, flags->settings, &source->flag_capacity,
                                  flags->setting_count + 1, sizeof *grown);
    const char *copy = wn_heap_copy_text(&source->scratch, value);
    if (!grown || !copy) return wn_fail_memory(error);
    flags->settings = grown;
    grown[flags->setting_count++] = (setting){which, copy};
    return WEND_OK;
}

wend_status build_query(query_source *source, wend_question question, batch_query *next) {
    const arguments *flags = &source->flags;
    limits bounds;
    WN_TRY(read_limits(flags, &bounds, &next->error));
    next->seconds = bounds.seconds;
    next->memory_limit = bounds.bytes;
    next->no_route = flag_given(flags, &flag_no_route);
    WN_TRY(make_query(flags, question, &next->query, &next->error));
    wend_read_options *options = NULL;
    wend_status status = make_read_options(flags, &options, &next->error);
    if (status == WEND_OK) return shelf_borrow(&source->maps, options, &next->from, &next->error);
    wend_read_options_destroy(options);
    return status;
}

static bool read_more(query_source *source) {
    if (was_interrupted() || *source->abandoned) return false;
    wend_status status = intake_fill(&source->in, &source->failure);
    if (status != WEND_ERROR_MEMORY || !source->make_room) return status == WEND_OK;
    source->make_room(source->room_context);
    source->failure.status = WEND_OK;
    return intake_fill(&source->in, &source->failure) == WEND_OK;
}

/* Reads until a line that is not blank is held whole. One that is too long is dropped as it comes,
 * all but its last piece. */
static bool hold_line(query_source *source, size_t *size, bool *too_long) {
    intake *in = &source->in;
    for (intake_skip_space(in); !intake_held(in); intake_skip_space(in))
        if (in->at_end || !read_more(source)) return false;
    int64_t began = in->taken;
    for (size_t searched = 0;;) {
        searched = *size = intake_line_size(in, searched);
        *too_long |= searched > LONGEST_LINE;
        if (searched < intake_held(in) || in->at_end) return true;
        if (*too_long) {
            intake_take(in, searched);
            searched = 0;
        }
        if (in->taken - began > WN_STRETCH)
            wn_describe_input(&source->failure, in->name, in->line,
                              "the line has no end within %d MB", WN_STRETCH_IN_MB);
        if (source->failure.status != WEND_OK || !read_more(source)) return false;
    }
}

static bool is_version_line(const char *text, size_t size) {
    size_t at = strlen("version");
    if (size <= at || memcmp(text, "version", at) != 0) return false;
    while (at < size && text[at] && strchr(" \t.0123456789", text[at])) at++;
    return at == size;
}

/* A scenario file opens with its version. */
static bool hold_query_line(query_source *source, size_t *size, bool *too_long) {
    intake *in = &source->in;
    if (!hold_line(source, size, too_long)) return false;
    if (source->format != LINES_UNKNOWN) return true;
    bool has_version = is_version_line(intake_text(in), *size);
    const char *extension = strrchr(in->name, '.');
    bool named_so = extension && strcmp(extension, ".scen") == 0 && *intake_text(in) != '{';
    source->format = has_version || named_so ? LINES_SCENARIO : LINES_JSON;
    if (!has_version || *too_long) return true;
    intake_take(in, *size);
    return hold_line(source, size, too_long);
}

static void parse_line(query_source *source, size_t size, bool too_long, batch_query *next) {
    const char *text = intake_text(&source->in);
    next->members.size = 0;
    next->members.failed = false;
    if (too_long)
        next->status = wn_fail(&next->error, WEND_ERROR_INPUT, "the line is longer than %d MB",
                               LONGEST_LINE_IN_MB);
    else if (source->format == LINES_JSON) next->status = parse_json_line(source, text, size, next);
    else next->status = parse_scenario_line(source, text, size, next);
    if (next->members.failed) next->status = wn_fail_memory(&next->error);
    wn_heap_destroy(&source->scratch);
    source->flags = (arguments){0};
    source->flag_capacity = 0;
}

bool next_query(query_source *source, batch_query *next) {
    intake *in = &source->in;
    size_t size = 0;
    bool too_long = false;
    if (was_interrupted() || *source->abandoned || source->failure.status != WEND_OK ||
        !hold_query_line(source, &size, &too_long))
        return false;
    next->line = in->line;
    parse_line(source, size, too_long, next);
    if (next->status == WEND_ERROR_MEMORY && source->make_room) {
        release_query(source, next);
        source->make_room(source->room_context);
        parse_line(source, size, too_long, next);
    }
    intake_take(in, size);
    intake_skip_space(in);
    next->input_may_pause = intake_line_size(in, 0) == intake_held(in);
    next->fraction_read = in->size ? (double)in->taken / (double)in->size : -1;
    return true;
}

void release_query(query_source *source, batch_query *done) {
    wend_query_destroy(done->query);
    shelf_return(&source->maps, done->from);
    done->query = NULL;
    done->from = NULL;
}
