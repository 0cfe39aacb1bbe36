/* All the processes below the calling one, found through /proc. The caller must be a subreaper, so
 * that none can leave by losing its parent or by starting a session. */
#ifndef CLI_STRESS_DESCENDANTS_H
#define CLI_STRESS_DESCENDANTS_H

#include <stdbool.h>

typedef struct survey {
    double cpu_seconds; /* of all together, with the children that they have waited for */
    double megabytes;   /* resident in the largest */
    bool working;       /* whether any thread runs, or waits for a processor or a disk */
} survey;

survey survey_descendants(void);

/* Kills them, and waits until they are gone. */
void end_descendants(void);

#endif
