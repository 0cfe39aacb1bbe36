#include "exact/count/product.h"

#include <string.h>

enum { BASE = 1000000000, DECIMALS = 9, MOST_PENDING_DIGITS = 16 };

static uint32_t *term_of(const wn_polynomial *polynomial, size_t term) {
    return polynomial->digits + term * polynomial->stride;
}

static size_t digits_in(const uint32_t *number, size_t most) {
    while (most && !number[most - 1]) most--;
    return most;
}

/* Makes it `terms` zeros, in the block that it has. */
static bool reset(wn_polynomial *polynomial, wn_run *run, size_t terms, size_t stride) {
    size_t size = terms > SIZE_MAX / stride ? SIZE_MAX : terms * stride;
    uint32_t *digits =
        wn_grow(run, polynomial->digits, &polynomial->capacity, size, sizeof *digits);
    if (!digits) return false;
    *polynomial = (wn_polynomial){digits, terms, stride, 0, polynomial->capacity};
    for (size_t term = 0; term < terms; term++) {
        if (!wn_spend(run, 1 + stride / 8)) return false;
        memset(term_of(polynomial, term), 0, stride * sizeof *digits);
    }
    return true;
}

static bool set_to_one(wn_polynomial *polynomial, wn_run *run) {
    if (!reset(polynomial, run, 1, 1)) return false;
    polynomial->digits[0] = 1;
    polynomial->width = 1;
    return true;
}

/* sum += number * digit. There must be room for the carry. */
static void add_multiple(uint32_t *sum, const uint32_t *number, size_t width, uint64_t digit) {
    uint64_t carry = 0;
    for (size_t i = 0; i < width || carry; i++) {
        carry += sum[i] + (i < width ? number[i] * digit : 0);
        sum[i] = (uint32_t)(carry % BASE);
        carry /= BASE;
    }
}

/* target *= factor. A term is a sum of fewer than BASE products, so one more digit holds it. */
static bool multiply(wn_product *product, wn_run *run, wn_polynomial *target,
                     const wn_polynomial *factor) {
    wn_polynomial *result = &product->spare;
    size_t terms = (size_t)wn_min(target->terms + factor->terms - 1, product->most_terms);
    if (!reset(result, run, terms, target->width + factor->width + 1)) return false;
    for (size_t i = 0; i < factor->terms; i++)
        for (size_t place = 0; place < factor->width; place++) {
            uint32_t digit = term_of(factor, i)[place];
            for (size_t k = 0; digit && k < target->terms && i + k < terms; k++) {
                if (!wn_spend(run, 1 + target->width)) return false;
                add_multiple(term_of(result, i + k) + place, term_of(target, k), target->width,
                             digit);
            }
        }
    for (size_t k = 0; k < terms; k++)
        result->width =
            (size_t)wn_max(result->width, digits_in(term_of(result, k), result->stride));
    wn_polynomial old = *target;
    *target = *result;
    *result = old;
    return true;
}

/* Divides by BASE, half a limb at a time, and returns the remainder. */
static uint32_t take_digit(uint64_t *number, size_t width) {
    uint64_t remainder = 0;
    for (size_t i = width; i--;) {
        uint64_t high = remainder << 32 | number[i] >> 32;
        uint64_t low = high % BASE << 32 | (number[i] & UINT32_MAX);
        number[i] = high / BASE << 32 | low / BASE;
        remainder = low % BASE;
    }
    return (uint32_t)remainder;
}

/* A limb is under 20 decimals. */
static bool convert(wn_polynomial *to, wn_run *run, const wn_numbers *from, size_t first,
                    size_t terms) {
    if (!reset(to, run, terms, from->width * 20 / DECIMALS + 1)) return false;
    for (size_t term = 0; term < terms; term++) {
        uint64_t *number = wn_number(from, first + term);
        size_t width = from->width, digits = 0;
        for (;;) {
            while (width && !number[width - 1]) width--;
            if (!wn_spend(run, 1 + 2 * width)) return false;
            if (!width) break;
            term_of(to, term)[digits++] = take_digit(number, width);
        }
        to->width = (size_t)wn_max(to->width, digits);
    }
    return true;
}

bool wn_product_begin(wn_product *product, wn_run *run, size_t most_terms) {
    *product = (wn_product){.most_terms = most_terms};
    return set_to_one(&product->total, run) && set_to_one(&product->pending, run) &&
           set_to_one(&product->factor, run) && set_to_one(&product->spare, run);
}

bool wn_product_multiply(wn_product *product, wn_run *run, wn_counts result) {
    const wn_numbers *numbers = &result.numbers;
    size_t first = 0, end = numbers->count;
    WN_ASSERT(!wn_number_is_zero(numbers->limbs, numbers->count * numbers->width));
    while (wn_number_is_zero(wn_number(numbers, first), numbers->width)) first++;
    while (wn_number_is_zero(wn_number(numbers, end - 1), numbers->width)) end--;
    product->least_moves += result.least_moves + 2 * (int64_t)first;
    size_t terms = (size_t)wn_min(end - first, product->most_terms);
    if (!convert(&product->factor, run, numbers, first, terms)) return false;
    if (terms > 1) return multiply(product, run, &product->total, &product->factor);
    return multiply(product, run, &product->pending, &product->factor) &&
           (product->pending.width < MOST_PENDING_DIGITS || wn_product_end(product, run));
}

bool wn_product_end(wn_product *product, wn_run *run) {
    return multiply(product, run, &product->total, &product->pending) &&
           set_to_one(&product->pending, run);
}

char *wn_product_text(wn_product *product, size_t first, size_t end, wn_run *run, wn_heap *heap) {
    const wn_polynomial *total = &product->total;
    if (!reset(&product->spare, run, 1, total->width + 1)) return NULL;
    uint32_t *sum = product->spare.digits;
    for (size_t term = first; term < end && term < total->terms; term++) {
        if (!wn_spend(run, total->width)) return NULL;
        add_multiple(sum, term_of(total, term), total->width, 1);
    }
    size_t digits = (size_t)wn_max(1, digits_in(sum, total->width + 1));
    size_t length = (digits - 1) * DECIMALS + 1;
    for (uint32_t top = sum[digits - 1]; top >= 10; top /= 10) length++;
    char *text = wn_run_require(run, heap, wn_heap_take(heap, length + 1, 1));
    if (!text) return NULL;
    text[length] = '\0';
    for (size_t i = 0; i < length; i++) {
        text[length - 1 - i] = (char)('0' + sum[i / DECIMALS] % 10);
        sum[i / DECIMALS] /= 10;
    }
    return text;
}

char *wn_number_text(wn_run *run, const uint64_t *number, size_t width, wn_heap *heap) {
    wn_product product = {0};
    wn_numbers copy;
    if (!wn_numbers_make(&copy, run, 1, width)) return NULL;
    memcpy(copy.limbs, number, width * sizeof *number);
    char *text = convert(&product.total, run, &copy, 0, 1)
                     ? wn_product_text(&product, 0, 1, run, heap)
                     : NULL;
    wn_release(run, copy.limbs);
    wn_release(run, product.total.digits);
    wn_release(run, product.spare.digits);
    return text;
}
