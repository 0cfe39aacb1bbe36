#include "shortest/plain/kernels.h"

#if WN_X86
#include <immintrin.h>

#define KERNEL(name) name##_avx512
#define TARGET WN_AVX512

typedef uint32_t part __attribute__((vector_size(64), may_alias));
enum { PARTS = 1 };

WN_INLINE TARGET part lanes_above(part a, part b) {
    return (part)_mm512_alignr_epi32((__m512i)b, (__m512i)a, 15);
}

WN_INLINE TARGET part lanes_below(part a, part b) {
    return (part)_mm512_alignr_epi32((__m512i)b, (__m512i)a, 1);
}

WN_INLINE TARGET bool is_empty(part a) { return !_mm512_test_epi32_mask((__m512i)a, (__m512i)a); }

WN_INLINE TARGET uint64_t bytes_shared(part a, part b) {
    return _mm512_test_epi8_mask((__m512i)a, (__m512i)b);
}

#include "shortest/plain/kernel_body.h"
#endif
