/* ROS occupancy maps, by the rules of Nav2's map server. */
#include <inttypes.h>
#include <unistd.h>

#include "read/file/files.h"
#include "read/image/picture.h"
#include "read/ros/metadata.h"

enum {
    RAW_OCCUPIED = 100,
    SEE_THROUGH = 256, /* a shade is a grey, or this */
    SHADES,
    DARKEST_LOSSY_FREE = 238, /* noise lifts the unknown grey of a JPEG, but seldom so far */
    NARROWEST_LOSSY_FREE = 3  /* and then only in lines of fewer pixels than this */
};

typedef enum occupancy { FREE, OCCUPIED, GRADED, UNKNOWN, OCCUPANCIES } occupancy;

typedef struct painter {
    wn_load *load;
    const wn_ros_metadata *metadata;
    bool is_lossy;
    wend_kind unknown;
    uint8_t occupancies[SHADES];
    int64_t cells[OCCUPANCIES]; /* only the graded and the unknown are counted */
} painter;

/* Nav2 compares in single precision, which decides the greys that lie just on a threshold. */
static occupancy occupancy_of(const painter *p, int shade) {
    const wn_ros_metadata *m = p->metadata;
    if (shade == SEE_THROUGH) return UNKNOWN;
    if (m->mode == WN_ROS_RAW) {
        if (shade == 0) return FREE;
        return shade == RAW_OCCUPIED ? OCCUPIED : (shade < RAW_OCCUPIED ? GRADED : UNKNOWN);
    }
    float light = (float)shade / 255.0F;
    float chance = m->negate ? light : 1.0F - light;
    /* Map savers write grey 205 for unknown, and some also a free_thresh that would free it. */
    bool is_near = p->is_lossy && !m->negate && shade < DARKEST_LOSSY_FREE;
    bool saved_as_unknown = m->mode == WN_ROS_TRINARY && (shade == WN_ROS_UNKNOWN_GREY || is_near);
    if (chance <= (float)m->free_thresh) return saved_as_unknown ? UNKNOWN : FREE;
    if (chance >= (float)m->occupied_thresh) return OCCUPIED;
    return m->mode == WN_ROS_SCALE ? GRADED : UNKNOWN;
}

/* Maps are often saved with the path of a folder, and then moved together with their image. */
static char *find_image(wn_load *load, const wn_file *file, const char *name) {
    char *path = wn_path_beside(load, file, name);
    const char *slash = strrchr(name, '/');
    if (!slash || access(path, F_OK) == 0) return path;
    char *beside = wn_path_beside(load, file, slash + 1);
    if (access(beside, F_OK) != 0) return path;
    wn_must_note(load, "There is no \"%.200s\", so the image of that name beside the YAML is used.",
                 name);
    return beside;
}

static void describe_mode(wn_load *load, const wn_ros_metadata *m, const char *image) {
    if (m->mode == WN_ROS_RAW)
        wn_must_note(load, "The image \"%.200s\" is read in raw mode: 0 is open and 100 is wall.",
                     image);
    else
        wn_must_note(load,
                     "The image \"%.200s\" is read in %s mode: a pixel is wall if its %s is at "
                     "least %g, and open if it is at most %g.",
                     image, m->mode == WN_ROS_SCALE ? "scale" : "trinary",
                     m->negate ? "lightness" : "darkness", m->occupied_thresh, m->free_thresh);
}

static void find_occupancies(const painter *p, const uint32_t *colours, int32_t count,
                             uint8_t *occupancies) {
    uint32_t least_opaque = p->metadata->mode == WN_ROS_RAW ? 0 : UINT32_C(0xff000000);
    uint32_t differences = 0; /* between channels, and from full opacity */
    for (int32_t i = 0; i < count; i++)
        differences |= ((colours[i] ^ colours[i] >> 8) & 0xffff) | (~colours[i] & least_opaque);
    for (int32_t i = 0; i < count && !differences; i++)
        occupancies[i] = p->occupancies[colours[i] & 255];
    for (int32_t i = 0; i < count && differences; i++)
        occupancies[i] =
            p->occupancies[colours[i] >= least_opaque ? wn_luma(colours[i]) : SEE_THROUGH];
}

/* Works on the pixels of one word of the map at a time. The two bits of their occupancies sort
 * them. */
static void paint(wn_canvas *canvas, const wn_pixels *pixels) {
    painter *p = canvas->context;
    if (!p->load->map) wn_load_begin_map(p->load, canvas->rows, canvas->cols);
    wend_map *map = p->load->map;
    for (int32_t done = 0, count = 0; done < pixels->count; done += count) {
        int64_t place = wn_place(map, wn_pixel_at(pixels, done));
        count = pixels->step.col == 1 ? (int32_t)wn_min(64 - place % 64, pixels->count - done) : 1;
        uint8_t occupancies[64] = {0};
        find_occupancies(p, pixels->colours + done, count, occupancies);
        uint64_t odd = wn_gather_bits(occupancies, 0) << place % 64;
        uint64_t doubtful = wn_gather_bits(occupancies, 1) << place % 64;
        uint64_t vacant = wn_low_bits(count) << place % 64 & ~odd & ~doubtful;
        map->open[place / 64] |= vacant | (p->unknown == WEND_OPEN ? doubtful : 0);
        map->wall[place / 64] |= (odd & ~doubtful) | (p->unknown == WEND_WALL ? doubtful : 0);
        if (!doubtful) continue;
        p->cells[GRADED] += wn_popcount(doubtful & ~odd);
        p->cells[UNKNOWN] += wn_popcount(doubtful & odd);
    }
}

/* The ringing of a JPEG leaves light lines and specks in the unknown space along each wall. */
static void drop_ringing(wn_load *load, painter *p) {
    wn_plane open = wn_map_plane(load, WEND_OPEN);
    wn_plane thin = wn_plane_open(&open, NARROWEST_LOSSY_FREE);
    p->cells[UNKNOWN] += wn_plane_size(&thin);
    wn_paint_cells(&thin,
                   (wn_symbol){.role = p->unknown == WEND_WALL ? WN_ROLE_WALL : WN_ROLE_SOLID});
    wn_must_note(load,
                 "A JPEG blurs free space into unknown space, so a cell is free only in a square "
                 "of %d by %d pixels of grey %d or more. PGM and PNG are exact.",
                 NARROWEST_LOSSY_FREE, NARROWEST_LOSSY_FREE, DARKEST_LOSSY_FREE);
}

/* The legend overrides the thresholds. */
static void apply_legend(wn_load *load, const wn_image *image) {
    wn_picture p = {.load = load, .file = image->file, .inks = wn_separate_legend(load, image)};
    for (wn_ink *ink = p.inks.items; ink < p.inks.items + p.inks.count; ink++) {
        if (ink->symbol.role) wn_paint_cells(&ink->pixels, ink->symbol);
        else ink->symbol.role = WN_ROLE_OPEN; /* so that it is not searched for marks */
    }
    p.walls = wn_map_plane(load, WEND_WALL);
    wn_find_marks(&p);
    wn_set_named_ends(&p);
}

static void read_cells(wn_load *load, const wn_ros_metadata *m, const wn_image *image) {
    painter p = {load, m, .is_lossy = image->format == WN_FORMAT_JPEG};
    p.unknown = load->options->has_unknown ? load->options->unknown : WEND_SOLID;
    for (int shade = 0; shade < SHADES; shade++)
        p.occupancies[shade] = (uint8_t)occupancy_of(&p, shade);
    wn_decode_image(load, image, &(wn_canvas){.context = &p, .paint = paint});
    describe_mode(load, m, image->file->name);
    if (p.is_lossy && m->mode == WN_ROS_TRINARY && !m->negate && p.unknown != WEND_OPEN)
        drop_ringing(load, &p);
    if (load->options->has_legend) apply_legend(load, image);
    for (occupancy o = GRADED; o <= UNKNOWN && !load->options->has_legend; o++)
        if (p.cells[o])
            wn_must_note(load, "%" PRId64 " %s cell%s taken as %s; `unknown` changes that.",
                         p.cells[o], o == GRADED ? "partly occupied" : "unknown",
                         p.cells[o] == 1 ? " is" : "s are", wend_kind_name(p.unknown));
}

void wn_load_ros(wn_load *load, const wn_file *file) {
    wn_must(load, wn_reader_set_format(load->reader, WN_FORMAT_ROS));
    wn_check_image_legend(load);
    wn_ros_metadata m = wn_read_ros_metadata(load, file);
    wn_reference reference = {file,
                              m.image_line,
                              "image",
                              find_image(load, file, m.image),
                              .formats = WN_IMAGE_FORMATS,
                              .wanted = "a PNG, PGM, PBM, PPM, BMP, GIF or JPEG image"};
    wn_file image_file;
    wn_format format = wn_read_reference(load, &reference, &image_file);
    read_cells(load, &m, &(wn_image){.file = &image_file, .format = format, .as_stored = true});
    wn_must(load, wend_map_set_scale(load->map, m.resolution, m.origin[0], m.origin[1], m.origin[2],
                                     load->error));
    wn_must(load, wend_map_set_no_corners(load->map, "a ROS map has no marks", load->error));
}
