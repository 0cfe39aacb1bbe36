#include "write/picture/font.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

/* Glyphs are drawn on a grid of EM units to the type's size, with y upwards, as the path of the
 * pen's centre: capitals span 0 to 66, and small letters 0 to 46. A path is made of
 *
 *   M x y             lift the pen to there
 *   L x y ...         straight lines
 *   H x y, V x y      a quarter of an ellipse, setting out horizontally or vertically
 *   C x y x y x y     a cubic curve */
enum { EM = 102, SPACING = 19, BOLD_SPACING = 22, WEIGHT = 8, BOLD_WEIGHT = 12, CURVE_PIECES = 8 };

typedef struct glyph {
    int width;
    const char *path;
} glyph;

static const glyph missing = {40, "M0 0 L0 66 40 66 40 0 0 0"};
static const glyph glyphs[128] = {
    [' '] = {9, ""},
    ['!'] = {4, "M2 66 L2 20 M2 2 L2 0"},
    ['"'] = {16, "M0 68 L0 50 M16 68 L16 50"},
    ['#'] = {50, "M20 66 L10 0 M40 66 L30 0 M3 45 L50 45 M0 21 L47 21"},
    ['$'] = {38, "M19 76 L19 -10 M36 57 C26 67 1 65 1 49 C1 31 38 37 38 17 C38 0 10 -2 0 10"},
    ['%'] = {66,
             "M0 51 V12 67 H24 51 V12 35 H0 51 M42 15 V54 31 H66 15 V54 -1 H42 15 M52 66 L14 0"},
    ['&'] = {50, "M50 0 L14 43 C4 55 11 67 22 67 C36 67 40 51 22 41 C-10 24 -2 -1 20 -1 C36 -1 46 "
                 "12 48 30"},
    ['\''] = {0, "M0 68 L0 50"},
    ['('] = {16, "M16 72 C-4 48 -4 8 16 -16"},
    [')'] = {16, "M0 72 C20 48 20 8 0 -16"},
    ['*'] = {29, "M15 70 L15 38 M1 62 L29 46 M1 46 L29 62"},
    ['+'] = {42, "M0 28 L42 28 M21 49 L21 7"},
    [','] = {5, "M5 3 L0 -14"},
    ['-'] = {20, "M0 26 L20 26"},
    ['.'] = {5, "M2 2 L2 0 3 0 3 2 2 2"},
    ['/'] = {24, "M24 70 L0 -8"},
    ['0'] = {38, "M0 33 V19 67 H38 33 V19 -1 H0 33"},
    ['1'] = {38, "M4 54 L22 66 22 0 M4 0 L38 0"},
    ['2'] = {38, "M1 57 C5 64 11 67 19 67 H37 50 C37 34 16 22 1 0 L38 0"},
    ['3'] = {38, "M2 60 C6 65 12 67 18 67 H36 51 V14 35 H38 17 V18 -1 C11 -1 4 1 0 7"},
    ['4'] = {38, "M30 0 L30 66 -2 18 40 18"},
    ['5'] = {38, "M35 66 L6 66 3 37 C8 40 12 42 18 42 H38 21 V17 -1 C10 -1 4 1 0 6"},
    ['6'] = {38, "M34 63 C31 66 27 67 22 67 H0 28 V19 -1 H38 20 V20 41 H0 22"},
    ['7'] = {38, "M0 66 L38 66 12 0"},
    ['8'] = {38, "M2 51 V19 67 H36 51 V19 35 H2 51 M0 17 V19 35 H38 17 V19 -1 H0 17"},
    ['9'] = {38, "M4 3 C7 0 11 -1 16 -1 H38 38 V19 67 H0 46 V18 25 H38 44"},
    [':'] = {5, "M2 2 L2 0 3 0 3 2 2 2 M2 43 L2 41 3 41 3 43 2 43"},
    [';'] = {5, "M5 3 L0 -14 M4 43 L4 41 5 41 5 43 4 43"},
    ['<'] = {40, "M40 48 L0 28 40 8"},
    ['='] = {42, "M0 39 L42 39 M0 17 L42 17"},
    ['>'] = {40, "M0 48 L40 28 0 8"},
    ['?'] = {33, "M0 59 C8 71 33 69 33 52 C33 38 15 37 15 21 M15 2 L15 0"},
    ['@'] = {72, "M50 44 L50 18 V59 8 H72 30 V37 65 H0 27 V37 -12 L48 -11 M50 26 V35 44 H21 26 V35 "
                 "8 H50 26"},
    ['A'] = {52, "M-2 0 L25 66 52 0 M7 20 L43 20"},
    ['B'] = {43, "M0 35 L22 35 H43 18 V22 0 L0 0 0 66 21 66 H40 51 V21 35"},
    ['C'] = {49, "M49 58 C44 64 37 67 29 67 H0 33 V29 -1 C37 -1 44 2 49 8"},
    ['D'] = {50, "M0 0 L0 66 18 66 H50 33 V18 0 L0 0"},
    ['E'] = {39, "M39 66 L0 66 0 0 39 0 M0 35 L36 35"},
    ['F'] = {37, "M37 66 L0 66 0 0 M0 34 L33 34"},
    ['G'] = {52, "M50 58 C45 64 38 67 29 67 H0 33 V29 -1 C38 -1 46 2 52 7 L52 31 32 31"},
    ['H'] = {47, "M0 0 L0 66 M47 0 L47 66 M0 35 L47 35"},
    ['I'] = {18, "M0 0 L18 0 M9 0 L9 66 M0 66 L18 66"},
    ['J'] = {28, "M28 66 L28 16 V12 -1 C7 -1 3 1 0 4"},
    ['K'] = {43, "M0 0 L0 66 M41 66 L0 25 M14 38 L43 0"},
    ['L'] = {36, "M0 66 L0 0 36 0"},
    ['M'] = {60, "M0 0 L0 66 30 10 60 66 60 0"},
    ['N'] = {47, "M0 0 L0 66 47 0 47 66"},
    ['O'] = {56, "M0 33 V28 67 H56 33 V28 -1 H0 33"},
    ['P'] = {41, "M0 0 L0 66 20 66 H41 47 V20 28 L0 28"},
    ['Q'] = {56, "M0 33 V28 67 H56 33 V28 -1 H0 33 M34 14 L54 -10"},
    ['R'] = {43, "M0 0 L0 66 20 66 H41 48 V20 30 L0 30 M22 30 L43 0"},
    ['S'] = {42, "M39 60 C34 65 28 67 21 67 H1 50 C1 30 42 38 42 17 V20 -1 C12 -1 5 2 0 7"},
    ['T'] = {46, "M-2 66 L46 66 M22 66 L22 0"},
    ['U'] = {46, "M0 66 L0 23 V23 -1 H46 23 L46 66"},
    ['V'] = {50, "M-2 66 L24 0 50 66"},
    ['W'] = {75, "M-1 66 L17 0 37 64 57 0 75 66"},
    ['X'] = {46, "M0 0 L46 66 M0 66 L46 0"},
    ['Y'] = {46, "M-2 66 L22 29 46 66 M22 29 L22 0"},
    ['Z'] = {45, "M1 66 L44 66 0 0 45 0"},
    ['['] = {16, "M16 72 L0 72 0 -16 16 -16"},
    ['\\'] = {24, "M0 70 L24 -8"},
    [']'] = {16, "M0 72 L16 72 16 -16 0 -16"},
    ['^'] = {36, "M0 42 L18 66 36 42"},
    ['_'] = {38, "M-4 -16 L38 -16"},
    ['`'] = {12, "M0 72 L12 58"},
    ['a'] = {36, "M3 41 C7 45 12 47 19 47 H36 30 L36 0 M36 26 L19 26 H0 12 V15 -1 H36 18"},
    ['b'] = {39, "M0 70 L0 0 M0 23 V20 47 H39 23 V20 -1 H0 23"},
    ['c'] = {35, "M35 41 C31 45 27 47 21 47 H0 23 V21 -1 C27 -1 31 1 35 5"},
    ['d'] = {39, "M39 70 L39 0 M39 23 V19 47 H0 23 V19 -1 H39 23"},
    ['e'] = {39, "M0 24 L39 24 V20 47 H0 23 V21 -1 C27 -1 33 1 37 5"},
    ['f'] = {19, "M7 0 L7 57 V20 70 L23 70 M-2 46 L21 46"},
    ['g'] = {39, "M39 46 L39 -2 V19 -22 C12 -22 7 -20 3 -17 M39 24 V19 47 H0 24 V19 1 H39 24"},
    ['h'] = {36, "M0 70 L0 0 M0 26 V20 47 H36 29 L36 0"},
    ['i'] = {4, "M2 46 L2 0 M2 66 L2 68"},
    ['j'] = {6, "M6 46 L6 -10 V-4 -22 M6 66 L6 68"},
    ['k'] = {34, "M0 70 L0 0 M32 46 L0 17 M12 27 L34 0"},
    ['l'] = {10, "M1 70 L1 10 V10 0"},
    ['m'] = {62, "M0 46 L0 0 M0 28 V17 47 H31 30 L31 0 M31 28 V48 47 H62 30 L62 0"},
    ['n'] = {36, "M0 46 L0 0 M0 26 V20 47 H36 29 L36 0"},
    ['o'] = {40, "M0 23 V20 47 H40 23 V20 -1 H0 23"},
    ['p'] = {39, "M0 46 L0 -22 M0 23 V20 47 H39 23 V20 -1 H0 23"},
    ['q'] = {39, "M39 46 L39 -22 M39 23 V19 47 H0 23 V19 -1 H39 23"},
    ['r'] = {18, "M0 46 L0 0 M0 24 V21 47"},
    ['s'] = {33, "M31 42 C27 45 22 47 16 47 H1 35 C1 20 33 27 33 12 V16 -1 C10 -1 4 1 0 5"},
    ['t'] = {21, "M7 61 L7 12 V19 0 L23 0 M-2 46 L22 46"},
    ['u'] = {36, "M36 46 L36 0 M36 20 V16 -1 H0 17 L0 46"},
    ['v'] = {37, "M-1 46 L18 0 37 46"},
    ['w'] = {59, "M-1 46 L13 0 29 45 45 0 59 46"},
    ['x'] = {35, "M0 0 L35 46 M0 46 L35 0"},
    ['y'] = {37, "M-1 46 L18 0 M37 46 L14 -11 C11 -19 8 -22 1 -22"},
    ['z'] = {35, "M1 46 L34 46 0 0 35 0"},
    ['{'] = {22, "M22 72 H10 60 L10 40 V0 28 H10 16 L10 -4 V22 -16"},
    ['|'] = {4, "M2 72 L2 -20"},
    ['}'] = {22, "M0 72 H12 60 L12 40 V22 28 H12 16 L12 -4 V0 -16"},
    ['~'] = {42, "M0 25 C14 46 28 10 42 31"},
};

static const glyph *glyph_of(uint32_t letter) {
    return letter < WN_COUNT_OF(glyphs) && glyphs[letter].path ? &glyphs[letter] : &missing;
}

uint32_t wn_next_letter(const char **text) {
    size_t available = 1;
    while (available < 4 && (*text)[available]) available++;
    uint32_t letter = 0;
    size_t size = wn_utf8_decode(*text, available, &letter);
    *text += size ? size : 1;
    return size ? letter : '?';
}

static double advance(uint32_t letter, wn_type type) {
    return (glyph_of(letter)->width + (type.bold ? BOLD_SPACING : SPACING)) * type.size / EM;
}

double wn_letter_room(uint32_t letter, wn_type type) {
    /* Korean and Chinese letters are as wide as the type's size. */
    if (letter >= WN_COUNT_OF(glyphs)) return type.size;
    return advance(letter, type) * (type.bold ? 1.18 : 1.12);
}

double wn_text_room(const char *text, wn_type type) {
    double room = 0;
    while (*text) room += wn_letter_room(wn_next_letter(&text), type);
    return room;
}

double wn_stroke_width(wn_type type) { return (type.bold ? BOLD_WEIGHT : WEIGHT) * type.size / EM; }

typedef struct tracer {
    const char *path; /* what is left of it */
    wn_point origin;
    double unit;
    wn_point pen;
    wn_stroke_fn stroke;
    void *context;
} tracer;

static wn_point read_point(tracer *t) {
    char *rest = NULL;
    double x = (double)strtol(t->path, &rest, 10), y = (double)strtol(rest, &rest, 10);
    t->path = rest + strspn(rest, " ");
    return (wn_point){t->origin.x + x * t->unit, t->origin.y - y * t->unit};
}

static void line_to(tracer *t, wn_point to) {
    t->stroke(t->context, t->pen, to);
    t->pen = to;
}

static wn_point between(wn_point a, wn_point b, double share) {
    return (wn_point){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

static void curve_to(tracer *t, wn_point b, wn_point c, wn_point d) {
    wn_point a = t->pen;
    for (int piece = 1; piece <= CURVE_PIECES; piece++) {
        double s = (double)piece / CURVE_PIECES;
        wn_point middle = between(b, c, s);
        wn_point early = between(between(a, b, s), middle, s);
        line_to(t, between(early, between(middle, between(c, d, s), s), s));
    }
}

static void trace_glyph(tracer *t) {
    const double fullness = 0.59; /* a little squarer than a true ellipse */
    for (char command = 'M'; *t->path;) {
        if (*t->path >= 'A') command = *t->path++;
        wn_point point = read_point(t);
        if (command == 'M') {
            t->pen = point;
        } else if (command == 'L') {
            line_to(t, point);
        } else if (command == 'C') {
            wn_point second = read_point(t);
            curve_to(t, point, second, read_point(t));
        } else {
            wn_point corner =
                command == 'H' ? (wn_point){point.x, t->pen.y} : (wn_point){t->pen.x, point.y};
            curve_to(t, between(t->pen, corner, fullness), between(point, corner, fullness), point);
        }
    }
}

void wn_trace_text(const char *text, wn_type type, wn_point at, wn_stroke_fn stroke,
                   void *context) {
    double width = 0;
    for (const char *rest = text; *rest;) width += advance(wn_next_letter(&rest), type);
    if (type.align != WN_ALIGN_LEFT) at.x -= type.align == WN_ALIGN_RIGHT ? width : width / 2;
    tracer t = {.unit = type.size / EM, .stroke = stroke, .context = context};
    while (*text) {
        uint32_t letter = wn_next_letter(&text);
        const glyph *shape = glyph_of(letter);
        double margin = (advance(letter, type) - shape->width * t.unit) / 2;
        t.path = shape->path;
        t.origin = (wn_point){at.x + margin, at.y - WEIGHT * t.unit / 2};
        trace_glyph(&t);
        at.x += advance(letter, type);
    }
}
