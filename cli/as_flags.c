#include "as_flags.h"

#include <stdio.h>
#include <string.h>

#include "wend/contest.h"
#include "wend/puzzle.h"

static const char name_letters[] = "abcdefghijklmnopqrstuvwxyz-";
static const char safe_in_a_shell[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,@=";

static void add(respelled *line, const char *text, size_t size) {
    size_t used = strlen(line->text);
    (void)snprintf(line->text + used, sizeof line->text - used, "%.*s", (int)size, text);
}

static void add_quoted(respelled *line, const char *value, size_t size) {
    size_t quotes = !size || strspn(value, safe_in_a_shell) < size;
    add(line, " '", 1 + quotes);
    for (size_t i = 0; i < size; i++)
        if (value[i] == '\'') add(line, "'\\''", 4);
        else add(line, value + i, 1);
    add(line, "'", quotes);
}

/* `text` follows a backquote. Returns what follows the setting there, or NULL if there is none. */
static const char *add_flag(respelled *line, const char *text) {
    size_t size = strspn(text, name_letters);
    const char *value = strncmp(text + size, "='", 2) == 0 ? text + size + 2 : NULL;
    const char *end = value ? strstr(value, "'`") : NULL;
    char name[32];
    (void)snprintf(name, sizeof name, "%.*s", (int)size, text);
    bool is_flag = wend_setting_find(wend_request_setting, name) ||
                   wend_setting_find(wend_judge_option, name) ||
                   wend_setting_find(wend_puzzle_option, name);
    if (!is_flag || (!end && text[size] != '`')) return NULL;
    add(line, "--", 2);
    add(line, text, size);
    if (!end) return text + size + 1;
    add_quoted(line, value, (size_t)(end - value));
    return end + 2;
}

respelled as_flags(const char *message) {
    respelled line = {""};
    while (*message) {
        const char *after = *message == '`' ? add_flag(&line, message + 1) : NULL;
        size_t plain = after ? 0 : 1 + strcspn(message + 1, "`");
        add(&line, message, plain);
        message = after ? after : message + plain;
    }
    return line;
}
