/* How the reading of a whole file ends early. Nearly every step takes memory and polls,
 * and libpng and libjpeg can only fail by longjmp, so all of it does: bad input, lack of memory and
 * a stop by the poll each escape to the innermost wn_catch. open.c has one round every loader. No
 * step ever goes on with a part of its result, and nothing leaks, as all memory is on the load's
 * heap. */
#ifndef WN_READ_FILE_ESCAPE_H
#define WN_READ_FILE_ESCAPE_H

#include "read/file/load.h"

/* Calls `work`. Returns the status with which it escaped, or else WEND_OK. */
wend_status wn_catch(wn_load *load, void (*work)(void *context), void *context);

/* load->error has been filled in. */
_Noreturn void wn_escape(wn_load *load, wend_status status);

#define wn_refuse(load, file, ...) wn_escape(load, wn_bad(load, file, 0, __VA_ARGS__))
#define wn_refuse_at(load, file, line, ...) wn_escape(load, wn_bad(load, file, line, __VA_ARGS__))
#define wn_must_note(load, ...) wn_must(load, wn_note(load, __VA_ARGS__))
#define wn_lack_memory(load) wn_escape(load, wn_fail_memory((load)->error))

/* Each of these escapes unless it succeeds. */
void wn_must(wn_load *load, wend_status status);
void *wn_must_take(wn_load *load, size_t count, size_t size); /* zeroed */
#define wn_must_note(load, ...) wn_must(load, wn_note(load, __VA_ARGS__))

WN_INLINE void wn_must_spend(wn_load *load, int64_t work) {
    wn_run *run = &load->reader->run;
    if (!wn_spend(run, (uint64_t)work)) wn_escape(load, wn_run_status(run, load->error));
}

#endif
