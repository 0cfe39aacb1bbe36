/* What this machine has to offer. */
#ifndef CLI_MACHINE_H
#define CLI_MACHINE_H

#include <stddef.h>

/* Seconds on a clock that never goes back. */
double machine_seconds(void);

/* The cores that this process may run on. */
int machine_cores(void);

/* Bytes that can be taken without harm: short of what is available, and of any limit on this
 * process or its control groups. */
size_t machine_memory(void);

/* The same, with "/proc" and "/sys" looked for below the folder `root`. */
size_t machine_memory_under(const char *root);

#endif
