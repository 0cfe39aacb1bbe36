/* Part of libwend-formats: the clock, cores and memory of this machine, and requests, which join a
 * query to its read options and limits. libwend itself asks the operating system for none of this.
 */
#ifndef WEND_HOST_H
#define WEND_HOST_H

#include "wend/query.h"
#include "wend/reader.h"

WEND_BEGIN_C

/* The machine */

/* Seconds on a clock that never goes back. */
WEND_API double wend_host_seconds(void);

/* The cores that this process may run on, or fewer if a control group rations their time. */
WEND_API int32_t wend_host_cores(void);

/* The default memory limit: three quarters of what the machine has available, of any `ulimit`, and
 * of what the control groups have left. It is at least 8 MB, so that a group that is full for the
 * moment still gets small questions answered. */
WEND_API size_t wend_host_memory(void);

/* Takes each large block straight from the system, and gives it back when it is freed. It asks for
 * huge pages, because faulting in small ones can take longer than the search that fills them. */
WEND_API const wend_allocator *wend_host_allocator(void);

/* Lets that allocator hold so many bytes beyond its blocks: to round them up to whole huge pages,
 * and to keep the first few megabytes for good. This is faster, but no solver's limit counts those
 * bytes. Default: 0. wend_host_limit_process sets it. */
WEND_API void wend_host_allow_padding(size_t bytes);

/* The same allocator under a limit, so that maps count against it too. Start `used` at 0. The cap
 * must outlive all that is allocated through it. */
typedef struct wend_memory_cap {
    size_t limit;
    size_t used;
} wend_memory_cap;

WEND_API wend_allocator wend_capped_allocator(wend_memory_cap *cap);

/* At least 1, since a solver takes a limit of 0 for none. */
WEND_API size_t wend_memory_cap_left(const wend_memory_cap *cap);

/* For a program that does nothing but run wend: holds the whole process under so many bytes, or
 * with 0 under wend_host_memory, and returns that limit. Call it before any thread starts.
 *
 * A solver counts only the bytes that it asks for. This gives the limit to the kernel too, as
 * RLIMIT_DATA, which also covers stacks, other libraries, and freed blocks that malloc keeps. */
WEND_API size_t wend_host_limit_process(size_t bytes);

/* As many threads as are `wanted`, or one for each core if that is 0. Under the limit above there
 * is at most one for each 8 MB, which leaves most of the memory for the search. */
WEND_API int32_t wend_host_jobs(int32_t wanted);

/* Limits */

typedef struct wend_limits {
    double seconds; /* 0 is no limit */
    size_t bytes;   /* 0 is wend_host_memory */
    int32_t jobs;   /* 0 is wend_host_cores */
} wend_limits;

/* Seconds that reading may run past a time limit, so that a map that is read at once always gets a
 * full answer, however low the limit. */
#define WEND_READING_GRACE 0.03

/* The table of limits: "time-limit" in seconds, "memory-limit" in megabytes, and "jobs". */
WEND_API const wend_setting *wend_limit(size_t index);

/* Requests: all that a command line or a line of a batch can say */

typedef struct wend_request wend_request;

/* Its query takes defaults from a map's header. */
WEND_API wend_status wend_request_create(const wend_allocator *allocator, wend_question question,
                                         wend_request **request, wend_error *error);
WEND_API void wend_request_destroy(wend_request *request);

/* The three tables as one: the rules, the limits, and then the read options. */
WEND_API const wend_setting *wend_request_setting(size_t index);

/* Sets any of those. A character that a rule names is also set as the option "locate" or "feature".
 */
WEND_API wend_status wend_request_set(wend_request *request, const char *name, const char *value,
                                      wend_error *error);

/* The parts, which last as long as the request. */
WEND_API wend_query *wend_request_query(wend_request *request);
WEND_API wend_read_options *wend_request_read_options(wend_request *request);
WEND_API wend_limits wend_request_limits(const wend_request *request);

WEND_END_C
#endif
