/* Chipmunk, used so that it keeps no history. cpSpaceStep() caches impulses from one step to the
 * next, and a restored world would not have them; emptying a space after each step costs more than
 * the step. So each group of touching balls goes through the stages of that function, called one by
 * one: Chipmunk's index finds the pairs, and its arbiters resolve them. With a time step of 1 and
 * every angle 0, its calls to sin and cos are exact on any libm. */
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
