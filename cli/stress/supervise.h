#ifndef CLI_STRESS_SUPERVISE_H
#define CLI_STRESS_SUPERVISE_H

#include "stress/keeper.h"

/* Within a keeper: runs the program until it ends, passes a limit, or the keeper's line can be
 * read. Fills in the record, and leaves nothing running. `deaths` is a signalfd for SIGCHLD. */
void supervise(const keeper *self, const program *tested, int deaths);

#endif
