/* Small curves and fixed randomness, for whatever is scattered or animated. */
#pragma once

#include "base/rng.h"
#include "base/vec.h"

static const double TURN = 6.283185307179586; /* radians */

/* From 0 up to 1, and always the same for the same three numbers. */
static inline double scatter(int x, int y, int salt) {
    Rng rng = {(uint64_t)x * 0x9e3779b1U + (uint64_t)y * 0x85ebca77c2b2ae63U +
               (uint64_t)salt * 0x27d4eb2f165667c5U};
    return rng_real(&rng, 0, 1);
}

static inline double mix(double from, double to, double share) {
    return from + (to - from) * share;
}

static inline double fraction(double value) { return value - floor(value); }

/* From 0 to 1, starting and ending gently. */
static inline double smooth(double share) {
    double t = clamp(share, 0, 1);
    return t * t * (3 - 2 * t);
}

/* Closes in on `goal` at `rate` a second, alike at every frame rate. */
static inline double approach(double value, double goal, double rate, double seconds) {
    return mix(goal, value, exp(-rate * seconds));
}

static inline double move_towards(double value, double goal, double step) {
    return clamp(goal, value - step, value + step);
}

/* The nearest multiple of `step`: an animation in steps needs only a few cached pictures. */
static inline double stepped(double value, double step) { return step * floor(value / step + 0.5); }
