/*
 * Where the desk is before the camera. One marker's tilt is poorly known, and a card may be bent,
 * so the plane is fitted to the corners of all markers that lie on it. The centre marker gives only
 * the origin and the direction of x; while it is hidden, the others stand in for it.
 */
#ifndef CANNONS_GROUND_H
#define CANNONS_GROUND_H

#include <playfield/kit/pose.h>
#include <playfield/streams.h>

/* The markers before ROLE_REAL lie on the desk. Pairs are by seat, or by enum shape. */
enum role {
    ROLE_CENTER,
    ROLE_CANNON,
    ROLE_VIRTUAL = ROLE_CANNON + 2,
    ROLE_REAL = ROLE_VIRTUAL + 2,
    ROLES = ROLE_REAL + 2,
};

/* A marker as the camera sees it. */
struct square {
    struct pf_pose pose;
    struct pf_vector rays[4];
    double width; /* 0: it is not seen */
};

struct spot {
    struct pf_vector position;
    double angle; /* of the marker's x */
};

struct ground {
    struct pf_pose pose; /* from the desk, with z up, to the camera */
    struct spot anchors[ROLE_REAL];
    uint32_t anchored; /* a bit for each role whose anchor is set */
    uint32_t support;  /* how many markers the plane was fitted to; 0: it is not known */
};

/* How far a marker's edge has gone, by shifting and by turning. */
double spot_drift(struct spot from, struct spot to, double width);

/* Its width is 0 if the pose is no pose. With no lens or no corners, the pose alone is used. */
struct square square_from_marker(const struct pf_marker *marker, const struct pf_lens *lens);

/* `focal` is the lens's, in pixels. */
void ground_update(struct ground *ground, const struct square squares[ROLES], double focal);

/* Where a marker seems to lie on the desk. False if it is not seen there. */
bool ground_lay(const struct ground *ground, const struct square *square, struct spot *spot);

/* The same for a marker that lies level on top of something, and how high that is. */
bool ground_raise(const struct ground *ground, const struct square *square, struct spot *spot,
                  double *height);

#endif
