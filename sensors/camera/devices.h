/* The V4L2 cameras that are plugged in, and their stable names. */
#ifndef CAMERA_DEVICES_H
#define CAMERA_DEVICES_H

#include "controls.h"

#include <playfield/plugin.h>

/* Where the system keeps them, and how to ask one. */
struct device_tree {
    const char *nodes;   /* holds videoN, and v4l/by-id and v4l/by-path */
    const char *classes; /* holds videoN/name and videoN/index */
    controls_request *request;
};

extern const struct device_tree SYSTEM_DEVICES;

void devices_list(const struct device_tree *tree, pf_device_found *found, void *context);

/*
 * For a node such as /dev/video0, its link by serial number, or else by port, or else itself. Any
 * other path is a stable name already. Free it.
 */
char *devices_stable_name(const struct device_tree *tree, const char *path);

/* Whether a path names a camera by its number, which changes with the order of plugging in. */
bool devices_is_numbered(const char *path);

/* Why this user may not open a node, and the remedy; or NULL. Free it. */
char *devices_why_forbidden(const char *path);

/* Changes when the node behind a path goes, comes, is another or gets other permissions. */
uint64_t devices_fingerprint(const char *path);

#endif
