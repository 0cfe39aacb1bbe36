/* Limits, and requests: each name goes to the query, the limits or the read options. */
#include <math.h>

#include "base/error.h"
#include "query/query.h"
#include "query/terms.h"
#include "wend/host.h"

enum { TIME, MEMORY, JOBS, LIMIT_COUNT, MOST_JOBS = 1024 };

static const wend_setting known_limits[LIMIT_COUNT] = {
    [TIME] = {"time-limit", "S", "answer 'unknown' after S seconds", .type = WEND_TYPE_AMOUNT},
    [MEMORY] = {"memory-limit", "MB",
                "answer 'unknown' rather than let the process grow past MB (default: 3/4 of what "
                "is free)",
                .type = WEND_TYPE_AMOUNT},
    [JOBS] = {"jobs", "N", "the most threads to use (default: the usable cores)", WEND_TYPE_INTEGER,
              .least = 1, .most = INT64_MAX}};

const wend_setting *wend_limit(size_t index) {
    return index < LIMIT_COUNT ? &known_limits[index] : NULL;
}

static wend_status set_limit(wend_limits *limits, const wend_setting *limit, const char *value,
                             wend_error *error) {
    if (limit == &known_limits[TIME])
        return wend_setting_amount(limit, value, &limits->seconds, error);
    if (limit == &known_limits[MEMORY]) {
        double megabytes = 0;
        WN_TRY(wend_setting_amount(limit, value, &megabytes, error));
        limits->bytes = (size_t)fmin(ceil(megabytes * (1 << 20)), (double)(PTRDIFF_MAX / 2));
        return WEND_OK;
    }
    int64_t jobs = 0;
    WN_TRY(wend_setting_integer(limit, value, &jobs, error));
    limits->jobs = (int32_t)wn_min(jobs, MOST_JOBS);
    return WEND_OK;
}

struct wend_request {
    wend_query *query; /* its heap holds this struct */
    wend_read_options *options;
    wend_limits limits;
};

wend_status wend_request_create(const wend_allocator *allocator, wend_question question,
                                wend_request **request, wend_error *error) {
    if (!request) return wn_fail_null(error);
    *request = NULL;
    wend_request made = {0};
    WN_TRY(wend_query_create(allocator, question, &made.query, error));
    wend_query_use_header(made.query);
    if (wend_read_options_create(allocator, &made.options, error) == WEND_OK)
        *request = wn_heap_take(&made.query->heap, 1, sizeof made);
    if (!*request) {
        wend_request_destroy(&made);
        return wn_fail_memory(error);
    }
    **request = made;
    return WEND_OK;
}

void wend_request_destroy(wend_request *request) {
    if (!request) return;
    wend_read_options_destroy(request->options);
    wend_query_destroy(request->query);
}

const wend_setting *wend_request_setting(size_t index) {
    if (index < WN_RULE_COUNT) return wend_rule(index);
    index -= WN_RULE_COUNT;
    return index < LIMIT_COUNT ? wend_limit(index) : wend_read_option(index - LIMIT_COUNT);
}

/* A link or a checkpoint may lie on the start or the goal, which then stays marked. */
static bool names_feature(wn_rule_id rule, const char *character) {
    if (rule == WN_RULE_links || rule == WN_RULE_via) return !strstr("SDEG", character);
    return rule == WN_RULE_keys || rule == WN_RULE_one_way;
}

wend_status wend_request_set(wend_request *request, const char *name, const char *value,
                             wend_error *error) {
    if (!request || !name || !value) return wn_fail_null(error);
    const wend_setting *setting = wend_setting_find(wend_request_setting, name);
    if (!setting) return wn_fail_unknown_setting(wend_request_setting, "setting", name, error);
    if (!setting->questions && wend_setting_find(wend_limit, name))
        return set_limit(&request->limits, setting, value, error);
    if (!setting->questions) return wend_read_options_set(request->options, name, value, error);
    WN_TRY(wend_query_set(request->query, name, value, error));
    wn_characters named = wn_characters_of(wn_rule_id_of(setting), value);
    for (int i = 0; i < named.count; i++) {
        const char *option =
            names_feature(wn_rule_id_of(setting), named.items[i]) ? "feature" : "locate";
        WN_TRY(wend_read_options_set(request->options, option, named.items[i], error));
    }
    return WEND_OK;
}

wend_query *wend_request_query(wend_request *request) { return request ? request->query : NULL; }

wend_read_options *wend_request_read_options(wend_request *request) {
    return request ? request->options : NULL;
}

wend_limits wend_request_limits(const wend_request *request) {
    return request ? request->limits : (wend_limits){0};
}
