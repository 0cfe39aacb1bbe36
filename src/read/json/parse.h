/* json_loadb, with a failed allocation told apart from bad JSON. */
#ifndef WN_READ_JSON_PARSE_H
#define WN_READ_JSON_PARSE_H

#include <errno.h>
#include <jansson.h>

#include "wend/common.h"

/* WEND_ERROR_INPUT leaves its cause in `why`. jansson reports most failed allocations with no cause
 * or as a bad token, so only errno shows them. */
static inline wend_status wn_parse_json(const char *text, size_t size, size_t flags, json_t **value,
                                        json_error_t *why) {
    errno = 0;
    *value = json_loadb(text, size, flags, why);
    if (*value) return WEND_OK;
    return errno == ENOMEM || !*why->text ? WEND_ERROR_MEMORY : WEND_ERROR_INPUT;
}

#endif
