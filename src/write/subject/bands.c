#include "write/subject/bands.h"

#include <math.h>

#include "write/sink.h"

enum { MOST_VALUES = WN_SAMPLE_SLOTS / 2 };

static uint64_t hash_of(uint64_t key) {
    key = (key ^ key >> 32) * UINT64_C(0x9e3779b97f4a7c15);
    key = (key ^ key >> 32) * UINT64_C(0x9e3779b97f4a7c15);
    return key >> 20;
}

static void insert(wn_sample *sample, uint64_t key) {
    uint64_t hash = hash_of(key);
    if (hash / WN_SAMPLE_SLOTS & sample->mask) return;
    size_t slot = hash % WN_SAMPLE_SLOTS;
    while (sample->slots[slot] && sample->slots[slot] != key) slot = (slot + 1) % WN_SAMPLE_SLOTS;
    if (sample->slots[slot] || sample->count > MOST_VALUES) return;
    sample->slots[slot] = key;
    sample->count++;
}

static void drop_half(wn_sample *sample) {
    uint64_t keys[WN_SAMPLE_SLOTS];
    memcpy(keys, sample->slots, sizeof keys);
    memset(sample->slots, 0, sizeof keys);
    sample->count = 0;
    sample->mask = sample->mask * 2 + 1;
    for (size_t slot = 0; slot < WN_SAMPLE_SLOTS; slot++)
        if (keys[slot]) insert(sample, keys[slot]);
}

void wn_sample_add(wn_sample *sample, double value) {
    WN_ASSERT(value >= 0 && isfinite(value));
    value = fabs(value); /* -0 has other bits than 0 */
    if (!sample->has_values || value < sample->least) sample->least = value;
    if (value > sample->most) sample->most = value;
    sample->has_values = true;
    if (!sample->has_fractions)
        sample->has_fractions = value < 1e15 && value != (double)(int64_t)value;
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    insert(sample, bits + 1);
    if (sample->count > MOST_VALUES) drop_half(sample);
}

/* The values of a sample in rising order, with its least and its greatest. */
typedef struct sorted {
    double values[MOST_VALUES + 3];
    int32_t count;
} sorted;

static void put_in_order(sorted *list, double value) {
    int32_t at = list->count;
    while (at > 0 && list->values[at - 1] > value) at--;
    if (at > 0 && list->values[at - 1] == value) return;
    memmove(list->values + at + 1, list->values + at, (size_t)(list->count++ - at) * sizeof value);
    list->values[at] = value;
}

static void sort_sample(const wn_sample *sample, sorted *list) {
    list->count = 0;
    if (!sample->has_values) return;
    put_in_order(list, sample->least);
    put_in_order(list, sample->most);
    for (size_t slot = 0; slot < WN_SAMPLE_SLOTS; slot++) {
        uint64_t bits = sample->slots[slot] - 1;
        double value = 0;
        memcpy(&value, &bits, sizeof value);
        if (sample->slots[slot]) put_in_order(list, value);
    }
}

/* How many values come before a gap, in the upper half, that is four times as wide as all of them
 * together. Of 1, 2, 3, 4, 1000 that is four. */
static int32_t before_outliers(const sorted *list) {
    const double *values = list->values;
    for (int32_t i = (int32_t)wn_max(2, list->count / 2); i < list->count; i++)
        if ((values[i] - values[i - 1]) / 4 > values[i - 1] - values[0]) return i;
    return list->count;
}

/* No bands yet. Any outliers are dropped from the list. */
static wn_bands begin_bands(sorted *list, bool minds_outliers) {
    int32_t usual = minds_outliers ? before_outliers(list) : list->count;
    wn_bands bands = {.has_outliers = usual < list->count,
                      .top = usual ? list->values[usual - 1] : 0};
    for (int32_t band = 0; band < WN_MOST_BANDS; band++) {
        bands.least[band] = INFINITY;
        bands.most[band] = -INFINITY;
    }
    list->count = usual;
    return bands;
}

/* The sample may lack the greatest usual value and the least outlier, so the cut lies between. */
static void end_bands(wn_bands *bands, int32_t usual) {
    bands->count = usual + bands->has_outliers;
    WN_ASSERT(bands->count <= WN_MOST_BANDS);
    if (bands->has_outliers) bands->from[usual] = bands->top + (bands->top - bands->from[0]);
}

wn_bands wn_bands_by_rank(const wn_sample *sample, int32_t count) {
    sorted list;
    sort_sample(sample, &list);
    wn_bands bands = begin_bands(&list, list.count > count);
    int32_t usual = (int32_t)wn_min(list.count, count - bands.has_outliers);
    for (int32_t band = 0; band < usual; band++)
        bands.from[band] = list.values[(band * list.count + usual - 1) / usual];
    end_bands(&bands, usual);
    return bands;
}

wn_bands wn_bands_by_width(const wn_sample *sample, int32_t count, int32_t few) {
    sorted list;
    sort_sample(sample, &list);
    if (list.count <= few) return wn_bands_by_rank(sample, count);
    wn_bands bands = begin_bands(&list, true);
    int32_t usual = count - bands.has_outliers, used = 1;
    for (int32_t band = 0; band < usual; band++)
        bands.from[band] = sample->least + (bands.top - sample->least) / usual * band;
    end_bands(&bands, usual);
    bands.even = true;
    for (int32_t i = 1; i < list.count; i++)
        used += wn_band_of(&bands, list.values[i]) > wn_band_of(&bands, list.values[i - 1]);
    return 2 * used > wn_min(usual, list.count) ? bands : wn_bands_by_rank(sample, count);
}

static bool look_alike(double a, double b, int digits) {
    return strcmp(wn_brief(a, digits).text, wn_brief(b, digits).text) == 0;
}

int wn_bands_digits(const wn_bands *bands) {
    int digits = 3;
    for (int32_t band = 1; band < bands->count; band++)
        while (digits < 15 && look_alike(bands->from[band - 1], bands->from[band], digits))
            digits++;
    return digits;
}

wn_phrase wn_range_of(double least, double most, int digits) {
    if (look_alike(least, most, digits)) return wn_say("%s", wn_brief(least, digits).text);
    return wn_say("%s to %s", wn_brief(least, digits).text, wn_brief(most, digits).text);
}

wn_phrase wn_band_range(const wn_bands *bands, int32_t band) {
    WN_ASSERT(wn_band_is_noted(bands, band));
    return wn_range_of(bands->least[band], bands->most[band], wn_bands_digits(bands));
}
