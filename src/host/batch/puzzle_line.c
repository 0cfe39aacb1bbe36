/* A line whose "question" is "puzzle". It asks for levels, and the batch's map plays no part. */
#include "base/error.h"
#include "host/batch/line.h"
#include "puzzle/write/json.h"

static wend_status set_member(wn_job *job, const wn_json_value *object, const wn_json_value *member,
                              wend_error *error) {
    const wend_setting *limit = wend_setting_find(wend_limit, member->key);
    if (!limit && !wend_setting_find(wend_puzzle_option, member->key))
        return wn_fail_unknown_setting(wend_puzzle_option, "member", member->key, error);
    if (!member->type) return WEND_OK;
    if (limit && strchr(member->key, '_') && wn_json_get(object, limit->name)->type)
        return wn_fail(error, WEND_ERROR_INPUT, "`%s` is given twice", limit->name);
    char rooms[2][24];
    const wn_json_value *rows = member->first;
    bool is_pair = member->type == WN_JSON_ARRAY && member->size == 2 &&
                   rows->type == WN_JSON_NUMBER && rows->next->type == WN_JSON_NUMBER;
    if (is_pair && strcmp(member->key, "size") == 0) {
        wn_phrase size = wn_say("%.40sx%.40s", wn_setting_text(rows, rooms[0]),
                                wn_setting_text(rows->next, rooms[1]));
        return wend_puzzle_set(job->puzzle, "size", size.text, error);
    }
    const char *text = wn_setting_text(member, rooms[0]);
    if (!text)
        return wn_fail(error, WEND_ERROR_INPUT, "`%s` must be a number or a string", member->key);
    return limit ? wend_request_set(job->request, member->key, text, error)
                 : wend_puzzle_set(job->puzzle, member->key, text, error);
}

wend_status wn_parse_puzzle_line(const wn_json_value *object, wn_job *job, wend_error *error) {
    WN_TRY(wend_puzzle_create(NULL, &job->puzzle, error));
    for (const wn_json_value *member = object->first; member; member = member->next)
        if (!wn_place_among("id|json|question", member->key))
            WN_TRY(set_member(job, object, member, error));
    return WEND_OK;
}

void wn_json_puzzle_reply(wn_json *json, const wn_job *job) {
    bool has_failed = job->failure.status != WEND_OK;
    if (has_failed && !wend_status_reason(job->failure.status) &&
        !wend_puzzle_level(job->puzzle, 0))
        return;
    wn_json_text(json, "question", "puzzle");
    if (!has_failed) wn_json_verdict(json, WEND_YES, WEND_REASON_NONE, NULL);
    wn_json_open(json, "levels", "[");
    for (size_t i = 0; wend_puzzle_level(job->puzzle, i); i++) {
        wn_json_open(json, NULL, "{");
        wn_json_level(json, wend_puzzle_level(job->puzzle, i));
        wn_json_close(json, "}");
    }
    wn_json_close(json, "]");
}
