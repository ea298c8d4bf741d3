#include "sim/slab.h"

void slab_corners(Slab slab, Vec corners[4]) {
    corners[0] = slab_to_world(slab, vec(-slab.half.x, -slab.half.y));
    corners[1] = slab_to_world(slab, vec(slab.half.x, -slab.half.y));
    corners[2] = slab_to_world(slab, slab.half);
    corners[3] = slab_to_world(slab, vec(-slab.half.x, slab.half.y));
}

Box slab_bounds(Slab slab) {
    double along = fabs(slab.axis.x), across = fabs(slab.axis.y);
    Vec reach = {along * slab.half.x + across * slab.half.y + slab.radius,
                 across * slab.half.x + along * slab.half.y + slab.radius};
    return (Box){vec_sub(slab.centre, reach), vec_add(slab.centre, reach)};
}

Slab slab_of_box(Box box) {
    return (Slab){box_centre(box), {1, 0}, vec_scale(vec_sub(box.high, box.low), 0.5), 0};
}

double slab_gap(Slab slab, Vec point, Vec *normal) {
    Vec local = slab_to_local(slab, point);
    Vec beyond = {fabs(local.x) - slab.half.x, fabs(local.y) - slab.half.y};
    Vec out = beyond.x > beyond.y ? vec(1, 0) : vec(0, 1);
    double distance = greater(beyond.x, beyond.y);
    if (beyond.x > 0 && beyond.y > 0) {
        distance = vec_length(beyond);
        out = vec_unit(beyond, out);
    }
    *normal = vec_step(vec_scale(slab.axis, local.x < 0 ? -out.x : out.x), vec_left(slab.axis),
                       local.y < 0 ? -out.y : out.y);
    return distance - slab.radius;
}

static double reach_along(Slab slab, Vec direction) {
    return fabs(vec_dot(slab.axis, direction)) * (slab.half.x + slab.radius) +
           fabs(vec_cross(slab.axis, direction)) * (slab.half.y + slab.radius);
}

bool slabs_overlap(Slab a, Slab b) {
    Vec directions[] = {a.axis, vec_left(a.axis), b.axis, vec_left(b.axis)};
    for (int i = 0; i < 4; i++)
        if (fabs(vec_dot(vec_sub(a.centre, b.centre), directions[i])) >=
            reach_along(a, directions[i]) + reach_along(b, directions[i]))
            return false;
    return true;
}
