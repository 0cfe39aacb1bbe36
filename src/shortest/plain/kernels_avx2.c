#include "shortest/plain/kernels.h"

#if WN_X86
#include <immintrin.h>

#define KERNEL(name) name##_avx2
#define TARGET WN_AVX2

typedef uint32_t part __attribute__((vector_size(32), may_alias));
enum { PARTS = 2 };

/* The upper half of a, then the lower half of b. */
WN_INLINE TARGET __m256i middle(part a, part b) {
    return _mm256_permute2x128_si256((__m256i)a, (__m256i)b, 0x21);
}

WN_INLINE TARGET part lanes_above(part a, part b) {
    return (part)_mm256_alignr_epi8((__m256i)b, middle(a, b), 12);
}

WN_INLINE TARGET part lanes_below(part a, part b) {
    return (part)_mm256_alignr_epi8(middle(a, b), (__m256i)a, 4);
}

WN_INLINE TARGET bool is_empty(part a) { return _mm256_testz_si256((__m256i)a, (__m256i)a); }

WN_INLINE TARGET uint64_t bytes_shared(part a, part b) {
    __m256i unshared = _mm256_cmpeq_epi8((__m256i)(a & b), _mm256_setzero_si256());
    return (uint32_t)~_mm256_movemask_epi8(unshared);
}

#include "shortest/plain/kernel_body.h"
#endif
