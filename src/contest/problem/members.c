/* Checks the names of a file's members, and has what the steps that read them share. */
#include "contest/problem/members.h"

static const struct {
    const char *section;
    const char *names; /* NULL for any, as a limit may be of the problem's own number */
} known[] = {{"", "title|summary|input|before|after|function|stray_white_space|solvable|ask|found|"
                  "none|cells|ends|limits"},
             {"cells", "open|wall|solid|start|goal|costs|others|between"},
             {"ends", "origin|walls|same|start|goal"},
             {"limits", NULL}};

/* In lower case, and with underscores for dashes. */
static wn_phrase plain_name(const char *name) {
    wn_phrase plain = wn_say("%.60s", name);
    for (char *at = plain.text; *at; at++)
        if (*at == '-') *at = '_';
        else if (wn_is_letter((uint8_t)*at)) *at |= ' ';
    return plain;
}

static bool is_named(const char *written, const char *name) {
    for (; *name; written++, name++)
        if (*written != *name && (char)wn_other_case((uint8_t)*written) != *name &&
            (*written != '-' || *name != '_'))
            return false;
    return !*written;
}

const wn_member *wn_find_member(const wn_problem_file *file, const char *section,
                                const char *name) {
    for (size_t i = 0; i < file->count; i++) {
        const wn_member *each = &file->members[i];
        if (is_named(each->name, name) && is_named(each->section, section)) return each;
    }
    return NULL;
}

bool wn_is_section(const char *name) {
    for (size_t i = 1; i < WN_COUNT_OF(known); i++)
        if (is_named(name, known[i].section)) return true;
    return false;
}

static wend_status check_member(const wn_problem_file *file, const wn_member *member) {
    const char *names = NULL;
    for (size_t i = 0; i < WN_COUNT_OF(known); i++)
        if (is_named(member->section, known[i].section)) names = known[i].names;
    wn_phrase name = plain_name(member->name);
    if (!*member->section && wn_is_section(member->name))
        return wn_refuse_member(file, member, "'%s' must hold members, as in {name: value}",
                                name.text);
    if (names && !wn_place_among(names, name.text)) {
        wn_phrase listed = wn_say("%s", names);
        for (char *bar = listed.text; (bar = strchr(bar, '|'));) *bar = ' ';
        return wn_refuse_member(file, member, "unknown member '%.60s'; %s has only these: %s",
                                member->name, *member->section ? member->section : "a problem",
                                listed.text);
    }
    if (!member->value)
        return wn_refuse_member(file, member,
                                "'%.60s' must be one text, such as 1..5 or \"{moves}\"; put it in "
                                "quotes if it begins with { or [",
                                member->name);
    if (!names || wn_find_member(file, member->section, name.text) == member) return WEND_OK;
    return wn_refuse_member(file, member, "'%s' is given twice", member->name);
}

wend_status wn_blame_member(const wn_problem_file *file, const wn_member *member,
                            wend_status status, const wend_error *cause) {
    if (status == WEND_OK) return WEND_OK;
    if (status == WEND_ERROR_MEMORY) return wn_fail_memory(file->error);
    return wn_refuse_member(file, member, "in '%.60s', %s", member->name, cause->message);
}

wend_status wn_read_choice(const wn_problem_file *file, const char *section, const char *name,
                           const char *choices, int *choice) {
    const wn_member *member = wn_find_member(file, section, name);
    *choice = member ? wn_place_among(choices, plain_name(member->value).text) - 1 : 0;
    if (*choice >= 0) return WEND_OK;
    return wn_refuse_member(file, member, "'%s' must be %s, not '%.60s'", name, choices,
                            member->value);
}

wend_status wn_read_switch(const wn_problem_file *file, const char *section, const char *name,
                           bool *is_on) {
    int choice = 0;
    wend_status status = wn_read_choice(file, section, name, "false|true|no|yes", &choice);
    *is_on = choice % 2;
    return status;
}

void wn_make_scope(const wn_problem *problem, const wn_scope *extra,
                   wn_scope scope[WN_MOST_NAMES]) {
    for (; extra && extra->name; extra++) *scope++ = *extra;
    *scope++ = (wn_scope){"rows", WN_PART_FORMULA, WN_ROWS};
    *scope++ = (wn_scope){"cols", WN_PART_FORMULA, WN_COLS};
    if (problem->is_square) *scope++ = (wn_scope){"side", WN_PART_FORMULA, WN_ROWS};
    for (int32_t i = 0; i < problem->number_count; i++)
        *scope++ =
            (wn_scope){problem->numbers[i].name, WN_PART_FORMULA, (wn_quantity)(WN_OWN_NUMBER + i)};
    *scope = (wn_scope){0};
}

wend_status wn_read_template(const wn_problem_file *file, const wn_member *member,
                             const wn_scope *extra, const char *advice, const wn_template **parts) {
    if (!member) return WEND_OK;
    const char *value = member->value;
    size_t length = strlen(value);
    while (length > 0 && wn_is_white(value[length - 1])) length--;
    if (length >= 2 && memcmp(value + length - 2, "\\n", 2) == 0) length -= 2;
    if (!length) return wn_refuse_member(file, member, "'%s' is empty", member->name);
    for (size_t i = 0; i < length; i++)
        if ((uint8_t)value[i] < ' ' && value[i] != '\n' && value[i] != '\t')
            return wn_refuse_member(file, member, "'%s' holds a control character", member->name);
    wn_text line = {.heap = file->heap};
    wn_text_format(&line, "%.*s\n", (int)length, value);
    if (line.failed) return wn_fail_memory(file->error);
    wn_scope scope[WN_MOST_NAMES];
    wn_make_scope(file->problem, extra, scope);
    wend_error cause;
    return wn_blame_member(file, member,
                           wn_parse_template(file->heap, line.bytes, scope, advice, parts, &cause),
                           &cause);
}

static wend_status read_line(const wn_problem_file *file, const char *name, const char **line) {
    const wn_member *member = wn_find_member(file, "", name);
    if (!member) return WEND_OK;
    char *copy = wn_heap_copy_text(file->heap, member->value);
    if (!copy) return wn_fail_memory(file->error);
    for (char *at = copy; *at; at++)
        if (wn_is_white(*at)) *at = at[1] ? ' ' : '\0';
    wend_make_printable(copy);
    *line = copy;
    return WEND_OK;
}

wend_status wn_describe_problem(wn_heap *heap, const wn_member *members, size_t count,
                                wn_problem *problem, wend_error *error) {
    const wn_problem_file file = {heap, members, count, problem, error};
    for (size_t i = 0; i < count; i++) WN_TRY(check_member(&file, &members[i]));
    problem->title = problem->id;
    problem->summary = "";
    WN_TRY(read_line(&file, "title", &problem->title));
    WN_TRY(read_line(&file, "summary", &problem->summary));
    WN_TRY(wn_read_switch(&file, "", "solvable", &problem->is_solvable));
    WN_TRY(wn_read_limits(&file));
    WN_TRY(wn_read_layout(&file));
    WN_TRY(wn_read_tokens(&file));
    WN_TRY(wn_read_ends(&file));
    WN_TRY(wn_read_ask(&file));
    WN_TRY(wn_read_output(&file));
    WN_TRY(wn_check_ending(&file));
    return wn_check_limits(&file);
}
