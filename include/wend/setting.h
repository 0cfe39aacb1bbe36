/* Settings are what a user gives by name: the rules of a query, the options of a reader, and
 * limits. The library lists each kind in a table (wend_rule, wend_read_option, wend_limit), from
 * which the command's flags and help, a batch's members and Python's arguments are all made.
 *
 * A name is spelled as the command's flag is, without the dashes: "break-cost". An underscore may
 * stand for a dash. A value is text, spelled as the command takes it. */
#ifndef WEND_SETTING_H
#define WEND_SETTING_H

#include "wend/common.h"

WEND_BEGIN_C

typedef enum wend_setting_type {
    WEND_TYPE_SWITCH = 0,  /* "true" or "false" */
    WEND_TYPE_INTEGER = 1, /* a whole number from `least` to `most` */
    WEND_TYPE_AMOUNT = 2,  /* a number above 0, such as seconds */
    WEND_TYPE_CHOICE = 3,  /* one of the words in `value` */
    WEND_TYPE_CELL = 4,    /* "3,5", "x=5,y=3", "x=1.5m,y=-2m", or a character on the map */
    WEND_TYPE_TEXT = 5,    /* anything else; `help` says what */
    WEND_TYPE_COST = 6     /* a finite number from 0 */
} wend_setting_type;

typedef struct wend_setting {
    const char *name;
    const char *value; /* as help shows it: "K", or "a|b|c" for a choice; NULL for a switch */
    const char *help;  /* in lower case, with no full stop */
    wend_setting_type type;
    bool repeats; /* each value adds to the earlier ones, and does not replace them */
    int64_t least;
    int64_t most;
    const char *unlimited; /* a word that stands for `most`, such as "any"; or NULL */
    uint32_t questions;    /* of a rule: bit q is set if the wend_question q takes it */
} wend_setting;

/* A table: gives its rows by rising `index`, and NULL past the last. They last for good. */
typedef const wend_setting *(*wend_settings_fn)(size_t index);

/* The row with this name, or NULL. */
WEND_API const wend_setting *wend_setting_find(wend_settings_fn table, const char *name);

/* Reads the value of an integer, of a switch as 0 or 1, or of a choice as its place from 0. */
WEND_API wend_status wend_setting_integer(const wend_setting *setting, const char *text,
                                          int64_t *value, wend_error *error);

/* Reads the value of an amount or a cost. */
WEND_API wend_status wend_setting_amount(const wend_setting *setting, const char *text,
                                         double *value, wend_error *error);

/* For "did you mean": whichever of `name` and `best` is nearer to the misspelt `word`, or `best` if
 * `name` is not near it. Call it with each known name, and with NULL as the first `best`. */
WEND_API const char *wend_suggest(const char *word, const char *name, const char *best);

WEND_END_C
#endif
