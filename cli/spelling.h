/* Finds the name that a mistyped word was meant to be. */
#ifndef CLI_SPELLING_H
#define CLI_SPELLING_H

typedef struct near_miss {
    const char *word;
    const char *best; /* NULL while no name is close */
    int distance;
} near_miss;

void near_miss_try(near_miss *miss, const char *name);

#endif
