/* Smoothing mixes two colours, so each blended pixel lies near the line between them in the cube of
 * red, green and blue. The pure colours are the fewest whose lines pass near every pixel, and a
 * pixel stands for the nearer end of its line. */
#include "read/image/colour/palette.h"

#include <string.h>

enum {
    MOST_DRAWN_BINS = 24,  /* a picture with more was smoothed */
    MOST_CLEAN_BINS = 400, /* a picture with more is noisy */
    PEAK_RADIUS = 16,
    SHADE_RADIUS = 30,
    SHADE_CLEARANCE = 60, /* from any other colour of the palette */
    SHADE_TRIALS = 48,
    LEVELS = 64
};

/* A place on the line between two pure colours. */
typedef struct blend {
    int from, to;
    double share; /* of `to` */
    double error; /* the distance of the pixel from that place */
} blend;

static blend blend_of(const wn_palette *p, int from, int to, uint32_t colour) {
    uint32_t origin = p->colours[from];
    double length = fmax(wn_colour_dot(origin, p->colours[to], p->colours[to]), 1);
    double along = wn_colour_dot(origin, p->colours[to], colour);
    double share = fmin(fmax(along / length, 0), 1);
    double error =
        wn_colour_dot(origin, colour, colour) - 2 * share * along + share * share * length;
    return (blend){from, to, share, sqrt(fmax(error, 0))};
}

/* The place nearest to `colour` on any line between two pure colours other than number `without`.
 * The line between the first two, which are the commonest, wins unless
 * another is nearer by `bias`. */
static blend best_blend(const wn_palette *p, uint32_t colour, int without, double bias) {
    wn_must_spend(p->load, (int64_t)p->pure_count * p->pure_count);
    blend best = {.error = INFINITY};
    for (int from = 0; from < p->pure_count; from++)
        for (int to = p->pure_count - 1; to >= from; to--) {
            if (from == without || to == without) continue;
            blend trial = blend_of(p, from, to, colour);
            if (from == 0 && to == 1) trial.error -= bias;
            if (trial.error < best.error) best = trial;
        }
    return best;
}

static bool have_one_hue(uint32_t a, uint32_t b) {
    if (wn_is_neutral(a) || wn_is_neutral(b)) return wn_is_neutral(a) && wn_is_neutral(b);
    double turn = fabs(wn_hue(a) - wn_hue(b));
    return fmin(turn, 360 - turn) < 25;
}

/* Noise scatters a colour in lightness and saturation, but keeps its hue. And along the edge of a
 * colour, both JPEG and resampling leave a few pixels of a dull tint. */
static bool is_scatter(const wn_palette *p, const wn_histogram *h, uint32_t colour, double error) {
    if (wn_chroma(colour) < 60 && error < 100 &&
        50 * wn_population(h, colour, SHADE_RADIUS) < (int64_t)h->rows * h->cols)
        return true;
    for (int i = 0; i < p->pure_count; i++) {
        uint32_t pure = p->colours[i];
        if (have_one_hue(pure, colour) &&
            wn_colour_distance(pure, colour) < (wn_is_neutral(pure) ? 110 : 150) &&
            wn_population(h, pure, SHADE_RADIUS) > 4 * wn_population(h, colour, SHADE_RADIUS))
            return true;
    }
    return false;
}

static void add_pure(wn_palette *p, uint32_t colour, double tolerance) {
    p->colours[p->pure_count++] = colour;
    for (int i = p->pure_count - 1; i-- > 0;) {
        if (best_blend(p, p->colours[i], i, 0).error > tolerance) continue;
        memmove(&p->colours[i], &p->colours[i + 1], (size_t)(--p->pure_count - i) * sizeof colour);
    }
}

/* How far from every line a colour must lie to be a new one. Faint drawings get less. */
static double tolerance_of(const wn_histogram *h, bool is_noisy) {
    double contrast = 0;
    for (int32_t i = 0; i < h->count && h->bins[i].count >= h->bins[0].count / 500; i++)
        contrast = fmax(contrast, wn_colour_distance(h->bins[0].colour, h->bins[i].colour));
    return is_noisy ? fmin(fmax(contrast / 3, 40), 60) : 30;
}

static void find_pure(wn_palette *p, const wn_histogram *h, double tolerance, bool is_smoothed) {
    int trials = 0;
    for (int32_t i = 0; i < h->count && p->pure_count < WN_MOST_PURE_COLOURS; i++) {
        uint32_t colour = h->bins[i].colour;
        double error = best_blend(p, colour, -1, 0).error;
        if (error <= tolerance) continue;
        if (!is_smoothed || !is_scatter(p, h, colour, error)) add_pure(p, colour, tolerance / 2);
        /* A photograph of something else could have thousands of such bins. */
        if (++trials == 1000) return;
    }
}

/* Otsu's method: the level that parts a histogram into the two classes that differ most. Of equally
 * good levels it takes the middle one. */
static double otsu_threshold(const double *levels) {
    double count = 0;
    double sum = 0;
    for (int i = 0; i < LEVELS; i++) count += levels[i], sum += i * levels[i];
    double best = 0;
    int first = LEVELS / 2 - 1;
    int last = first;
    double below = 0;
    double below_sum = 0;
    for (int i = 0; i < LEVELS && (below += levels[i]) < count; i++) {
        below_sum += i * levels[i];
        if (below == 0) continue;
        double apart = (sum - below_sum) / (count - below) - below_sum / below;
        double variance = below * (count - below) * apart * apart;
        if (variance > best) best = variance, first = i;
        if (variance == best) last = i;
    }
    return (first + last + 2) / (2.0 * LEVELS);
}

/* Puts the two commonest colours first. */
static void order_pure(wn_palette *p, const wn_histogram *h) {
    int64_t counts[WN_MOST_PURE_COLOURS] = {0};
    for (const wn_bin *bin = h->bins; bin < h->bins + h->count; bin++) {
        blend b = best_blend(p, bin->colour, -1, 0);
        counts[b.share > 0.5 ? b.to : b.from] += bin->count;
    }
    for (int place = 0; place < 2; place++)
        for (int i = place + 1; i < p->pure_count; i++) {
            if (counts[i] <= counts[place]) continue;
            wn_bin moved = {p->colours[i], counts[i]};
            p->colours[i] = p->colours[place], counts[i] = counts[place];
            p->colours[place] = moved.colour, counts[place] = moved.count;
        }
}

/* Thin lines that were smoothed never reach their own colour, so the line between the two commonest
 * colours is not cut in the middle but where Otsu's method says. In a noisy picture a doubtful
 * pixel goes against the background, since a broken wall does more harm than a thick one. */
static void assign_pure(wn_palette *p, const wn_histogram *h, double bias, bool is_noisy) {
    double levels[LEVELS] = {0};
    for (const wn_bin *bin = h->bins; bin < h->bins + h->count; bin++) {
        blend b = best_blend(p, bin->colour, -1, bias);
        if (b.from == 0 && b.to == 1) levels[(int)(b.share * (LEVELS - 0.5))] += (double)bin->count;
    }
    double threshold = fmin(fmax(otsu_threshold(levels), 0.25), is_noisy ? 0.4 : 0.75);
    for (const wn_bin *bin = h->bins; bin < h->bins + h->count; bin++) {
        blend b = best_blend(p, bin->colour, -1, bias);
        bool is_far = b.share > (b.from == 0 && b.to == 1 ? threshold
                                                          : (b.from == 0 && is_noisy ? 0.4 : 0.5));
        p->pure_of[wn_bin_of(bin->colour)] = (uint8_t)(is_far ? b.to : b.from);
    }
}

/* A small mark is so blurred by noise that it comes out in several colours of one hue. */
static void merge_hues(wn_palette *p) {
    uint8_t merged[WN_MOST_PURE_COLOURS] = {0, 1};
    for (int i = 2; i < p->pure_count; i++) {
        merged[i] = (uint8_t)i;
        for (int other = 2; other < p->pure_count && !wn_is_neutral(p->colours[i]); other++)
            if (have_one_hue(p->colours[i], p->colours[other]) &&
                wn_chroma(p->colours[other]) > wn_chroma(p->colours[merged[i]]))
                merged[i] = (uint8_t)other;
    }
    for (int bin = 0; bin < WN_BINS; bin++) p->pure_of[bin] = merged[p->pure_of[bin]];
}

/* A shade is a sharp peak of the histogram, away from the colours that are known. A very dark grey
 * counts as black. */
static void find_shades(wn_palette *p, const wn_histogram *h) {
    memset(p->shade_of, WN_NO_SHADE, sizeof p->shade_of);
    p->count = p->pure_count;
    for (int32_t i = 0; i < wn_min(h->count, SHADE_TRIALS); i++) {
        uint32_t colour = h->bins[i].colour;
        bool is_blackish = wn_is_neutral(colour) && wn_luma(colour) < 64;
        bool is_new = !is_blackish && p->count < p->pure_count + WN_MOST_SHADES;
        for (int known = 0; known < p->count; known++)
            is_new &= wn_colour_distance(p->colours[known], colour) > SHADE_CLEARANCE;
        if (!is_new || 4 * wn_population(h, colour, PEAK_RADIUS) < 3 * wn_population(h, colour, 45))
            continue;
        for (const wn_bin *bin = h->bins; bin < h->bins + h->count; bin++)
            if (wn_colour_distance(bin->colour, colour) <= SHADE_RADIUS)
                p->shade_of[wn_bin_of(bin->colour)] = (uint8_t)p->count;
        p->colours[p->count++] = colour;
    }
}

wn_palette *wn_find_palette(const wn_histogram *histogram, bool is_lossy) {
    bool is_noisy = is_lossy || histogram->count > MOST_CLEAN_BINS;
    double tolerance = tolerance_of(histogram, is_noisy);
    wn_palette *palette = wn_must_take(histogram->load, 1, sizeof *palette);
    palette->load = histogram->load;
    find_pure(palette, histogram, tolerance, is_noisy || histogram->count > MOST_DRAWN_BINS);
    order_pure(palette, histogram);
    assign_pure(palette, histogram, tolerance / 2, is_noisy);
    if (is_noisy) merge_hues(palette);
    find_shades(palette, histogram);
    palette->is_exact =
        histogram->count <= palette->count && palette->count - palette->pure_count <= 1;
    return palette;
}
