#include "wend/common.h"

const char *wend_version(void) { return WEND_VERSION; }
