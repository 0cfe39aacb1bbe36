/* The YAML half of a ROS occupancy map. */
#pragma once

#include "read/file/load.h"

typedef enum wn_ros_mode { WN_ROS_TRINARY, WN_ROS_SCALE, WN_ROS_RAW } wn_ros_mode;

typedef struct wn_ros_metadata {
    const char *image;
    int64_t image_line;
    double resolution;
    double origin[3];
    double occupied_thresh;
    double free_thresh;
    bool negate;
    wn_ros_mode mode;
} wn_ros_metadata;

wn_ros_metadata wn_read_ros_metadata(wn_load *load, const wn_file *file); /* it may escape */
