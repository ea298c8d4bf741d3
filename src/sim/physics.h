/* Chipmunk, used so that it keeps no history. It caches impulses and bias velocities between
 * steps, and a restored world would not have them; so each group of touching balls is loaded into
 * an empty space, stepped once and taken out again. Only this file's .c sees the library. */
#pragma once

#include "base/vec.h"

/* Surfaces this near to each other are in contact. */
static const double PHYSICS_SKIN = 0.005;

typedef struct PhysicsBall {
    Vec position;
    double radius, mass;
    Vec velocity; /* in tiles a tick; the step changes it */
    Vec step;     /* out: how far it moves, which includes leaving any overlap */
} PhysicsBall;

/* A spot where terrain touches one of the balls. */
typedef struct PhysicsWall {
    Vec point, normal;
    Vec velocity; /* in tiles a tick */
} PhysicsWall;

typedef struct Physics Physics;

Physics *physics_new(void);
void physics_free(Physics *physics);

/* Resolves the contacts of one group for one tick. */
void physics_step(Physics *physics, PhysicsBall *balls, int ball_count, const PhysicsWall *walls,
                  int wall_count);
