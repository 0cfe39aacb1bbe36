/* Makes puzzle levels that have exactly one solution, and sheets of them to print.
 * docs/puzzles.md describes the kinds, and how difficulty is measured.
 *
 * Within one version, level k follows from the options alone: it is the same on every machine,
 * whatever "count" is, and whatever the solver's limits and jobs are. */
#ifndef WEND_PUZZLE_H
#define WEND_PUZZLE_H

#include "wend/picture.h"

WEND_BEGIN_C

/* The options, and the levels that have been made. It belongs to one thread at a time. */
typedef struct wend_puzzle wend_puzzle;

/* It lasts as long as its puzzle. */
typedef struct wend_level wend_level;

/* The table of options: "kind", "size", "seed", "count" and "difficulty". */
WEND_API const wend_setting *wend_puzzle_option(size_t index);

/* The allocator holds the levels. The search for one takes its memory from the solver. */
WEND_API wend_status wend_puzzle_create(const wend_allocator *allocator, wend_puzzle **puzzle,
                                        wend_error *error);
WEND_API void wend_puzzle_destroy(wend_puzzle *puzzle);

/* wend_puzzle_set(puzzle, "size", "8x8", &error). "kind" and "size" have no default. Once
 * wend_puzzle_next has begun to search, only "count" can change. */
WEND_API wend_status wend_puzzle_set(wend_puzzle *puzzle, const char *name, const char *value,
                                     wend_error *error);

/* Makes one more level, which `solver` has proved to have one solution, or gives NULL once there
 * are "count" of them. It is no copy, turn or mirror image of an earlier one. WEND_ERROR_ARGUMENT
 * if the options do not go together, or if a long search finds no further level, as on a small
 * board.
 *
 * The solver's poll and memory limit apply, and give WEND_ERROR_TIME_LIMIT, WEND_ERROR_CANCELLED or
 * WEND_ERROR_MEMORY. The levels so far stay, and another call goes on to the same next one. */
WEND_API wend_status wend_puzzle_next(wend_puzzle *puzzle, wend_solver *solver,
                                      const wend_level **level, wend_error *error);

/* The levels so far, by rising `index`, and NULL past the last. */
WEND_API const wend_level *wend_puzzle_level(const wend_puzzle *puzzle, size_t index);

/* One level */

/* Its map, a line a row: '.' open, '#' wall, 'S' the start, and 'G' the goal if that is not free.
 */
WEND_API const char *wend_level_map(const wend_level *level);

/* The rules under which WEND_COUNT gives 1 on that map, as wend_query_set takes them. Gives a name
 * and its `value` by rising `index`, and NULL past the last. */
WEND_API const char *wend_level_rule(const wend_level *level, size_t index, const char **value);

/* The solution, from the start. */
WEND_API const wend_cell *wend_level_route(const wend_level *level, size_t *count);

/* How often the plain solver guesses on it, or WEND_NONE. */
WEND_API int64_t wend_level_score(const wend_level *level);

/* One JSON object and a newline, with the solution. */
WEND_API wend_status wend_level_write_json(const wend_level *level, wend_write_fn write,
                                           void *context, wend_error *error);

/* A heading and the board as whole lines of ASCII, to play or else `solved`. The layout may change.
 */
WEND_API wend_status wend_level_write_text(const wend_level *level, bool solved,
                                           wend_write_fn write, void *context, wend_error *error);

/* What the player must do, in a sentence or two of ASCII. It lasts for good. */
WEND_API const char *wend_level_instructions(const wend_level *level);

/* Sheets */

/* How many pages the levels so far fill. A page fits both A4 and US Letter. */
WEND_API size_t wend_puzzle_pages(const wend_puzzle *puzzle);

/* Lays out a page, counted from 0, in black on white: the levels to play, or else `solved`. The
 * picture does not need the puzzle afterwards. */
WEND_API wend_status wend_puzzle_draw(const wend_allocator *allocator, const wend_puzzle *puzzle,
                                      size_t page, bool solved, wend_picture **picture,
                                      wend_error *error);

WEND_END_C
#endif
