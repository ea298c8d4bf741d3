/* Balls coming, changing and going: what the rules and the things do to one. */
#pragma once

#include "sim/tick.h"

/* How two balls lie: the direction from `other` to `ball`, and the space between them. */
typedef struct Apart {
    Vec normal;
    double gap;
} Apart;

static inline Apart bodies_apart(const Body *body, const Body *other) {
    Vec out = vec_sub(body->position, other->position);
    double distance = vec_length(out);
    Vec normal = distance > 0 ? vec(out.x / distance, out.y / distance) : body->up;
    return (Apart){normal, distance - body->radius - other->radius};
}

static inline bool ball_immovable(const Ball *ball) { return ball->pinned || ball->overgrown; }

/* Appends a ball at the middle of a cell, awake. There must be room in the world. */
Ball *ball_add(Sim *sim, int x, int y, int size, bool active);

/* The height at which `ball` would hover on `other`, straight above where it is now; minus
 * infinity where it passes beside it. */
double ball_height_over(const Ball *ball, const Ball *other);

/* Gathers the terrain that is solid for this ball. */
void ball_gather(const Sim *sim, const Ball *ball, double reach, Nearby *nearby);

void ball_leave_ground(Ball *ball);
void ball_make_inert(Sim *sim, Ball *ball);

/* Changes its size, keeping it on its ground and its top stack on it. Returns false, and changes
 * nothing, where a larger one would not fit. */
bool ball_resize(Sim *sim, int index, int size);

/* Marks it as gone, with the event that says how. */
void ball_end(Sim *sim, Ball *ball, EventKind how);

/* For a ball that is being forced along: of it and one that it is deep in, the smaller bursts. */
void ball_squeeze_neighbours(Sim *sim, int index);

/* Takes out the balls that are gone. Indexes change. */
void balls_remove_gone(Sim *sim);
