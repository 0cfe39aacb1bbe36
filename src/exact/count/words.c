#include "exact/count/words.h"

void wn_words_begin(wn_words *words, int length, int ends, bool nested) {
    *words = (wn_words){.length = length, .ends = ends, .nested = nested};
    words->endings[length][0][0] = 1;
    for (int at = length; at--;)
        for (int depth = 0; depth <= length / 2; depth++)
            for (int left = 0; left <= ends; left++)
                for (wn_plug plug = WN_UNUSED; plug <= WN_OPENS; plug++) {
                    wn_context after = wn_words_after(words, (wn_context){at, depth, left}, plug);
                    words->endings[at][depth][left] += wn_words_endings(words, after);
                }
}

wn_span wn_words_span(const wn_words *words, wn_context context, uint64_t plugs, int end) {
    uint64_t first = 0;
    while (context.at < end && wn_words_endings(words, context)) {
        wn_plug plug = wn_plug_at(plugs, context.at);
        for (wn_plug earlier = WN_UNUSED; earlier < WN_OPENS; earlier++) {
            uint64_t endings = wn_words_endings(words, wn_words_after(words, context, earlier));
            first += earlier < plug ? endings : 0;
        }
        context = wn_words_after(words, context, plug);
    }
    return (wn_span){first, wn_words_endings(words, context)};
}

uint64_t wn_words_rank(const wn_words *words, uint64_t plugs) {
    return wn_words_span(words, wn_words_start(words), plugs, words->length).first;
}

uint64_t wn_words_unrank(const wn_words *words, uint64_t rank) {
    uint64_t plugs = 0;
    for (wn_context context = wn_words_start(words); context.at < words->length;) {
        wn_plug plug = WN_UNUSED;
        for (; plug < WN_OPENS; plug++) {
            uint64_t endings = wn_words_endings(words, wn_words_after(words, context, plug));
            if (rank < endings) break;
            rank -= endings;
        }
        plugs = wn_with_plug(plugs, context.at, plug);
        context = wn_words_after(words, context, plug);
    }
    return plugs;
}
