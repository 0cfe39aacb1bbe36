/* What bounds the time and memory that a wrong or endless input can take. docs/limits.md states
 * each of these, and those that belong to one format. */
#pragma once

enum {
    /* Of a row with the blank lines and comments before it, and of whatever is held whole and
     * comes through a pipe. */
    WN_STRETCH_IN_MB = 128,
    WN_STRETCH = WN_STRETCH_IN_MB << 20,

    /* Of a file that is held whole. Its size is known at once, so this can be generous. */
    WN_LARGEST_FILE_IN_MB = 2000,
    WN_LARGEST_FILE = WN_LARGEST_FILE_IN_MB << 20,
    WN_LARGEST_YAML = 1 << 20,

    /* Of memory for rows that may never end: those of a pipe with no header, and lines of blanks.
     */
    WN_ON_TRUST_IN_MB = 160,
    WN_ON_TRUST = WN_ON_TRUST_IN_MB << 20,

    WN_MOST_MARKS = 1 << 22,
    WN_DEEPEST = 64 /* of XML and JSON */
};
