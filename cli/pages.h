/* An allocator that takes each large block straight from the system, and gives it back when it is
 * freed. It asks for huge pages, because faulting in small pages one at a time can take longer than
 * the search that fills them. */
#ifndef CLI_PAGES_H
#define CLI_PAGES_H

#include "wend/common.h"

extern const wend_allocator page_allocator;

/* The most that rounding blocks up to huge pages may add, over all blocks. */
void limit_page_padding(size_t bytes);

#endif
