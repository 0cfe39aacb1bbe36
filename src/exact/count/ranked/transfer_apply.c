#include "exact/count/ranked/ranked.h"

/* So many prefixes go through each operation together: few enough to stay in the cache, and enough
 * for the branches to be predicted. */
enum { BATCH = 32 };

WN_INLINE void apply(wn_action action, uint64_t *restrict a, uint64_t *restrict b, size_t width,
                     uint64_t keep_left, uint64_t keep_right) {
    if (action == WN_PASS || action == WN_JOIN) wn_number_add(b, a, width);
    for (size_t k = 0; k < width; k++) {
        if (action == WN_PASS) {
            a[k] = b[k] & keep_left;
            b[k] &= keep_right;
        } else if (action == WN_BEGIN) {
            b[k] = a[k] & keep_left & keep_right;
        } else {
            a[k] = 0;
        }
    }
}

typedef struct batch {
    uint64_t *limbs;
    const uint32_t *prefixes;
    size_t count;
    uint64_t keep_left, keep_right;
} batch;

WN_INLINE void apply_to_batch(wn_action action, wn_operation operation, batch on, size_t width) {
    for (size_t i = 0; i < on.count; i++) {
        uint64_t *a = on.limbs + ((size_t)on.prefixes[i] + operation.a) * width;
        uint64_t *b = on.limbs + ((size_t)on.prefixes[i] + operation.b) * width;
        for (size_t k = 0; k < operation.length * width; k += width)
            apply(action, a + k, b + k, width, on.keep_left, on.keep_right);
    }
}

WN_INLINE bool run_batch(const wn_prefix_group *group, batch on, size_t width, wn_run *run) {
    for (size_t i = 0; i < group->operations.count; i++) {
        wn_operation operation = group->operations.items[i];
        if (!wn_spend(run, 1 + on.count * operation.length * width / 4)) return false;
        switch (operation.action) {
        case WN_PASS: apply_to_batch(WN_PASS, operation, on, width); break;
        case WN_BEGIN: apply_to_batch(WN_BEGIN, operation, on, width); break;
        case WN_JOIN: apply_to_batch(WN_JOIN, operation, on, width); break;
        case WN_DROP: apply_to_batch(WN_DROP, operation, on, width); break;
        }
    }
    return true;
}

/* The usual widths get loops of their own. */
static bool run_batch_of_width(const wn_prefix_group *group, batch on, size_t width, wn_run *run) {
    switch (width) {
    case 1: return run_batch(group, on, 1, run);
    case 2: return run_batch(group, on, 2, run);
    case 3: return run_batch(group, on, 3, run);
    case 4: return run_batch(group, on, 4, run);
    default: return run_batch(group, on, width, run);
    }
}

bool wn_transfer_apply(const wn_transfer *transfer, unsigned outputs, wn_numbers *counts,
                       wn_run *run) {
    batch on = {.limbs = counts->limbs,
                .keep_left = outputs & 1 ? UINT64_MAX : 0,
                .keep_right = outputs & 2 ? UINT64_MAX : 0};
    for (size_t depth = 0; depth < WN_COUNT_OF(transfer->groups); depth++)
        for (size_t ends = 0; ends < WN_COUNT_OF(transfer->groups[0]); ends++) {
            const wn_prefix_group *group = &transfer->groups[depth][ends];
            for (size_t first = 0; first < group->prefixes.count; first += BATCH) {
                on.prefixes = group->prefixes.items + first;
                on.count = (size_t)wn_min(BATCH, group->prefixes.count - first);
                if (!run_batch_of_width(group, on, counts->width, run)) return false;
            }
        }
    static const uint32_t no_prefix = 0;
    on.prefixes = &no_prefix;
    on.count = 1;
    return run_batch_of_width(&transfer->leftwards, on, counts->width, run);
}
