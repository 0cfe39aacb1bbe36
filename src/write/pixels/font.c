/* Letters, through stb_truetype, from the font file that the build embeds. The file lies among the
 * program's constants, so the system reads only those pages of it that a picture needs. */
#include "write/pixels/font.h"

#include <setjmp.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

__asm__(".pushsection .rodata\n"
        ".globl wn_font_file, wn_font_end\n"
        ".hidden wn_font_file, wn_font_end\n"
        "wn_font_file: .incbin \"" WN_FONT_PATH "\"\n"
        "wn_font_end: .popsection");
extern __attribute__((visibility("hidden"))) const unsigned char wn_font_file[], wn_font_end[];

/* The pages that a letter was read from count against a process's memory limit, and each Chinese
 * letter lies on others. The system reads them again if they are needed. */
static void drop_font_pages(void) {
#ifdef __linux__
    enum { LARGEST_PAGE = 64 << 10 };
    const unsigned char *first = wn_font_file + -(uintptr_t)wn_font_file % LARGEST_PAGE;
    intptr_t size = (intptr_t)wn_font_end - (intptr_t)first;
    if (size > 0) (void)madvise((void *)first, size / LARGEST_PAGE * LARGEST_PAGE, MADV_DONTNEED);
#endif
}

typedef struct font_memory {
    wn_heap *heap;
    jmp_buf on_failure;
} font_memory;

/* stb_truetype does not check all its allocations, so one that fails must not return. */
static void *take(font_memory *memory, size_t size) {
    void *block = wn_heap_take(memory->heap, size, 1);
    if (!block) longjmp(memory->on_failure, 1);
    return block;
}

#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#define STBTT_assert(condition) ((void)0)
#define STBTT_malloc(size, memory) take(memory, size)
#define STBTT_free(block, memory) wn_heap_release(((font_memory *)(memory))->heap, block)
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_truetype.h>

/* In the font's own units. */
static int advance_of(const stbtt_fontinfo *font, uint32_t letter) {
    int advance = 0;
    stbtt_GetCodepointHMetrics(font, (int)letter, &advance, NULL);
    return advance;
}

/* The font has one weight. Bold is each letter struck again a little to its right. */
static void rasterise(const stbtt_fontinfo *font, const wn_primitive *text, double scale,
                      wn_cover_fn cover, void *context) {
    wn_text_style style = text->text.style;
    float unit = stbtt_ScaleForMappingEmToPixels(font, (float)(style.size * scale));
    double extra = style.bold ? style.size * scale / 22 : 0, width = 0;
    for (const char *rest = text->text.words; *rest;)
        width += (double)unit * advance_of(font, wn_next_letter(&rest)) + extra;
    double x = text->box.x * scale;
    if (style.align != WN_ALIGN_LEFT) x -= style.align == WN_ALIGN_RIGHT ? width : width / 2;
    int64_t baseline = llround(text->box.y * scale);
    for (const char *rest = text->text.words; *rest;) {
        uint32_t letter = wn_next_letter(&rest);
        for (int strike = 0; strike <= style.bold; strike++) {
            double at = x + strike * extra;
            int cols = 0, rows = 0, left = 0, top = 0;
            uint8_t *glyph =
                stbtt_GetCodepointBitmapSubpixel(font, unit, unit, (float)(at - floor(at)), 0,
                                                 (int)letter, &cols, &rows, &left, &top);
            for (int i = 0; i < rows * cols; i++)
                if (glyph[i])
                    cover(context, (int64_t)floor(at) + left + i % cols, baseline + top + i / cols,
                          glyph[i]);
            stbtt_FreeBitmap(glyph, font->userdata);
        }
        x += (double)unit * advance_of(font, letter) + extra;
        if (letter > 0x7f) drop_font_pages();
    }
}

bool wn_rasterise_text(wn_heap *heap, const wn_primitive *text, double scale, wn_cover_fn cover,
                       void *context) {
    WN_ASSERT(text->kind == WN_PRIMITIVE_TEXT);
    font_memory memory = {.heap = heap};
    stbtt_fontinfo font = {.userdata = &memory};
    if (setjmp(memory.on_failure)) return false;
    int offset = stbtt_GetFontOffsetForIndex(wn_font_file, 0);
    if (offset >= 0 && stbtt_InitFont(&font, wn_font_file, offset))
        rasterise(&font, text, scale, cover, context);
    return true;
}
