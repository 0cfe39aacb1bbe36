#include <stdio.h>

#include "commands.h"
#include "wend/wend.h"

exit_code run_version(int argc, char **argv) {
    (void)argc, (void)argv;
    return printf("wend %s (%s)\n", wend_version(), wend_cpu_level()) < 0 ? EXIT_SYSTEM : EXIT_YES;
}
