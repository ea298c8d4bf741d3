/* The shapes of things that do not fill cells, for the simulation and the picture to agree on. */
#pragma once

#include "level/level.h"

/* All points within `radius` of the line from `a` to `b`. */
typedef struct Capsule {
    Vec a, b;
    double radius;
} Capsule;

/* The point on the line from `a` to `b` that is nearest to `point`. */
static inline Vec capsule_nearest(Capsule capsule, Vec point) {
    Vec axis = vec_sub(capsule.b, capsule.a);
    double along = vec_dot(vec_sub(point, capsule.a), axis);
    if (along <= 0) return capsule.a;
    return along >= vec_dot(axis, axis) ? capsule.b
                                        : vec_step(capsule.a, axis, along / vec_dot(axis, axis));
}

static const double BEAM_RADIUS = 0.2;
static const double LIFT_RADIUS = 0.2;
static const double CRAWLER_RADIUS = 0.35;

/* The solid of a thing of FORM_CAPSULE, where it starts. */
Capsule thing_capsule(const Thing *thing);

enum { RAMP_SIDES = 24, RAMP_CORNERS = RAMP_SIDES + 2 };

/* A ramp's outline: along its curve from the foot to the lip, and then the corner below the lip. */
void ramp_corners(const Thing *ramp, Vec corners[RAMP_CORNERS]);

/* Whether any of that circle, which may be a point, is within the ramp. */
bool ramp_covers(const Thing *ramp, Vec centre, double radius);

/* `box` at every point of a lift's way. */
static inline Box lift_sweep(const Thing *lift, Box box) {
    Vec trip = vec_sub(lift->to, lift->from);
    return box_union(box, (Box){vec_add(box.low, trip), vec_add(box.high, trip)});
}
