/* What this machine has to offer. */
#ifndef CLI_MACHINE_H
#define CLI_MACHINE_H

#include <stddef.h>
#include <stdint.h>

/* Seconds on a clock that never goes back. */
double machine_seconds(void);

/* The cores that this process may run on, or fewer if a control group rations their time. */
int machine_cores(void);

/* The lower of `ulimit -v` and `ulimit -d` in bytes, or INT64_MAX. */
int64_t machine_ulimit(void);

/* Enough for the program itself and a small question. */
enum { LEAST_PROCESS_MEMORY = 8 << 20 };

/* Bytes that can be taken without harm: short of what is available, of any limit on this process,
 * and of what its control groups have left. It is at least LEAST_PROCESS_MEMORY, so that a group
 * that is full for the moment still gets small questions answered. */
size_t machine_memory(void);

/* For tests, with "/proc" and "/sys" looked for below the folder `root`: the memory before that
 * minimum applies, and the cores' worth of time that the control groups allow, or INT_MAX. */
size_t machine_memory_under(const char *root);
int machine_quota_under(const char *root);

#endif
