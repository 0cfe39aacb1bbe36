/* Chooses vector instructions at run time.
 *
 * Write a kernel once as a WN_INLINE function, wrap it in one function for each level, marked
 * WN_AVX2 or WN_AVX512 under `#if WN_X86`, and pick the wrapper with WN_BY_LEVEL. */
#pragma once

typedef enum wn_cpu { WN_CPU_PORTABLE, WN_CPU_AVX2, WN_CPU_AVX512 } wn_cpu;

#ifdef __x86_64__
#define WN_X86 1
#define WN_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#define WN_AVX512                                                                                  \
    __attribute__((target("avx512f,avx512bw,avx512dq,avx512vl,avx2,bmi,bmi2,lzcnt,popcnt")))
/* name_portable, name_avx2 or name_avx512. */
#define WN_BY_LEVEL(level, name)                                                                   \
    ((level) == WN_CPU_AVX512 ? name##_avx512                                                      \
                              : ((level) == WN_CPU_AVX2 ? name##_avx2 : name##_portable))
#else
#define WN_X86 0
#define WN_BY_LEVEL(level, name) ((void)(level), name##_portable)
#endif

/* The best level that this processor has. */
wn_cpu wn_cpu_best(void);

/* The same, or the lower one that WEND_CPU names. It reads the environment, so ask once an object.
 */
wn_cpu wn_cpu_level(void);

const char *wn_cpu_name(wn_cpu level);
