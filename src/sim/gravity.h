/* A body's own gravity, and its footing on what that pulls it to. Balls and crawlers share it. */
#pragma once

#include "sim/collide.h"

static const Vec WORLD_UP = {0, 1};

/* A surface is ground where its normal has at least this much of up in it: just past 45 degrees. */
static const double WALKABLE = 0.69;

static inline bool gravity_walkable(const Body *body, Vec normal) {
    return vec_dot(normal, body->up) >= WALKABLE;
}

Surface gravity_surface_at(const Sim *sim, const Contact *contact);

/* Takes up and ground from what the body touches, and turns its velocity along that ground.
 * `heading` is -1, 0 or 1 as it is steered. A body that `grips` does not slide on from a landing on
 * a slope. Returns whether it stands. */
bool gravity_stand(const Sim *sim, Body *body, const Contacts *contacts, int heading, bool grips);

/* Counts a tick in the air, after enough of which a planet's up is forgotten. */
void gravity_count_air(const Tuning *tuning, Body *body);

void gravity_leave_ground(Body *body);

/* One tick of falling, with gravity times `factor`. */
void gravity_pull(const Tuning *tuning, Body *body, double factor);

/* The same with any acceleration, and up to any speed. */
void gravity_fall(Body *body, double acceleration, double limit);

/* Speed along the ground, to the body's right, without the ground's own. */
double gravity_ground_speed(const Body *body);
void gravity_set_ground_speed(Body *body, double speed);

/* How far beyond its surface a body that moves by `step` needs terrain gathered. */
double gravity_reach(const Body *body, Vec step);

/* Keeps a body that has rolled `distance` on its ground, over a crest or round a planet. */
void gravity_follow_ground(const Nearby *nearby, Body *body, double distance);

/* Whether there is ground under `centre`, no farther than a slope would put it. */
bool gravity_ground_below(const Nearby *nearby, const Body *body, Vec centre, double slack);
