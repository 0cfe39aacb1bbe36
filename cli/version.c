#include "commands.h"
#include "output.h"

static exit_code run_version(const arguments *given) {
    (void)given;
    output_format("wend %s (%s)\n", wend_version(), wend_cpu_level());
    return EXIT_YES;
}

const command command_version = {
    .name = "version",
    .usage = "",
    .summary = "the version, and the vector instructions in use",
    .details = "Prints the version and the CPU level: portable, avx2 or avx512. The level is the "
               "best that the processor has, unless the environment variable WEND_CPU names "
               "another. 'wend --version' does the same.",
    .example = "WEND_CPU=portable wend --version",
    .run = run_version,
};
