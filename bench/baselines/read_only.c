/* The floor for any solver: start a process, read the input, print a line. */
#include <unistd.h>

int main(void) {
    static char chunk[1 << 16];
    while (read(0, chunk, sizeof chunk) > 0) {
    }
    return write(1, "0\n", 2) != 2;
}
