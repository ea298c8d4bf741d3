/* A box with rounded corners, at any angle: the shape of a crate, and with no height, of a plank.
 */
#pragma once

#include "base/vec.h"

typedef struct Slab {
    Vec centre;
    Vec axis;      /* of length 1, along its width; (1, 0) at the start */
    Vec half;      /* half the width and height of its core */
    double radius; /* it is all points this near to the core */
} Slab;

/* A quarter turn anticlockwise. */
static inline Vec vec_left(Vec v) { return vec(-v.y, v.x); }
static inline double vec_cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }

/* A point given from the slab's centre along its own axes, and back. */
static inline Vec slab_to_world(Slab slab, Vec local) {
    return vec_step(vec_step(slab.centre, slab.axis, local.x), vec_left(slab.axis), local.y);
}
static inline Vec slab_to_local(Slab slab, Vec point) {
    Vec out = vec_sub(point, slab.centre);
    return vec(vec_dot(out, slab.axis), vec_cross(slab.axis, out));
}

/* The left (-1) or the right (1) end of its core. */
static inline Vec slab_end(Slab slab, int side) {
    return vec_step(slab.centre, slab.axis, side * slab.half.x);
}

/* Of its core, anticlockwise. */
void slab_corners(Slab slab, Vec corners[4]);

Box slab_bounds(Slab slab);
Slab slab_of_box(Box box);

/* How far `point` is from the surface, negative inside, and the shortest way out. */
double slab_gap(Slab slab, Vec point, Vec *normal);

/* This takes their corners as sharp. */
bool slabs_overlap(Slab a, Slab b);
