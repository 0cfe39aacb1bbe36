/* A pixel that a rule of the legend names goes to that rule's ink, and any other to the ink of its
 * colour in the palette. That ink then follows a rule for a colour near its own, so that the
 * smoothed edge of a named area goes with it. */
#include "read/image/colour/inks.h"

#include <stdio.h>
#include <stdlib.h>

#include "read/image/colour/palette.h"
#include "read/image/colour/two_colours.h"

enum {
    PALETTE_INKS = WN_MOST_PURE_COLOURS + WN_MOST_SHADES, /* they come first, then one a setting */
    UNKNOWN_INK = PALETTE_INKS,
    FIRST_RULE_INK,
    PIXEL_TOLERANCE = 24,
    INK_TOLERANCE = 64,
    THINNEST_AREA = 3,
    NO_RULE = -1
};

typedef struct sorter {
    wn_load *load;
    wn_inks *inks;
    const wn_histogram *histogram; /* both NULL if only the legend counts */
    const wn_palette *palette;
    bool out_of_memory;
} sorter;

wend_status wn_check_image_legend(wn_load *load, const wn_file *file) {
    return wn_options_check_legend(load->options, WN_VALUE_COLOUR | WN_VALUE_NUMBERS,
                                   "a colour such as #ff0000, or a grey from 0 to 255", file->name,
                                   load->error);
}

/* The setting that names this colour: the nearest within the tolerance, and of equals the last. */
static int rule_of(const wend_read_options *options, uint32_t colour, double tolerance) {
    int found = NO_RULE;
    for (size_t i = 0; options->has_legend && i < options->count; i++) {
        const wn_legend_entry *rule = &options->given[i].entry;
        double distance = wn_entry_has_number(rule, wn_luma(colour)) ? 0 : INFINITY;
        if (rule->forms & WN_VALUE_COLOUR) distance = wn_colour_distance(rule->code, colour);
        if (distance > tolerance) continue;
        tolerance = distance;
        found = (int)i;
    }
    return found;
}

static void add_run(sorter *s, int index, uint32_t colour, const wn_pixels *pixels, int32_t from,
                    int32_t to) {
    wn_ink *ink = &s->inks->items[index];
    if (!ink->pixels.bits) {
        ink->colour = colour;
        s->out_of_memory |=
            !wn_plane_make(&s->load->heap, s->inks->rows, s->inks->cols, &ink->pixels);
        if (s->out_of_memory) return;
    }
    for (int32_t i = from; i < to; i++)
        wn_set_bit(ink->pixels.bits, wn_plane_place(&ink->pixels, wn_pixel_at(pixels, i)));
}

static void sort_run(sorter *s, const wn_pixels *pixels, int32_t from, int32_t to) {
    const wn_palette *palette = s->palette;
    uint32_t pixel = pixels->colours[from];
    uint32_t colour = palette ? wn_laid_over(pixel, s->histogram->backdrop) : pixel & WN_WHITE;
    int rule = rule_of(s->load->options, colour, PIXEL_TOLERANCE);
    if (rule != NO_RULE || !palette) {
        add_run(s, rule == NO_RULE ? 0 : FIRST_RULE_INK + rule, colour, pixels, from, to);
    } else if (s->inks->has_ros_greys && wn_luma(colour) == WN_ROS_UNKNOWN_GREY) {
        add_run(s, UNKNOWN_INK, colour, pixels, from, to);
    } else {
        uint32_t bin = wn_bin_of(wn_seen_colour(s->histogram, pixel, wn_pixel_at(pixels, from)));
        int pure = palette->pure_of[bin];
        int shade = palette->shade_of[bin];
        add_run(s, pure, palette->colours[pure], pixels, from, to);
        if (shade != WN_NO_SHADE) add_run(s, shade, palette->colours[shade], pixels, from, to);
    }
}

static void paint(wn_canvas *canvas, const wn_pixels *pixels) {
    sorter *s = canvas->context;
    s->inks->rows = canvas->rows;
    s->inks->cols = canvas->cols;
    for (int32_t i = 0, end = 0; i < pixels->count && !s->out_of_memory; i = end) {
        end = wn_run_end(pixels, i);
        sort_run(s, pixels, i, end);
    }
    canvas->finished = s->out_of_memory;
}

static wend_status sort_pixels(sorter *s, const wn_image *image) {
    WN_TRY(wn_decode_image(s->load, image, &(wn_canvas){.context = s, .paint = paint}));
    return s->out_of_memory ? wn_fail_memory(s->load->error) : WEND_OK;
}

/* A shade is an ink where it covers an area. Where it is thin, it is the smoothed edge of another
 * ink, or a faint line. */
static bool part_shade(wn_heap *heap, wn_inks *inks, wn_ink *shade, int pure_count) {
    wn_ink thin = {.colour = shade->colour};
    if (!wn_plane_copy(heap, &shade->pixels, 0, &thin.pixels)) return false;
    wn_plane_open(&shade->pixels, THINNEST_AREA);
    wn_plane_combine(&thin.pixels, WN_REMOVE, &shade->pixels);
    thin.count = wn_plane_count(&thin.pixels, wn_whole(&thin.pixels));
    for (wn_ink *pure = inks->items; pure < inks->items + pure_count; pure++)
        if (pure->pixels.bits) wn_plane_combine(&pure->pixels, WN_REMOVE, &shade->pixels);
    wn_plane_release(heap, thin.count > inks->faint.count ? &inks->faint.pixels : &thin.pixels);
    if (thin.pixels.bits) inks->faint = thin;
    return true;
}

static wend_status separate_many(wn_load *load, const wn_image *image, wn_inks *inks) {
    wn_histogram histogram;
    WN_TRY(wn_count_colours(load, image, &histogram));
    wn_palette *palette = wn_heap_take(&load->heap, 1, sizeof *palette);
    if (!palette) return wn_fail_memory(load->error);
    wn_find_palette(&histogram, image->format == WN_FORMAT_JPEG, palette);
    inks->is_exact = palette->is_exact;
    inks->has_ros_greys = histogram.has_ros_greys;
    WN_TRY(sort_pixels(&(sorter){load, inks, &histogram, palette, false}, image));
    for (wn_ink *shade = inks->items + palette->pure_count; shade < inks->items + palette->count;
         shade++)
        if (shade->pixels.bits && !part_shade(&load->heap, inks, shade, palette->pure_count))
            return wn_fail_memory(load->error);
    return WEND_OK;
}

static int commonest_first(const void *first, const void *second) {
    const wn_ink *a = first;
    const wn_ink *b = second;
    if (a->count != b->count) return a->count > b->count ? -1 : 1;
    return (a->colour < b->colour) - (a->colour > b->colour);
}

/* The rule that an ink of the palette follows. Without smoothing, a rule that has found its
 * own pixels takes no others. */
static int rule_of_ink(const wend_read_options *options, const wn_inks *inks, uint32_t colour,
                       double tolerance) {
    int rule = rule_of(options, colour, tolerance);
    if (rule == NO_RULE || !(options->given[rule].entry.forms & WN_VALUE_COLOUR)) return rule;
    return inks->is_exact && inks->items[FIRST_RULE_INK + rule].pixels.bits ? NO_RULE : rule;
}

/* Gives each ink its meaning, and drops the empty ones. */
static void name_inks(wn_load *load, wn_inks *inks, double tolerance) {
    const wend_read_options *options = load->options;
    int room = FIRST_RULE_INK + (int)options->count;
    for (int i = 0; i < room; i++) {
        wn_ink *ink = &inks->items[i];
        if (!ink->pixels.bits) continue;
        ink->count = wn_plane_count(&ink->pixels, wn_whole(&ink->pixels));
        inks->count += ink->count > 0;
        if (!ink->count) wn_plane_release(&load->heap, &ink->pixels);
        int rule = i >= FIRST_RULE_INK ? i - FIRST_RULE_INK
                                       : rule_of_ink(options, inks, ink->colour, tolerance);
        ink->symbol =
            rule == NO_RULE ? wn_options_others(options) : options->given[rule].entry.symbol;
        if (i == UNKNOWN_INK && !ink->symbol.role) ink->symbol.role = WN_ROLE_SOLID;
    }
    qsort(inks->items, (size_t)room, sizeof *inks->items, commonest_first);
}

wn_colour_list wn_list_colours(const wn_inks *inks) {
    wn_colour_list list = {""};
    for (int i = 0, at = 0; i < wn_min(inks->count, 6); i++)
        at += snprintf(list.text + at, sizeof list.text - (size_t)at, "%s#%06x", i ? ", " : "",
                       inks->items[i].colour);
    return list;
}

/* A colour that was guessed by eye and missed would leave its walls out. */
static wend_status check_colours_exist(wn_load *load, const wn_file *file, const wn_inks *inks,
                                       const char *colours) {
    for (size_t i = 0; i < load->options->count; i++) {
        const wn_legend_entry *rule = &load->options->given[i].entry;
        bool exists = !(rule->forms & WN_VALUE_COLOUR);
        for (int k = 0; k < inks->count; k++)
            exists |= wn_colour_distance(rule->code, inks->items[k].colour) <= INK_TOLERANCE;
        if (!exists)
            return wn_bad(load, file, 0,
                          "--legend names #%06x, but the image has no such colour%s%s", rule->code,
                          *colours ? "; it has " : "", colours);
    }
    return WEND_OK;
}

static wend_status make_room(wn_load *load, wn_inks *inks) {
    *inks = (wn_inks){.is_exact = true};
    inks->items =
        wn_heap_take_zeroed(&load->heap, FIRST_RULE_INK + load->options->count, sizeof(wn_ink));
    return inks->items ? WEND_OK : wn_fail_memory(load->error);
}

wend_status wn_separate_inks(wn_load *load, const wn_image *image, wn_inks *inks) {
    bool has_two = false;
    WN_TRY(make_room(load, inks));
    if (!load->options->has_legend)
        WN_TRY(wn_separate_two_colours(load, image, inks->items, &has_two));
    inks->rows = inks->items->pixels.rows;
    inks->cols = inks->items->pixels.cols;
    if (!has_two) WN_TRY(separate_many(load, image, inks));
    name_inks(load, inks, INK_TOLERANCE);
    return check_colours_exist(load, image->file, inks, wn_list_colours(inks).text);
}

wend_status wn_separate_legend(wn_load *load, const wn_image *image, wn_inks *inks) {
    WN_TRY(make_room(load, inks));
    WN_TRY(sort_pixels(&(sorter){.load = load, .inks = inks}, image));
    name_inks(load, inks, -1);
    return check_colours_exist(load, image->file, inks, "");
}
