#include "read/npy/elements.h"

#include <math.h>

static bool is_simple(wn_symbol symbol) {
    return symbol.role && symbol.role <= WN_ROLE_SOLID && !symbol.located;
}

/* The range is a little too wide, as an entry also matches a fraction in single precision. */
static void widen_named(wn_array_legend *legend, double least, double most) {
    legend->least_named = fmin(legend->least_named, least * (least < 0 ? 1.001 : 0.999) - FLT_MIN);
    legend->most_named = fmax(legend->most_named, most * (most < 0 ? 0.999 : 1.001) + FLT_MIN);
}

static void find_named_numbers(const wn_sheet *sheet, wn_array_legend *legend) {
    legend->least_named = INFINITY;
    legend->most_named = -INFINITY;
    legend->names_nan = wn_options_number(sheet->options, NAN).role;
    for (size_t i = 0; i < sheet->options->count; i++) {
        const wn_legend_entry *entry = &sheet->options->given[i].entry;
        if (entry->forms & WN_VALUE_NUMBERS) widen_named(legend, entry->least, entry->most);
    }
    for (int digit = 0; digit <= 9; digit++) { /* `wall` and `locate` name them as characters */
        wn_symbol symbol = sheet->legend->ascii['0' + digit];
        if (symbol.role != WN_ROLE_OPEN || symbol.located) widen_named(legend, digit, digit);
    }
}

void wn_learn_elements(const wn_sheet *sheet, wn_array_legend *legend) {
    legend->first_cost = 256;
    for (int byte = 255; byte >= 0; byte--) {
        wn_value value = legend->values[byte];
        wn_symbol symbol = legend->symbols[byte] = wn_legend_meaning(sheet->legend, value);
        legend->is_simple[byte] = wn_is_printable(value.code) && is_simple(symbol);
        if (legend->first_cost == byte + 1 && legend->is_simple[byte] && wn_is_dot(value, symbol) &&
            symbol.extra_cost + 1 == byte)
            legend->first_cost = byte;
    }
    find_named_numbers(sheet, legend);
}

/* Adds 64 bytes if each is its own cost, in loops that the compiler makes into vector code. */
static bool put_own_costs(wn_sheet *sheet, const wn_array_legend *legend,
                          const uint8_t *restrict bytes) {
    uint8_t least = UINT8_MAX;
    for (int i = 0; i < 64; i++) least = bytes[i] < least ? bytes[i] : least;
    if (least < legend->first_cost || !sheet->row_costs) return false;
    uint8_t *restrict extra_costs = sheet->row_costs + sheet->row.length;
    for (int i = 0; i < 64; i++) extra_costs[i] = (uint8_t)(bytes[i] - 1);
    wn_append_bits(&sheet->row, UINT64_MAX, 0, 64);
    sheet->row.has_dots = true;
    return true;
}

/* Adds the simple bytes at the start of at most 64, but for their costs, and says how many there
 * were. */
static int put_simple_bytes(wn_sheet *sheet, const wn_array_legend *legend, const uint8_t *bytes,
                            int count) {
    uint64_t open = 0, wall = 0;
    int taken = 0;
    for (; taken < count && legend->is_simple[bytes[taken]]; taken++) {
        wn_role role = legend->symbols[bytes[taken]].role;
        open |= (uint64_t)(role == WN_ROLE_OPEN) << taken;
        wall |= (uint64_t)(role == WN_ROLE_WALL) << taken;
    }
    for (int i = 0; i < taken && !sheet->row.has_dots; i++)
        sheet->row.has_dots = wn_is_dot(legend->values[bytes[i]], legend->symbols[bytes[i]]);
    wn_append_bits(&sheet->row, open, wall, taken);
    return taken;
}

wend_status wn_put_bytes(wn_sheet *sheet, const wn_array_legend *legend, const uint8_t *bytes,
                         size_t count) {
    WN_TRY(wn_sheet_reserve(sheet, (int64_t)count));
    for (size_t at = 0, taken = 0; at < count; at += taken ? taken : 1) {
        int most = (int)wn_min(64, (int64_t)(count - at));
        taken = 64;
        if (most == 64 && put_own_costs(sheet, legend, bytes + at)) continue;
        int64_t place = sheet->row.length;
        taken = (size_t)put_simple_bytes(sheet, legend, bytes + at, most);
        if (sheet->row_costs)
            WN_TRY(wn_sheet_price(sheet, place, legend->symbols, bytes + at, taken));
        if (!taken) WN_TRY(wn_sheet_put(sheet, legend->values[bytes[at]]));
    }
    return wn_reader_spend(sheet->reader, count + 1);
}

/* Adds 64 numbers if their bits show at a glance that all are unusual costs. A whole number up to
 * 255 ends in 45 clear bits, and a number that is negative or not finite begins with 0x7ff or more.
 */
static bool put_fractions(wn_sheet *sheet, const double *numbers) {
    uint64_t doubts = 0; /* in the top bit, so that the loop becomes vector code */
    for (int i = 0; i < 64; i++) {
        uint64_t bits = 0;
        memcpy(&bits, &numbers[i], sizeof bits);
        doubts |= ((bits & wn_low_bits(45)) - 1) | bits | (bits + (UINT64_C(1) << 52));
    }
    if (doubts >> 63) return false;
    memset(sheet->row_costs + sheet->row.length, WN_UNUSUAL_COST, 64);
    memcpy(sheet->unusual_costs.items + sheet->unusual_costs.count, numbers, 64 * sizeof *numbers);
    sheet->unusual_costs.count += 64;
    sheet->row.has_dots = true;
    wn_append_bits(&sheet->row, UINT64_MAX, 0, 64);
    return true;
}

/* Adds at most 64 numbers as costs, up to one that the options may name, and says how many. */
static int put_simple_costs(wn_sheet *sheet, const wn_array_legend *legend, const double *numbers,
                            int count) {
    uint8_t *restrict extra_costs = sheet->row_costs + sheet->row.length;
    double *restrict next = sheet->unusual_costs.items + sheet->unusual_costs.count;
    uint64_t open = 0;
    int taken = 0;
    for (; taken < count; taken++) {
        double number = numbers[taken];
        if (isnan(number) ? legend->names_nan
                          : number >= legend->least_named && number <= legend->most_named)
            break;
        wn_symbol symbol = wn_symbol_of_cost(number);
        open |= (uint64_t)(symbol.role == WN_ROLE_OPEN) << taken;
        extra_costs[taken] = symbol.extra_cost;
        *next = symbol.unusual_cost;
        next += symbol.extra_cost == WN_UNUSUAL_COST;
    }
    sheet->unusual_costs.count = (size_t)(next - sheet->unusual_costs.items);
    sheet->row.has_dots |= open != 0;
    wn_append_bits(&sheet->row, open, 0, taken);
    return taken;
}

wend_status wn_put_numbers(wn_sheet *sheet, const wn_array_legend *legend, const double *numbers,
                           size_t count) {
    WN_ASSERT(sheet->options->costs);
    WN_TRY(wn_sheet_reserve(sheet, (int64_t)count));
    WN_TRY(wn_sheet_reserve_costs(sheet, count));
    for (size_t at = 0, taken = 0; at < count; at += taken ? taken : 1) {
        int most = (int)wn_min(64, (int64_t)(count - at));
        bool may_be_fractions = most == 64 && legend->least_named > legend->most_named;
        taken = may_be_fractions && put_fractions(sheet, numbers + at)
                    ? 64
                    : (size_t)put_simple_costs(sheet, legend, numbers + at, most);
        if (!taken) WN_TRY(wn_sheet_put(sheet, wn_number_value(numbers[at])));
    }
    return wn_reader_spend(sheet->reader, count + 1);
}
