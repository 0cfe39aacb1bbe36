#include "write/json/writer.h"

#include "base/utf8.h"

void wn_json_begin(wn_json *json, const char *members, wend_write_fn write, void *context) {
    wn_sink_begin(&json->sink, write, context);
    json->needs_comma = false;
    wn_json_open(json, NULL, "{");
    wn_json_integer(json, "format", 1);
    if (!members || !*members) return;
    wn_json_key(json, NULL);
    wn_put(&json->sink, members);
}

wend_status wn_json_end(wn_json *json, wend_error *error) {
    wn_put(&json->sink, "}\n");
    return wn_sink_end(&json->sink, error);
}

void wn_json_cells(wn_json *json, const char *key, const wend_cell *cells, size_t count) {
    wn_json_open(json, key, "[");
    for (size_t i = 0; i < count && !json->sink.failed; i++) wn_json_cell(json, NULL, cells[i]);
    wn_json_close(json, "]");
}

void wn_json_bool(wn_json *json, const char *key, bool value) {
    wn_json_key(json, key);
    wn_put(&json->sink, value ? "true" : "false");
}

void wn_json_cost(wn_json *json, const char *key, double cost) {
    if (cost < 0) return;
    wn_json_key(json, key);
    wn_put_real(&json->sink, cost);
}

void wn_json_rounded(wn_json *json, const char *key, double value, int places) {
    wn_json_key(json, key);
    wn_put(&json->sink, wn_rounded(value, places).text);
}

void wn_json_text(wn_json *json, const char *key, const char *text) {
    if (!text) return;
    wn_json_key(json, key);
    wn_sink *sink = &json->sink;
    wn_put(sink, "\"");
    for (size_t rest = strlen(text); rest > 0;) {
        uint32_t code = 0xfffd;
        size_t size = wn_utf8_decode(text, rest, &code);
        if (code == '"' || code == '\\') wn_put(sink, "\\");
        if (code == '\n') wn_put(sink, "\\n");
        else if (size == 0 || code < 0x20 || (code >= 0x7f && code < 0xa0))
            wn_put_format(sink, "\\u%04x", (unsigned)code);
        else wn_put_bytes(sink, text, size);
        size += size == 0;
        text += size;
        rest -= size;
    }
    wn_put(sink, "\"");
}

void wn_json_verdict(wn_json *json, wend_verdict verdict, wend_reason reason, const char *text) {
    wn_json_text(json, "verdict", wend_verdict_name(verdict));
    if (reason == WEND_REASON_NONE) return;
    wn_json_open(json, "reason", "{");
    wn_json_text(json, "code", wend_reason_name(reason));
    wn_json_text(json, "text", text);
    wn_json_close(json, "}");
}

void wn_json_failure(wn_json *json, const wend_error *failure) {
    wend_reason reason = wend_status_reason(failure->status);
    if (reason) wn_json_verdict(json, WEND_UNKNOWN, reason, wend_limit_text(reason));
    else wn_json_text(json, "error", failure->message);
}
