/* Points, directions and boxes in the plane. Only + - * / and sqrt are used, which IEEE 754 rounds
 * the same way on every machine, so the simulation may call all of it. */
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct Vec {
    double x, y;
} Vec;

typedef struct Box {
    Vec low, high;
} Box;

static inline double lesser(double a, double b) { return a < b ? a : b; }
static inline double greater(double a, double b) { return a > b ? a : b; }
static inline double clamp(double value, double low, double high) {
    return lesser(greater(value, low), high);
}
static inline int clamp_int(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}
static inline int floor_int(double value) { return (int)value - (value < (int)value); }

static inline Vec vec(double x, double y) { return (Vec){x, y}; }
static inline Vec vec_add(Vec a, Vec b) { return vec(a.x + b.x, a.y + b.y); }
static inline Vec vec_sub(Vec a, Vec b) { return vec(a.x - b.x, a.y - b.y); }
static inline Vec vec_scale(Vec v, double factor) { return vec(v.x * factor, v.y * factor); }
/* `from`, moved by `amount` times `direction`. */
static inline Vec vec_step(Vec from, Vec direction, double amount) {
    return vec_add(from, vec_scale(direction, amount));
}
static inline Vec vec_lerp(Vec a, Vec b, double t) { return vec_step(a, vec_sub(b, a), t); }
static inline double vec_dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
static inline double vec_length(Vec v) { return sqrt(vec_dot(v, v)); }
static inline double vec_distance(Vec a, Vec b) { return vec_length(vec_sub(a, b)); }
/* To the nearest point from `a` to `b`, which may be the same. */
static inline double vec_distance_to_segment(Vec point, Vec a, Vec b) {
    Vec along = vec_sub(b, a);
    double squared = vec_dot(along, along);
    double share = squared > 0 ? clamp(vec_dot(vec_sub(point, a), along) / squared, 0, 1) : 0;
    return vec_distance(point, vec_lerp(a, b, share));
}

/* A quarter turn clockwise, with y upwards: the right hand of a body whose up is `up`. */
static inline Vec vec_right(Vec up) { return vec(up.y, -up.x); }

/* `v` at length 1, or `fallback` where it is too short to have a direction. */
static inline Vec vec_unit(Vec v, Vec fallback) {
    double length = vec_length(v);
    return length > 1e-9 ? vec(v.x / length, v.y / length) : fallback;
}

static inline Box box_around(Vec centre, double reach) {
    return (Box){{centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach}};
}
static inline Box box_grow(Box box, double by) {
    return (Box){{box.low.x - by, box.low.y - by}, {box.high.x + by, box.high.y + by}};
}
static inline Box box_union(Box a, Box b) {
    return (Box){{lesser(a.low.x, b.low.x), lesser(a.low.y, b.low.y)},
                 {greater(a.high.x, b.high.x), greater(a.high.y, b.high.y)}};
}
static inline Vec box_centre(Box box) { return vec_lerp(box.low, box.high, 0.5); }
static inline bool box_overlaps(Box a, Box b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}
static inline bool box_touches_circle(Box box, Vec centre, double radius) {
    Vec nearest = {clamp(centre.x, box.low.x, box.high.x), clamp(centre.y, box.low.y, box.high.y)};
    Vec apart = vec_sub(centre, nearest);
    return vec_dot(apart, apart) < radius * radius;
}
