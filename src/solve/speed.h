/* What the search needs to know of speed: when a ball is fast, and where speed is to be had or
 * needed. Tucked moves are tried only there, so that other places cost no more to search. */
#pragma once

#include "sim/world.h"

/* In tiles a second: more than any ball reaches on the flat. */
static const double FAST_SPEED = 9;

static inline bool may_tuck(const World *world) { return buttons_under(BUTTON_TUCK, world->rules); }

/* Relative to what it stands on. */
static inline double own_speed(const Ball *ball) {
    return vec_distance(ball->body.velocity, ball->body.ground.velocity);
}

/* Whether it has speed that it would lose without Tuck. */
static inline bool is_fast(const Ball *ball) {
    return ball->tucked && own_speed(ball) > FAST_SPEED;
}

/* The speed that it has gathered, by Tuck or on a swing: negative leftwards, and 0 for none. */
double gathered_speed(const Level *level, const Ball *ball);

/* -1 or 1, by its own up. */
static inline int heading_of(const Ball *ball) {
    return vec_dot(ball->body.velocity, vec_right(ball->body.up)) < 0 ? -1 : 1;
}

/* Whether, within `reach` tiles that way, the ground that it would roll or fall on goes downhill.
 */
bool slope_ahead(const Level *level, const Ball *ball, int direction, int reach);

/* Whether something that breaks under a blow stands a short run away. */
bool breakable_ahead(const Level *level, const World *world, const Ball *ball, int direction);
