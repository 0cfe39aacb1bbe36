#include "base/cpu.h"

#include <stdlib.h>
#include <string.h>

#include "wend/common.h"

#if WN_X86 && __has_include(<sys/platform/x86.h>)
#include <sys/platform/x86.h>
/* The C library has already asked the processor. Asking again traps in a virtual machine. */
#define HAS(libc_name, compiler_name) is_active(x86_cpu_##libc_name)

/* CPU_FEATURE_ACTIVE shifts a signed 1 by 31 for AVX512VL, which is undefined. */
static bool is_active(unsigned feature) {
    const struct cpuid_feature *leaf = __x86_get_cpuid_feature_leaf(feature / 128);
    return leaf->active_array[feature / 32 % 4] >> feature % 32 & 1;
}
#elif WN_X86
#define HAS(libc_name, compiler_name) __builtin_cpu_supports(compiler_name)
#else
#define HAS(libc_name, compiler_name) false
#endif

wn_cpu wn_cpu_best(void) {
    if (!(HAS(AVX2, "avx2") && HAS(BMI1, "bmi") && HAS(BMI2, "bmi2"))) return WN_CPU_PORTABLE;
    bool wide = HAS(AVX512F, "avx512f") && HAS(AVX512BW, "avx512bw") && HAS(AVX512DQ, "avx512dq");
    return wide && HAS(AVX512VL, "avx512vl") ? WN_CPU_AVX512 : WN_CPU_AVX2;
}

wn_cpu wn_cpu_level(void) {
    wn_cpu best = wn_cpu_best();
    const char *forced = getenv("WEND_CPU");
    for (wn_cpu level = WN_CPU_PORTABLE; forced && level < best; level++)
        if (strcmp(forced, wn_cpu_name(level)) == 0) return level;
    return best;
}

const char *wn_cpu_name(wn_cpu level) {
    static const char *const names[] = {"portable", "avx2", "avx512"};
    return names[level];
}

const char *wend_cpu_level(void) { return wn_cpu_name(wn_cpu_level()); }
