/* A byte is in a set when the entry for its low half has the bit for its high half. Both look-ups
 * are byte shuffles, so any ASCII legend costs the same: five shuffles for a whole vector, whose
 * masks are already the map's bits. Bytes from 0x80 shuffle to 0, and so are in no set. */
#include "read/text/scan.h"

#if WN_X86
#include <immintrin.h>
#endif

/* Every 64-bit ARM processor has NEON, so there it is the portable level. */
#if defined(__AARCH64EL__) && defined(__ARM_NEON)
#define HAS_NEON 1
#include <arm_neon.h>
#else
#define HAS_NEON 0
#endif

typedef struct masks {
    uint64_t of[WN_SETS];
} masks;

/* Sorts 64 bytes. The masks need only be right up to the first byte that is not simple. */
typedef masks (*sort_fn)(const wn_legend *legend, const uint8_t *text);

WN_INLINE uint64_t squeeze_bits(uint64_t word, uint64_t keep) {
    const uint64_t even = UINT64_C(0x5555555555555555);
    if (!keep) return 0;
    word = (word & keep) >> wn_lowest_bit(keep);
    keep >>= wn_lowest_bit(keep);
    if (keep == (even & wn_low_bits(wn_highest_bit(keep) + 1))) { /* one separator after each */
        word = (word | word >> 1) & UINT64_C(0x3333333333333333);
        word = (word | word >> 2) & UINT64_C(0x0f0f0f0f0f0f0f0f);
        word = (word | word >> 4) & UINT64_C(0x00ff00ff00ff00ff);
        word = (word | word >> 8) & UINT64_C(0x0000ffff0000ffff);
        return (word | word >> 16) & UINT32_MAX;
    }
    uint64_t packed = 0;
    for (int at = 0; keep; keep &= keep - 1) packed |= (word >> wn_lowest_bit(keep) & 1) << at++;
    return packed;
}

/* The planes are fresh memory, for which each store would otherwise wait. */
enum { BYTES_AHEAD = 1024 };

/* Most rows are whole words of open cells and walls. Those need no shifting, and once a dot has
 * been seen, only two of the sets. Returns how many bytes it took. */
WN_INLINE size_t scan_whole_words(sort_fn sort, const wn_legend *restrict legend,
                                  const uint8_t *restrict text, size_t count, bool has_dots,
                                  wn_bit_row *row) {
    uint64_t *restrict open = row->open + (row->length >> 6);
    uint64_t *restrict wall = row->wall + (row->length >> 6);
    uint64_t dots = 0;
    size_t words = 0;
    for (; words < count / 64 && !dots; words++) {
        masks in = sort(legend, text + 64 * words);
        if (~(in.of[WN_SET_OPEN] ^ in.of[WN_SET_WALL])) break;
        wn_fetch_ahead(open + words, BYTES_AHEAD);
        wn_fetch_ahead(wall + words, BYTES_AHEAD);
        if (!has_dots) dots = in.of[WN_SET_DOT];
        open[words] = in.of[WN_SET_OPEN];
        wall[words] = in.of[WN_SET_WALL];
    }
    open[words] = wall[words] = 0;
    row->length += 64 * (int64_t)words;
    row->has_dots |= dots != 0;
    return 64 * words;
}

WN_INLINE size_t scan(sort_fn sort, const wn_legend *restrict legend, const uint8_t *restrict text,
                      size_t count, bool squeeze, wn_bit_row *row) {
    size_t at = 0;
    if (row->length % 64 == 0 && !row->has_dots)
        at = scan_whole_words(sort, legend, text, count, false, row);
    if (row->length % 64 == 0 && row->has_dots)
        at += scan_whole_words(sort, legend, text + at, count - at, true, row);
    uint64_t *restrict open_word = row->open + (row->length >> 6);
    uint64_t *restrict wall_word = row->wall + (row->length >> 6);
    int shift = (int)(row->length & 63);
    uint64_t last_open = *open_word; /* the words being filled stay in registers */
    uint64_t last_wall = *wall_word;
    uint64_t dots = 0;
    uint64_t blanks = 0;
    for (int taken = 64; taken == 64; at += (size_t)taken) {
        masks in = sort(legend, text + at);
        uint64_t used = UINT64_MAX;
        if (WN_UNLIKELY(~in.of[WN_SET_SIMPLE] || count - at < 64)) {
            taken = wn_lowest_bit(~(in.of[WN_SET_SIMPLE] & wn_low_bits((int64_t)(count - at))));
            used = (UINT64_C(1) << taken) - 1;
        }
        uint64_t open = in.of[WN_SET_OPEN] & used;
        uint64_t wall = in.of[WN_SET_WALL] & used;
        int cells = taken;
        dots |= in.of[WN_SET_DOT] & used;
        if (squeeze && WN_UNLIKELY(open & wall)) {
            uint64_t keep = used & ~(open & wall);
            open = squeeze_bits(open, keep);
            wall = squeeze_bits(wall, keep);
            cells = wn_popcount(keep);
        }
        blanks |= open & wall;
        last_open |= open << shift;
        last_wall |= wall << shift;
        if (WN_LIKELY(shift + cells >= 64)) {
            *open_word++ = last_open;
            *wall_word++ = last_wall;
            last_open = open >> 1 >> (63 - shift);
            last_wall = wall >> 1 >> (63 - shift);
        }
        shift = (shift + cells) & 63;
    }
    *open_word = last_open;
    *wall_word = last_wall;
    row->length = (open_word - row->open) * 64 + shift;
    row->has_dots |= dots != 0;
    row->has_blanks |= blanks != 0;
    return at;
}

#if HAS_NEON
/* One bit for each of 64 bytes that are all ones or all zeros. */
WN_INLINE uint64_t gather_neon(const uint8x16_t *bytes) {
    const uint8x16_t weights = vreinterpretq_u8_u64(vdupq_n_u64(UINT64_C(0x8040201008040201)));
    uint8x16_t low = vpaddq_u8(vandq_u8(bytes[0], weights), vandq_u8(bytes[1], weights));
    uint8x16_t high = vpaddq_u8(vandq_u8(bytes[2], weights), vandq_u8(bytes[3], weights));
    uint8x16_t all = vpaddq_u8(low, high);
    return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(all, all)), 0);
}

WN_INLINE masks sort_portable(const wn_legend *legend, const uint8_t *text) {
    masks in;
#pragma GCC unroll 4
    for (int set = 0; set < WN_SETS; set++) {
        uint8x16_t found[4];
#pragma GCC unroll 4
        for (int part = 0; part < 4; part++) {
            uint8x16_t bytes = vld1q_u8(text + 16 * part);
            uint8x16_t bits = vshlq_u8(vdupq_n_u8(1), vreinterpretq_s8_u8(vshrq_n_u8(bytes, 4)));
            uint8x16_t low_halves = vandq_u8(bytes, vdupq_n_u8(15));
            found[part] = vtstq_u8(vqtbl1q_u8(vld1q_u8(legend->nibbles[set]), low_halves), bits);
        }
        in.of[set] = gather_neon(found);
    }
    return in;
}
#else
/* Each set has a lane of 16 bits in one word, so a byte costs one look-up and one addition. */
WN_INLINE masks sort_portable(const wn_legend *legend, const uint8_t *text) {
    masks in = {{0}};
    for (int first = 0; first < 64; first += 16) {
        uint64_t lanes = 0;
#pragma GCC unroll 16
        for (int i = 15; i >= 0; i--) lanes = 2 * lanes + legend->lanes[text[first + i]];
#pragma GCC unroll 4
        for (int set = 0; set < WN_SETS; set++) in.of[set] |= (lanes >> 16 * set & 0xffff) << first;
        if ((lanes >> 16 * WN_SET_SIMPLE & 0xffff) != 0xffff) break;
    }
    return in;
}
#endif

static size_t scan_portable(const wn_legend *legend, const uint8_t *text, size_t count,
                            bool squeeze, wn_bit_row *row) {
    return scan(sort_portable, legend, text, count, squeeze, row);
}

#if WN_X86
static const uint8_t bit_of_half[16] = {1, 2, 4, 8, 16, 32, 64, 128};

WN_AVX2 WN_INLINE __m256i look_up_avx2(const uint8_t *table, __m256i index) {
    __m128i entries = _mm_loadu_si128((const void *)table);
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(entries), index);
}

WN_AVX2 WN_INLINE masks sort_avx2(const wn_legend *legend, const uint8_t *text) {
    masks in = {{0}};
#pragma GCC unroll 2
    for (int first = 0; first < 64; first += 32) {
        __m256i bytes = _mm256_loadu_si256((const void *)(text + first));
        __m256i halves = _mm256_and_si256(_mm256_srli_epi16(bytes, 4), _mm256_set1_epi8(7));
        __m256i bits = look_up_avx2(bit_of_half, halves);
#pragma GCC unroll 4
        for (int set = 0; set < WN_SETS; set++) {
            __m256i found = _mm256_and_si256(look_up_avx2(legend->nibbles[set], bytes), bits);
            in.of[set] |= (uint64_t)(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(found, bits))
                          << first;
        }
    }
    return in;
}

WN_AVX2 static size_t scan_avx2(const wn_legend *restrict legend, const uint8_t *text, size_t count,
                                bool squeeze, wn_bit_row *row) {
    return squeeze ? scan(sort_avx2, legend, text, count, true, row)
                   : scan(sort_avx2, legend, text, count, false, row);
}

WN_AVX512 WN_INLINE __m512i look_up_avx512(const uint8_t *table, __m512i index) {
    return _mm512_shuffle_epi8(_mm512_broadcast_i32x4(_mm_loadu_si128((const void *)table)), index);
}

WN_AVX512 WN_INLINE masks sort_avx512(const wn_legend *legend, const uint8_t *text) {
    __m512i bytes = _mm512_loadu_si512(text);
    __m512i halves = _mm512_and_si512(_mm512_srli_epi16(bytes, 4), _mm512_set1_epi8(7));
    __m512i bits = look_up_avx512(bit_of_half, halves);
    masks in;
#pragma GCC unroll 4
    for (int set = 0; set < WN_SETS; set++)
        in.of[set] = _mm512_test_epi8_mask(look_up_avx512(legend->nibbles[set], bytes), bits);
    return in;
}

WN_AVX512 static size_t scan_avx512(const wn_legend *restrict legend, const uint8_t *text,
                                    size_t count, bool squeeze, wn_bit_row *row) {
    return squeeze ? scan(sort_avx512, legend, text, count, true, row)
                   : scan(sort_avx512, legend, text, count, false, row);
}
#endif

size_t wn_scan(const wn_legend *legend, const uint8_t *text, size_t count, bool squeeze,
               wn_bit_row *row) {
    WN_ASSERT(!((row->open[row->length / 64] | row->wall[row->length / 64]) >> row->length % 64));
    return WN_BY_LEVEL(legend->cpu, scan)(legend, text, count, squeeze, row);
}
