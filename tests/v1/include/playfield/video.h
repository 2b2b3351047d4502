/*
 * The bulk stream `video`. A message is a `struct pf_video`, followed by its planes. Frames keep
 * the camera's own format, since a conversion costs more than most detectors do.
 */
#ifndef PLAYFIELD_VIDEO_H
#define PLAYFIELD_VIDEO_H

#include <playfield/plugin.h>

#define PF_VIDEO_MAX_SIDE 8192

enum pf_video_format {
    PF_VIDEO_GRAY8 = 1,
    PF_VIDEO_I420 = 2,   /* Y, U and V planes; U and V at half the width and height, rounded up */
    PF_VIDEO_NV12 = 3,   /* a Y plane, and one of U, V pairs */
    PF_VIDEO_YUY2 = 4,   /* Y, U, Y, V for each two pixels */
    PF_VIDEO_RGBX = 5,   /* four bytes in that order; the last means nothing */
    PF_VIDEO_GRAY16 = 6, /* in the machine's byte order; for depth */
};

enum pf_video_flag {
    PF_VIDEO_LIMITED_RANGE = 1 << 0, /* black is 16 and white 235, not 0 and 255 */
    PF_VIDEO_BT709 = 1 << 1,         /* the colour matrix is BT.709, not BT.601 */
};

struct pf_video_plane {
    uint32_t offset; /* bytes from the start of the struct pf_video */
    uint32_t stride; /* bytes from one row to the next */
};

struct pf_video {
    uint32_t size;
    uint32_t format; /* enum pf_video_format */
    uint32_t flags;  /* enum pf_video_flag */
    uint32_t width;
    uint32_t height;
    struct pf_video_plane planes[3];
};

static const struct pf_stream_type pf_video_stream = {
    sizeof(struct pf_stream_type), PF_STREAM_BULK | PF_STREAM_NEWEST, "video", 0, {NULL, 0, 0},
};

#endif
