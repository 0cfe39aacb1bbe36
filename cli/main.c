#include "commands.h"

int main(int argc, char **argv) { return run_version(argc, argv); }
