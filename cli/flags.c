#include "flags.h"

const flag flag_from = {
    .name = "from",
    .value = "CELL",
    .help = "the start: 3,5 (row, col), x=5,y=3, x=1.5m,y=-2m on a map with a scale, or a "
            "character on the map (default: the map's mark or a gap in its outer wall, else on a "
            "plain grid top left)"};
const flag flag_to = {
    .name = "to",
    .value = "CELL",
    .help = "the goal; shortest and tradeoff take the nearest of several (default: the map's "
            "marks or a gap in its outer wall, else on a plain grid bottom right)",
    .repeats = true};

const flag flag_breaks = {.name = "breaks",
                          .value = "K",
                          .help = "the most walls to break, or 'any' (default: from the map's "
                                  "header, else 0; any for tradeoff)",
                          .neutral = "0"};
const flag flag_moves = {
    .name = "moves", .value = "T", .help = "the length in moves, one fewer than its cells"};
const flag flag_diagonal = {
    .name = "diagonal",
    .value = "never|clear|always",
    .help = "when a move may be diagonal, at sqrt(2) times the cost; clear needs both side cells "
            "open (default: never; clear for a .scen)",
    .neutral = "never"};
const flag flag_break_cost = {.name = "break-cost",
                              .value = "N",
                              .help = "what a break adds to the cost (default: 0)",
                              .neutral = "0"};
const flag flag_nearest = {
    .name = "nearest",
    .help = "when there is no route, add one to the reachable cell closest to the goal"};
const flag flag_by_moves = {.name = "by-moves", .help = "also count the routes of each length"};

const flag flag_time_limit = {
    .name = "time-limit", .value = "S", .help = "answer 'unknown' after S seconds"};
const flag flag_memory_limit = {
    .name = "memory-limit",
    .value = "MB",
    .help =
        "answer 'unknown' rather than let the process grow past MB (default: 3/4 of what is free)"};
const flag flag_jobs = {
    .name = "jobs", .value = "N", .help = "the most threads to use (default: the usable cores)"};

const flag flag_json = {.name = "json", .help = "print one JSON object a line"};
const flag flag_no_route = {.name = "no-route", .help = "leave out the route and the broken walls"};

const flag flag_format = {.name = "format",
                          .value = "NAME",
                          .help = "text, table, list, rooms, movingai, json, npy, png, pnm, jpeg, "
                                  "gif, bmp, ros or tiled (default: found from the content)"};
const flag flag_open = {
    .name = "open", .value = "CHARS", .help = "characters that are open", .repeats = true};
const flag flag_wall = {.name = "wall",
                        .value = "CHARS",
                        .help = "characters that are walls, which can be broken",
                        .repeats = true};
const flag flag_solid = {.name = "solid",
                         .value = "CHARS",
                         .help = "characters that are solid, and cannot be broken",
                         .repeats = true};
const flag flag_cost = {.name = "cost",
                        .value = "CHAR=N",
                        .help = "CHAR is open terrain that costs N, from 1 to 255, to enter",
                        .repeats = true};
const flag flag_legend = {
    .name = "legend",
    .value = "VALUE=MEANING",
    .help = "a character, number, range 50..100, colour #ff0000, Tiled tile id or property=value, "
            "or * for all others, is open, wall, solid, start, goal or a cost",
    .repeats = true};
const flag flag_costs = {
    .name = "costs", .help = "the grid's numbers are costs; negative ones, inf and nan are solid"};
const flag flag_header = {
    .name = "header",
    .value = "yes|no",
    .help = "whether the first line is a header or column names, where the file cannot say"};
const flag flag_empty_lines = {
    .name = "empty-lines",
    .value = "skip|split|floor",
    .help = "an empty line between rows is left out, begins another map, or is a row of floor"};
const flag flag_layer = {.name = "layer",
                         .value = "NAME",
                         .help = "Tiled: a tile layer, object layer or group of walls",
                         .repeats = true};
const flag flag_property = {
    .name = "property",
    .value = "NAME",
    .help = "Tiled: tiles and objects with this property, or NAME=VALUE, are walls",
    .repeats = true};
const flag flag_shapes = {.name = "shapes",
                          .help = "Tiled: tiles with a collision shape are walls"};
const flag flag_unknown = {.name = "unknown",
                           .value = "open|wall|solid",
                           .help = "ROS: what unknown cells are (default: solid)"};
const flag flag_clearance = {.name = "clearance",
                             .value = "R",
                             .help =
                                 "cells within R (2, or 0.3m) of an obstacle become that obstacle"};
const flag flag_pixels = {
    .name = "pixels", .help = "keep an image at one cell a pixel, even if it draws a coarser grid"};

bool is_reading_flag(const flag *candidate) {
    for (const flag *const *each = FLAGS(READING_FLAGS); *each; each++)
        if (*each == candidate) return true;
    return false;
}
