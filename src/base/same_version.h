/* The shared libwend-formats holds its own copy of the core's internal functions, and works on the
 * core's private structs. So each of its public functions first refuses any other core. */
#ifndef WN_BASE_SAME_VERSION_H
#define WN_BASE_SAME_VERSION_H

#include <string.h>

#include "base/error.h"

static inline wend_status wn_require_same_version(wend_error *error) {
    if (strcmp(wend_version(), WEND_VERSION) == 0) return WEND_OK;
    return wn_fail(error, WEND_ERROR_UNSUPPORTED,
                   "libwend-formats is version %s and libwend is %s; install both of one version",
                   WEND_VERSION, wend_version());
}

#endif
