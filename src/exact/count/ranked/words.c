#include "exact/count/ranked/ranked.h"

void wn_words_begin(wn_words *words, int length, int ends, bool nested) {
    WN_ASSERT(length <= WN_LONGEST_WORD && ends <= 2);
    *words = (wn_words){.length = length, .ends = ends, .nested = nested};
    words->up_to[length][0][0][WN_OPENS] = 1;
    for (int at = length; at--;)
        for (int depth = 0; depth <= length / 2; depth++)
            for (int left = 0; left <= ends; left++)
                for (wn_plug plug = WN_UNUSED; plug <= WN_OPENS; plug++) {
                    wn_word_context context = {at, depth, left};
                    words->up_to[at][depth][left][plug] =
                        wn_words_before(words, context, plug) +
                        wn_words_endings(words, wn_words_after(words, context, plug));
                }
}

wn_word_span wn_words_span(const wn_words *words, wn_word_context context, uint64_t plugs,
                           int end) {
    uint64_t first = 0;
    while (context.at < end && wn_words_endings(words, context)) {
        wn_plug plug = wn_plug_at(plugs, context.at);
        first += wn_words_before(words, context, plug);
        context = wn_words_after(words, context, plug);
    }
    return (wn_word_span){first, wn_words_endings(words, context)};
}

uint64_t wn_words_unrank(const wn_words *words, uint64_t rank) {
    uint64_t plugs = 0;
    for (wn_word_context context = wn_words_start(words); context.at < words->length;) {
        wn_plug plug = WN_UNUSED;
        for (wn_plug later = WN_TO_END; later <= WN_OPENS; later++)
            plug += wn_words_before(words, context, later) <= rank;
        rank -= wn_words_before(words, context, plug);
        plugs = wn_with_plug(plugs, context.at, plug);
        context = wn_words_after(words, context, plug);
    }
    return plugs;
}
