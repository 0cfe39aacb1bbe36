/* Keeps marks and labels from burying each other. */
#include "write/layout/panel.h"

enum { OVERHANG = 8 }; /* how far a label may stick out of the map */

wn_thinning wn_thinning_begin(const wn_panel *panel, size_t count, size_t most, double size) {
    wn_rect box = wn_frame_box(panel->frame);
    bool overlapping = size > panel->cell_size && count > WN_FEW_MARKS;
    double spacing = overlapping ? size * 1.5 : fmax(1, panel->cell_size);
    if (count > most) spacing = fmax(spacing, sqrt(box.width * box.height / (double)most));
    size_t cols = (size_t)(box.width / spacing) + 1, rows = (size_t)(box.height / spacing) + 1;
    bool *taken = count ? wn_take_zeroed(&panel->scene->run, rows, cols) : NULL;
    return (wn_thinning){size, spacing, cols, taken, {-spacing, -spacing}};
}

void wn_thinning_end(const wn_panel *panel, wn_thinning *thinning) {
    wn_release(&panel->scene->run, thinning->taken);
}

bool wn_thinning_admits(const wn_panel *panel, wn_thinning *thinning, wend_cell cell) {
    if (!thinning->taken) return false;
    wn_point at = wn_frame_point(panel->frame, cell), origin = panel->frame->origin;
    size_t row = (size_t)((at.y - origin.y) / thinning->spacing);
    size_t col = (size_t)((at.x - origin.x) / thinning->spacing);
    bool *taken = &thinning->taken[row * thinning->cols + col];
    if (*taken ||
        fmax(fabs(at.x - thinning->last.x), fabs(at.y - thinning->last.y)) < thinning->spacing) {
        panel->subject->marks_left_out |= thinning->spacing > panel->cell_size;
        return false;
    }
    thinning->last = at;
    *taken = true;
    return true;
}

void wn_place_mark(const wn_panel *panel, wn_thinning *thinning, wn_mark mark, wend_cell cell) {
    panel->subject->shown[mark.feature] = true;
    if (!wn_thinning_admits(panel, thinning, cell)) return;
    wn_point at = thinning->last;
    double size = thinning->size;
    bool is_end = mark.feature == WN_FEATURE_START || mark.feature == WN_FEATURE_GOAL;
    if (is_end && panel->cell_size >= WN_LEAST_LETTERED_MARK && !wn_is_unclaimed(panel, at, 0, 0)) {
        at = wn_moved(at, (wn_point){mark.feature == WN_FEATURE_START ? -1 : 1, -1},
                      panel->cell_size * 0.3);
        size = panel->cell_size * 0.55;
    }
    wn_draw_mark(panel->scene, mark, at, size);
    wn_claim(panel, at, size * 0.7, size * 0.7);
}

static wend_cell square_at(const wn_panel *panel, double x, double y) {
    wn_point origin = panel->frame->origin;
    int64_t row = (int64_t)((y - origin.y) / WN_CLAIM_PITCH),
            col = (int64_t)((x - origin.x) / WN_CLAIM_PITCH);
    return (wend_cell){(int32_t)wn_max(0, wn_min(row, panel->claimed.rows - 1)),
                       (int32_t)wn_max(0, wn_min(col, panel->claimed.cols - 1))};
}

/* Whether any square under the box was claimed. With `claim`, all of them now are. */
static bool visit(const wn_panel *panel, wn_point at, double width, double height, bool claim) {
    wend_cell first = square_at(panel, at.x - width / 2, at.y - height / 2);
    wend_cell last = square_at(panel, at.x + width / 2, at.y + height / 2);
    bool any = false;
    for (int32_t row = first.row; row <= last.row; row++)
        for (int32_t col = first.col; col <= last.col; col++) {
            bool *square = &panel->claimed.squares[row * panel->claimed.cols + col];
            any |= *square;
            *square |= claim;
        }
    return any;
}

bool wn_is_unclaimed(const wn_panel *panel, wn_point at, double width, double height) {
    return !visit(panel, at, width, height, false);
}

void wn_claim(const wn_panel *panel, wn_point at, double width, double height) {
    (void)visit(panel, at, width, height, true);
}

bool wn_find_room_beside(const wn_panel *panel, wn_point at, double size, wn_point label,
                         wn_point *place) {
    wn_rect box = wn_frame_box(panel->frame);
    wn_point centre = {box.x + box.width / 2, box.y + box.height / 2};
    double right = at.x <= centre.x || box.width < 2 * label.x ? 1 : -1,
           down = at.y <= centre.y ? 1 : -1;
    const wn_point ways[] = {{right, 0}, {0, down}, {0, -down}, {-right, 0}};
    wn_point places[WN_COUNT_OF(ways)];
    for (size_t i = 0; i < WN_COUNT_OF(ways); i++) {
        *place = places[i] = (wn_point){at.x + ways[i].x * (size + label.x) / 2,
                                        at.y + ways[i].y * (size + label.y) / 2};
        bool fits = fabs(place->x - centre.x) + label.x / 2 <= box.width / 2 + OVERHANG &&
                    fabs(place->y - centre.y) + label.y / 2 <= box.height / 2 + OVERHANG;
        if (fits && wn_is_unclaimed(panel, *place, label.x - 2 * WN_CLAIM_PITCH,
                                    label.y - 2 * WN_CLAIM_PITCH))
            return true;
    }
    *place = places[0];
    return false;
}
