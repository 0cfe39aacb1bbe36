/* Vectors of 128 bits, which the compiler maps to SSE2, NEON, WebAssembly's or plain words. */
#include "shortest/plain/kernels.h"

#ifdef __SSE2__
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

#define KERNEL(name) name##_portable
#define TARGET

typedef uint32_t part __attribute__((vector_size(16), may_alias));
enum { PARTS = 4 };

WN_INLINE part lanes_above(part a, part b) { return (part){a[3], b[0], b[1], b[2]}; }
WN_INLINE part lanes_below(part a, part b) { return (part){a[1], a[2], a[3], b[0]}; }

WN_INLINE uint64_t bytes_shared(part a, part b) {
#ifdef __SSE2__
    return (uint16_t)~_mm_movemask_epi8(_mm_cmpeq_epi8((__m128i)(a & b), _mm_setzero_si128()));
#elif defined(__wasm_simd128__)
    return wasm_i8x16_bitmask(wasm_i8x16_ne((v128_t)(a & b), wasm_i8x16_splat(0)));
#else
    part tops = ((((a & b) & 0x7f7f7f7f) + 0x7f7f7f7f) | (a & b)) & 0x80808080;
    part nibbles = tops * 0x00204081 >> 28;
    return nibbles[0] | nibbles[1] << 4 | nibbles[2] << 8 | nibbles[3] << 12;
#endif
}

WN_INLINE bool is_empty(part a) {
    typedef uint64_t words __attribute__((vector_size(16)));
    return !(((words)a)[0] | ((words)a)[1]);
}

#include "shortest/plain/kernel_body.h"
