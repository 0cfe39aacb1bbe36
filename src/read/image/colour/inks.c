/* A pixel that an entry of the legend names goes to that entry's ink, and any other to the ink of
 * its colour in the palette. That ink then follows an entry for a colour near its own, so that the
 * smoothed edge of a named area goes with it. */
#include "read/image/colour/inks.h"

#include <stdlib.h>

#include "read/image/colour/palette.h"

enum {
    PALETTE_INKS = WN_MOST_PURE_COLOURS + WN_MOST_SHADES, /* they come first, then one an entry */
    UNKNOWN_INK = PALETTE_INKS,
    FIRST_ENTRY_INK,
    PIXEL_TOLERANCE = 24,
    INK_TOLERANCE = 64,
    THINNEST_AREA = 3,
    NO_ENTRY = -1
};

typedef struct sorter {
    wn_load *load;
    wn_inks *inks;
    const wn_histogram *histogram; /* both NULL if only the legend counts */
    const wn_palette *palette;
    wend_cell size; /* of the picture */
} sorter;

void wn_check_image_legend(wn_load *load) {
    wn_must(load, wn_check_legend(load->reader, WN_VALUE_COLOUR | WN_VALUE_NUMBERS,
                                  "a colour such as #ff0000, or a grey from 0 to 255"));
}

/* The entry of the legend that names this colour: the nearest within the tolerance, and of equals
 * the last. */
static int entry_of(const wend_read_options *options, uint32_t colour, double tolerance) {
    int found = NO_ENTRY;
    for (size_t i = 0; options->has_legend && i < options->count; i++) {
        const wn_legend_entry *entry = &options->given[i].entry;
        double distance = wn_entry_has_number(entry, wn_luma(colour)) ? 0 : INFINITY;
        if (entry->forms & WN_VALUE_COLOUR) distance = wn_colour_distance(entry->code, colour);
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
        ink->pixels = wn_plane_make(s->load, s->size.row, s->size.col);
    }
    for (int32_t i = from; i < to; i++) wn_plane_set(&ink->pixels, wn_pixel_at(pixels, i));
}

static void sort_run(sorter *s, const wn_pixels *pixels, int32_t from, int32_t to) {
    const wn_palette *palette = s->palette;
    uint32_t pixel = pixels->colours[from];
    uint32_t colour = palette ? wn_laid_over(pixel, s->histogram->backdrop) : pixel & WN_WHITE;
    int entry = entry_of(s->load->options, colour, PIXEL_TOLERANCE);
    if (entry != NO_ENTRY || !palette) {
        add_run(s, entry == NO_ENTRY ? 0 : FIRST_ENTRY_INK + entry, colour, pixels, from, to);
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
    s->size = (wend_cell){canvas->rows, canvas->cols};
    for (int32_t i = 0, end = 0; i < pixels->count; i = end) {
        end = wn_run_end(pixels, i);
        sort_run(s, pixels, i, end);
    }
}

/* A shade is an ink where it covers an area. Where it is thin, it is the smoothed edge of another
 * ink, or a faint line. */
static void part_shade(wn_inks *inks, wn_ink *shade, int pure_count) {
    wn_ink thin = {.colour = shade->colour, .pixels = wn_plane_open(&shade->pixels, THINNEST_AREA)};
    thin.count = wn_plane_size(&thin.pixels);
    for (wn_ink *pure = inks->items; pure < inks->items + pure_count; pure++)
        if (pure->pixels.bits) wn_plane_combine(&pure->pixels, WN_REMOVE, &shade->pixels);
    wn_plane_release(thin.count > inks->faint.count ? &inks->faint.pixels : &thin.pixels);
    if (thin.pixels.bits) inks->faint = thin;
}

static void separate_many(wn_load *load, const wn_image *image, wn_inks *inks) {
    wn_histogram histogram = wn_count_colours(load, image);
    const wn_palette *palette = wn_find_palette(&histogram, image->format == WN_FORMAT_JPEG);
    inks->is_exact = palette->is_exact;
    inks->has_ros_greys = histogram.has_ros_greys;
    sorter s = {.load = load, .inks = inks, .histogram = &histogram, .palette = palette};
    wn_decode_image(load, image, &(wn_canvas){.context = &s, .paint = paint});
    for (int i = palette->pure_count; i < palette->count; i++)
        if (inks->items[i].pixels.bits) part_shade(inks, &inks->items[i], palette->pure_count);
}

static int commonest_first(const void *first, const void *second) {
    const wn_ink *a = first;
    const wn_ink *b = second;
    if (a->count != b->count) return a->count > b->count ? -1 : 1;
    return (a->colour < b->colour) - (a->colour > b->colour);
}

/* The entry that an ink of the palette follows. Without smoothing, an entry that has found its
 * own pixels takes no others. */
static int entry_of_ink(const wend_read_options *options, const wn_inks *inks, uint32_t colour,
                        double tolerance) {
    int entry = entry_of(options, colour, tolerance);
    if (entry == NO_ENTRY || !(options->given[entry].entry.forms & WN_VALUE_COLOUR)) return entry;
    return inks->is_exact && inks->items[FIRST_ENTRY_INK + entry].pixels.bits ? NO_ENTRY : entry;
}

/* Gives each ink its meaning, and drops the empty ones. */
static void name_inks(wn_load *load, wn_inks *inks, double tolerance) {
    const wend_read_options *options = load->options;
    int room = FIRST_ENTRY_INK + (int)options->count;
    for (int i = 0; i < room; i++) {
        wn_ink *ink = &inks->items[i];
        if (!ink->pixels.bits) continue;
        ink->count = wn_plane_size(&ink->pixels);
        inks->count += ink->count > 0;
        if (!ink->count) wn_plane_release(&ink->pixels);
        int entry = i >= FIRST_ENTRY_INK ? i - FIRST_ENTRY_INK
                                         : entry_of_ink(options, inks, ink->colour, tolerance);
        ink->symbol =
            entry == NO_ENTRY ? wn_options_others(options) : options->given[entry].entry.symbol;
        if (i == UNKNOWN_INK && !ink->symbol.role) ink->symbol.role = WN_ROLE_SOLID;
    }
    qsort(inks->items, (size_t)room, sizeof *inks->items, commonest_first);
}

wn_phrase wn_list_colours(const wn_inks *inks) {
    wn_phrase list = {""};
    for (int i = 0; i < wn_min(inks->count, 6); i++)
        list = wn_say("%s%s#%06x", list.text, i ? ", " : "", inks->items[i].colour);
    return list;
}

/* A colour that was guessed by eye and missed would leave its walls out. */
static void check_colours_exist(wn_load *load, const wn_file *file, const wn_inks *inks,
                                const char *colours) {
    for (size_t i = 0; i < load->options->count; i++) {
        const wn_legend_entry *entry = &load->options->given[i].entry;
        bool exists = !(entry->forms & WN_VALUE_COLOUR);
        for (int k = 0; k < inks->count; k++)
            exists |= wn_colour_distance(entry->code, inks->items[k].colour) <= INK_TOLERANCE;
        if (!exists)
            wn_refuse(load, file, "`legend` names #%06x, but the image has no such colour%s%s",
                      entry->code, *colours ? "; it has " : "", colours);
    }
}

static wn_inks no_inks(wn_load *load) {
    size_t room = FIRST_ENTRY_INK + load->options->count;
    return (wn_inks){.items = wn_must_take(load, room, sizeof(wn_ink)), .is_exact = true};
}

wn_inks wn_separate_inks(wn_load *load, const wn_image *image) {
    wn_inks inks = no_inks(load);
    if (load->options->has_legend || !wn_separate_two_colours(load, image, inks.items))
        separate_many(load, image, &inks);
    name_inks(load, &inks, INK_TOLERANCE);
    check_colours_exist(load, image->file, &inks, wn_list_colours(&inks).text);
    return inks;
}

wn_inks wn_separate_legend(wn_load *load, const wn_image *image) {
    wn_inks inks = no_inks(load);
    sorter s = {.load = load, .inks = &inks};
    wn_decode_image(load, image, &(wn_canvas){.context = &s, .paint = paint});
    name_inks(load, &inks, -1);
    check_colours_exist(load, image->file, &inks, "");
    return inks;
}
