#include "exact/reduce/reduce.h"

#include <string.h>

wn_colour_count wn_colours_of(const wn_region *region) {
    wn_colour_count tally = {0};
    for (int32_t node = 0; node < region->count; node++)
        if (node != region->start) wn_count_node(&tally, region, node);
    return tally;
}

int32_t wn_colour_bound(const wn_colour_count *tally, int first, int last, int32_t breaks) {
    /* The moves come in pairs of one cell of each colour. An odd one enters the other colour. */
    int odd = first != last;
    int64_t own = tally->open[first] + wn_min(tally->walls[first], breaks);
    int64_t other = tally->open[!first] + wn_min(tally->walls[!first], breaks);
    int64_t both = (int64_t)tally->open[0] + tally->open[1] + breaks;
    return (int32_t)(2 * wn_min(wn_min(own, other - odd), (both - odd) / 2) + odd);
}

int32_t wn_chain_bound(const wn_chain_finder *finder, int32_t breaks, wn_colour_count *tallies) {
    const wn_region *region = finder->region;
    wn_colour_count whole = {0};
    memset(tallies, 0, finder->block_count * sizeof *tallies);
    for (int32_t at = 1; at < finder->reached_count; at++) {
        if (finder->block[at] == WN_NO_NODE) continue;
        wn_count_node(&tallies[finder->block[at]], region, finder->reached[at]);
        wn_count_node(&whole, region, finder->reached[at]);
    }
    int32_t sum = 0;
    for (int32_t i = 0; i < finder->block_count; i++)
        sum += wn_colour_bound(&tallies[i], wn_node_colour(region, finder->gates[i]),
                               wn_node_colour(region, finder->gates[i + 1]), breaks);
    /* That lets every block spend all the breaks. Counted as one, they share them. */
    return (int32_t)wn_min(sum, wn_colour_bound(&whole, wn_node_colour(region, finder->reached[0]),
                                                wn_node_colour(region, region->goal), breaks));
}
