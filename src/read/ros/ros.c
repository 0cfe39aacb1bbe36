/* ROS occupancy maps, by the rules of Nav2's map server. */
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "read/file/files.h"
#include "read/image/image.h"
#include "read/ros/metadata.h"

enum { RAW_OCCUPIED = 100 };

typedef enum occupancy { FREE, OCCUPIED, GRADED, UNKNOWN, OCCUPANCIES } occupancy;

/* Nav2 compares in single precision, which decides the greys that lie just on a threshold. */
static occupancy occupancy_of(const wn_ros_metadata *m, int shade) {
    if (shade == WN_SEE_THROUGH) return UNKNOWN;
    if (m->mode == WN_ROS_RAW) {
        if (shade == 0) return FREE;
        return shade == RAW_OCCUPIED ? OCCUPIED : (shade < RAW_OCCUPIED ? GRADED : UNKNOWN);
    }
    float light = (float)shade / 255.0F;
    float chance = m->negate ? light : 1.0F - light;
    /* Map savers write grey 205 for unknown, and some also a free_thresh that would free it. */
    bool saved_as_unknown = m->mode == WN_ROS_TRINARY && shade == WN_ROS_UNKNOWN_GREY;
    if (chance <= (float)m->free_thresh) return saved_as_unknown ? UNKNOWN : FREE;
    if (chance >= (float)m->occupied_thresh) return OCCUPIED;
    return m->mode == WN_ROS_SCALE ? GRADED : UNKNOWN;
}

/* Maps are often saved with the path of a folder, and then moved together with their image. */
static wend_status find_image(wn_load *load, const wn_file *file, const char *name,
                              const char **path) {
    *path = wn_path_beside(load, file, name);
    if (!*path) return wn_fail_memory(load->error);
    const char *slash = strrchr(name, '/');
    if (!slash || access(*path, F_OK) == 0) return WEND_OK;
    const char *beside = wn_path_beside(load, file, slash + 1);
    if (!beside) return wn_fail_memory(load->error);
    if (access(beside, F_OK) != 0) return WEND_OK;
    *path = beside;
    return wn_note(
        load, "There is no \"%.200s\", so the image of that name beside the YAML is used.", name);
}

static wend_status describe_rule(wn_load *load, const wn_ros_metadata *m, const char *image) {
    if (m->mode == WN_ROS_RAW)
        return wn_note(load, "The image \"%.200s\" is read in raw mode: 0 is open and 100 is wall.",
                       image);
    return wn_note(load,
                   "The image \"%.200s\" is read in %s mode: a pixel is wall if its %s is at least "
                   "%g, and open if it is at most %g.",
                   image, m->mode == WN_ROS_SCALE ? "scale" : "trinary",
                   m->negate ? "lightness" : "darkness", m->occupied_thresh, m->free_thresh);
}

static wend_status describe_doubts(wn_load *load, const wn_ros_metadata *m, const wn_canvas *canvas,
                                   wend_kind unknown) {
    int64_t cells[OCCUPANCIES] = {0};
    for (int shade = 0; shade < WN_SHADES; shade++)
        cells[occupancy_of(m, shade)] += canvas->pixels[shade];
    for (occupancy o = GRADED; o <= UNKNOWN; o++)
        if (cells[o])
            WN_TRY(wn_note(load, "%" PRId64 " %s cell%s taken as %s; --unknown changes that.",
                           cells[o], o == GRADED ? "partly occupied" : "unknown",
                           cells[o] == 1 ? " is" : "s are", wend_kind_name(unknown)));
    return WEND_OK;
}

wend_status wn_load_ros(wn_load *load, const wn_file *file) {
    WN_TRY(wn_reader_set_format(load->reader, WN_FORMAT_ROS, load->error));
    wn_ros_metadata m = {0};
    WN_TRY(wn_read_ros_metadata(load, file, &m));
    wn_reference reference = {.owner = file,
                              .line = m.image_line,
                              .role = "image",
                              .formats = 1U << WN_FORMAT_PNG | 1U << WN_FORMAT_PNM,
                              .wanted = "a PNG, PGM, PBM or PPM image"};
    WN_TRY(find_image(load, file, m.image, &reference.path));
    wn_file image;
    wn_format format = WN_FORMAT_DETECT;
    WN_TRY(wn_read_reference(load, &reference, &image, &format));

    wend_kind unknown = load->options->has_unknown ? load->options->unknown : WEND_SOLID;
    const wend_kind kinds[OCCUPANCIES] = {WEND_OPEN, WEND_WALL, unknown, unknown};
    wn_canvas canvas = {.shading = m.mode == WN_ROS_RAW ? WN_SHADE_LUMA : WN_SHADE_LUMA_ALPHA};
    for (int shade = 0; shade < WN_SHADES; shade++)
        canvas.kinds[shade] = (uint8_t)kinds[occupancy_of(&m, shade)];
    WN_TRY(wn_decode_image(load, &image, format, &canvas));
    WN_TRY(wend_map_set_scale(load->map, m.resolution, m.origin[0], m.origin[1], m.origin[2],
                              load->error));
    WN_TRY(wend_map_set_no_corners(load->map, "a ROS map has no marks", load->error));
    WN_TRY(describe_rule(load, &m, image.name));
    return describe_doubts(load, &m, &canvas, unknown);
}
