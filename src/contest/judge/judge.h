/* Online judges, as data. Reading, writing, answering, generating and shrinking all follow these
 * descriptions, so a new judge is one more row in judge.c. */
#ifndef WN_CONTEST_JUDGE_JUDGE_H
#define WN_CONTEST_JUDGE_JUDGE_H

#include "wend/map.h"

typedef enum wn_asks {
    WN_ASKS_MOVES,  /* the fewest moves with at most so many breaks, or -1 */
    WN_ASKS_CELLS,  /* the same in cells, both ends included */
    WN_ASKS_BREAKS, /* the fewest breaks */
    WN_ASKS_EXACT,  /* YES or NO: a route of exactly so many moves */
    WN_ASKS_TOURS   /* how many routes use every open cell */
} wn_asks;

typedef enum wn_shape {
    WN_SHAPE_PACKED, /* a header, then rows with nothing between cells */
    WN_SHAPE_SPACED, /* a header, then rows with spaces between cells */
    WN_SHAPE_MATRIX  /* a JSON array of rows, then the number, if there is one */
} wn_shape;

typedef enum wn_ends {
    WN_ENDS_CORNERS, /* top left and bottom right, promised open */
    WN_ENDS_MARKED,  /* by their symbols */
    WN_ENDS_GIVEN    /* in the header, counted from 1; they differ, and either may be a wall */
} wn_ends;

/* The numbers of a header. */
typedef enum wn_field {
    WN_FIELD_END,
    WN_FIELD_ROWS,
    WN_FIELD_COLS,
    WN_FIELD_SIDE,
    WN_FIELD_NUMBER,
    WN_FIELD_START_ROW, /* this one and WN_FIELD_GOAL_ROW begin a line */
    WN_FIELD_START_COL,
    WN_FIELD_GOAL_ROW,
    WN_FIELD_GOAL_COL,
    WN_FIELDS
} wn_field;

typedef enum wn_token {
    WN_TOKEN_OPEN,
    WN_TOKEN_WALL,
    WN_TOKEN_START,
    WN_TOKEN_GOAL,
    WN_TOKENS
} wn_token;

typedef struct wn_range {
    int32_t least;
    int32_t most;
} wn_range;

typedef struct wn_judge {
    const char *id;
    const char *other_id; /* of the same problem on another site, or NULL */
    const char *title;
    const char *prints;
    wn_asks asks;
    wn_shape shape;
    wn_ends ends;
    wn_field header[WN_FIELDS];
    const char *tokens[WN_TOKENS];
    const char *number_name; /* "T" or "K"; NULL where the input holds no such number */
    wn_range number;         /* its limits, or the statement's fixed number of breaks */
    wn_range side;
    wn_range cells;
    bool number_within_cells;
    bool route_promised;
    bool repeats;      /* cases follow each other until a header of zeros */
    int32_t seconds;   /* for a compiled program on one input */
    int32_t megabytes; /* the same */
} wn_judge;

/* The largest side of a case of exact length that is answered in one word. Nothing stops that
 * engine, so this is kept to what it answers at once. */
enum { WN_WORD_SIDE = 6 };

/* One case of an input. */
typedef struct wn_case {
    wend_map *map; /* NULL for a case that is held in `word` alone */
    uint64_t word; /* without a map: the open cells, at bit col * 8 + row */
    int32_t rows;
    int32_t cols;
    wend_cell start;
    wend_cell goal;
    int64_t number; /* the moves asked for, or the most breaks */
} wn_case;

/* By rising `index`, and NULL past the last. */
const wn_judge *wn_judge_at(size_t index);

static inline bool wn_judge_is_square(const wn_judge *judge) {
    return judge->header[0] == WN_FIELD_SIDE;
}

static inline bool wn_judge_breaks_walls(const wn_judge *judge) {
    return judge->asks != WN_ASKS_EXACT && judge->asks != WN_ASKS_TOURS;
}

bool wn_judge_allows_size(const wn_judge *judge, int32_t rows, int32_t cols);

/* The largest legal number on a map of so many cells. */
int32_t wn_judge_most_number(const wn_judge *judge, int64_t cells);

/* As a message names it: "the number of rows", "K". */
const char *wn_field_name(const wn_judge *judge, wn_field field);

#endif
