/* Three kinds of coordinates meet here. Cells are the map's. Tiled turns objects, draws pictures
 * and moves layers on the screen. Objects are stored in pixels, which are the screen's on an
 * orthogonal map, and run along the grid's two axes on the others. */
#include "read/tiled/geometry.h"

#include <inttypes.h>
#include <math.h>

enum { MOST_ARC_STEPS = 256, FARTHEST = 1 << 30 };
static const double right_angle = 1.57079632679489661923;

/* An affine map, which takes p to origin + p.x * x + p.y * y. */
typedef struct transform {
    wn_tiled_point x, y, origin;
} transform;

static wn_tiled_point apply(transform t, wn_tiled_point p) {
    return (wn_tiled_point){t.origin.x + p.x * t.x.x + p.y * t.y.x,
                            t.origin.y + p.x * t.x.y + p.y * t.y.y};
}

/* Does `first`, and then `second`. */
static transform then(transform first, transform second) {
    transform linear = {second.x, second.y, {0, 0}};
    return (transform){apply(linear, first.x), apply(linear, first.y), apply(second, first.origin)};
}

static transform scaling(double x, double y, wn_tiled_point origin) {
    return (transform){{x, 0}, {0, y}, origin};
}

static transform turning(double degrees, wn_tiled_point origin) {
    double angle = fmod(degrees, 360) / 90 * right_angle;
    return (transform){{cos(angle), sin(angle)}, {-sin(angle), cos(angle)}, origin};
}

static transform cells_to_screen(const wn_tiled *tiled) {
    wn_tiled_point size = tiled->tile_size;
    if (tiled->isometric)
        return (transform){{size.x / 2, size.y / 2}, {-size.x / 2, size.y / 2}, {0, 0}};
    return (transform){{size.x, tiled->skew.y}, {tiled->skew.x, size.y}, {0, 0}};
}

static transform pixels_to_screen(const wn_tiled *tiled) {
    double width = tiled->isometric ? tiled->tile_size.y : tiled->tile_size.x;
    return then(scaling(1 / width, 1 / tiled->tile_size.y, (wn_tiled_point){0, 0}),
                cells_to_screen(tiled));
}

/* From the screen as a layer sees it, with its offset, to cells. */
static transform layer_to_cells(const wn_tiled *tiled, const wn_tiled_layer *layer) {
    transform t = cells_to_screen(tiled);
    double area = t.x.x * t.y.y - t.x.y * t.y.x;
    transform inverse = {{t.y.y / area, -t.x.y / area},
                         {-t.y.x / area, t.x.x / area},
                         {(double)-tiled->x, (double)-tiled->y}};
    wn_tiled_point base = tiled->grid_layer ? tiled->grid_layer->offset : (wn_tiled_point){0, 0};
    return then(scaling(1, 1, (wn_tiled_point){layer->offset.x - base.x, layer->offset.y - base.y}),
                inverse);
}

/* Rounds off the error of the arithmetic, so that a point on a grid line stays on it. */
static wn_tiled_point settled(const wn_tiled *tiled, const wn_thing *thing, wn_tiled_point p) {
    int64_t line = thing->object ? thing->object->line : 0;
    if (!(tiled->tile_size.x > 0 && tiled->tile_size.y > 0))
        wn_tiled_refuse(
            tiled, line,
            "the map needs a \"tilewidth\" and a \"tileheight\" to place objects and offsets");
    if (!(fabs(p.x) < FARTHEST && fabs(p.y) < FARTHEST))
        wn_tiled_refuse(tiled, line, "%s%slayer \"%.100s\" lies over %d cells from the map",
                        thing->object ? wn_label_of(thing).text : "", thing->object ? " in " : "",
                        thing->layer->traits.name, FARTHEST);
    return (wn_tiled_point){round(p.x * 0x1p20) / 0x1p20, round(p.y * 0x1p20) / 0x1p20};
}

void wn_align_layer(const wn_tiled *tiled, wn_tiled_layer *layer) {
    wn_tiled_point base = tiled->grid_layer->offset;
    if (layer->offset.x == base.x && layer->offset.y == base.y) return;
    wn_tiled_point shift = layer_to_cells(tiled, layer).origin;
    shift = (wn_tiled_point){shift.x + (double)tiled->x, shift.y + (double)tiled->y};
    shift = settled(tiled, &(wn_thing){.layer = layer}, shift);
    layer->shift_cols = (int64_t)round(shift.x);
    layer->shift_rows = (int64_t)round(shift.y);
}

/* A rectangle, a capsule and an ellipse are all boxes with corners of some radius. Each corner is
 * drawn in `steps` straight pieces. */
static wn_tiled_point point_of_box(const wn_object *shape, size_t index, size_t steps) {
    wn_tiled_point half = {fabs(shape->size.x) / 2, fabs(shape->size.y) / 2};
    double least = shape->shape == WN_CAPSULE ? fmin(half.x, half.y) : 0;
    wn_tiled_point radius = shape->shape == WN_ELLIPSE ? half : (wn_tiled_point){least, least};
    size_t corner = index / (steps + 1);
    double angle = steps ? (double)(index - corner) / (double)steps * right_angle : 0;
    wn_tiled_point side = {corner == 0 || corner == 3 ? 1 : -1, corner < 2 ? 1 : -1};
    return (wn_tiled_point){
        shape->size.x / 2 + side.x * (half.x - radius.x) + radius.x * cos(angle),
        shape->size.y / 2 + side.y * (half.y - radius.y) + radius.y * sin(angle)};
}

/* Rasterises a shape whose own coordinates `to_cells` maps, and gives its centre if asked. */
static void draw(wn_tiled *tiled, const wn_thing *thing, const wn_object *shape, transform to_cells,
                 wn_visitor visitor, wn_tiled_point *centre) {
    size_t steps = 0;
    if (shape->shape == WN_ELLIPSE || shape->shape == WN_CAPSULE) {
        /* Enough to stay within a thousandth of a cell of any curve under 400 cells across. */
        double across = fabs(shape->size.x) * hypot(to_cells.x.x, to_cells.x.y) +
                        fabs(shape->size.y) * hypot(to_cells.y.x, to_cells.y.y);
        steps = (size_t)fmin(4 + 13 * sqrt(across), MOST_ARC_STEPS);
    }
    size_t count = shape->point_count ? shape->point_count : 4 * (steps + 1);
    wn_tiled_spend(tiled, 64 + 16 * (int64_t)count);
    wn_tiled_point *points = wn_must_take(tiled->load, count, sizeof *points);
    for (size_t i = 0; i < count; i++) {
        wn_tiled_point own = shape->point_count ? shape->points[i] : point_of_box(shape, i, steps);
        points[i] = settled(tiled, thing, apply(to_cells, own));
    }
    bool has_area =
        shape->point_count ? shape->shape == WN_POLYGON : shape->size.x * shape->size.y != 0;
    wn_figure figure = {points, count, has_area};
    if (centre) *centre = wn_centre_of(figure);
    wn_rasterise(tiled, figure, visitor);
    wn_heap_release(&tiled->load->heap, points);
}

static wn_tiled_point own_size(const wn_tiled *tiled, wn_placed_tile tile) {
    if (tile.tile && tile.tile->size.x > 0 && tile.tile->size.y > 0) return tile.tile->size;
    if (tile.tileset && tile.tileset->tile_size.x > 0 && tile.tileset->tile_size.y > 0)
        return tile.tileset->tile_size;
    return tiled->tile_size;
}

/* From the square between 0,0 and 1,1 to a tile's picture, whose `anchor` is at the origin. */
static transform picture_of(const wn_tiled *tiled, wn_placed_tile tile, wn_tiled_point size,
                            wn_tiled_point anchor) {
    wn_tiled_point own = own_size(tiled, tile);
    wn_tiled_point offset = tile.tileset ? tile.tileset->tile_offset : (wn_tiled_point){0, 0};
    size = (wn_tiled_point){size.x > 0 ? size.x : own.x, size.y > 0 ? size.y : own.y};
    return scaling(size.x, size.y,
                   (wn_tiled_point){(offset.x / own.x - anchor.x) * size.x,
                                    (offset.y / own.y - anchor.y) * size.y});
}

static transform picture_of_object(const wn_tiled *tiled, const wn_object *object) {
    const wn_tileset *tileset = object->tile.tileset;
    wn_tiled_point anchor = {tiled->isometric ? 0.5 : 0, 1};
    return picture_of(tiled, object->tile, object->size,
                      tileset && tileset->has_anchor ? tileset->anchor : anchor);
}

/* From the screen, with the object's position as its origin, to cells. */
static transform object_to_cells(const wn_tiled *tiled, const wn_thing *thing) {
    wn_tiled_point position = apply(pixels_to_screen(tiled), thing->object->position);
    return then(turning(thing->object->rotation, position), layer_to_cells(tiled, thing->layer));
}

/* A picture on an isometric map stands upright. The ground under it is a diamond in its lower
 * part, as wide as it is. This gives the diamond's height. */
static double depth_of(const wn_tiled *tiled, transform picture) {
    return fmin(picture.x.x * tiled->tile_size.y / tiled->tile_size.x, picture.y.y);
}

static bool follows_shapes(const wn_tiled *tiled, wn_placed_tile tile, wn_tiled_point size) {
    return tiled->load->options->shapes && wn_has_shapes(tile) && !tiled->isometric &&
           (size.x > tiled->tile_size.x || size.y > tiled->tile_size.y);
}

static void draw_tile_shapes(wn_tiled *tiled, const wn_thing *thing, transform to_cells,
                             wn_visitor visitor) {
    uint32_t gid = thing->tile.gid;
    wn_tiled_point own = own_size(tiled, thing->tile);
    transform t = scaling(1 / own.x, 1 / own.y, (wn_tiled_point){0, 0});
    if (gid & WN_FLIPPED_DIAGONALLY) t = then(t, (transform){{0, 1}, {1, 0}, {0, 0}});
    if (gid & WN_FLIPPED_X) t = then(t, scaling(-1, 1, (wn_tiled_point){1, 0}));
    if (gid & WN_FLIPPED_Y) t = then(t, scaling(1, -1, (wn_tiled_point){0, 1}));
    t = then(t, to_cells);
    for (const wn_object *shape = thing->tile.tile->shapes; shape; shape = shape->next) {
        if (*shape->template_source)
            wn_tiled_refuse(tiled, 0,
                            "a collision shape of tile %" PRIu32
                            " comes from a template; detach it in Tiled",
                            gid & WN_GID_BITS);
        draw(tiled, thing, shape, then(turning(shape->rotation, shape->position), t), visitor,
             NULL);
    }
}

void wn_cover_object(wn_tiled *tiled, const wn_thing *thing, wn_visitor visitor) {
    const wn_object *object = thing->object;
    transform to_cells = object_to_cells(tiled, thing);
    transform ground = object->is_tile ? picture_of_object(tiled, object) : pixels_to_screen(tiled);
    if (object->is_tile && tiled->isometric) {
        double up = -depth_of(tiled, ground) / 2;
        double side = up * tiled->tile_size.x / tiled->tile_size.y;
        ground = (transform){{side, up}, {-side, up}, apply(ground, (wn_tiled_point){0.5, 1})};
    }
    if (object->is_tile &&
        follows_shapes(tiled, thing->tile, (wn_tiled_point){ground.x.x, ground.y.y}))
        draw_tile_shapes(tiled, thing, then(ground, to_cells), visitor);
    else
        draw(tiled, thing, object->is_tile ? &(wn_object){.size = {1, 1}} : object,
             then(ground, to_cells), visitor, NULL);
}

bool wn_tile_overhangs(const wn_tiled *tiled, wn_placed_tile tile) {
    return follows_shapes(tiled, tile, own_size(tiled, tile)) && !tile.tileset->fits_grid;
}

/* In a layer, a picture stands on the bottom left corner of its cell. */
void wn_cover_overhang(wn_tiled *tiled, const wn_thing *thing, int64_t x, int64_t y,
                       wn_visitor visitor) {
    wn_tiled_point size = own_size(tiled, thing->tile);
    if (thing->tile.gid & WN_FLIPPED_DIAGONALLY) size = (wn_tiled_point){size.y, size.x};
    wn_tiled_point corner =
        apply(cells_to_screen(tiled), (wn_tiled_point){(double)x, (double)y + 1});
    wn_tiled_point offset = thing->tile.tileset->tile_offset;
    transform picture = scaling(
        size.x, size.y, (wn_tiled_point){corner.x + offset.x, corner.y + offset.y - size.y});
    draw_tile_shapes(tiled, thing, then(picture, layer_to_cells(tiled, thing->layer)), visitor);
}

typedef struct nearest {
    wn_tiled_point centre;
    double distance;
    wend_cell cell;
} nearest;

static void keep_nearest(void *context, wn_cell_run run) {
    nearest *n = context;
    double col =
        fmin(fmax(floor(n->centre.x + 1e-9), run.first.col), run.first.col + run.count - 1);
    /* The slight lean settles a tie as rounding down does: for the cell below, or to the right. */
    double distance =
        hypot(col + 0.5 - 1e-7 - n->centre.x, run.first.row + 0.5 - 1e-7 - n->centre.y);
    if (distance < n->distance) *n = (nearest){n->centre, distance, {run.first.row, (int32_t)col}};
}

wend_cell wn_cell_of_object(wn_tiled *tiled, const wn_thing *thing) {
    const wn_object *object = thing->object;
    transform to_cells = object_to_cells(tiled, thing);
    wn_tiled_point p = {object->size.x / 2, object->size.y / 2};
    if (object->is_tile) {
        transform picture = picture_of_object(tiled, object);
        p = apply(picture, (wn_tiled_point){0.5, tiled->isometric ? 1 : 0.5});
        /* A little over half way, so that a tie goes to the cell that the picture stands in. */
        if (tiled->isometric) p.y -= 0.501 * fmin(depth_of(tiled, picture), tiled->tile_size.y);
    } else to_cells = then(pixels_to_screen(tiled), to_cells);
    nearest n = {.distance = INFINITY, .cell = {-1, -1}};
    if (object->point_count && !object->is_tile) {
        /* The centre of a bent shape may lie outside it. */
        draw(tiled, thing, object, to_cells, (wn_visitor){keep_nearest, &n}, &n.centre);
    } else {
        p = settled(tiled, thing, apply(to_cells, p));
        if (p.x >= 0 && p.x < (double)tiled->width && p.y >= 0 && p.y < (double)tiled->height)
            n.cell = (wend_cell){(int32_t)p.y, (int32_t)p.x};
    }
    return n.cell;
}
