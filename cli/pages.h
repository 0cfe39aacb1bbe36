/* The command's allocator. It asks for huge pages for large blocks, because faulting in small pages
 * one at a time can take longer than the search that fills them. */
#ifndef CLI_PAGES_H
#define CLI_PAGES_H

#include "wend/common.h"

extern const wend_allocator page_allocator;

#endif
